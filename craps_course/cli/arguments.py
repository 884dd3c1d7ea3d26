"""Arguments that several commands take."""

import argparse
from pathlib import Path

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


def add_settings_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--settings", type=Path, metavar="FILE", help=f"(default: ./{SETTINGS_FILE}, if any)"
    )
