"""Where each spot is painted. The felt is 100 units wide and 51 high."""

from typing import NamedTuple

from craps_course.units.casino.play.spots import ONE_ROLL, POINTS, Spot

SHORT_NAMES = {
    "horn_high_aces": "Horn high 2",
    "horn_high_ace_deuce": "Horn high 3",
    "horn_high_yo": "Horn high 11",
    "horn_high_twelve": "Horn high 12",
}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def style(self) -> str:
        return f"--x:{self.x:g};--y:{self.y:g};--w:{self.width:g};--h:{self.height:g}"


_LARGE = {
    "dont_come": Box(1, 5.6, 9, 19.4),
    "come": Box(10, 25.6, 60, 6),
    "field": Box(10, 31.6, 46, 7),
    "stingy_field": Box(56, 31.6, 14, 7),
    "dont_pass_line": Box(1, 38.6, 55, 5),
    "dont_pass_line-odds": Box(56, 38.6, 14, 5),
    "pass_line": Box(1, 43.6, 55, 6.4),
    "pass_line-odds": Box(56, 43.6, 14, 6.4),
    "big-6": Box(1, 25.6, 9, 6),
    "big-8": Box(1, 31.6, 9, 7),
    "any_seven": Box(85, 38.5, 14, 5.1),
}
_ROWS = {
    ("lay", False): (1, 3.6),
    ("dont_come", True): (4.6, 3.6),
    ("come", False): (8.2, 6),
    ("come", True): (14.2, 3.6),
    ("place", False): (17.8, 3.6),
    ("buy", False): (21.4, 3.6),
}
_CUSTOM = ("hop", "small", "my_bet")


def box_of(spot: Spot) -> Box:
    if spot.id in _LARGE:
        return _LARGE[spot.id]
    if spot.key == "hardway":
        return Box(71 + 7 * (spot.number - 4) // 2, 14.2, 7, 6.6)
    if spot.key in ONE_ROLL:
        row, column = divmod(ONE_ROLL.index(spot.key), 4)
        return Box(71 + 7 * column, 21.4 + 5.7 * row, 7, 5.7 if row < 3 else 5.1)
    if spot.custom:
        return Box(71 + 28 / 3 * _CUSTOM.index(spot.key), 44.2, 28 / 3, 5.8)
    # A don't come bet on a number lies with its odds.
    top, height = _ROWS[spot.key, spot.odds or spot.key == "dont_come"]
    return Box(10 + 10 * POINTS.index(spot.number), top, 10, height)


def chip_place(spot: Spot, seat: int) -> tuple[float, float]:
    """The middle of a seat's stack. Seats line up from the right, clear of the lettering."""
    box = box_of(spot)
    if box.width > 20:
        return box.x + box.width - 6 - 4 * seat, box.y + box.height / 2
    shift = 2.8 * (spot.key == "dont_come" and spot.number > 0 and spot.odds)
    x = box.x + box.width - 1.8 - shift - (0.9 if spot.key == "dont_come" else 1.5) * seat
    return x, box.y + (1.7 if box.x > 70 else box.height - 1.8)


def puck_place(point: int) -> tuple[float, float]:
    return (17.5 + 10 * POINTS.index(point), 9.4) if point in POINTS else (5.5, 3)
