"""Small SVG shapes for the lessons' pictures.

A picture lies on its own patch of felt and uses no stylesheet or id. So it reads the same
in a light theme, in a dark one and as an image, and several can share a page.
Shapes are `Markup`. Plain text, wherever it is passed, is escaped.
"""

from math import atan2, degrees

from markupsafe import Markup

from craps_course.ui.theme import CHALK, FAINT, FELT, INK

Spot = tuple[float, float]

_SANS = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"
_MONO = "Menlo, Consolas, 'DejaVu Sans Mono', monospace"
LETTER = 0.6
"""The width of a letter of code, as a share of its size."""

FACES = range(1, 7)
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


def svg(width: float, height: float, description: str, *shapes: Markup) -> Markup:
    """A whole image that shrinks to fit, with its description for those who cannot see it."""
    return Markup(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0:g} {1:g}" '
        'width="{0:g}" height="{1:g}" style="max-width:100%;height:auto" '
        'font-family="{2}" role="img" aria-label="{3}"><title>{3}</title>{4}</svg>'
    ).format(width, height, _SANS, description, Markup().join(shapes))


def on_felt(width: float, height: float, description: str, *shapes: Markup) -> Markup:
    """A whole image, on a green background."""
    felt = box((width / 2, height / 2), width, height, FELT, radius=14)
    return svg(width, height, description, felt, *shapes)


def box(
    centre: Spot,
    width: float,
    height: float,
    fill: str,
    *,
    edge: str = "none",
    edge_width: float = 1.5,
    radius: float = 8,
) -> Markup:
    left, top = centre[0] - width / 2, centre[1] - height / 2
    return Markup(
        '<rect x="%g" y="%g" width="%g" height="%g" rx="%g" fill="%s" stroke="%s" '
        'stroke-width="%g"/>'
    ) % (left, top, width, height, radius, fill, edge, edge_width)


def label(
    at: Spot,
    words: str,
    colour: str = CHALK,
    *,
    size: float = 15,
    anchor: str = "middle",
    bold: bool = False,
) -> Markup:
    """Text centred on the spot's height. Each newline starts another line."""
    lines = words.split("\n")
    top = at[1] - (len(lines) - 1) * size * 0.65 + size * 0.35
    text = Markup(
        '<text x="%g" y="%g" fill="%s" font-size="%g" text-anchor="%s" font-weight="%d">%s</text>'
    )
    return Markup().join(
        text % (at[0], top + row * size * 1.3, colour, size, anchor, 700 if bold else 400, line)
        for row, line in enumerate(lines)
    )


def code(
    at: Spot, line: str, colour: str = CHALK, *, size: float = 15, centred: bool = False
) -> Markup:
    """One line of code, held to a known width so that an arrow can point at a letter."""
    shown, step = line.lstrip(), size * LETTER
    left = at[0] + step * (-len(shown) / 2 if centred else len(line) - len(shown))
    return Markup(
        '<text x="%g" y="%g" fill="%s" font-size="%g" font-family="%s" textLength="%g">%s</text>'
    ) % (left, at[1] + size * 0.35, colour, size, _MONO, len(shown) * step, shown)


def node(centre: Spot, width: float, words: str, fill: str = CHALK, height: float = 44) -> Markup:
    """A box with words in it, as in a flow chart."""
    return box(centre, width, height, fill) + label(centre, words, INK, bold=fill != CHALK)


def die(centre: Spot, size: float, face: int) -> Markup:
    pip = Markup('<circle cx="%g" cy="%g" r="%g" fill="%s"/>')
    pips = (
        pip % (centre[0] + across * size / 4, centre[1] + down * size / 4, size * 0.09, INK)
        for across, down in PIPS[face]
    )
    return box(centre, size, size, CHALK, edge=INK, radius=size / 6) + Markup().join(pips)


def arrow(*path: Spot, colour: str = FAINT) -> Markup:
    """A line through the spots, with its head at the last."""
    (from_x, from_y), (x, y) = path[-2:]
    angle = degrees(atan2(y - from_y, x - from_x))
    points = " ".join(f"{spot[0]:g},{spot[1]:g}" for spot in path)
    return Markup(
        '<polyline points="%s" fill="none" stroke="%s" stroke-width="2" stroke-linejoin="round"/>'
        '<path d="M2 0L-9 -5.5V5.5Z" fill="%s" transform="translate(%g %g) rotate(%g)"/>'
    ) % (points, colour, colour, x, y, angle)
