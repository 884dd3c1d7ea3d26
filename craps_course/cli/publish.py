"""`craps-course publish`: builds a unit, and adds lessons to the folder that students get."""

import argparse
from pathlib import Path

from craps_course.catalog import load_unit
from craps_course.cli.arguments import add_lessons_argument, add_settings_argument
from craps_course.cli.build import chosen_units, report_faults
from craps_course.errors import CourseError
from craps_course.lesson_lists import lessons_in_words, parse_lessons
from craps_course.settings import find_solutions, load_settings
from craps_course.teach.answer_dates import dates_file, note_published
from craps_course.teach.unit_settings import edition_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("edition", type=Path, metavar="EDITION", help="the folder for students")
    parser.add_argument("--unit", required=True, metavar="U", help="the game, such as craps")
    add_lessons_argument(parser, "add these to those already there (default: all)")
    parser.add_argument(
        "--answers",
        type=parse_lessons,
        default=(),
        metavar="1-3",
        help="also release these lessons' answers, but never their hidden tests",
    )
    parser.add_argument("--solutions", type=Path, metavar="DIR", help="the answers")
    add_settings_argument(parser)


def run(options: argparse.Namespace) -> int:
    # nbgrader takes a second or two to import, which --help should not wait for.
    from craps_course.teach import publish
    from craps_course.teach.build import build_unit

    settings, folder = load_settings(options.settings), options.edition.expanduser()
    solutions = find_solutions(options.solutions, settings)
    _require_own_folder(folder, solutions)
    (name,) = chosen_units([options.unit], solutions)
    unit, priced = load_unit(name, solutions / name), edition_of(settings, name, solutions)
    edition = publish.next_edition(folder, unit, priced, options.lessons, options.answers)
    build = build_unit(solutions, name, priced)
    if report_faults(name, build.faults):
        print("Nothing was published.")
        return 1
    files = publish.edition_files(build.files, unit, edition, solutions)
    publish.require_publishable(folder, name, files)
    if edition.answers:
        note_published(dates_file(settings, solutions), name, edition.answers)
    changed = [file.partition("/")[2] for file in publish.write_edition(folder, name, files)]
    answers = f"the answers to {lessons_in_words(edition.answers)}"
    print(f"Wrote {', '.join(changed)}." if changed else "Nothing had changed.")
    print(
        f"{folder} holds {name} {lessons_in_words(edition.lessons)}, "
        f"with {answers if edition.answers else 'no answers'}."
    )
    return 0


def _require_own_folder(folder: Path, solutions: Path) -> None:
    place = folder.resolve()
    if folder.exists() and not folder.is_dir():
        raise CourseError(f"{folder} is a file. Give the name of a folder for the edition.")
    if place.is_relative_to(solutions) or solutions.is_relative_to(place):
        raise CourseError(f"Students get all of {folder}, so keep it apart from {solutions}.")
    if place.is_relative_to(solutions.parent / "lessons"):
        raise CourseError(f"{folder} is where build puts every lesson. Choose another folder.")
