"""`craps-course update`: brings in new and corrected lessons, and keeps the student's work."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

import psutil

from craps_course.cli.arguments import add_folder_arguments
from craps_course.cli.course_folder import lessons_in, require_work_folder
from craps_course.cli.sources import lasting_name, read_source, stock_lessons
from craps_course.edition import ANSWERS_FILE, EDITION_FILE
from craps_course.errors import CourseError
from craps_course.updating.plan import Change, apply, plan
from craps_course.updating.record import RECORD_FILE, read_record
from craps_course.workbook.folder import BACKUPS

MAX_LINES = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_folder_arguments(parser, default=None)


def run(options: argparse.Namespace) -> int:
    folder = options.folder.expanduser() if options.folder else _own_folder()
    record = read_record(folder)
    if not lessons_in(folder) and record.source is None:
        raise CourseError(f"{folder} holds no lessons. Give the folder in which your work is kept.")
    record.source = lasting_name(options.lessons) if options.lessons else record.source
    if record.source is None:
        raise CourseError(
            f"{folder} has no record of where its lessons came from. Add --lessons EDITION, with "
            "the folder, zip or address that your instructor gave you. With no instructor, add: "
            f'--lessons "{stock_lessons()}"'
        )
    require_work_folder(folder, record.source)
    files = read_source(record.source)
    changes = plan(folder, record, files)
    apply(folder, record, files, changes)
    print("\n".join(_account(changes)) or "Your lessons are up to date.")
    merged = [change.renamed_from or change.name for change in changes if change.kind == "merged"]
    if merged:
        print(f"Your answers are as you left them. The old copies are in each unit's {BACKUPS}/.")
        running = set(_open_notebooks())
        names = ", ".join(name for name in merged if (folder / name).resolve() in running)
        print(
            (f"Warning: {names} is open." if names else "If one is open, it is still the old copy.")
            + " Choose File > Reload Notebook from Disk. If it has unsaved work, save it with"
            " Overwrite and update again."
        )
    return int(any(change.kind == "damaged" for change in changes))


def _own_folder() -> Path:
    """JupyterLab's terminal opens inside the student's folder."""
    around = (Path.cwd(), *Path.cwd().parents)
    recorded = next((folder for folder in around if (folder / RECORD_FILE).is_file()), None)
    default = Path("my-course")
    return default if default.is_dir() else recorded or (Path() if lessons_in(Path()) else default)


def _account(changes: Sequence[Change]) -> Iterator[str]:
    if new := [change.name for change in changes if change.kind == "new" and change.is_lesson]:
        rest = f" and {len(new) - MAX_LINES} more" if len(new) > MAX_LINES else ""
        yield f"New: {', '.join(new[:MAX_LINES])}{rest}."
    merged = [change for change in changes if change.kind == "merged"]
    yield from (f"{change.name}: {change.note}." for change in merged[:MAX_LINES])
    if len(merged) > MAX_LINES:
        yield f"Other lessons corrected: {len(merged) - MAX_LINES}."
    for change in changes:
        unit, _, file = change.name.partition("/")
        if change.kind == "damaged":
            yield change.note
        elif change.kind == "kept":
            yield f"{change.name}: {change.note}."
        elif change.kind != "same" and not change.is_lesson:
            if file == ANSWERS_FILE:
                yield f"Answers to {unit} are out, for hint() and borrow()."
            elif file != EDITION_FILE or not (new or merged):
                yield f"{change.name} was updated."


def _open_notebooks() -> Iterator[Path]:
    """Jupyter tells each kernel its notebook's path."""
    for process in psutil.process_iter(["cmdline"]):
        if "ipykernel_launcher" in (process.info["cmdline"] or ()):
            try:
                if name := process.environ().get("JPY_SESSION_NAME"):
                    yield Path(process.cwd(), Path(name).name).resolve()
            except psutil.Error:
                continue  # It has ended, or is another user's.
