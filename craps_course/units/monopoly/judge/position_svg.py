"""A position as a small board, with the parts that matter ringed."""

from collections.abc import Collection, Iterator

from markupsafe import Markup

from craps_course.harness.values import describe
from craps_course.ui.drawing import Spot, box, label, on_felt
from craps_course.ui.theme import CHALK, GOLD, INK
from craps_course.units.monopoly.campus import BOXES, BUILDINGS, COLOURS, TAXES, TILE_TYPES
from craps_course.units.monopoly.judge.positions import NAMES, Key, Position

SQUARE = 42
SIZE = 7 * SQUARE + 8
_EDGES = sorted({corners[0] for corners in BOXES})
_TOKENS = ("#1b7a3a", "#1f57c3", "#c0271d", "#a81f9b", "#0a7787")
_SIGNS = {"home": "Home", "chance": "?", "jail": "Jail", "free_parking": "Park"}
_RING = "#d4380d"


def sketch(position: Position, players: int, marked: Collection[Key] = ()) -> Markup:
    """SVG for a position, which may hold any value that a student's code left in it."""
    shapes = [shape for at in range(len(BOXES)) for shape in _tile(position, at)]
    for index in range(players):
        shapes += _seat(position, index, players, marked)
    ringed = {index for kind, index, _ in marked if kind == "tile"}
    for at in range(len(BOXES)):
        here = [index for index in range(players) if _stands_on(position, index, at)]
        x, y = _centre(at)
        step = min(15, 28 / max(len(here) - 1, 1))
        for order, index in enumerate(here):
            shapes.append(_token((x + step * (order - (len(here) - 1) / 2), y + 12), index))
        if at in ringed or any(("player", index, "position") in marked for index in here):
            shapes.append(_ring((x, y), SQUARE, SQUARE, _RING))
    return on_felt(SIZE, SIZE, "A position on the board", *shapes)


def _centre(at: int) -> Spot:
    x, y = (4 + SQUARE * (_EDGES.index(edge) + 0.5) for edge in BOXES[at][:2])
    return x, y


def _tile(position: Position, at: int) -> Iterator[Markup]:
    x, y = _centre(at)
    yield box((x, y), SQUARE - 2, SQUARE - 2, COLOURS.get(at, CHALK), radius=3)
    yield label((x - 18, y - 14), str(at), INK, size=9, anchor="start")
    if at not in BUILDINGS:
        sign = f"Tax {TAXES[at]}" if at in TAXES else _SIGNS.get(TILE_TYPES[at], "To Jail")
        yield label((x, y - 2), sign, INK, size=10)
        return
    owner, level = position["tile", at, "owner"], position["tile", at, "level"]
    if owner is not None or level != 0:
        yield label((x + 18, y - 14), f"L{describe(level, 4)}", INK, size=9, anchor="end")
    if owner is not None:
        name = NAMES[owner] if type(owner) is int and 0 <= owner < len(NAMES) else "???"
        yield label((x, y - 2), name, INK, size=12, bold=True)


def _seat(
    position: Position, index: int, players: int, marked: Collection[Key]
) -> Iterator[Markup]:
    y = SIZE / 2 + 36 * (index - (players - 1) / 2)
    status, count = position["player", index, "status"], position["player", index, "jail_count"]
    note = "" if (status, count) == ("Normal", 0) else describe(status, 12).strip("'")
    sanity = describe(position["player", index, "sanity"], 8)
    yield _token((66, y), index)
    yield label((80, y), f"{NAMES[index]}: {sanity}", size=15, anchor="start", bold=True)
    yield label((244, y), f"{note} {describe(count, 4)}" if count else note, size=13, anchor="end")
    if any(key[:2] == ("player", index) and key[2] != "position" for key in marked):
        yield _ring((SIZE / 2, y), 198, 30, GOLD)


def _stands_on(position: Position, index: int, at: int) -> bool:
    out = position["player", index, "status"] == "Bankrupt"
    return not out and bool(position["player", index, "position"] == at)


def _token(spot: Spot, index: int) -> Markup:
    disc = box(spot, 15, 15, _TOKENS[index], edge=CHALK, radius=8)
    return disc + label(spot, NAMES[index][0], "#fff", size=10, bold=True)


def _ring(centre: Spot, width: float, height: float, colour: str) -> Markup:
    return box(centre, width, height, "none", edge=colour, edge_width=3.5, radius=5)
