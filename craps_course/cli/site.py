"""`craps-course site`: the course as a static site that needs nothing installed."""

import argparse
from importlib.util import find_spec
from pathlib import Path

from craps_course.catalog import units_in
from craps_course.cli.course_folder import find_lessons
from craps_course.errors import CourseError
from craps_course.settings import load_settings, solutions_at_hand


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("out", type=Path, metavar="OUT", help="a new folder, or a site to update")
    add("--lessons", type=Path, metavar="DIR", help="an edition, or your own blank lessons")
    add("--solutions", type=Path, metavar="DIR", help="the answers to keep out of the site")


def run(options: argparse.Namespace) -> int:
    if not all(map(find_spec, ("jupyterlite_core", "jupyterlite_pyodide_kernel"))):
        raise CourseError('This needs the site extra. In the checkout, run: pip install ".[site]"')
    from craps_course.teach.site import build_site

    lessons, solutions = find_lessons(options.lessons), solutions_at_hand(options.solutions)
    for folder in filter(None, (lessons, solutions)):
        if options.out.resolve().is_relative_to(folder.resolve()):
            raise CourseError(f"{options.out} is inside {folder}. Put the site somewhere else.")
    units = build_site(options.out, lessons, solutions, print, load_settings().title)
    print(f"Built {options.out}, with {', '.join(unit.title for unit in units)}.")
    searched = units_in(solutions) if solutions else []
    if others := ", ".join(unit.title for unit in units if unit.name not in searched):
        print(f"No solutions were at hand for {others}, so only their markers were looked for.")
    print("Copy the folder to any host that serves files over https. To try it first, run this")
    print("inside it, then open http://localhost:8000: python -m http.server --bind 127.0.0.1")
    return 0
