"""What a site's Python does for a lesson while JupyterLab is still loading."""

import importlib

from chardet.pipeline import orchestrator

from craps_course.catalog import BUILT_IN, load_unit
from craps_course.workbook.decoding import FOR_CODE, decode


def prepare(unit: str) -> None:
    """Does as much of a set-up cell's work as needs none of the student's files."""
    # chardet also guesses each file's human language. We never ask, and here it takes a second.
    vars(orchestrator)["fill_languages"] = lambda data, results: results
    decode("\N{BLACK SPADE SUIT}".encode(), FOR_CODE)
    package = importlib.import_module("craps_course")
    for command in package.__all__:
        getattr(package, command)
    if unit in BUILT_IN:
        load_unit(unit)
