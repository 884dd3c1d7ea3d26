"""Grades the one submission in Gradescope's layout. The zip's two scripts run this."""

import argparse
import json
import sys
import time
from dataclasses import replace
from pathlib import Path

from craps_course.edition import Edition
from craps_course.errors import CourseError
from craps_course.limits import Limits
from craps_course.teach.grade.pool import Worker
from craps_course.teach.grade.record import Record
from craps_course.teach.grade.task import Job, Task
from craps_course.teach.grade.writing import write_file
from craps_course.teach.gradescope.results import results
from craps_course.teach.intake.entries import list_folder
from craps_course.teach.intake.files import Upload, read_files

CONFIGURATION = "autograder.json"
FORMAT = 1
MOST_SECONDS = 540
"""Gradescope ends a run at 600 by default, and then shows the student nothing."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="holds source/, submission/ and results/")
    parser.add_argument("--trial", action="store_true", help="grade the answers themselves")
    options = parser.parse_args()
    root = options.root.resolve()
    try:
        task, visibility = _configuration(root / "source")
        if options.trial:
            _try_answers(task)
        else:
            record, missing = _grade(task, root / "submission")
            text = json.dumps(results(record, visibility, missing), indent=2)
            write_file(root / "results" / "results.json", text.encode())
    except CourseError as error:
        # With no results Gradescope says that the autograder failed, which is fairer than a 0.
        sys.exit(f"craps-course: {error}")


def _configuration(source: Path) -> tuple[Task, str]:
    given = json.loads((source / CONFIGURATION).read_bytes())
    if given["format"] != FORMAT:
        raise CourseError(f"{CONFIGURATION} has format {given['format']!r}. This reads {FORMAT}.")
    limits = Limits(**given["limits"])
    edition = Edition(points=given.get("points", {}))
    task = Task(given["unit"], source / "solutions", tuple(given["lessons"]), limits, (), edition)
    return task, given["visibility"]


def _grade(task: Task, folder: Path) -> tuple[Record, tuple[str, ...]]:
    """The record, and the protections that were off."""
    give_up = time.monotonic() + MOST_SECONDS
    files = read_files([Upload(entry) for entry in list_folder(str(folder))], task.limits)
    refused = files.notes if files.refused or not files.found else ()
    with Worker(task) as worker:
        worker.give(Job("submission", files.found, refused=refused))
        worker.deadline = min(worker.deadline, give_up)
        outcome = worker.take()
    print(f"Protections that are off here: {', '.join(outcome.missing) or 'none'}.")
    assert outcome.record is not None
    return replace(outcome.record, notes=files.notes + outcome.record.notes), outcome.missing


def _try_answers(task: Task) -> None:
    record, _ = _grade(task, task.solutions / task.unit)
    print(f"The answers score {record.score} of {record.max_score}.")
    if failed := [mark.message for mark in record.marks if mark.status != "passed"]:
        raise CourseError("\n".join(["The answers do not earn full marks.", *failed]))


if __name__ == "__main__":
    main()
