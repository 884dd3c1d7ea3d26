"""Playing cards as SVG shapes, and the rows and columns that lay them out on a table.

It imports nothing from the course, so an exported game can carry it. It uses no stylesheet or
id, so any number of tables can share a page.
"""

import re
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

__all__ = [
    "Drawing",
    "Shape",
    "caption",
    "card_back",
    "card_face",
    "fan",
    "highlight",
    "in_column",
    "in_row",
    "on_table",
]

_WIDTH, _HEIGHT = 70, 98
_RED, _BLACK, _GOLD, _PAPER = "#c0222f", "#1c2330", "#ffd978", "#fffdf7"
_FONT = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"
_STEM = "M0 1Q0 8-4 10H4Q0 8 0 1Z"
# Each outline fills a square of side 20 around the origin.
_SUITS = {
    "♥": (
        "hearts",
        "M0 10C-3 5-10 1-10-4.5A5.1 5.1 0 0 1 0-5.5A5.1 5.1 0 0 1 10-4.5C10 1 3 5 0 10Z",
    ),
    "♦": ("diamonds", "M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10Z"),
    "♣": (
        "clubs",
        "M-2.5-1.5A4.6 4.6 0 1 1 2.5-1.5A4.6 4.6 0 1 1 0.5 3H-0.5A4.6 4.6 0 1 1-2.5-1.5Z",
    ),
    "♠": (
        "spades",
        "M0-10C3-5 9.5-2 9.5 2.5A4.8 4.8 0 0 1 0 3.5A4.8 4.8 0 0 1-9.5 2.5C-9.5-2-3-5 0-10Z",
    ),
}
_HOLLOW = str.maketrans("♡♢♧♤", "♥♦♣♠")
_NAMES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
# The heights of the pips: those in both side columns, then those down the middle.
_PIPS = {
    "2": ((), (-27, 27)),
    "3": ((), (-27, 0, 27)),
    "4": ((-27, 27), ()),
    "5": ((-27, 27), (0,)),
    "6": ((-27, 0, 27), ()),
    "7": ((-27, 0, 27), (-13,)),
    "8": ((-27, 0, 27), (-13, 13)),
    "9": ((-27, -9, 9, 27), (0,)),
    "10": ((-27, -9, 9, 27), (-18, 18)),
}
_HATS = {
    "J": "M-10 0Q-12-12 0-12Q8-12 12-18Q13-7 10 0Z",
    "Q": "M-10 0L-12-11Q-6-4 0-16Q6-4 12-11L10 0Z",
    "K": "M-10 0L-12-15L-5-8L0-17L5-8L12-15L10 0Z",
}
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


class Shape(NamedTuple):
    """A piece of a picture, with its top left corner at the origin."""

    width: float
    height: float
    svg: str

    def at(self, x: float, y: float) -> str:
        """Its SVG, moved right and down."""
        return f'<g transform="translate({x:g} {y:g})">{self.svg}</g>'

    def __repr__(self) -> str:
        return f"<a shape, {self.width:g} by {self.height:g}>"

    def _repr_svg_(self) -> str:
        return _felt(self, 0)


class Drawing:
    """Wraps SVG text, so that a notebook's `display` shows the picture and not the text."""

    def __init__(self, svg: str) -> None:
        self.svg = svg

    def __repr__(self) -> str:
        return "[A picture of the table]"

    def _repr_svg_(self) -> str:
        return self.svg


def card_face(card: str) -> Shape:
    """One card, face up, from a string such as "♥K"."""
    plain = card.translate(_HOLLOW) if isinstance(card, str) else ""
    suit, rank = plain[:1], plain[1:]
    if suit not in _SUITS or rank not in (*_PIPS, *_NAMES):
        raise ValueError(f'card_face draws one card, such as "♥K". It was given {card!r}.')
    corner = (
        f'<text x="-25" y="-33" font-size="{13 if rank == "10" else 15}" font-weight="700" '
        f'text-anchor="middle" letter-spacing="-1">{rank}</text>{_pip(suit, -25, -23, 0.5)}'
    )
    art = f'{corner}<g transform="rotate(180)">{corner}</g>{_middle(suit, rank)}'
    return _card(plain, f"{_NAMES.get(rank, rank)} of {_SUITS[suit][0]}", art)


def card_back() -> Shape:
    """A card lying face down. It is not told which, so it cannot give that away."""
    lattice = "".join(
        f"M{x} {y - 7}l6 7l-6 7l-6-7Z" for x in range(-18, 19, 12) for y in range(-28, 29, 14)
    )
    art = (
        '<rect x="-30" y="-44" width="60" height="88" rx="4" fill="#24407e"/>'
        f'<path d="{lattice}" fill="#3f63b0"/>'
        f'<rect x="-26" y="-40" width="52" height="80" rx="2" fill="none" stroke="{_GOLD}"/>'
    )
    return _card("back", "a card, face down", art)


def caption(*words: object) -> Shape:
    """A line of text. Like `print`, it puts spaces between its values. Any text is safe in it."""
    text = _NOT_IN_XML.sub(" ", " ".join(map(str, words)))
    # No font is at hand to measure, so allow for the widest letters of each kind.
    width = sum(16 if ord(c) > 0x2E7F or c in "MWmw@" else 11 if c.isupper() else 9 for c in text)
    return Shape(
        width,
        20,
        f'<text x="{width / 2:g}" y="15" font-size="15" font-weight="600" fill="{_PAPER}" '
        f'text-anchor="middle">{escape(text)}</text>',
    )


def fan(shapes: Iterable[Shape]) -> Shape:
    """Cards held as a hand: each overlaps the one before, and leaves its corner showing."""
    cards = _shapes(shapes)
    showing = 46 if len(cards) < 4 else 24
    return _row(cards, showing - _WIDTH) if cards else Shape(_WIDTH, _HEIGHT, "")


def in_row(shapes: Iterable[Shape]) -> Shape:
    """The shapes side by side, from left to right."""
    return _row(_shapes(shapes), 22)


def in_column(shapes: Iterable[Shape]) -> Shape:
    """The shapes one below another, centred."""
    parts = _shapes(shapes)
    width, y, placed = max((part.width for part in parts), default=0), 0.0, []
    for part in parts:
        placed.append(part.at((width - part.width) / 2, y))
        y += part.height + 12
    return Shape(width, max(y - 12, 0), "".join(placed))


def highlight(shape: Shape) -> Shape:
    """The shape in a gold frame."""
    width, height, _ = _shapes([shape])[0]
    frame = (
        f'<rect data-highlight="" x="0" y="-7" width="{width + 20:g}" height="{height + 15:g}" '
        f'rx="12" fill="#0b3325" stroke="{_GOLD}" stroke-width="2.5"/>'
    )
    return Shape(width + 20, height + 8, frame + shape.at(10, 0))


def on_table(shape: Shape) -> str:
    """The text of a whole SVG picture: a green table with the shape on it."""
    return _felt(_shapes([shape])[0], 520)


def _shapes(shapes: Iterable[Shape]) -> list[Shape]:
    if isinstance(shapes, Shape):
        raise TypeError("This takes a list of shapes. Put square brackets around a single one.")
    found = list(shapes)
    for shape in found:
        if isinstance(shape, list):
            raise TypeError("A list is not a shape. fan, in_row or in_column makes one out of it.")
        if callable(shape):
            raise TypeError("A function is not a shape. Put parentheses after its name to call it.")
        if not isinstance(shape, Shape):
            raise TypeError(f"{shape!r} is not a shape. card_face and caption make shapes.")
    return found


def _row(parts: list[Shape], gap: float) -> Shape:
    x, placed = 0.0, []
    for part in parts:
        placed.append(part.at(x, 0))
        x += part.width + gap
    return Shape(max(x - gap, 0), max((part.height for part in parts), default=0), "".join(placed))


def _felt(shape: Shape, narrowest: float) -> str:
    width, height = max(shape.width + 56, narrowest), shape.height + 52
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'width="{width:g}" height="{height:g}" style="max-width:100%;height:auto" '
        f'font-family="{_FONT}"><rect x="4" y="4" width="{width - 8:g}" height="{height - 8:g}" '
        'rx="26" fill="#15573f" stroke="#5b3a22" stroke-width="8"/>'
        f"{shape.at((width - shape.width) / 2, 26)}</svg>"
    )


def _card(name: str, description: str, art: str) -> Shape:
    ink = _RED if name[0] in "♥♦" else _BLACK
    size = f'width="{_WIDTH}" height="{_HEIGHT}" rx="7"'
    return Shape(
        _WIDTH,
        _HEIGHT,
        f'<g data-card="{name}" role="img" aria-label="{description}" font-family="{_FONT}">'
        f'<rect x="-1.5" y="2" {size} opacity=".25"/>'
        f'<rect {size} fill="{_PAPER}" stroke="#b9b4a6" stroke-width=".8"/>'
        f'<g transform="translate(35 49)" fill="{ink}">{art}</g></g>',
    )


def _middle(suit: str, rank: str) -> str:
    if rank == "A":
        return _pip(suit, 0, 0, 1.7)
    if rank in _HATS:
        return (
            '<rect x="-16" y="-33" width="32" height="66" rx="4" fill="#fbf0d2" stroke="#d9b65c"/>'
            f'<path d="{_HATS[rank]}" transform="translate(0 -11)" fill="#d9a520"/>'
            '<circle cy="-3" r="8" fill="#f3cfa5"/><path d="M-4-5h2v2h-2ZM2-5h2v2h-2Z"/>'
            '<path d="M-10-12h20v3h-20ZM-14 31V18Q-14 6 0 6T14 18V31Z"/>'
            f'<g fill="{_PAPER}">{_pip(suit, 0, 19, 0.7)}</g>'
        )
    sides, middle = _PIPS[rank]
    spots = [(x, y) for y in sides for x in (-10, 10)] + [(0, y) for y in middle]
    return "".join(_pip(suit, x, y, 0.62, upright=y <= 0 or not sides) for x, y in spots)


def _pip(suit: str, x: float, y: float, size: float, upright: bool = True) -> str:
    place = f"translate({x:g} {y:g}) scale({size if upright else -size:g})"
    stem = f'<path d="{_STEM}"/>' if suit in "♣♠" else ""
    return f'<g transform="{place}"><path d="{_SUITS[suit][1]}"/>{stem}</g>'
