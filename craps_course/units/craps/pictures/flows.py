"""The order of events in a game and in a sitting."""

from markupsafe import Markup

from craps_course.errors import CourseError
from craps_course.ui.drawing import arrow, box, code, label, node, on_felt
from craps_course.ui.theme import BLUE, CHALK, FAINT, GOLD, GREEN, RED, SHADE

# Each step of a sitting, how its spoken description ends, and the stage of lesson 6 that adds it.
_STEPS = (
    ("Show the rules", ".", 1),
    ("Ask for the starting balance", ".", 1),
    ("Ask for a wager until it is valid", ".", 1),
    ("Play one game", ".", 1),
    ("Update the balance and show it", ".", 1),
    ("Continue?", " On no, stop.", 2),
    ("Offer to add to the balance", ".", 3),
    ("Is the balance 0?", " If it is, stop.", 4),
)
_STAGES = (1, 2, 3, 4)


def game() -> Markup:
    """One game, from the first roll to a win or a loss."""
    return on_felt(
        700,
        330,
        "On the first roll, 7 or 11 wins, and 2, 3 or 12 loses. Any other total becomes the "
        "point, and you roll again until the point wins or a 7 loses.",
        node((350, 50), 170, "First roll"),
        node((350, 165), 210, "That total is your point", GOLD),
        node((350, 250), 170, "Roll again"),
        node((90, 150), 120, "You win", GREEN, 56),
        node((610, 150), 120, "You lose", RED, 56),
        arrow((265, 50), (90, 50), (90, 118), colour=GREEN),
        label((178, 34), "7 or 11", GREEN),
        arrow((435, 50), (610, 50), (610, 118), colour=RED),
        label((522, 34), "2, 3 or 12", RED),
        arrow((350, 72), (350, 139), colour=GOLD),
        label((362, 104), "4, 5, 6, 8, 9 or 10", GOLD, anchor="start"),
        arrow((350, 187), (350, 224)),
        arrow((265, 250), (90, 250), (90, 182), colour=GREEN),
        label((178, 234), "your point", GREEN),
        arrow((435, 250), (610, 250), (610, 182), colour=RED),
        label((522, 234), "7", RED),
        arrow((390, 272), (390, 304), (310, 304), (310, 276)),
        label((402, 298), "any other total", FAINT, anchor="start"),
    )


def two_points() -> Markup:
    """The same word from two functions, with its two meanings."""
    rows = (
        (56, "first_roll_result(6)", "The point is set.\nKeep rolling.", GOLD),
        (136, "subsequent_roll_result(6, 6)", "The point is made.\nYou win.", GREEN),
    )
    shapes = []
    for y, call, meaning, colour in rows:
        shapes += [
            box((162, y), 280, 44, SHADE),
            code((162, y), call, centred=True),
            arrow((302, y), (346, y)),
            code((394, y), '"point"', colour, size=18, centred=True),
            arrow((442, y), (484, y)),
            node((584, y), 190, meaning, colour, 60),
        ]
    description = (
        "From first_roll_result, 'point' means that the point is set, so keep rolling. "
        "From subsequent_roll_result, it means that the point is made, so you win."
    )
    return on_felt(700, 192, description, *shapes)


def sitting(stage: int | None = None) -> Markup:
    """A whole sitting, or as much as exists at this stage with the new steps lit."""
    if stage is not None and stage not in _STAGES:
        raise CourseError(f"A sitting is built in stages 1 to 4, so we cannot draw {stage!r}.")
    steps = [step for step in _STEPS if step[-1] <= (stage or _STAGES[-1])]
    shapes = []
    for row, (words, _, added) in enumerate(steps):
        shapes.append(node((300, _level(row)), 280, words, GOLD if added == stage else CHALK, 34))
        if row:
            shapes.append(arrow((300, _level(row) - 39), (300, _level(row) - 21)))
    description = " ".join(words + ending for words, ending, _ in steps)
    if stage == 1:
        return on_felt(600, _level(len(steps) - 1) + 40, description, *shapes)
    foot = _level(len(steps) - 1) + 17
    shapes += [_loop_arrow(foot), _exit_arrow(5, "no", "yes")]
    if len(steps) == len(_STEPS):
        shapes.append(_exit_arrow(7, "yes", "no"))
    return on_felt(600, foot + 46, f"{description} Then go back to the wager.", *shapes)


def _level(row: int) -> int:
    return 40 + 56 * row


def _loop_arrow(foot: int) -> Markup:
    path = ((300, foot), (300, foot + 26), (110, foot + 26), (110, _level(2)), (156, _level(2)))
    words = label((98, (_level(2) + foot + 26) / 2), "next\ngame", BLUE, anchor="end")
    return arrow(*path, colour=BLUE) + words


def _exit_arrow(row: int, leaving: str, staying: str) -> Markup:
    y = _level(row)
    return (
        arrow((440, y), (500, y), colour=RED)
        + label((467, y - 13), leaving, RED, size=14)
        + node((540, y), 72, "Stop", RED, 34)
        + label((314, y + 28), staying, FAINT, size=14, anchor="start")
    )
