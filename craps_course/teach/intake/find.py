"""From whatever an instructor points at to a list of submissions."""

import zipfile
from pathlib import Path

from craps_course.catalog import BUILT_IN
from craps_course.checking import Unit
from craps_course.errors import CourseError
from craps_course.limits import DEFAULT_LIMITS, Limits
from craps_course.teach.intake.claims import Claim, Sorted
from craps_course.teach.intake.entries import ESCAPES, Entry, list_file, list_folder, list_zip
from craps_course.teach.intake.files import is_zip, may_hold_work
from craps_course.teach.intake.folders import from_folder, is_one_students, stem
from craps_course.teach.intake.joining import join
from craps_course.teach.intake.submission import Intake
from craps_course.teach.intake.systems import from_system
from craps_course.teach.roster import read_roster
from craps_course.teach.sheets import Sheet
from craps_course.workbook.folder import is_work_file


def find_submissions(
    path: Path,
    limits: Limits = DEFAULT_LIMITS,
    roster: Path | None = None,
    unit: Unit | None = None,
    sheet: Sheet | None = None,
) -> Intake:
    """Who handed in what. No work is read until a submission's `files` is called.

    `unit` picks the assignment where nbgrader's `submitted/` holds several, and tells its
    lessons' names from students'. `sheet` adds ids, and Moodle's groups and times.
    """
    people = read_roster(roster) if roster else None
    entries = [entry for entry in _list(path) if not entry.is_clutter]
    if roster is not None:
        own = str(roster.resolve())
        entries = [entry for entry in entries if entry.file != own]
    found = _sort(
        entries, stem(path.resolve().name) if path.is_file() else path.resolve().name, unit
    )
    submissions = found.submissions()
    if len(submissions) == 1 and found.system == "folder":
        _refuse_unopened_download(entries)
    if not submissions:
        first = f" {found.unassigned[0]}" if found.unassigned else ""
        raise CourseError(f"{path} holds no submissions.{first}")
    if len(submissions) > limits.submissions:
        raise CourseError(
            f"{path} holds {len(submissions):,} submissions, "
            f"over the limit submissions = {limits.submissions}."
        )
    # Moodle's only note is that the worksheet has what the download lacks.
    notes = () if sheet and sheet.system == found.system == "Moodle" else tuple(found.notes)
    intake = Intake(tuple(submissions), tuple(found.unassigned), (), notes, found.system)
    return join(intake, people, sheet)


def _list(path: Path) -> list[Entry]:
    if not path.exists():
        raise CourseError(f"{path} does not exist.")
    if path.is_dir():
        return list(list_folder(str(path.resolve())))
    if is_work_file(path.name):
        return [list_file(path.resolve())]
    if not path.is_file() or not (is_zip(path.name) or zipfile.is_zipfile(path)):
        raise CourseError(f"{path} is not a folder, a zip, a notebook or a Python file.")
    entries = list_zip(path.resolve(), str(path))
    for entry in entries:
        # A path that starts in a student's folder is that student's fault, and costs only them.
        top = entry.name.partition("/")[0]
        if entry.fault == ESCAPES and (top in ("", "..") or top.endswith(":")):
            raise CourseError(f"{path} was refused: {entry.name} in it {entry.fault}.")
    return entries


def _refuse_unopened_download(entries: list[Entry]) -> None:
    """A whole class must not be graded as one student who handed in a zip."""
    for entry in entries:
        if is_zip(entry.name) and entry.member is None and not entry.fault:
            try:
                inside = from_system(list_zip(Path(entry.file), entry.name))
            except (CourseError, OSError):
                continue
            if inside and len(inside.submissions()) > 1:
                raise CourseError(
                    f"{entry.name} is a download from {inside.system}. "
                    "Give that zip itself, and not the folder that it is in."
                )


def _sort(entries: list[Entry], title: str, unit: Unit | None) -> Sorted:
    """Looks through the folders that zipping and unzipping wrap around a class."""
    if found := from_system(entries):
        return found
    if is_one_students(entries, unit):
        return Sorted("folder", [Claim(title, entry) for entry in entries])
    wrapper = _wrapper(entries)
    if wrapper is None:
        return from_folder(entries, unit)
    prefix = f"{wrapper}/"
    inside = [
        entry._replace(name=entry.name.removeprefix(prefix))
        for entry in entries
        if entry.name.startswith(prefix) and entry.name != prefix
    ]
    names_unit = wrapper in BUILT_IN or (unit is not None and wrapper == unit.name)
    found = _sort(inside, title if names_unit else wrapper, unit)
    zipped = any(entry.member for entry in entries)
    if not (names_unit or _holds_class(found, wrapper, zipped)):
        return from_folder(entries, unit)
    beside = (entry for entry in entries if not entry.name.startswith(prefix))
    for top in sorted({"".join(entry.name.partition("/")[:2]) for entry in beside}):
        found.leave(Entry(top), f"is outside {prefix}")
    return found


def _wrapper(entries: list[Entry]) -> str | None:
    if any(entry.name.startswith("submitted/") and entry.name.count("/") > 2 for entry in entries):
        return "submitted"
    tops = {
        "".join(entry.name.partition("/")[:2]) for entry in entries if may_hold_work(entry.name)
    }
    only = tops.pop() if len(tops) == 1 else ""
    return only[:-1] if only.endswith("/") and not _has_other_folder(entries, only) else None


def _has_other_folder(entries: list[Entry], folder: str) -> bool:
    return any("/" in entry.name and not entry.name.startswith(folder) for entry in entries)


def _holds_class(inside: Sorted, wrapper: str, zipped: bool) -> bool:
    """Whether a lone folder wraps the submissions, or is itself the only student."""
    if inside.system != "folder" or wrapper == "submitted":
        return True
    return zipped and len({claim.owner for claim in inside.claims}) > 1
