"""Dice, and what their totals mean."""

from collections.abc import Callable, Sequence
from itertools import product

from markupsafe import Markup

from craps_course.errors import CourseError
from craps_course.ui.drawing import FACES, box, die, label, on_felt, svg
from craps_course.ui.theme import CHALK, FAINT, GOLD, GREEN, INK, RED, SHADE
from craps_course.units.craps.rules import OPENING_ENDINGS, PAYS, POINTS

TOTALS = range(2, 13)
MAX_DICE = 8


def die_svg(face: int) -> Markup:
    """One die on a clear background."""
    _expect_among(FACES, [face], "A die shows a whole number from 1 to 6")
    return svg(64, 64, f"A die showing {face}", die((32, 32), 60, face))


def dice(*faces: int) -> Markup:
    """These dice side by side, or all six faces."""
    _expect_among(FACES, faces, "A die shows a whole number from 1 to 6")
    if len(faces) > MAX_DICE:
        raise CourseError(f"The picture has room for {MAX_DICE} dice, not {len(faces)}.")
    shown = faces or FACES
    row = (die((54 + 80 * at, 54), 64, face) for at, face in enumerate(shown))
    return on_felt(28 + 80 * len(shown), 108, f"Dice showing {_listed(shown)}.", *row)


def outcomes(*totals: int) -> Markup:
    """The 36 ways that two dice can fall, with those that make these totals lit."""
    _expect_among(TOTALS, totals, "Two dice total a whole number from 2 to 12")
    shapes, ways = [], 0
    for face in FACES:
        shapes += [die((46 + 54 * face, 42), 36, face), die((44, 46 + 48 * face), 36, face)]
    for down, across in product(FACES, FACES):
        centre, lit = (46 + 54 * across, 46 + 48 * down), down + across in totals
        ways += lit
        shapes.append(box(centre, 48, 42, GOLD if lit else SHADE))
        shapes.append(label(centre, str(down + across), INK if lit else CHALK, size=18, bold=lit))
    caption = "36 ways for two dice to fall"
    if totals:
        verb = "makes" if ways == 1 else "make"
        caption = f"{ways} of the 36 ways {verb} {_listed(sorted(set(totals)), 'or')}"
    shapes.append(label((209, 384), caption, GOLD, size=16 if len(caption) < 42 else 13))
    description = f"A grid of totals, with one die down the side and one along the top. {caption}."
    return on_felt(418, 412, description, *shapes)


def first_roll() -> Markup:
    """What each total means on the first roll."""

    def meaning(total: int) -> tuple[str, str]:
        if total in POINTS:
            return "point", GOLD
        return ("win", GREEN) if PAYS[OPENING_ENDINGS[total]] > 0 else ("loss", RED)

    return _strip("The first roll", meaning)


def later_roll(point: int = 6) -> Markup:
    """What each total means once this point is set."""
    _expect_among(POINTS, [point], "The point is 4, 5, 6, 8, 9 or 10")
    deciding = {point: ("point", GREEN), 7: ("loss", RED)}
    title = f"A later roll, when the point is {point}"
    return _strip(title, lambda total: deciding.get(total, ("neither", FAINT)))


def _strip(title: str, meaning: Callable[[int], tuple[str, str]]) -> Markup:
    shapes = [label((24, 28), title, size=16, anchor="start", bold=True)]
    for at, total in enumerate(TOTALS):
        x, (word, colour) = 50 + 60 * at, meaning(total)
        idle = colour == FAINT
        shapes.append(box((x, 76), 52, 48, SHADE if idle else colour))
        shapes.append(label((x, 76), str(total), CHALK if idle else INK, size=20, bold=not idle))
        shapes.append(label((x, 117), word, colour, size=14))
    meanings = ", ".join(f"{total} {meaning(total)[0]}" for total in TOTALS)
    return on_felt(700, 142, f"{title}: {meanings}.", *shapes)


def _listed(numbers: Sequence[int], joint: str = "and") -> str:
    *others, last = map(str, numbers)
    return f"{', '.join(others)} {joint} {last}" if others else last


def _expect_among(allowed: Sequence[int], given: Sequence[object], rule: str) -> None:
    for value in given:
        if type(value) is not int or value not in allowed:
            raise CourseError(f"{rule}, so we cannot draw {value!r}.")
