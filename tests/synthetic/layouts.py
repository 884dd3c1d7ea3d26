"""Writes a class as a folder, as nbgrader collects it, or as a learning system's zip and sheet."""

import csv
import io
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

SUBMITTED_AT = "2031-03-04 21:26:00"


@dataclass(frozen=True)
class Written:
    path: Path
    sheet: Path | None
    ids: dict[str, str]
    """For each `Student.student_id`, the id that this layout gives them."""
    column: str | None = None
    """The title of the sheet's column for marks. Its maximum is 100."""


def zipped(files, when=(2031, 3, 4, 21, 26, 0)):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name, when), data, zipfile.ZIP_DEFLATED, 1)
    return buffer.getvalue()


def write_files(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def _uploads(student):
    """An upload form takes no folders, so those who have some hand in a zip, as do some others."""
    if student.number % 5 == 0 or any("/" in name for name in student.files):
        return {"craps.zip": zipped({f"craps/{n}": data for n, data in student.files.items()})}
    return student.files


def _folder(student):
    return {f"{student.student_id}/{name}": data for name, data in student.files.items()}


def _submitted(student):
    files = {**student.files, "timestamp.txt": f"{SUBMITTED_AT}.000000 UTC".encode()}
    return {f"{student.student_id}/{student.unit}/{name}": data for name, data in files.items()}


def _canvas(student):
    stem = f"{student.number}student_{_canvas_id(student)}"
    # Canvas numbers files as they arrive, and a copy is made after its original.
    uploads = sorted(_uploads(student).items(), key=lambda upload: "(" in upload[0])
    return {
        f"{stem}_{student.number * 100 + at}_{name}": data
        for at, (name, data) in enumerate(uploads)
    }


def _moodle(student):
    folder = f"{student.name}_{_moodle_id(student)}_assignsubmission_file"
    return {f"{folder}/{name}": data for name, data in _uploads(student).items()}


def _blackboard(student):
    stem = f"Craps unit_{student.student_id}_attempt_2031-03-04-21-26-00"
    receipt = f"Name: {student.name} ({student.student_id})\nAssignment: Craps unit\n"
    files = {f"{stem}_{name}": data for name, data in _uploads(student).items()}
    return {**files, f"{stem}.txt": receipt.encode()}


def _brightspace(student):
    folder = f"{_brightspace_id(student)}-2557369 - {student.name} - Mar 4, 2031 926 PM"
    return {f"{folder}/{name}": data for name, data in _uploads(student).items()}


def _own_id(student):
    return student.student_id


def _canvas_id(student):
    return str(40_000 + student.number)


def _moodle_id(student):
    return str(700_000 + student.number)


def _brightspace_id(student):
    return str(390_000 + student.number)


def _canvas_sheet(students, column):
    yield ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz (8)", column]
    yield ["    Points Possible", "", "", "", "", "10.00", "100.00"]
    for s in students:
        yield [
            f"{s.number}, Student",
            _canvas_id(s),
            f"{s.number:07}",
            s.student_id,
            "A",
            "7.50",
            "",
        ]


def _moodle_sheet(students, column):
    changed = ["Grade can be changed", "Last modified (submission)", "Last modified (grade)"]
    yield ["Identifier", "Full name", "Email address", "Status", column, "Maximum Grade", *changed]
    for s in students:
        who = [f"Participant {_moodle_id(s)}", s.name, f"{s.student_id}@example.org"]
        yield [*who, "Submitted", "", "100.00", "Yes", "Tuesday, 4 March 2031, 9:26 PM", "-"]


def _blackboard_sheet(students, column):
    yield ["Last Name", "First Name", "Username", "Student ID", "Availability", column]
    for s in students:
        yield [s.number, "Student", s.student_id, f"{s.number:07}", "Yes", "Needs Grading"]


def _brightspace_sheet(students, column):
    yield ["OrgDefinedId", "Username", "Last Name", "First Name", column, "End-of-Line Indicator"]
    for s in students:
        yield [f"#{s.number:07}", f"#{s.student_id}", s.number, "Student", "", "#"]


class _Layout(NamedTuple):
    files: Callable
    student_id: Callable
    sheet: Callable | None = None
    column: str | None = None


LAYOUTS = {
    "folder": _Layout(_folder, _own_id),
    "submitted": _Layout(_submitted, _own_id),
    "canvas": _Layout(_canvas, _canvas_id, _canvas_sheet, "Craps (9001)"),
    "moodle": _Layout(_moodle, _moodle_id, _moodle_sheet, "Grade"),
    "blackboard": _Layout(
        _blackboard, _own_id, _blackboard_sheet, "Craps unit [Total Pts: 100 Score] |664617"
    ),
    "brightspace": _Layout(
        _brightspace,
        _brightspace_id,
        _brightspace_sheet,
        "Craps Points Grade <Numeric MaxPoints:100>",
    ),
}


def write_class(students, path, layout="folder"):
    """Writes the folder `path`, or for a learning system `path`.zip and `path`.csv."""
    form = LAYOUTS[layout]
    files = {name: data for student in students for name, data in form.files(student).items()}
    ids = {student.student_id: form.student_id(student) for student in students}
    if form.sheet is None:
        return Written(write_files(path, files), None, ids)
    archive, sheet = path.with_suffix(".zip"), path.with_suffix(".csv")
    archive.parent.mkdir(parents=True, exist_ok=True)
    archive.write_bytes(zipped(files))
    with sheet.open("w", newline="", encoding="utf-8") as stream:
        quoting = csv.QUOTE_ALL if layout == "blackboard" else csv.QUOTE_MINIMAL
        csv.writer(stream, quoting=quoting).writerows(form.sheet(students, form.column))
    return Written(archive, sheet, ids, form.column)
