"""The Monopoly board and cards as data, and small helpers for drawing them.

Students import from here. It needs only the standard library, so an exported game can carry it.
"""

import xml.etree.ElementTree as ET
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

BUILDINGS = {
    1: ("Ethics Hall", "Ethics", (120, 150, 210)),
    2: ("History House", "History", (120, 150, 210)),
    4: ("Algebra Annex", "Algebra", (80, 100, 140)),
    5: ("Calculus Court", "Calculus", (120, 150, 210)),
    7: ("Design Studio", "Design", (60, 80, 120)),
    8: ("Model Shop", "Model", (60, 80, 120)),
    10: ("Optics Lab", "Optics", (80, 100, 140)),
    11: ("Gravity Tower", "Gravity", (120, 150, 210)),
    13: ("Coding Loft", "Coding", (80, 100, 140)),
    14: ("Server Room", "Server", (80, 100, 140)),
    16: ("Robotics Bay", "Robotics", (120, 150, 210)),
    17: ("Wind Tunnel", "Wind", (80, 100, 140)),
    19: ("Student Forum", "Forum", (100, 120, 180)),
    20: ("Main Library", "Library", (120, 150, 210)),
    22: ("Corner Grocer", "Grocer", (50, 70, 100)),
    23: ("Night Canteen", "Canteen", (160, 200, 280)),
}
"""By tile number: the name, the short name, and the cost of each level."""

TAXES = {9: 50, 21: 75}
_OTHERS = {0: "home", 3: "chance", 6: "jail", 12: "free_parking", 15: "chance", 18: "go_to_jail"}
TILE_TYPES = tuple("tax" if at in TAXES else _OTHERS.get(at, "building") for at in range(24))

CARDS = (
    ("A grant comes through.", "update_sanity", 50),
    ("Your code runs first time.", "update_sanity", 50),
    ("Your essay wins a prize.", "update_sanity", 50),
    ("The lab results match.", "update_sanity", 50),
    ("The exam is open book.", "update_sanity", 50),
    ("A deadline moves back.", "update_sanity", 30),
    ("Your team takes the cup.", "update_sanity", 30),
    ("You find a quiet desk.", "update_sanity", 10),
    ("The bus waits for you.", "update_sanity", 10),
    ("The printer jams.", "update_sanity", -10),
    ("Your coffee goes cold.", "update_sanity", -10),
    ("Fire drill at dawn.", "update_sanity", -20),
    ("Your bike has a flat.", "update_sanity", -20),
    ("You forgot to save.", "update_sanity", -30),
    ("You revised the wrong chapter.", "update_sanity", -30),
    ("Puppies visit the quad.", "sanity_for_all", 20),
    ("Your friends throw you a party.", "birthday", 20),
    ("The dean wants your keys.", "lose_a_property", 0),
    ("Caught climbing the clock tower.", "go_to_jail", 0),
    ("Surprise oral exam: roll for it.", "roll_double", 50),
)
"""The name, effect and cost of each card, before shuffling."""


@dataclass(eq=False, repr=False)
class State:
    """Everything about one game."""

    players: list[Any]
    tiles: list[Any]
    deck: list[Any]
    rng: Any
    ask: Callable[[str], str]

    def __repr__(self) -> str:
        return "<the game's state>"


_LINES = (0, 130, 230, 330, 430, 530, 630, 760)
_SQUARES = (
    *((step, 6) for step in range(6)),
    *((6, 6 - step) for step in range(6)),
    *((6 - step, 0) for step in range(6)),
    *((0, step) for step in range(6)),
)
_PAIRS = ("#d9b99b", "#b5dcff", "#f5b8dc", "#ffc48a", "#ff9f94", "#ffe98a", "#a6e8b4", "#c3b8ff")

BOXES = tuple((_LINES[x], _LINES[y], _LINES[x + 1], _LINES[y + 1]) for x, y in _SQUARES)
SIDES = tuple(at // 6 if at % 6 else "corner" for at in range(24))
"""Each tile's `ori`."""
COLOURS = {at: _PAIRS[order // 2] for order, at in enumerate(BUILDINGS)}
TOKEN_COLOURS = ("green", "blue", "red", "magenta", "cyan")
PLAYER_SPOTS = tuple((380, 410 + 40 * row) for row in range(5))

_INK, _PAPER = "#1c2321", "#fffdf6"
_PIPS = ((-1, -1), (1, -1), (-1, 0), (0, 0), (1, 0), (-1, 1), (1, 1))


def new_picture() -> ET.Element:
    """An empty board, 760 by 760."""
    ui = ET.Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox="0 0 760 760")
    ui.attrib.update({"width": "760", "height": "760", "font-family": "sans-serif"})
    add_box(ui, (0, 0, 760, 760), "#e3f0e6")
    return ui


def add_box(parent: ET.Element, box: Sequence[float], colour: str = _PAPER) -> ET.Element:
    """A rectangle, from `[x1, y1, x2, y2]`."""
    x1, y1, x2, y2 = _numbers("box", 4, box)
    return _add(parent, "rect", x=x1, y=y1, width=x2 - x1, height=y2 - y1, fill=colour, stroke=_INK)


def add_text(
    parent: ET.Element, point: Sequence[float], words: object, rotation: float = 0, id: str = ""
) -> ET.Element:
    """Words centred on a point, and turned clockwise about it."""
    x, y = _numbers("point", 2, point)
    text = _add(parent, "text", x=x, y=y, fill=_INK, transform=f"rotate({rotation} {x} {y})")
    text.attrib.update({"text-anchor": "middle", "dominant-baseline": "central", "font-size": "17"})
    text.text = str(words)
    if id:
        text.set("id", id)
    return text


def add_tile(ui: ET.Element, id: str, box: Sequence[float]) -> ET.Element:
    """A group with a blank tile in it, ready for more shapes."""
    group = _add(ui, "g", id=id)
    add_box(group, box)
    return group


def add_sign(group: ET.Element, position: int) -> None:
    """Label a tile that has no building, such as Home or a tax."""
    x1, y1, x2, _ = BOXES[position]
    words = TILE_TYPES[position].replace("_", " ").title()
    if TILE_TYPES[position] == "jail":
        add_box(group, (x2 - 90, y1, x2, y1 + 90), "#ffc48a")
        x1 = x2 - 90
    y = y1 + (105 if SIDES[position] == 2 else 22)
    add_text(group, ((x1 + x2) / 2, y), f"{words} {TAXES.get(position, '')}".strip())


def add_dice(ui: ET.Element) -> None:
    """Two blank dice, with the ids `die-1` and `die-2`. Each has seven hidden pips."""
    for number, x in ((1, 335), (2, 425)):
        add_box(ui, (x - 35, 175, x + 35, 245))
        die = _add(ui, "g", id=f"die-{number}", fill=_INK)
        for right, down in _PIPS:
            _add(die, "circle", cx=x + 19 * right, cy=210 + 19 * down, r=6, visibility="hidden")


def add_captions(ui: ET.Element) -> None:
    """Two blank lines of text under the dice, with the ids `turn` and `details`."""
    add_text(ui, (380, 300), "", id="turn").set("font-weight", "bold")
    add_text(ui, (380, 335), "", id="details")


def add_token(ui: ET.Element, id: str, point: Sequence[float], colour: str) -> ET.Element:
    """A player's round token."""
    x, y = _numbers("point", 2, point)
    return _add(ui, "circle", id=id, cx=x, cy=y, r=8, fill=colour, stroke=_INK)


def move_token(token: ET.Element, point: Sequence[float]) -> None:
    """Put a token's centre on a point."""
    x, y = _numbers("point", 2, point)
    token.attrib.update(cx=str(x), cy=str(y))


def token_spot(position: int, player_id: int, jailed: bool = False) -> list[float]:
    """Where this player's token stands on a tile, clear of the other four."""
    x1, y1, x2, y2 = BOXES[position]
    x, y, along = (x1 + x2) / 2, (y1 + y2) / 2, 17 * (player_id - 2)
    if TILE_TYPES[position] == "jail":
        return [x2 - 45 + along, y1 + 60] if jailed else [x + along, y2 - 20]
    if position in BUILDINGS and SIDES[position] in (1, 3):
        return [x + (20 if SIDES[position] == 1 else -20), y + along]
    return [x + along, y + (-20 if SIDES[position] == 2 else 20)]


def find(ui: ET.Element, id: str) -> ET.Element:
    """The element with this id."""
    for element in ui.iter():
        if element.get("id") == id:
            return element
    raise LookupError(f"nothing in the picture has the id {id!r}")


def show(ui: ET.Element) -> object:
    """The picture, for the last line of a notebook's cell."""
    small = ET.Element(ui.tag, ui.attrib)
    small.extend(ui)
    if ui.get("viewBox"):
        # At full size the board is taller than a laptop's notebook.
        small.attrib.update(width="500", height="500")
    return _Shown(ET.tostring(small, encoding="unicode"))


@dataclass(repr=False)
class _Shown:
    svg: str

    def __repr__(self) -> str:
        return "[A picture of the board]"

    def _repr_svg_(self) -> str:
        return self.svg


def _numbers(kind: str, count: int, given: Sequence[float]) -> Sequence[float]:
    numbers = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else ()
    if len(numbers) != count:
        raise ValueError(f"a {kind} is {count} numbers in a list, and {given!r:.40} is not one")
    return numbers


def _add(parent: ET.Element, tag: str, **attributes: object) -> ET.Element:
    return ET.SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})
