"""Gathers one student's files and puts them in order, so that later work wins."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path, PurePosixPath

from craps_course.errors import CourseError
from craps_course.limits import DEFAULT_LIMITS, Limits
from craps_course.workbook.documents import Document, read_document
from craps_course.workbook.roles import with_roles
from craps_course.workbook.versions import COPY_NUMBER, Age, ages, is_loose

BACKUPS = "backups"
EXTRA_EXERCISES = "extra_exercises.py"
UNIT_FILE = "unit.py"
_INSTRUCTOR_FILES = {EXTRA_EXERCISES, UNIT_FILE}
_IGNORED = {"__MACOSX", "__pycache__", "site-packages", "venv", BACKUPS, *_INSTRUCTOR_FILES}
_WORK_SUFFIX = re.compile(r"\.(ipynb|py)(\.(txt|json))?$", re.IGNORECASE)


def is_work_file(name: str) -> bool:
    """Whether a relative path, with forward slashes, could hold a student's code."""
    parts = PurePosixPath(name).parts
    return bool(_WORK_SUFFIX.search(name)) and not any(map(_is_ignored, parts))


def _is_ignored(part: str) -> bool:
    return part.startswith(".") or part in _IGNORED


def read_documents(path: Path, limits: Limits = DEFAULT_LIMITS) -> tuple[list[Document], list[str]]:
    """Every readable document in a folder or file, and a note on each unreadable one."""
    if not path.exists():
        raise CourseError(f"{path} does not exist.")
    documents, notes = [], []
    for file in _work_files(path) if path.is_dir() else [path]:
        name = file.relative_to(path).as_posix() if file != path else file.name
        try:
            status = file.stat()
            documents.append(_read(file, name, limits, status.st_mtime_ns, status.st_size))
        except CourseError as error:
            notes.append(str(error))
        except OSError as error:
            notes.append(f"{name} could not be read: {error.strerror}.")
    return documents, notes


@lru_cache(maxsize=64)
def _read(file: Path, name: str, limits: Limits, *version: int) -> Document:
    return read_document(file, name, limits)


def _work_files(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not _is_ignored(name))
        yield from (Path(parent, name) for name in sorted(files) if is_work_file(name))


def arrange(
    documents: Iterable[Document], unit: str, lessons: Sequence[Document] = ()
) -> tuple[list[Document], list[str]]:
    """The unit's documents from weakest to strongest, and a note on each choice of a lesson's copy.

    Scripts come first, so that an old export never hides the notebooks that it came from.
    `lessons` are the unit's own notebooks, from which cells that have lost their ids get roles.
    """
    groups: dict[tuple[int, int, str], list[Document]] = defaultdict(list)
    for document in documents:
        if document.unit not in (None, unit):
            continue
        if document.lesson is not None:
            groups[2, document.lesson, ""].append(with_roles(document, lessons))
        else:
            stem = COPY_NUMBER.sub("", document.name).removesuffix(".py").removesuffix(".ipynb")
            groups[int(".ipynb" in document.name.lower()), 0, stem.strip()].append(document)
    ordered, notes = [], []
    for (_, lesson, _), copies in sorted(groups.items()):
        dated = sorted(zip(ages(copies), copies, strict=True), key=lambda c: (c[0], c[1].name))
        ordered += [copy for _, copy in dated]
        if len(dated) > 1 and (lesson or not is_loose(ordered[-1])):
            notes.append(_choice(dated, lesson))
    return ordered, notes


def _choice(dated: list[tuple[Age, Document]], lesson: int) -> str:
    (age, used), purpose = dated[-1], f" for lesson {lesson}" if lesson else ""
    others, runner_up = ", ".join(copy.name for _, copy in dated[:-1]), dated[-2][0]
    if age == runner_up:
        return f"{used.name} was used{purpose}, though nothing shows it to be later than {others}."
    if age.not_named_old == runner_up.not_named_old:
        return f"{used.name} was used{purpose}, as it is later than {others}."
    return f"{used.name} was used{purpose} and not {others}, as {age.reason_over(runner_up)}."
