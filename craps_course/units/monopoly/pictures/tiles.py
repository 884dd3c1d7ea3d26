"""The board, the parts of a tile, and the pips of a die."""

from markupsafe import Markup

from craps_course.ui.drawing import arrow, box, code, label, on_felt
from craps_course.ui.theme import BLUE, CHALK, FAINT, GOLD, INK
from craps_course.units.monopoly.campus import BOXES, BUILDINGS, COLOURS, TAXES, TILE_TYPES

_EDGES = sorted({corners[0] for corners in BOXES})
_SIGNS = {"free_parking": "Free\nParking", "go_to_jail": "Go To\nJail"}


def board() -> Markup:
    shapes = []
    for at, kind in enumerate(TILE_TYPES):
        x, y = 48 + 76 * _EDGES.index(BOXES[at][0]), 39 + 58 * _EDGES.index(BOXES[at][1])
        sign = _SIGNS.get(kind, f"{kind.title()} {TAXES.get(at, '')}".strip())
        shapes += [
            box((x, y), 73, 55, COLOURS.get(at, CHALK), radius=5),
            label((x - 32, y - 18), str(at), INK, size=11, anchor="start", bold=True),
            label((x, y + 6), BUILDINGS[at][1] if at in BUILDINGS else sign, INK, size=13),
        ]
    return on_felt(
        552,
        426,
        "A ring of 24 tiles. Home is at the bottom left, and play runs right and then up.",
        *shapes,
        label((276, 205), "Campus Monopoly", size=26, bold=True),
        arrow((110, 335), (440, 335), (440, 250), colour=GOLD),
    )


def layout() -> Markup:
    """Tile 1, at twice its size."""
    points = (("name_pos", 90), ("owner_pos", 150), ("centre", 180), ("bottom", 290))
    return on_felt(
        520,
        365,
        "A tile with ori 0. From the top: the small box with name_pos in its middle, "
        "then owner_pos, the centre, and bottom.",
        box((250, 180), 200, 260, CHALK, radius=0),
        box((250, 90), 200, 80, COLOURS[1], radius=0),
        *(box((250, y), 9, 9, INK) + box((300, y), 100, 1, INK) for _, y in points),
        *(code((362, y), name, GOLD) for name, y in points),
        code((22, 90), "small_box", GOLD),
        arrow((110, 90), (146, 90), colour=GOLD),
        code((150, 34), "x1, y1", centred=True),
        code((350, 326), "x2, y2", centred=True),
        label((130, 342), "A tile with ori 0", FAINT),
    )


def pips() -> Markup:
    spots = ((55, 55), (145, 55), (55, 100), (100, 100), (145, 100), (55, 145), (145, 145))
    return on_felt(
        200,
        200,
        "Pips 0 and 1 are along the top, 2, 3 and 4 across the middle, and 5 and 6 at the bottom.",
        box((100, 100), 156, 156, CHALK, radius=20),
        *(
            box(spot, 34, 34, BLUE, edge=INK, radius=17) + label(spot, str(index), INK, bold=True)
            for index, spot in enumerate(spots)
        ),
    )
