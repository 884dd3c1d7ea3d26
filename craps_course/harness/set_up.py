"""Asks a runner which of a program's top-level statements could not finish."""

from typing import Any, Literal, NamedTuple, get_args

from craps_course.harness.program import Program
from craps_course.harness.request import Request, Runner

Cause = Literal["asks", "starts_game", "too_long", "no_file", "crashed"]
REPORT = "<set-up>"
"""A request for this function gets a list of the pieces that did not load."""


class Unloaded(NamedTuple):
    position: int
    """Among the program's pieces."""
    cause: Cause


def unloaded(program: Program, runner: Runner) -> list[Unloaded]:
    """The pieces that do not finish when the runner loads this program."""
    rows: Any = runner.run(Request(REPORT)).value
    # The reply comes from the process that runs the student's code, so it may be anything.
    return [
        Unloaded(*row)
        for row in (rows if type(rows) is list else [])
        if type(row) is tuple and len(row) == 2 and row[1] in get_args(Cause)
        if type(row[0]) is int and 0 <= row[0] < len(program.pieces)
    ]
