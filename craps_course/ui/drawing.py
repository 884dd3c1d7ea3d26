"""Small SVG shapes for the lessons' pictures.

A picture lies on its own patch of felt and uses no stylesheet or id. So it reads the same
in a light theme, in a dark one and as an image, and several can share a page.
"""

from html import escape
from math import atan2, degrees

Spot = tuple[float, float]

FELT = "#124734"
SHADE = "#0b3325"
CHALK = "#f7f3e8"
FAINT = "#a9c9b9"
INK = "#1c2321"
GREEN = "#a6e8b4"
RED = "#ffb3a7"
GOLD = "#ffd978"
BLUE = "#b5dcff"

_SANS = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"
_MONO = "Menlo, Consolas, 'DejaVu Sans Mono', monospace"
LETTER = 0.6
"""The width of a letter of code, as a share of its size."""

_MIDDLE = ((0, 0),)
_SLANT = ((-1, 1), (1, -1))
_CORNERS = (*_SLANT, (-1, -1), (1, 1))
PIPS = {
    1: _MIDDLE,
    2: _SLANT,
    3: (*_SLANT, *_MIDDLE),
    4: _CORNERS,
    5: (*_CORNERS, *_MIDDLE),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
"""Each face of a die, as steps across and down from its middle."""


def svg(width: float, height: float, description: str, *shapes: str) -> str:
    """A whole image that shrinks to fit, with its description for those who cannot see it."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'width="{width:g}" height="{height:g}" style="max-width:100%;height:auto" '
        f'font-family="{_SANS}" role="img" aria-label="{escape(description)}">'
        f"<title>{escape(description)}</title>{''.join(shapes)}</svg>"
    )


def on_felt(width: float, height: float, description: str, *shapes: str) -> str:
    felt = box((width / 2, height / 2), width, height, FELT, radius=14)
    return svg(width, height, description, felt, *shapes)


def box(
    centre: Spot, width: float, height: float, fill: str, *, edge: str = "none", radius: float = 8
) -> str:
    x, y = centre
    return (
        f'<rect x="{x - width / 2:g}" y="{y - height / 2:g}" width="{width:g}" '
        f'height="{height:g}" rx="{radius:g}" fill="{fill}" stroke="{edge}" stroke-width="1.5"/>'
    )


def label(
    at: Spot,
    words: str,
    colour: str = CHALK,
    *,
    size: float = 15,
    anchor: str = "middle",
    bold: bool = False,
) -> str:
    """Text centred on the spot's height. Each newline starts another line."""
    lines = words.split("\n")
    top = at[1] - (len(lines) - 1) * size * 0.65 + size * 0.35
    return "".join(
        f'<text x="{at[0]:g}" y="{top + row * size * 1.3:g}" fill="{colour}" font-size="{size:g}" '
        f'text-anchor="{anchor}" font-weight="{700 if bold else 400}">{escape(line)}</text>'
        for row, line in enumerate(lines)
    )


def code(
    at: Spot, line: str, colour: str = CHALK, *, size: float = 15, centred: bool = False
) -> str:
    """One line of code, held to a known width so that an arrow can point at a letter."""
    shown, step = line.lstrip(), size * LETTER
    left = at[0] + step * (-len(shown) / 2 if centred else len(line) - len(shown))
    return (
        f'<text x="{left:g}" y="{at[1] + size * 0.35:g}" fill="{colour}" font-size="{size:g}" '
        f'font-family="{_MONO}" textLength="{len(shown) * step:g}">{escape(shown)}</text>'
    )


def card(centre: Spot, width: float, words: str, fill: str = CHALK, height: float = 44) -> str:
    return box(centre, width, height, fill) + label(centre, words, INK, bold=fill != CHALK)


def arrow(*path: Spot, colour: str = FAINT) -> str:
    """A line through the spots, with its head at the last."""
    (from_x, from_y), (x, y) = path[-2:]
    angle = degrees(atan2(y - from_y, x - from_x))
    points = " ".join(f"{spot[0]:g},{spot[1]:g}" for spot in path)
    return (
        f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2" '
        f'stroke-linejoin="round"/><path d="M2 0L-9 -5.5V5.5Z" fill="{colour}" '
        f'transform="translate({x:g} {y:g}) rotate({angle:g})"/>'
    )
