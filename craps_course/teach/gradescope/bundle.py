"""Builds the zip that an instructor uploads to Gradescope."""

import io
import json
import stat
import zipfile
from dataclasses import asdict
from pathlib import Path

import craps_course
from craps_course.checking import load_answers
from craps_course.teach.bundling import answer_files, files_under
from craps_course.teach.grade.task import Task
from craps_course.teach.gradescope.autograder import CONFIGURATION, FORMAT

_SCRIPTS = ("setup.sh", "run_autograder")


def bundle(task: Task, visibility: str) -> bytes:
    """The same inputs give the same bytes. Raises `CourseError` if the answers do not load."""
    load_answers(task.solutions, task.load_unit())
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        for name, content in _contents(task, visibility).items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, so that the mode counts even if built on Windows.
            entry.external_attr = (stat.S_IFREG | (0o755 if name in _SCRIPTS else 0o644)) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return zipped.getvalue()


def is_bundle(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return CONFIGURATION in archive.namelist()
    except zipfile.BadZipFile:
        return False


def _contents(task: Task, visibility: str) -> dict[str, bytes]:
    configuration = {
        "format": FORMAT,
        "unit": task.unit,
        "lessons": task.lessons,
        "visibility": visibility,
        "points": task.edition.points,
        "limits": asdict(task.limits),
    }
    package = files_under(Path(craps_course.__file__).parent, leave_out=("lessons",))
    answers = answer_files(task.solutions, task.unit)
    return {
        # Git on Windows may have changed the line ends, which Bash would not accept.
        **{
            name: Path(__file__).with_name(name).read_text("utf-8").encode()
            for name in (*_SCRIPTS, "requirements.txt")
        },
        CONFIGURATION: json.dumps(configuration, indent=2).encode(),
        **{f"craps_course/{name}": content for name, content in package.items()},
        **{f"solutions/{name}": content for name, content in answers.items()},
    }
