"""Finds the owners of files in a plain folder, or in nbgrader's `submitted/`."""

import re
from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo

from craps_course.catalog import BUILT_IN, load_unit
from craps_course.checking import Unit
from craps_course.errors import CourseError
from craps_course.packing import MANIFEST
from craps_course.teach.intake.claims import Claim, Sorted
from craps_course.teach.intake.entries import Entry
from craps_course.teach.intake.files import may_hold_work
from craps_course.workbook.decoding import decode
from craps_course.workbook.folder import is_work_file

TIMESTAMP = "timestamp.txt"
_ENDING = re.compile(r"(\.(ipynb|py|tar))?\.\w+$", re.IGNORECASE)
_COPY = re.compile(r" ?\(\d+\)$|-Copy\d+$| copy( \d+)?$| - Copy$")
_ZONE_NAME = re.compile(r"(.*\d) ([A-Za-z][\w/+-]*)")


def stem(name: str) -> str:
    return _ENDING.sub("", name)


def is_one_students(entries: list[Entry], unit: Unit | None) -> bool:
    """Whether this is one student's copy of a unit, and not a class."""
    tops = [entry.name for entry in entries if "/" not in entry.name]
    nested = any("/" in entry.name and may_hold_work(entry.name) for entry in entries)
    work = [name for name in tops if may_hold_work(name)]
    lessons = sum(_is_lesson(name, unit) for name in work)
    return MANIFEST in tops or (not nested and 2 * lessons > len(work))


def from_folder(entries: list[Entry], unit: Unit | None) -> Sorted:
    """Each subfolder is a student, and so is each work file that lies beside them."""
    folders = [entry for entry in entries if "/" in entry.name]
    owners = {entry.name.partition("/")[0] for entry in folders}
    # One student's stray file must not change how everyone's folder is read.
    timed = 2 * len({owner for owner, _ in _collected(folders)}) > len(owners)
    found = Sorted("nbgrader" if timed else "folder")
    if timed and unit:
        folders = _only_assignment(folders, unit.name, found)
    for entry in folders:
        _claim_in_folder(entry, found)
    _claim_loose([entry for entry in entries if "/" not in entry.name], unit, found)
    return found


def _collected(entries: list[Entry]) -> set[tuple[str, str]]:
    """Each student and assignment that nbgrader has given a time."""
    paths = (entry.name.split("/") for entry in entries)
    return {(parts[0], parts[1]) for parts in paths if parts[2:] == [TIMESTAMP]}


def _only_assignment(entries: list[Entry], unit: str, found: Sorted) -> list[Entry]:
    assignments = {assignment for _, assignment in _collected(entries)}
    others = {name for name in assignments if name.casefold() != unit}
    if others == assignments:
        if len(others) > 1:
            names = ", ".join(sorted(others))
            raise CourseError(f"This folder holds the assignments {names}, and none is {unit}.")
        return entries
    if others:
        found.notes.append(f"Other assignments were left alone: {', '.join(sorted(others))}.")
    return [entry for entry in entries if entry.name.split("/")[1] not in others]


def _claim_in_folder(entry: Entry, found: Sorted) -> None:
    owner, _, name = entry.name.partition("/")
    if not is_work_file(f"{owner}/any.py"):
        found.leave(entry, "is in a folder that holds no student's work")
    elif name.rpartition("/")[2] == TIMESTAMP and name.count("/") <= 1 and not entry.fault:
        found.claims.append(_timestamp(owner, entry))
    else:
        found.claims.append(Claim(owner, entry._replace(name=name)))


def _claim_loose(entries: list[Entry], unit: Unit | None, found: Sorted) -> None:
    names = (entry.name for entry in entries)
    work = {name for name in names if may_hold_work(name) and not _is_lesson(name, unit)}
    owners = {claim.owner for claim in found.claims} | set(map(stem, work))
    for entry in entries:
        owner, note = stem(entry.name), ""
        if (original := _COPY.sub("", owner)) != owner and original in owners:
            owner, note = original, f"{entry.name} was taken as another copy of {original}'s work."
        if entry.name in work or owner in owners:
            found.claims.append(Claim(owner, entry, note=note))
        elif _is_lesson(entry.name, unit):
            found.leave(entry, "is named after a lesson, so nothing says whose it is")
        else:
            found.leave(entry, "is not a notebook, a Python file or a zip")


def _timestamp(owner: str, entry: Entry) -> Claim:
    try:
        time = _parse_time(decode(entry.read()).strip() if entry.cost < 1000 else "")
    except (CourseError, ValueError, OverflowError):
        return Claim(owner, None, note=f"{TIMESTAMP} holds no time, so lateness was not judged.")
    if time.tzinfo is None:
        note = f"{TIMESTAMP} names no zone, so it was read as UTC, as nbgrader reads it."
        return Claim(owner, None, time=time.replace(tzinfo=UTC), note=note)
    return Claim(owner, None, time=time)


def _parse_time(text: str) -> datetime:
    named = _ZONE_NAME.fullmatch(text)
    if named is None:
        return datetime.fromisoformat(text)
    try:
        zone = UTC if named[2] in ("UTC", "GMT", "Z") else ZoneInfo(named[2])
    except (KeyError, OSError):
        raise ValueError(text) from None
    return datetime.fromisoformat(named[1]).replace(tzinfo=zone)


def _is_lesson(name: str, unit: Unit | None) -> bool:
    lesson = _COPY.sub("", stem(name))
    own = (stem(own.file) for own in unit.lessons) if unit else ()
    return lesson in own or lesson in _built_in_lessons()


@cache
def _built_in_lessons() -> frozenset[str]:
    return frozenset(stem(lesson.file) for name in BUILT_IN for lesson in load_unit(name).lessons)
