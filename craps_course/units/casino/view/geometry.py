"""Where each spot is painted, and where its chips lie. The felt is 100 units wide and 51 high."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from craps_course.units.casino.play.spots import ONE_ROLL, POINTS, Spot

SHORT_NAMES = {
    "horn_high_aces": "Horn high 2",
    "horn_high_ace_deuce": "Horn high 3",
    "horn_high_yo": "Horn high 11",
    "horn_high_twelve": "Horn high 12",
}
STRIP = 2.1
"""The foot of a small spot is kept for its chips, and the right-hand end of a wide one."""
END, WIDE = 18, 20
LETTER = 0.58
"""The width of a digit on a chip, as a share of its size."""
GAP = 0.1


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def style(self) -> str:
        return f"--x:{self.x:g};--y:{self.y:g};--w:{self.width:g};--h:{self.height:g}"


_LARGE = {
    "dont_come": Box(1, 5.6, 9, 22.6),
    "come": Box(10, 28.7, 60, 5.8),
    "field": Box(10, 34.5, 46, 5.9),
    "stingy_field": Box(56, 34.5, 14, 5.9),
    "dont_pass_line": Box(1, 40.4, 55, 4.6),
    "dont_pass_line-odds": Box(56, 40.4, 14, 4.6),
    "pass_line": Box(1, 45, 55, 5),
    "pass_line-odds": Box(56, 45, 14, 5),
    "big-6": Box(1, 28.7, 9, 5.8),
    "big-8": Box(1, 34.5, 9, 5.9),
}
_ROWS = {
    ("lay", False): (1, 4),
    ("dont_come", True): (5, 4),
    ("come", False): (9, 7.2),
    ("come", True): (16.2, 4),
    ("place", False): (20.2, 4),
    ("buy", False): (24.2, 4),
}
_ONE_ROLL_ROWS = ((18.2, 7.2, 7), (25.4, 7.2, 7), (32.6, 5.6, 7), (38.2, 5.6, 28 / 3))
_CUSTOM = ("hop", "small", "my_bet")


def box_of(spot: Spot) -> Box:
    if spot.id in _LARGE:
        return _LARGE[spot.id]
    if spot.key == "hardway":
        return Box(71 + 7 * (spot.number - 4) // 2, 11.2, 7, 6.6)
    if spot.key in ONE_ROLL:
        row, column = divmod(ONE_ROLL.index(spot.key), 4)
        top, height, width = _ONE_ROLL_ROWS[row]
        return Box(71 + width * column, top, width, height)
    if spot.custom:
        return Box(71 + 28 / 3 * _CUSTOM.index(spot.key), 44.2, 28 / 3, 5.8)
    # A don't come bet on a number lies with its odds.
    top, height = _ROWS[spot.key, spot.odds or spot.key == "dont_come"]
    return Box(10 + 10 * POINTS.index(spot.number), top, 10, height)


def chip_boxes(box: Box, labels: Sequence[str], size: float) -> tuple[list[Box], bool]:
    """Room for these chips, side by side in this spot, and whether their labels fit on them."""
    if box.width > WIDE:
        room = Box(box.x + box.width - END, box.y + (box.height - 3.4) / 2, END - 0.5, 3.4)
    else:
        room = Box(box.x + 0.2, box.y + box.height - STRIP, box.width - 0.4, STRIP - 0.15)
    plain = min(room.height, room.width / len(labels) - GAP)
    widths = [max(plain, len(label) * LETTER * size + 0.35) for label in labels]
    fits = sum(widths) + GAP * (len(labels) - 1) <= room.width
    if not fits:
        widths = [plain] * len(labels)
    left = room.x + (room.width - sum(widths) - GAP * (len(labels) - 1)) / 2
    lefts = accumulate((width + GAP for width in widths), initial=left)
    return [Box(x, room.y, w, room.height) for x, w in zip(lefts, widths, strict=False)], fits


def puck_box(point: int) -> Box:
    if point in POINTS:
        return Box(16.5 + 10 * POINTS.index(point), 9.1, 3.2, 3.2)
    return Box(3.3, 0.8, 4.4, 4.4)
