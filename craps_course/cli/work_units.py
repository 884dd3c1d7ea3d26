"""Finds the unit that a student's work belongs to, for the commands that students run."""

from collections.abc import Sequence
from pathlib import Path

from craps_course.catalog import BUILT_IN, load_unit, unit_names
from craps_course.checking import Unit
from craps_course.workbook import Document, arrange, resolve
from craps_course.workbook.folder import UNIT_FILE

_COURSE_FOLDERS = (Path("solutions"), Path("lessons"))


def lesson_folder(work: Path, name: str) -> Path:
    """Where a unit's notebooks are, given a course folder, the unit's own or one file."""
    if not work.is_dir():
        return work.parent
    return work / name if (work / name).is_dir() else work


def unit_folder(work: Path, name: str) -> Path:
    """A hand-in holds no `unit.py`, so in an instructor's folder theirs is used."""
    own = lesson_folder(work, name)
    courses = [] if name in BUILT_IN else [course / name for course in _COURSE_FOLDERS]
    return next((folder for folder in (own, *courses) if (folder / UNIT_FILE).is_file()), own)


def unit_for(work: Path, name: str) -> Unit:
    return load_unit(name, unit_folder(work, name))


def units_begun(work: Path, documents: Sequence[Document]) -> list[Unit]:
    """The units whose notebooks hold an attempt. A script belongs to the one that it fits best."""
    named = {document.unit for document in documents if document.unit}
    own = [name for folder in (work, *_COURSE_FOLDERS) for name in unit_names(folder)]
    if (work / UNIT_FILE).is_file() and not named:
        own.append(work.resolve().name)
    ordered = list(dict.fromkeys([*own, *sorted(named)]))
    # A misspelt unit in one notebook matters only if nothing else can be checked.
    known = [name for name in ordered if name in named and _is_known(work, name)]
    units = [unit_for(work, name) for name in known or sorted(named) or ordered]
    attempts = [_attempts(unit, documents) for unit in units]
    begun = [unit for unit, count in zip(units, attempts, strict=True) if count and named]
    return begun or [units[attempts.index(max(attempts))]]


def _attempts(unit: Unit, documents: Sequence[Document]) -> int:
    work = resolve(arrange(documents, unit.name)[0], unit.names)
    return sum(work.has(name) or name in work.broken for name in unit.names)


def _is_known(work: Path, name: str) -> bool:
    return name in BUILT_IN or (unit_folder(work, name) / UNIT_FILE).is_file()
