"""The 24 tiles, and the tokens that stand on them."""

from collections.abc import Iterator
from functools import lru_cache

from markupsafe import Markup

from craps_course.ui.dashboard.markup import html, joined
from craps_course.units.monopoly.campus import BOXES, COLOURS, TAXES, TILE_TYPES
from craps_course.units.monopoly.play.position import Plot, Position, Standing
from craps_course.units.monopoly.view.pieces import (
    LETTERED,
    SEAT_COLOURS,
    fitted,
    house,
    rect,
    text,
    token,
)

BAND = 28
TOKEN = 36
"""The room that a token of full size needs."""
LONGEST_WALK = 12
# The name, a large sign, and a note.
_SIGNS = {
    "home": ("Home", "+150", "this way →"),
    "chance": ("Chance", "?", ""),
    "free_parking": ("Free Parking", "P", ""),
    "go_to_jail": ("Go To Jail", "↘", ""),
}


def ring(position: Position) -> str:
    players, plots = position.players, position.plots
    owners = {at: players[plot.owner].name for at, plot in plots.items() if plot.owner is not None}
    return joined(_tile(at, plots.get(at), owners.get(at, "")) for at in range(len(BOXES)))


def outline(tile: int, style: str) -> str:
    x1, y1, x2, y2 = BOXES[tile]
    return rect(x1 + 3, y1 + 3, x2 - x1 - 6, y2 - y1 - 6, style)


def tokens(position: Position, before: Position) -> str:
    """A token that has just gone forward walks there from where it was."""
    drawn = []
    for seat, player in enumerate(position.players):
        if player.status != "Bankrupt":
            x, y, scale = _spot(seat, position)
            piece = token(seat, player.name, x, y, scale)
            was = before.players[seat] if seat < len(before.players) else player
            drawn.append(_walking(piece, was, player, x, y))
    return joined(drawn)


@lru_cache(maxsize=256)
def _tile(at: int, plot: Plot | None, owner: str) -> Markup:
    x1, y1, x2, y2 = BOXES[at]
    body = rect(0, 0, x2 - x1, y2 - y1, "mp-tile") + _face(at, x2 - x1, y2 - y1, plot, owner)
    return html('<g data-tile="{}" transform="translate({} {})">{}</g>', at, x1, y1, body)


def _face(at: int, width: int, height: int, plot: Plot | None, owner: str) -> str:
    kind, middle = TILE_TYPES[at], width / 2
    number = text(5, height - 10, at, "mp-number")
    if plot is not None:
        return joined(_building(at, width, height, plot, owner)) + number
    if kind == "building":
        return rect(0, 0, width, BAND, "mp-band mp-vacant", COLOURS[at]) + number
    if kind == "jail":
        bars = "".join(f"M{x} 30v56" for x in range(54, 130, 15))
        cell = rect(40, 0, 90, 86, "mp-band", "#ffc48a")
        cell += html('<path class="mp-bars" d="{}"/>', bars)
        visiting = text(20, 46, "visiting", "mp-note")
        visiting = html('<g transform="rotate(-90 20 46)">{}</g>', visiting)
        return cell + text(85, 15, "Jail", "mp-name") + visiting + number
    name, sign, note = _SIGNS.get(kind) or ("Tax", f"-{TAXES[at]}", "")
    lettering = fitted(middle, 17, name, "mp-name", width - 14)
    lettering += text(middle, 52, sign, f"mp-sign mp-{kind}")
    return lettering + text(middle, 83, note, "mp-note") + number


def _building(at: int, width: int, height: int, plot: Plot, owner: str) -> Iterator[str]:
    middle = width / 2 - (5 if width > height else 0)
    yield rect(0, 0, width, BAND, "mp-band", COLOURS[at])
    yield fitted(width / 2, 15, plot.short, "mp-name", width - 14)
    if plot.owner is None:
        yield text(middle, 41, f"buy {plot.value}", "mp-note")
    else:
        colour = SEAT_COLOURS[plot.owner]
        yield rect(0, BAND, width, height - BAND, "mp-owned", colour)
        yield rect(middle - 44, 30, 88, 21, "mp-pill", colour)
        yield text(middle, 41, owner, "mp-owner")
    style = "mp-note" if plot.owner is None else "mp-rent"
    yield fitted(middle, 61, f"rent {plot.rent}", style, 78)
    for level in range(3):
        x, y = (width - 13, 82 - 19 * level) if width > height else (middle + 18 * (level - 1), 82)
        yield house(x, y, level <= plot.level)


def _spot(seat: int, position: Position) -> tuple[float, float, float]:
    """A token's middle and scale. Those on one tile shrink to stand clear of its number."""
    me = position.players[seat]
    beside = [
        at
        for at, player in enumerate(position.players)
        if (player.tile, player.status) == (me.tile, me.status)
    ]
    x1, y1, x2, y2 = BOXES[me.tile]
    is_low = y2 - y1 <= 100
    left, right, y = x1 + 24, x2 - (22 if is_low else 2), y2 - (12 if is_low else 18)
    if me.status == "Jail" and TILE_TYPES[me.tile] == "jail":
        left, y = x1 + 40, y1 + 58
    scale = min(LETTERED if is_low else 1, (right - left) / len(beside) / TOKEN)
    steps = beside.index(seat) - (len(beside) - 1) / 2
    return (left + right) / 2 + TOKEN * scale * steps, y, scale


def _walking(piece: str, was: Standing, now: Standing, x: float, y: float) -> str:
    steps = (now.tile - was.tile) % len(BOXES)
    if not 0 < steps <= LONGEST_WALK or now.status == "Jail":
        return piece
    boxes = [BOXES[(was.tile + step) % len(BOXES)] for step in range(steps)]
    stops = [f"{(x1 + x2) / 2 - x:g} {y2 - 17 - y:g}" for x1, _, x2, y2 in boxes]
    path = f"offset-path:path('M{'L'.join(stops)}L0 0');animation-duration:{steps * 55}ms"
    return html('<g class="mp-walking" style="{}">{}</g>', path, piece)
