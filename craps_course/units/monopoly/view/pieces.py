"""Tokens, dice and lettering for the board. Each seat has its own shape as well as its colour."""

from functools import cache, lru_cache

from markupsafe import Markup

from craps_course.ui.dashboard.markup import html, joined
from craps_course.ui.drawing import PIPS

SEAT_COLOURS = ("#1b7f3b", "#1f5fc4", "#c62f2f", "#a5279b", "#0b7f8c")
LETTERED = 0.85
"""A token of a smaller scale has only its shape and colour."""
_SHAPES = (
    "M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0z",
    "M-12.5-12.5h25v25h-25z",
    "M0-19L17 12H-17z",
    "M0-17L17 0L0 17L-17 0z",
    "M-8-13.5H8L16 0L8 13.5H-8L-16 0z",
)


# Most of the board is the same from one move to the next, so its pieces are kept.
@lru_cache(maxsize=512)
def text(x: float, y: float, words: str | int, style: str = "") -> Markup:
    return html('<text x="{:g}" y="{:g}" class="{}">{}</text>', x, y, style, words)


def fitted(x: float, y: float, words: str, style: str, room: float) -> Markup:
    """Long words are held to a width, since a computer without Arial may use a wider font."""
    if len(words) < 8:
        return text(x, y, words, style)
    held = (
        '<text textLength="{:.0f}" lengthAdjust="spacingAndGlyphs" '
        'x="{:g}" y="{:g}" class="{}">{}</text>'
    )
    return html(held, min(10.3 * len(words), room), x, y, style, words)


@lru_cache(maxsize=256)
def rect(x: float, y: float, width: float, height: float, style: str, fill: str = "") -> Markup:
    shape = '<rect x="{:g}" y="{:g}" width="{:g}" height="{:g}" class="{}"{}/>'
    return html(shape, x, y, width, height, style, fill and html(' style="fill:{}"', fill))


@lru_cache(maxsize=256)
def token(seat: int, name: str, x: float, y: float, scale: float = 1) -> Markup:
    shape = html('<path d="{}" fill="{}"/>', _SHAPES[seat], SEAT_COLOURS[seat])
    group = '<g class="mp-token" transform="translate({:g} {:g}) scale({:g})">{}{}</g>'
    return html(group, x, y, scale, shape, text(0, 1, name[:1] * (scale >= LETTERED)))


def badge(seat: int, name: str) -> Markup:
    """A token that stands in a line of HTML."""
    image = '<svg class="mp-badge" viewBox="-20 -20 40 40" aria-hidden="true">{}</svg>'
    return html(image, token(seat, name, 0, 0))


@cache
def die(face: int, x: float, y: float, rolling: bool) -> Markup:
    """A face of 0 is blank."""
    pips = (html('<circle cx="{}" cy="{}" r="6"/>', 17 * a, 17 * b) for a, b in PIPS.get(face, ()))
    body = rect(-32, -32, 64, 64, "" if face else "mp-blank") + joined(pips)
    group = '<g transform="translate({:g} {:g})"><g class="mp-die{}">{}</g></g>'
    return html(group, x, y, " mp-rolling" * rolling, body)


def house(x: float, y: float, built: bool) -> Markup:
    style = "mp-house mp-built" if built else "mp-house"
    return html('<path class="{}" d="M{:g} {:g}v-7l6-5l6 5v7z"/>', style, x - 6, y + 6)
