"""`results.json` and `grades.csv`, written a student at a time so that a class can be any size."""

import csv
import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from craps_course.teach.grade.record import Mark, Record
from craps_course.teach.grade.writing import keep_if_edited, move, seal, seal_of, sealed, writing
from craps_course.teach.spreadsheet import as_text

FORMAT = 1
RESULTS, GRADES, REPORT, FEEDBACK = "results.json", "grades.csv", "report.txt", "feedback"
REPORT_PAGE, MARKING = "report.html", "marking"
UPLOAD, GROUP_UPLOAD = "feedback-upload.zip", "feedback-upload-by-group.zip"
_LAST_COLUMNS = (
    "total",
    "max_total",
    "late_penalty",
    "needs_review",
    "unreadable",
    "name",
    "roster_id",
)


def write_results(out: Path, heading: Mapping[str, Any], records: Iterable[Record]) -> None:
    """Each student gets a line, so that `grep` and `diff` are of use."""
    with writing(out / RESULTS) as file:
        file.write(json.dumps({"format": FORMAT, **heading})[:-1] + ', "students": {')
        for index, record in enumerate(records):
            entry = f"{json.dumps(record.student_id)}: {json.dumps(_student(record))}"
            file.write(f"{',' if index else ''}\n{entry}")
        file.write("\n}}\n")


def write_grades(out: Path, exercises: Sequence[str], records: Iterable[Record]) -> list[str]:
    """Gives a note if someone had typed in the last one."""
    notes: list[str] = []
    with sealed(out / GRADES, notes) as file:
        rows = csv.writer(file)
        rows.writerow(("student_id", *exercises, *_LAST_COLUMNS))
        for record in records:
            scores = (mark.score for mark in record.marks)
            totals = (record.score, record.max_score, record.late_penalty)
            flags = (" ".join(record.needs_review), " ".join(record.unreadable))
            words = (*flags, record.name, record.roster_id)
            rows.writerow((as_text(record.student_id), *scores, *totals, *map(as_text, words)))
    return notes


def seal_unedited(folder: Path) -> None:
    """Release 0.1.0 sealed nothing, but its results show what its `grades.csv` first held."""
    if seal_of(folder / GRADES).exists():
        return
    with suppress(OSError, ValueError, LookupError, csv.Error):
        students = json.loads((folder / RESULTS).read_bytes())["students"]
        rows = [_released_row(*pair) for pair in students.items()]
        header = ["student_id", *students[min(students)]["exercises"], *_LAST_COLUMNS]
        with (folder / GRADES).open(encoding="utf-8", newline="") as file:
            if [*csv.reader(file)] == [header, *rows]:
                seal(folder / GRADES)


def _released_row(student_id: str, student: Mapping[str, Any]) -> list[str]:
    scores = [exercise["score"] for exercise in student["exercises"].values()]
    scores += [student[key] for key in ("score", "max_score", "late_penalty")]
    flags = (" ".join(student[key]) for key in ("needs_review", "unreadable"))
    words = (*flags, student["name"], student["roster_id"])
    return [as_text(student_id), *map(str, scores), *map(as_text, words)]


def set_aside(out: Path, label: str) -> Path:
    """Move the outputs of another unit or week to a folder of their own."""
    home = out / "earlier" / label
    (home / FEEDBACK).mkdir(parents=True, exist_ok=True)
    if (out / GRADES).exists():
        seal_unedited(home)
        keep_if_edited(home / GRADES)
    pages = (*(out / FEEDBACK).glob("*.html"), *(out / MARKING).glob("*.html"))
    names = (RESULTS, GRADES, REPORT, REPORT_PAGE, UPLOAD, GROUP_UPLOAD)
    for path in (*pages, *(out / name for name in names), seal_of(out / GRADES)):
        if path.exists():
            (home / path.relative_to(out)).parent.mkdir(exist_ok=True)
            move(path, home / path.relative_to(out))
    return home


def _student(record: Record) -> dict[str, Any]:
    return {
        "name": record.name,
        "roster_id": record.roster_id,
        "score": record.score,
        "max_score": record.max_score,
        "late_penalty": record.late_penalty,
        "submitted_at": record.submitted_at,
        "needs_review": record.needs_review,
        "unreadable": record.unreadable,
        "notes": record.notes,
        "feedback": f"{FEEDBACK}/{record.student_id}.html",
        "exercises": {mark.exercise: _exercise(mark) for mark in record.marks},
    }


def _exercise(mark: Mark) -> dict[str, Any]:
    return {
        "score": mark.score,
        "max_score": mark.max_score,
        "status": mark.status,
        "message": mark.message,
        "mistake": mark.mistake,
        "auto_score": mark.auto_score,
        "manual_score": mark.manual_score,
        "extra_credit": mark.extra_credit,
        "comment": mark.comment,
        "parts": {
            part.id: {"score": part.score, "max_score": part.max_score, "mistake": part.mistake}
            for part in mark.parts
        },
    }
