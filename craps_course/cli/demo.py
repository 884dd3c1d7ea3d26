"""`craps-course demo`: the reference game, as a page for a projector."""

import argparse
from pathlib import Path

from craps_course.settings import find_solutions
from craps_course.ui.table import chosen_table
from craps_course.ui.table.page import Page
from craps_course.ui.table.server import add_page_arguments, serve
from craps_course.units import load_unit, unit_names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    first = unit_names()[0]
    parser.add_argument("unit", nargs="?", default=first, metavar="UNIT", help=f"default: {first}")
    parser.add_argument("--solutions", type=Path, metavar="DIR", help="the folder of answers")
    add_page_arguments(parser)


def run(options: argparse.Namespace) -> int:
    unit = load_unit(options.unit)
    path = str(find_solutions(options.solutions) / unit.name)
    page = Page(unit.name, path, options.seed, chosen_table(unit.name, options.table))
    # Reading the work now reports a fault here, and not on the projector.
    page.work()
    return serve(page, options)
