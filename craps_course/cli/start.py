"""`craps-course start`: copies the lessons to a student's folder and opens JupyterLab there."""

import argparse
from pathlib import Path

from craps_course.catalog import load_unit, units_in
from craps_course.cli.arguments import add_folder_arguments
from craps_course.cli.course_folder import fill, lessons_in
from craps_course.cli.jupyterlab import run_lab
from craps_course.cli.last_lesson import last_worked_on
from craps_course.edition import ANSWERS_FILE
from craps_course.errors import CourseError
from craps_course.launch import free_port
from craps_course.settings import find_solutions
from craps_course.updating.record import replace_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_folder_arguments(parser, default=Path("my-course"))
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
        "--self-study",
        action="store_true",
        help="let hint() and borrow() use every answer, for learning alone; needs the solutions",
    )


def run(options: argparse.Namespace) -> int:
    folder = options.folder.expanduser()
    port = free_port(options.port, preferred=8888)
    solutions = find_solutions() if options.self_study else None
    fresh = fill(folder, options.lessons, options.fresh)
    if solutions:
        _release_answers(solutions, folder)
    if not (lessons := lessons_in(folder)):
        raise CourseError(f"{folder} holds no lesson. Add --lessons EDITION.")
    print(f"Your work is kept in {folder.resolve()}", flush=True)
    opening = fresh or last_worked_on(folder, lessons)
    run_lab(folder.resolve(), opening, port, open_browser=not options.no_browser)
    return 0


def _release_answers(solutions: Path, folder: Path) -> None:
    from craps_course.teach.released_answers import released_answers

    for name in units_in(folder):
        if name not in units_in(solutions):
            print(f"{solutions} has no answers to {name}, so none were released.")
            continue
        unit = load_unit(name, solutions / name)
        answers = released_answers(solutions, unit, [lesson.number for lesson in unit.lessons])
        replace_file(folder / name / ANSWERS_FILE, answers)
