"""`craps-course play`: a student's own game, as a page or in the terminal."""

import argparse
import random
import sys

from craps_course.catalog import load_unit
from craps_course.cli.arguments import add_work_arguments
from craps_course.cli.voila import add_page_arguments, serve
from craps_course.cli.work_units import unit_folder
from craps_course.kernel.page import Page
from craps_course.play.symbols import allow_plain_symbols
from craps_course.ui.dashboard import chosen_table, view_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_work_arguments(parser)
    parser.add_argument("--no-gui", action="store_true", help="play in this terminal")
    add_page_arguments(parser)


def run(options: argparse.Namespace) -> int:
    path = options.work.expanduser().absolute()
    folder = unit_folder(path, options.unit).absolute()
    unit = load_unit(options.unit, folder)
    table = chosen_table(unit, options.table)
    page = Page(unit.name, str(path), options.seed, table, unit_folder=str(folder))
    # Reading the work now reports a wrong path here, and not on a page in the browser.
    work = page.work()
    for note in page.notes():
        print(f"Note: {note}", file=sys.stderr)
    if not options.no_gui:
        return serve(page, options)
    allow_plain_symbols()
    seed = random.SystemRandom().randrange(2**32) if options.seed is None else options.seed
    return view_of(unit).terminal(work, seed, *filter(None, [table]))
