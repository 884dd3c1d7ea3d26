"""Adds a unit's built lessons to an edition, the folder that students get."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import nbformat

from craps_course.checking import Unit
from craps_course.edition import (
    ANSWERS_FILE,
    EDITION_FILE,
    FORMAT,
    INDEX_FILE,
    Edition,
    read_edition,
)
from craps_course.errors import CourseError
from craps_course.lesson_lists import lessons_in_words
from craps_course.stored import stored_json
from craps_course.teach.build.leaks import find_leaks, secrets_of
from craps_course.teach.released_answers import released_answers
from craps_course.updating.record import digest, replace_file

_LINK = re.compile(r"\[([^\]\n]*)\]\((?:\./)?([^)#\n]+\.ipynb)(?:#[^)\n]*)?\)")


def next_edition(
    folder: Path, unit: Unit, settings: Edition, lessons: Sequence[int], answers: Sequence[int]
) -> Edition:
    """What is out once these are added. Answers alone add no lesson to an edition that has some."""
    before = read_edition(folder / unit.name)
    if not lessons and not (answers and before.lessons):
        lessons = [lesson.number for lesson in unit.lessons]
    known = {lesson.number for lesson in unit.lessons}
    out = {unit.lesson(number).number for number in lessons} | known.intersection(before.lessons)
    if early := tuple(number for number in answers if unit.lesson(number).number not in out):
        raise CourseError(f"--answers names {lessons_in_words(early)}, which --lessons must add.")
    answered = out.intersection([*answers, *before.answers])
    return replace(settings, lessons=tuple(sorted(out)), answers=tuple(sorted(answered)))


def edition_files(
    built: Mapping[str, bytes], unit: Unit, edition: Edition, solutions: Path
) -> dict[str, bytes]:
    """The unit's folder in the edition. Refuses anything that would give a secret away."""
    waiting = {lesson.file for lesson in unit.lessons if lesson.number not in edition.lessons}
    files = {
        name: _without_links(data, waiting) if name.endswith(".ipynb") else data
        for name, data in built.items()
        if name not in waiting
    }
    files[EDITION_FILE] = edition.to_bytes()
    secrets = secrets_of(solutions, unit.name)
    leaks = find_leaks(secrets, files)
    if edition.answers:
        files[ANSWERS_FILE] = released_answers(solutions, unit, edition.answers)
        as_text = files[ANSWERS_FILE].decode("unicode_escape").encode(errors="replace")
        tests = [secret for secret in secrets if not secret.is_answer]
        leaks += find_leaks(tests, {"The released answer": as_text})
    if leaks:
        raise CourseError(f"Nothing was published. {' '.join(leaks)}")
    return {f"{unit.name}/{name}": data for name, data in files.items()}


def require_publishable(folder: Path, unit: str, files: Mapping[str, bytes]) -> None:
    """Only what was published may be replaced: anything else may be somebody's only copy."""
    index = _read_index(folder)
    for name in [*files, *(name for name in index if name.startswith(f"{unit}/"))]:
        held = digest((folder / name).read_bytes()) if (folder / name).is_file() else None
        if held not in (None, index.get(name), digest(files.get(name, b""))):
            cause = "was changed since it was published" if name in index else "was never published"
            raise CourseError(
                f"Nothing was published, as {folder / name} {cause}. Make changes in the "
                "solutions. Move that file away, or publish to another folder."
            )


def write_edition(folder: Path, unit: str, files: Mapping[str, bytes]) -> list[str]:
    """Returns the names of the files that changed."""
    before = _read_index(folder)
    index = {name: held for name, held in before.items() if not name.startswith(f"{unit}/")}
    index |= {name: digest(data) for name, data in files.items()}
    changed = [n for n in files if before.get(n) != index[n] or not (folder / n).is_file()]
    for name in changed:
        replace_file(folder / name, files[name])
    for name in before.keys() - index.keys():
        (folder / name).unlink(missing_ok=True)
    text = json.dumps({"format": FORMAT, "files": index}, indent=1, sort_keys=True)
    replace_file(folder / INDEX_FILE, f"{text}\n".encode())
    return changed


def _read_index(folder: Path) -> dict[str, str]:
    path = folder / INDEX_FILE
    if not path.is_file():
        return {}
    with stored_json(path, FORMAT, "Publish to a new folder.") as stored:
        return {
            name: held for name, held in stored["files"].items() if ".." not in Path(name).parts
        }


def _without_links(data: bytes, waiting: set[str]) -> bytes:
    """A link to a lesson that is not out would lead nowhere. An update puts it back."""

    def unlinked(link: re.Match[str]) -> str:
        return f"{link[1]} (not out yet)" if unquote(link[2]) in waiting else link[0]

    notebook = nbformat.reads(data.decode(), as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = _LINK.sub(unlinked, cell.source)
    return f"{nbformat.writes(notebook)}\n".encode()
