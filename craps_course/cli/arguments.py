"""Arguments that several commands take."""

import argparse
from pathlib import Path

from craps_course.lesson_lists import parse_lessons
from craps_course.settings import SETTINGS_FILE


def add_work_arguments(parser: argparse.ArgumentParser) -> None:
    """The unit, and where a student's work on it is."""
    parser.add_argument("unit", metavar="UNIT", help="the game, such as craps")
    parser.add_argument(
        "--from",
        dest="work",
        type=Path,
        required=True,
        metavar="WORK",
        help="a folder of notebooks, one notebook or a .py file",
    )


def add_class_arguments(parser: argparse.ArgumentParser) -> None:
    """A class's submissions, and the course that they belong to."""
    add = parser.add_argument
    add(
        "submissions",
        type=Path,
        metavar="SUBMISSIONS",
        help="a learning system's zip, nbgrader's submitted/, or a folder with a subfolder or a "
        "file for each student",
    )
    add("--unit", required=True, metavar="U", help="the unit, such as craps")
    add("--out", required=True, type=Path, metavar="DIR", help="where the results go")
    add("--solutions", type=Path, metavar="DIR", help="the answers (default: ./solutions)")
    add("--roster", type=Path, metavar="FILE", help="a class list, to join names and ids")
    add_settings_argument(parser)


def add_settings_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--settings", type=Path, metavar="FILE", help=f"(default: ./{SETTINGS_FILE}, if any)"
    )


def add_lessons_argument(parser: argparse.ArgumentParser, purpose: str) -> None:
    parser.add_argument("--lessons", type=parse_lessons, default=(), metavar="1-3", help=purpose)


def add_folder_arguments(parser: argparse.ArgumentParser, default: Path | None) -> None:
    """A student's folder, and where its lessons come from."""
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=default,
        metavar="DIR",
        help="where your work is kept (default: my-course)",
    )
    parser.add_argument(
        "--lessons",
        metavar="EDITION",
        help="your instructor's lessons: a folder, a zip or an https address. DIR remembers it",
    )
