"""The rules of craps as data: which totals end a game, and what each ending pays."""

from typing import Literal

Ending = Literal["natural", "craps", "point_made", "seven_out"]

OPENING_ENDINGS: dict[int, Ending] = {
    7: "natural",
    11: "natural",
    2: "craps",
    3: "craps",
    12: "craps",
}
POINTS = (4, 5, 6, 8, 9, 10)
PAYS: dict[Ending, int] = {"natural": 1, "craps": -1, "point_made": 1, "seven_out": -1}


def faces(*totals: int) -> tuple[int, ...]:
    """Two dice for each total, unequal where they can be so that using one twice shows."""
    dice: list[int] = []
    for total in totals:
        high = min(total // 2 + 1, 6, total - 1)
        dice += [total - high, high]
    return tuple(dice)
