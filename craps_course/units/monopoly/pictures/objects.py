"""Objects as boxes of attributes, and references as arrows."""

from markupsafe import Markup

from craps_course.ui.drawing import Spot, arrow, box, code, label, on_felt
from craps_course.ui.theme import BLUE, CHALK, FAINT, GOLD, INK

ROW = 24


def _object(corner: Spot, width: float, kind: str, *rows: str) -> Markup:
    """A box headed by its class, with one attribute every `ROW` units below that."""
    (x, y), height = corner, ROW * (len(rows) + 1) + 4
    lines = (code((x + 10, y + 14 + ROW * at), row, INK, size=13) for at, row in enumerate(rows, 1))
    return (
        box((x + width / 2, y + height / 2), width, height, CHALK)
        + box((x + width / 2, y + 12), width, ROW, BLUE)
        + label((x + width / 2, y + 12), kind, INK, size=13, bold=True)
        + Markup().join(lines)
    )


def _name(end: Spot, name: str, target: Spot) -> Markup:
    """A variable's name, written up to `end`, and an arrow from there to its value."""
    x, y = end
    return code((x - 9 * len(name) - 8, y), name, GOLD) + arrow(end, target, colour=GOLD)


def objects() -> Markup:
    return on_felt(
        600,
        150,
        "The names mine and yours refer to two Bike objects, each with its own colour and gear.",
        _name((70, 37), "mine", (112, 37)),
        _object((116, 25), 150, "Bike", 'colour: "red"', "gear: 1"),
        _name((370, 37), "yours", (412, 37)),
        _object((416, 25), 150, "Bike", 'colour: "blue"', "gear: 1"),
        label((300, 126), "One class, two objects", FAINT),
    )


def references() -> Markup:
    return on_felt(
        600,
        150,
        "The names library and nearest both refer to one Printer, whose prices refer to a list.",
        _name((100, 35), "library", (176, 42)),
        _name((100, 90), "nearest", (176, 72)),
        _object((180, 25), 150, "Printer", "prices", "quality: 1"),
        _link((270, 63), 330, (406, 63)),
        _object((410, 38), 130, "list", "5, 8, 20"),
        label((300, 126), "Two names, one object", FAINT),
    )


def _stub(start: Spot, edge: float) -> Markup:
    """The part of an arrow that lies inside its object."""
    x, y = start
    return box(((x + edge) / 2, y), edge - x, 2, INK, radius=0) + box(start, 8, 8, INK)


def _link(start: Spot, edge: float, *path: Spot) -> Markup:
    return _stub(start, edge) + arrow((edge, start[1]), *path)


def copies() -> Markup:
    return on_felt(
        640,
        160,
        "Changing chosen.credit changes the Pass. Changing the variable credit leaves it at 10.",
        code((160, 28), "chosen.credit += 5", centred=True),
        _name((95, 72), "chosen", (146, 72)),
        _object((150, 60), 130, "Pass", "credit: 15"),
        label((160, 138), "The object changes", FAINT),
        box((320, 80), 1, 120, FAINT),
        code((480, 28), "credit += 5", centred=True),
        _name((405, 72), "credit", (432, 72)),
        code((440, 72), "15"),
        _object((490, 60), 130, "Pass", "credit: 10"),
        label((480, 138), "Only the variable changes", FAINT),
    )


def state() -> Markup:
    return on_felt(
        790,
        330,
        "A State refers to lists of players, tiles and cards. Tile 1 refers to its Building.",
        _name((70, 112), "state", (96, 112)),
        _object((100, 100), 110, "State", "players", "tiles", "deck", "rng", "ask"),
        _link((190, 138), 210, (232, 138), (232, 32), (266, 32)),
        _link((190, 162), 210, (250, 162), (250, 137), (266, 137)),
        _link((190, 186), 210, (232, 186), (232, 262), (266, 262)),
        _object((270, 20), 80, "list", "0", "1 ..."),
        _link((330, 58), 350, (375, 58), (375, 32), (396, 32)),
        _object((400, 20), 190, "Player", 'name: "Owl"', "sanity: 200"),
        _object((270, 125), 80, "list", "0", "1", "2 ..."),
        _link((330, 187), 350, (375, 187), (375, 137), (396, 137)),
        _object((400, 125), 190, "Tile", 'tile_type: "building"', "building"),
        _link((560, 187), 590, (606, 187), (606, 137), (626, 137)),
        _object((630, 125), 145, "Building", 'name: "Ethics…"', "level: 0", "owner: None"),
        _object((270, 250), 80, "list", "0 ..."),
        _link((335, 288), 350, (375, 288), (375, 262), (396, 262)),
        _object((400, 250), 190, "Card", 'name: "The printer…"'),
    )
