"""The heat map. Every colour has its number written beside it."""

from collections.abc import Mapping

from markupsafe import Markup

from craps_course.ui.drawing import box, label, svg
from craps_course.ui.theme import FELT, INK
from craps_course.units.monopoly.campus import BOXES, BUILDINGS
from craps_course.units.monopoly.play.position import tile_name

EVEN = 1 / len(BOXES)
SPAN = 0.3
"""The colours reach at least this far from an even share, so that mere luck stays pale."""
_COLD, _MILD, _HOT = (106, 168, 224), (250, 246, 234), (240, 118, 58)


def heat_picture(shares: Mapping[int, float]) -> Markup:
    excesses = [share / EVEN - 1 for share in shares.values()]
    spans = {-1: _span([-excess for excess in excesses]), 0: SPAN, 1: _span(excesses)}
    shapes = [box((380, 380), 500, 500, FELT, radius=0)]
    for tile, (x1, y1, x2, y2) in enumerate(BOXES):
        x, y = (x1 + x2) / 2, (y1 + y2) / 2
        name = BUILDINGS[tile][1] if tile in BUILDINGS else tile_name(tile)
        excess = shares[tile] / EVEN - 1
        colour = _heat(excess / spans[1 if excess > 0 else -1])
        shapes += [
            box((x, y), x2 - x1, y2 - y1, colour, edge=INK, radius=0),
            label((x, y - 26), name, INK, size=17),
            label((x, y + 2), f"{shares[tile]:.1%}", INK, size=24, bold=True),
            label((x, y + 30), f"tile {tile}", INK, size=15),
        ]
    shapes.append(label((380, 320), "Share of all landings", size=28, bold=True))
    for step in range(-5, 6):
        shapes.append(box((380 + 32 * step, 390), 33, 30, _heat(step / 5), radius=0))
    for side, words in ((-1, "or less"), (0, "an even share"), (1, "or more")):
        share = EVEN * (1 + side * spans[side])
        figure = f"{share:.1%}\n{words if share else 'none'}"
        shapes.append(label((380 + 160 * side, 440), figure, size=19))
    listed = ", ".join(f"{tile_name(tile)} {share:.1%}" for tile, share in shares.items())
    board = svg(760, 760, f"Landings: {listed}.", *shapes)
    return Markup('<div style="max-width:540px">{}</div>').format(board)


def _span(excesses: list[float]) -> float:
    """The excess that gets the full colour. One outlier, such as Jail, is left out of it."""
    *_, second, first = sorted(excesses)
    return max(SPAN, second if first > 2 * second else first)


def _heat(warmth: float) -> str:
    weight, end = min(abs(warmth), 1), _HOT if warmth > 0 else _COLD
    parts = (round(mild + weight * (far - mild)) for mild, far in zip(_MILD, end, strict=True))
    return "#" + "".join(f"{part:02x}" for part in parts)
