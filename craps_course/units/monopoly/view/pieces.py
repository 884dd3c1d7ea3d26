"""Tokens, dice and lettering for the board. Each seat has its own shape as well as its colour."""

from craps_course.ui.dashboard.panels import plain
from craps_course.ui.drawing import PIPS

SEAT_COLOURS = ("#1b7f3b", "#1f5fc4", "#c62f2f", "#a5279b", "#0b7f8c")
_SHAPES = (
    "M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0z",
    "M-12.5-12.5h25v25h-25z",
    "M0-19L17 12H-17z",
    "M0-17L17 0L0 17L-17 0z",
    "M-8-13.5H8L16 0L8 13.5H-8L-16 0z",
)


def text(x: float, y: float, words: object, style: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" class="{style}">{plain(str(words))}</text>'


def fitted(x: float, y: float, words: str, style: str, room: float) -> str:
    """Long words are held to a width, since a computer without Arial may use a wider font."""
    if len(words) < 8:
        return text(x, y, words, style)
    length = f'textLength="{min(10.3 * len(words), room):.0f}" lengthAdjust="spacingAndGlyphs"'
    return text(x, y, words, style).replace("<text", f"<text {length}", 1)


def rect(x: float, y: float, width: float, height: float, style: str, fill: str = "") -> str:
    paint = f' style="fill:{fill}"' if fill else ""
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" class="{style}"{paint}/>'
    )


def token(seat: int, name: str, x: float, y: float, scale: float = 1) -> str:
    return (
        f'<g class="mp-token" transform="translate({x:g} {y:g}) scale({scale:g})">'
        f'<path d="{_SHAPES[seat]}" fill="{SEAT_COLOURS[seat]}"/>{text(0, 1, name[:1])}</g>'
    )


def badge(seat: int, name: str) -> str:
    """A token that stands in a line of HTML."""
    shape = token(seat, name, 0, 0)
    return f'<svg class="mp-badge" viewBox="-20 -20 40 40" aria-hidden="true">{shape}</svg>'


def die(face: int, x: float, y: float, rolling: bool) -> str:
    """A face of 0 is blank."""
    spots = PIPS.get(face, ())
    pips = "".join(f'<circle cx="{17 * a}" cy="{17 * b}" r="6"/>' for a, b in spots)
    return (
        f'<g transform="translate({x:g} {y:g})"><g class="mp-die{" mp-rolling" * rolling}">'
        f"{rect(-32, -32, 64, 64, '' if face else 'mp-blank')}{pips}</g></g>"
    )


def house(x: float, y: float, built: bool) -> str:
    style = "mp-house mp-built" if built else "mp-house"
    return f'<path class="{style}" d="M{x - 6:g} {y + 6:g}v-7l6-5l6 5v7z"/>'
