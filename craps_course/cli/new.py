"""`craps-course new`: a small working unit, for an instructor to turn into their own game."""

import argparse
from pathlib import Path

from craps_course.catalog import BUILT_IN
from craps_course.checking.unit import require_unit_name
from craps_course.cli.course_folder import create
from craps_course.errors import CourseError
from craps_course.settings import load_settings
from craps_course.teach.starter import course_files, unit_files
from craps_course.workbook.folder import is_work_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the unit's name, such as pig")


def run(options: argparse.Namespace) -> int:
    name = options.name
    require_unit_name(name)
    if name in (*BUILT_IN, "submitted") or not is_work_file(f"{name}/lesson.ipynb"):
        raise CourseError(f'The course already uses the name "{name}". Choose another.')
    solutions = load_settings().solutions or Path("solutions")
    folder = solutions / name
    if folder.is_file() or any(folder.glob("[!.]*")):
        raise CourseError(f"{folder} is already there, and was left alone. Choose another name.")
    files = {folder / file: text for file, text in unit_files(name).items()}
    files |= {Path(file): text for file, text in course_files(name, solutions).items()}
    for path, text in files.items():
        print(f"Wrote {path}" if create(path, text.encode()) else f"Kept your {path}")
    print("It is a small dice game, for you to turn into your own. To try it as a student, run:")
    print("  craps-course build")
    print(f"  craps-course start --lessons {solutions.parent / 'lessons'}")
    return 0
