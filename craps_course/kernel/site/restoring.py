"""Bring my work back: where each of a student's files belongs, and what it would change there."""

import json
import re
import time
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from craps_course.errors import CourseError
from craps_course.limits import DEFAULT_LIMITS, MB
from craps_course.updating.alignment import content
from craps_course.updating.merge import read_notebook
from craps_course.updating.record import replace_file
from craps_course.workbook import read_documents
from craps_course.workbook.documents import parse_document
from craps_course.workbook.folder import EXTRA_EXERCISES, UNIT_FILE, is_work_file
from craps_course.workbook.statements import statements

MANIFEST = "saved-work.json"
FORMAT = 1
MOST_FILES = 5000
_OUTSIDE = re.compile(r"^/|\0|(^|/)\.\.(/|$)")
_WRITTEN = ("definition", "broken")
_OTHER_CELLS = "other cells"


@dataclass(frozen=True)
class Incoming:
    name: str
    data: bytes
    modified: float
    home: str = ""
    """Its own path on the site, if the zip that it came in says so."""


def files_in(folder: Path) -> dict[str, Path]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path for path in paths}


def bring_back(root: Path) -> dict[str, Any]:
    """An offer for each file in `chosen` that would change something, oldest first."""
    served, saved = files_in(root / "served"), files_in(root / "saved")
    lessons: dict[tuple[str | None, int | None], str] = {
        (d.unit, d.lesson): d.name
        for d in read_documents(root / "served")[0]
        if d.lesson is not None
    }
    incoming, refusals = [], []
    for path in files_in(root / "chosen").values():
        try:
            incoming += _opened(path, {name.partition("/")[0] for name in served})
        except CourseError as error:
            refusals.append(str(error))
    placed: dict[str, tuple[Incoming, bytes]] = {}
    homes = {file.home for file in incoming}
    for file in sorted(incoming, key=lambda file: file.modified):
        try:
            lesson, data = _read(file, lessons)
        except CourseError as error:
            refusals.append(str(error))
            continue
        # A second copy of a lesson keeps its own name, as it had beside the first.
        name = file.home if file.home and (not lesson or lesson in homes) else lesson
        if name in placed and placed[name][1] != data:
            refusals.append(f"{placed[name][0].name} was left out: {file.name} is a later copy.")
        placed.pop(name, None)
        placed[name] = (file, data)
    offers = []
    for name, (_, data) in placed.items():
        here, blank = (
            files[name].read_bytes() if name in files else None for files in (saved, served)
        )
        # The instructor's own files always come from the site.
        if (blank is None or name.endswith(".ipynb")) and (
            offer := _offer(name, data, here, blank)
        ):
            replace_file(root / "out" / name, data)
            offers.append(offer)
    return {"offers": offers, "refusals": refusals}


def _opened(path: Path, units: set[str]) -> list[Incoming]:
    data = path.read_bytes()
    if not data.startswith(b"PK"):
        return [Incoming(path.name, data, path.stat().st_mtime)]
    try:
        with zipfile.ZipFile(path) as archive:
            found = list(_members(path.name, archive, units))
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError):
        raise CourseError(f"{path.name} is a damaged zip. It may have been cut off.") from None
    if not found:
        raise CourseError(f"{path.name} holds no notebooks.")
    return found


def _members(name: str, archive: zipfile.ZipFile, units: set[str]) -> Iterator[Incoming]:
    entries = {info.filename.replace("\\", "/"): info for info in archive.infolist()}
    limit = DEFAULT_LIMITS.unpacked_mb
    if len(entries) > MOST_FILES or sum(info.file_size for info in entries.values()) > limit * MB:
        raise CourseError(f"{name} unpacks to over {limit:g} MB or {MOST_FILES} files.")
    if outside := [path for path in entries if _OUTSIDE.search(path)]:
        raise CourseError(f"{name} was refused: {outside[0]!r} leads outside its folder.")
    if any(info.flag_bits & 1 for info in entries.values()):
        raise CourseError(f"{name} has a password. Unzip it, and choose the notebooks.")
    ours = MANIFEST in entries
    if ours and json.loads(archive.read(MANIFEST)) != {"format": FORMAT}:
        raise CourseError(f"{name} is from a later release than this site.")
    for path, info in entries.items():
        parts = PurePosixPath(path).parts
        if path.endswith("/") or path == MANIFEST or parts[-1] in (UNIT_FILE, EXTRA_EXERCISES):
            continue
        start = next((at for at, part in enumerate(parts[:-1]) if part in units), len(parts))
        home = "/".join(parts if ours else parts[start:])
        if ours or (is_work_file(path) and (home or ".ipynb" in path.lower())):
            yield Incoming(path, archive.read(info), time.mktime((*info.date_time, 0, 0, -1)), home)


def _read(file: Incoming, lessons: dict[tuple[str | None, int | None], str]) -> tuple[str, bytes]:
    """The path of the lesson that the file is a copy of, if any, and the bytes to save."""
    if file.home and ".ipynb" not in file.name.lower():
        return "", file.data
    document = parse_document(file.name, file.data)
    notebook = read_notebook(file.name, file.data)
    if notebook.get("nbformat") != 4 or not all("source" in cell for cell in notebook["cells"]):
        raise CourseError(f"{file.name} is not a notebook that JupyterLab could open.")
    lesson = lessons.get((document.unit, document.lesson), "")
    if document.lesson is None:
        # Its set-up cell has been deleted.
        stem = re.match(r"\w*", PurePosixPath(file.name).name)
        named = [path for path in lessons.values() if stem and PurePosixPath(path).stem == stem[0]]
        lesson = named[0] if len(named) == 1 and not file.home else ""
    if not lesson and not file.home:
        if document.lesson is None:
            raise CourseError(f"{file.name} is not one of this course's lessons.")
        which = f"lesson {document.lesson} of {document.unit}"
        raise CourseError(f"{file.name} is {which}, which this site does not have.")
    return lesson, json.dumps({"metadata": {}} | notebook).encode()


def _offer(
    name: str, data: bytes, here: bytes | None, blank: bytes | None
) -> dict[str, Any] | None:
    if not name.endswith(".ipynb"):
        effect = "Adds this file." if here is None else "Replaces the file that you have here."
        return None if data == here else {"path": name, "effect": effect, "advised": here is None}
    new, old, given = (_cells(name, version) for version in (data, here, blank))
    gained, lost = _labels(new - old - given), _labels(old - new - given)
    if not gained:
        return None
    effect = f"Brings back {_listed(gained)}."
    if lost:
        effect += f" Replaces what you have here in {_listed(lost)}."
    # Only the student can say that an answer should give way to none.
    return {"path": name, "effect": effect, "advised": set(lost) <= set(gained)}


def _cells(name: str, data: bytes | None) -> set[str]:
    try:
        cells = read_notebook(name, data)["cells"] if data else []
    except CourseError:
        return set()
    return {content(cell)[1] for cell in cells} - {""}


def _labels(cells: set[str]) -> list[str]:
    """What a student would call these cells: by the functions and classes in them."""
    defined = [
        [
            statement.names[0]
            for statement in statements(cell)
            if statement.kind in _WRITTEN and statement.names
        ]
        for cell in cells
    ]
    return sorted({name for names in defined for name in names}) + [_OTHER_CELLS] * (
        not all(defined)
    )


def _listed(labels: list[str]) -> str:
    if labels == [_OTHER_CELLS]:
        return "cells that differ from the blank lesson"
    return " and ".join(filter(None, [", ".join(labels[:-1]), labels[-1]]))
