"""The two rules that branch the most, as flow charts."""

from markupsafe import Markup

from craps_course.ui.drawing import Spot, arrow, label, node, on_felt
from craps_course.ui.theme import BLUE, FAINT, GREEN, RED


def _branch(word: str, at: Spot, *path: Spot) -> Markup:
    return arrow(*path) + label(at, word, FAINT, size=13)


def debt() -> Markup:
    return on_felt(
        640,
        350,
        "Pay in sanity first. If something is still owed and the buildings are worth less than "
        "that, go bankrupt. Otherwise give up buildings until it is covered.",
        node((170, 42), 270, "Pay what you can in sanity"),
        arrow((170, 64), (170, 96)),
        node((170, 122), 270, "Is anything still owed?", BLUE),
        _branch("no", (345, 110), (305, 122), (386, 122)),
        node((500, 122), 220, "Play on", GREEN),
        _branch("yes", (192, 160), (170, 144), (170, 178)),
        node((170, 208), 270, "Are all your buildings\nworth less than that?", BLUE, 52),
        _branch("no", (345, 196), (305, 208), (386, 208)),
        node((500, 208), 220, "Choose buildings to give up\nuntil it is covered", height=52),
        arrow((500, 182), (500, 148)),
        _branch("yes", (192, 252), (170, 234), (170, 270)),
        node((170, 300), 270, "Bankrupt: the creditor\ntakes them all", RED, 52),
    )


def turn() -> Markup:
    return on_felt(
        720,
        470,
        "A jailed player rolls to escape. A free player rolls, moves and lets the tile act, "
        "and rolls again after a double. The third double means jail.",
        node((190, 42), 230, "In jail?", BLUE),
        _branch("yes", (335, 30), (305, 42), (366, 42)),
        node((445, 42), 150, "Roll: a double?", BLUE),
        _branch("no", (542, 30), (520, 42), (566, 42)),
        node((635, 42), 130, "Serve a turn.\nThe turn ends", RED, 52),
        _branch("no", (210, 80), (190, 64), (190, 96)),
        _branch("yes: go free", (490, 92), (445, 64), (445, 122), (309, 122)),
        node((190, 122), 230, "Roll"),
        arrow((190, 144), (190, 170)),
        node((190, 196), 230, "The third double?", BLUE),
        _branch("yes", (335, 184), (305, 196), (366, 196)),
        node((485, 196), 230, "Go to jail. The turn ends", RED),
        _branch("no", (210, 231), (190, 218), (190, 244)),
        node((190, 270), 230, "Move, with any Home bonus"),
        arrow((190, 292), (190, 314)),
        node((190, 340), 230, "The tile acts"),
        arrow((190, 362), (190, 386)),
        node((190, 418), 230, "A double, still free, and\nsomeone left to play?", BLUE, 56),
        _branch("yes", (55, 404), (75, 418), (32, 418), (32, 122), (71, 122)),
        _branch("no", (335, 406), (305, 418), (366, 418)),
        node((485, 418), 230, "The turn ends", RED),
    )
