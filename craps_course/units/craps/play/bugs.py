"""Classic bugs for a class to find. Each wraps a working function, so none holds an answer."""

from dataclasses import replace
from typing import NamedTuple

from craps_course.harness import Piece
from craps_course.workbook import Work


class Bug(NamedTuple):
    function: str
    parameters: str
    result: str
    """What the wrapper returns. `original` is the function as it was."""
    symptom: str
    cause: str

    def planted_in(self, work: Work) -> Work:
        """The work with this bug, or as it was if it lacks the function."""
        name = self.function
        if not work.has(name):
            return work
        source = f"def {name}({self.parameters}, original={name}):\n    return {self.result}"
        pieces = (*work.program.pieces, Piece(source, "the bug", names=(name,), needs=(name,)))
        return replace(work, program=replace(work.program, pieces=pieces))


BUGS = {
    "A": Bug(
        "first_roll_result",
        "total",
        "original(7)",
        "Every first roll wins.",
        "It asks \N{LEFT DOUBLE QUOTATION MARK}is it 7, or 11?\N{RIGHT DOUBLE QUOTATION MARK}, "
        "and 11 by itself counts as true.",
    ),
    "B": Bug(
        "calculate_sum_dice",
        "one, other",
        "original(one, one)",
        "The first die is counted twice.",
        "So every total is even, and a 7 never comes.",
    ),
    "C": Bug(
        "subsequent_roll_result",
        "total, point",
        "original(7 if total in (2, 3, 12) else total, point)",
        "2, 3 and 12 lose after the point is set.",
        "A rule for the first roll is used on every roll.",
    ),
    "D": Bug(
        "first_roll_result",
        "total",
        "original(4 if total == 12 else total)",
        "A first roll of 12 becomes the point.",
        "One losing total was left out, so 1 game in 36 goes wrong.",
    ),
    "E": Bug(
        "is_valid_wager_amount",
        "wager, balance",
        "original(wager + 1, balance)",
        "You cannot bet all you have.",
        "It asks for less than the balance, and forgets equal to it.",
    ),
}
"""Easiest first. The letters give nothing away on a projector."""
