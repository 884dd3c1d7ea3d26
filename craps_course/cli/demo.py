"""`craps-course demo`: a game in large type and with no code in sight, for a projector."""

import argparse
import sys
from pathlib import Path

from craps_course.catalog import load_unit, unit_names
from craps_course.cli.voila import add_page_arguments, serve
from craps_course.kernel.page import Page
from craps_course.settings import find_solutions
from craps_course.ui.dashboard import chosen_table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    first = unit_names()[0]
    parser.add_argument("unit", nargs="?", default=first, metavar="UNIT", help=f"default: {first}")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--solutions", type=Path, metavar="DIR", help="the folder of answers")
    add("--from", dest="work", type=Path, metavar="WORK", help="show this student's game instead")
    add_page_arguments(parser)


def run(options: argparse.Namespace) -> int:
    unit = load_unit(options.unit)
    path = options.work or find_solutions(options.solutions) / unit.name
    table = chosen_table(unit, options.table)
    page = Page(unit.name, str(path.expanduser().absolute()), options.seed, table, projector=True)
    # Reading the work now reports a fault here, and not on the projector.
    page.work()
    for note in page.notes():
        print(f"Note: {note}", file=sys.stderr)
    return serve(page, options)
