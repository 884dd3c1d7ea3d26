"""`craps-course demo`: a game in large type and with no code in sight, for a projector."""

import argparse
import sys
from pathlib import Path

from craps_course.catalog import BUILT_IN, load_unit, units_in
from craps_course.cli.voila import add_page_arguments, serve
from craps_course.kernel.page import Page
from craps_course.settings import find_solutions, solutions_at_hand
from craps_course.ui.dashboard import chosen_table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("unit", nargs="?", metavar="UNIT", help="default: the course's first unit")
    add("--solutions", type=Path, metavar="DIR", help="the folder of answers")
    add("--from", dest="work", type=Path, metavar="WORK", help="show this student's game instead")
    add_page_arguments(parser)


def run(options: argparse.Namespace) -> int:
    solutions = (solutions_at_hand if options.work else find_solutions)(options.solutions)
    name = options.unit or [*(units_in(solutions) if solutions else ()), *BUILT_IN][0]
    # The unit comes from the answers alone: the work shown may hold a unit.py of its own.
    folder = solutions and solutions / name
    table = chosen_table(load_unit(name, folder), options.table)
    path = Path(options.work or str(folder)).expanduser().absolute()
    page = Page(name, str(path), options.seed, table, True, str(folder) if folder else None)
    # Reading the work now reports a fault here, and not on the projector.
    page.work()
    for note in page.notes():
        print(f"Note: {note}", file=sys.stderr)
    return serve(page, options)
