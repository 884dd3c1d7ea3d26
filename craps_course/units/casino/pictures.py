"""The pictures of the casino lessons, as SVG text, under the names that `picture` takes."""

from collections.abc import Callable, Sequence
from itertools import product

from markupsafe import Markup

from craps_course.errors import CourseError
from craps_course.ui.drawing import FACES, arrow, box, code, label, node, on_felt
from craps_course.ui.theme import BLUE, CHALK, FAINT, GOLD, GREEN, INK, RED, SHADE


def throws(number: int = 4) -> Markup:
    """All 36 throws, with the 7s and another total picked out."""
    if type(number) is not int or number == 7 or not 2 <= number <= 12:
        raise CourseError(f"Choose a total from 2 to 12 other than 7, not {number!r}.")
    totals = {(row, column): row + column for row, column in product(FACES, FACES)}
    shapes = [label((30 + 44 * face, 28), str(face), FAINT) for face in FACES]
    shapes += [label((30, 22 + 44 * face), str(face), FAINT) for face in FACES]
    for (row, column), total in totals.items():
        spot, fill = (30 + 44 * column, 22 + 44 * row), {7: RED, number: GREEN}.get(total, SHADE)
        shapes += [
            box(spot, 40, 40, fill),
            label(spot, str(total), CHALK if fill == SHADE else INK),
        ]
    ways = list(totals.values()).count(number)
    count = f"{ways} {'way' if ways == 1 else 'ways'} to roll {number}"
    shapes += [node((440, 140), 180, "6 ways to roll 7", RED), node((440, 200), 180, count, GREEN)]
    return on_felt(560, 326, f"Of the 36 throws, there are 6 ways to roll 7 and {count}", *shapes)


def errors() -> Markup:
    kinds = ("DieValueError", "BetInvalidPointError", "GameBetNotAllowedError")
    kinds_of_limit = ("GameMinimumError", "GameMaximumError", "GameOddsMaximumError")
    return _family(("Exception", "CrapsError"), (*kinds, *kinds_of_limit))


def bets() -> Markup:
    children = ("FieldBet", "AnySevenBet", "HornBet", "and fourteen more")
    return _family(("BaseBet", "OneRollBet"), children)


def _family(elders: tuple[str, str], children: Sequence[str]) -> Markup:
    """A grandparent, a parent and its children. Each arrow points at a class's parent."""
    height = 44 * len(children) + 60
    middle = (height - 28) / 2
    shapes = [node((85, middle), 120, elders[0], BLUE), node((265, middle), 130, elders[1], GOLD)]
    shapes += [arrow((200, middle), (149, middle))]
    for row, child in enumerate(children):
        y = 38 + 44 * row
        shapes += [arrow((400, y), (368, y), (368, middle), (334, middle))]
        shapes += [node((510, y), 220, child, height=34)]
    shapes += [
        label((24, height - 22), "Read each arrow as “is a kind of”.", FAINT, anchor="start")
    ]
    words = f"{', '.join(children)}: each is a {elders[1]}, which is a kind of {elders[0]}"
    return on_felt(644, height, words, *shapes)


def come_bet() -> Markup:
    """A come bet and a pass line bet, through the same rolls."""
    rolls = ("6", "9", "6", "7")
    pass_line = {"takes 6": CHALK, "stays on 6": CHALK, "wins": GREEN, "next one wins": GREEN}
    come = {"is put up": CHALK, "takes 9": CHALK, "stays on 9": CHALK, "loses": RED}
    shapes = [label((22, 42), "Roll", anchor="start", bold=True)]
    for column, roll in enumerate(rolls):
        shapes.append(label((175 + 142 * column, 42), roll, GOLD, size=24, bold=True))
    for y, title, steps in ((100, "Pass line", pass_line), (158, "Come", come)):
        shapes.append(label((22, y), title, anchor="start", bold=True))
        for column, (step, fill) in enumerate(steps.items()):
            shapes.append(node((175 + 142 * column, y), 136, step, fill))
    words = "On rolls of 6, 9, 6 and 7, the pass line wins on its 6, and a come bet on 9 loses"
    return on_felt(690, 204, words, *shapes)


def taking_a_bet() -> Markup:
    steps = (
        ("1. Allowed now?", "GameBetNotAllowedError"),
        ("2. Large enough?", "GameMinimumError"),
        ("3. Do the odds fit?", "GameOddsMaximumError"),
        ("4. Take the vig", ""),
        ("5. Within the limits?", "GameMaximumError"),
    )
    shapes = []
    for row, (question, error) in enumerate(steps):
        y = 40 + 58 * row
        shapes += [node((130, y), 210, question, height=36), arrow((130, y + 18), (130, y + 37))]
        if error:
            shapes += [arrow((235, y), (305, y), colour=RED), code((318, y), error, RED)]
            shapes += [label((268, y - 13), "no", RED, size=13)]
    shapes += [node((130, 330), 210, "Change the table", GREEN, height=36)]
    words = "make_bet takes five steps, four of which can raise, before it changes the table"
    return on_felt(544, 370, words, *shapes)


def callback() -> Markup:
    messages = (
        ("roll_complete(roll, note)", True, GOLD),
        ("note(line_wager, 10)", False, GREEN),
        ("note(field_wager, -5)", False, RED),
        ("returns", False, FAINT),
    )
    shapes = [box((x, 150), 130, 252, SHADE) for x in (90, 510)]
    shapes += [label((90, 150), "Your program\nkeeps the\nbankrolls")]
    shapes += [label((510, 150), "The Game\nknows the\nrules")]
    for row, (call, outward, colour) in enumerate(messages):
        y = 70 + 58 * row
        ends = ((160, y), (440, y))
        shapes += [arrow(*(ends if outward else ends[::-1]), colour=colour)]
        shapes += [code((300, y - 16), call, colour, centred=True)]
    words = "Your program calls roll_complete, which calls note for each decided wager, and returns"
    return on_felt(600, 300, words, *shapes)


PICTURES: dict[str, Callable[..., str]] = {
    draw.__name__: draw for draw in (throws, errors, bets, come_bet, taking_a_bet, callback)
}
