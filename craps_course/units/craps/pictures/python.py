"""How Python's own parts work. None of these shows an exercise's answer."""

from markupsafe import Markup

from craps_course.ui.drawing import LETTER, arrow, box, code, label, node, on_felt
from craps_course.ui.theme import BLUE, CHALK, FAINT, GOLD, GREEN, RED, SHADE


def function() -> Markup:
    """The parts of a definition, named."""
    size, left = 18, 150

    def letter(column: float) -> float:
        return left + column * size * LETTER

    return on_felt(
        700,
        272,
        "A definition starts with def, the function's name, parentheses and a colon. Below it, "
        "indented by four spaces, come a docstring and the lines that run at each call.",
        box((318, 148), 368, 136, SHADE),
        code((left, 104), "def", GOLD, size=size),
        code((letter(4), 104), "greet_customer", GREEN, size=size),
        code((letter(18), 104), "():", RED, size=size),
        code((left, 134), '    """Say hello."""', FAINT, size=size),
        code((left, 164), '    print("Good morning!")', size=size),
        code((left, 194), '    print("What will it be?")', size=size),
        label((letter(1.5) - 30, 34), "starts a definition", GOLD),
        arrow((letter(1.5), 48), (letter(1.5), 88), colour=GOLD),
        label((letter(11), 34), "its name", GREEN),
        arrow((letter(11), 48), (letter(11), 88), colour=GREEN),
        label((letter(19.5) + 68, 34), "parentheses and a colon", RED),
        arrow((letter(19.5), 48), (letter(19.5), 88), colour=RED),
        label((534, 134), "what it is for", FAINT, anchor="start"),
        arrow((524, 134), (letter(21), 134)),
        label((534, 180), "what it does\nat each call", anchor="start"),
        arrow((524, 180), (letter(30), 180), colour=CHALK),
        box((letter(1.8), 164), 36, 82, "none", edge=BLUE, radius=4),
        arrow((letter(1.8), 236), (letter(1.8), 210), colour=BLUE),
        label((letter(0), 250), "four spaces put these lines inside it", BLUE, anchor="start"),
    )


def print_or_return() -> Markup:
    """Where a value goes when it is printed, and when it is returned."""
    shapes = [label((420, 30), "The screen shows", FAINT), label((594, 30), "price holds", FAINT)]
    rows = ((92, "show_price", "print(4)", "4", "None"), (204, "get_price", "return 4", "", "4"))
    for y, name, body, shown, kept in rows:
        shapes += [
            box((152, y), 256, 92, SHADE),
            code((42, y - 27), f"def {name}():"),
            code((42, y - 5), f"    {body}", GOLD),
            code((42, y + 26), f"price = {name}()"),
            arrow((286, y), (346, y)),
            box((420, y), 130, 64, "#000000", edge=FAINT),
            label((420, y), shown, GOLD, size=22) if shown else label((420, y), "nothing", FAINT),
            node((594, y), 110, kept, CHALK if shown else GOLD),
        ]
    description = (
        "A function that prints 4 puts 4 on the screen, and its caller gets None. "
        "A function that returns 4 shows nothing, and its caller gets 4."
    )
    return on_felt(700, 274, description, *shapes)


def branches() -> Markup:
    """The one path that Python takes through if, elif and else."""
    rows = ((46, "if degrees < 18:", "heat"), (126, "elif degrees > 24:", "cool"))
    shapes = []
    for y, test, action in (*rows, (206, "else:", "rest")):
        shapes += [
            box((134, y), 220, 44, SHADE),
            code((42, y), test),
            arrow((244, y), (346, y), colour=GREEN),
            box((440, y), 180, 44, SHADE),
            code((440, y), f'return "{action}"', GOLD, centred=True),
        ]
    for y, _, _ in rows:
        shapes += [
            label((294, y - 14), "True", GREEN),
            arrow((134, y + 22), (134, y + 54), colour=RED),
            label((148, y + 39), "False", RED, anchor="start"),
        ]
    description = (
        "If degrees is under 18, return heat. If not, and it is over 24, return cool. "
        "If neither is true, return rest."
    )
    return on_felt(554, 252, description, *shapes)


def loop() -> Markup:
    """A while loop's test, its body and the way out."""
    return on_felt(
        660,
        226,
        "While cups is more than 0, pour a cup, take 1 from cups and test again. "
        "When the test is False, go on to the line after the loop.",
        box((250, 46), 250, 44, SHADE),
        code((143, 46), "while cups > 0:"),
        arrow((250, 68), (250, 116), colour=GREEN),
        label((264, 92), "True", GREEN, anchor="start"),
        box((250, 160), 250, 80, SHADE),
        code((143, 147), 'print("Pouring a cup")', GOLD),
        code((143, 173), "cups = cups - 1", GOLD),
        arrow((125, 160), (80, 160), (80, 46), (121, 46), colour=BLUE),
        label((68, 103), "test\nagain", BLUE, anchor="end"),
        arrow((375, 46), (452, 46), colour=RED),
        label((412, 32), "False", RED),
        node((546, 46), 180, "On to the next line"),
    )
