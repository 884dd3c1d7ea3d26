"""`craps-course start`: copies the lessons to a student's folder and opens JupyterLab there."""

import argparse
from pathlib import Path

from craps_course.cli.course_folder import copy_missing, find_lessons, first_lesson, refresh
from craps_course.cli.jupyterlab import run_lab
from craps_course.launch import free_port


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("my-course"),
        metavar="DIR",
        help="where your work is kept (default: my-course)",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument(
        "--port", type=int, metavar="N", help="default: 8888 or, if that is taken, any free one"
    )
    parser.add_argument(
        "--fresh",
        metavar="LESSON",
        help="start a lesson again, such as craps/3; your old copy is kept in backups/",
    )
    parser.add_argument(
        "--lessons", type=Path, metavar="DIR", help="copy from an instructor's own lessons folder"
    )


def run(options: argparse.Namespace) -> int:
    lessons, folder = find_lessons(options.lessons), options.folder.expanduser()
    port = free_port(options.port, preferred=8888)
    opening = first_lesson(lessons)
    if options.fresh is not None:
        opening, backup = refresh(options.fresh, lessons, folder)
        print(f"{opening} is a clean copy." + (f" Your old one is {backup}" if backup else ""))
    if copied := copy_missing(lessons, folder):
        print(f"Copied {len(copied)} lesson file{'s' * (len(copied) != 1)}.")
    print(f"Your work is kept in {folder.resolve()}", flush=True)
    run_lab(folder.resolve(), opening, port, open_browser=not options.no_browser)
    return 0
