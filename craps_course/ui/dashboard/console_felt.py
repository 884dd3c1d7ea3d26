"""A ready-made table for an instructor's `draw`: rows of text, dice and bars on green felt."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from craps_course.harness.values import describe
from craps_course.ui import drawing
from craps_course.ui.drawing import PIPS, box, die, label
from craps_course.ui.theme import CHALK, FAINT, FELT, GOLD, INK, SHADE

WIDTH, MARGIN = 640, 28
DIE, PITCH = 46, 54
DICE_SHOWN = 10
LETTERS_SHOWN = 64
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Bar:
    """A row of `felt` that shows how near a value is to its goal."""

    name: str
    value: Any
    goal: float


def felt(*rows: str | Bar | Sequence[Any]) -> str:
    """SVG text for these rows, top to bottom. A list is a row of dice, and a string is text."""
    top, shapes, descriptions = 16, [], []
    for row in rows:
        height, shape, description = _row(row)
        shapes.append(Markup('<g transform="translate(0 %d)">%s</g>') % (top, shape))
        descriptions.append(description.rstrip("."))
        top += height
    height = top + 16
    cloth = box((WIDTH / 2, height / 2), WIDTH, height, FELT, radius=0)
    return drawing.svg(WIDTH, height, ". ".join(filter(None, descriptions)), cloth, *shapes)


def _row(row: object) -> tuple[int, Markup, str]:
    """Its height, its shapes, and the same in words."""
    if isinstance(row, Bar):
        return _bar(row)
    if isinstance(row, list | tuple):
        return _dice(row)
    text = _text(row, LETTERS_SHOWN)
    return 34, label((MARGIN, 17), text, size=17, anchor="start"), text


def _bar(bar: Bar) -> tuple[int, Markup, str]:
    name, value = _text(bar.name, 30), f"{describe(bar.value, 16)} of {bar.goal}"
    # A student's function may return anything. What is not a number fills none of the bar.
    counts = isinstance(bar.value, int | float) and bar.value > 0 and bar.goal > 0
    full = WIDTH - 2 * MARGIN
    filled = full * (min(bar.value, bar.goal) / bar.goal) if counts else 0
    shapes = (
        label((MARGIN, 20), name, size=20, anchor="start", bold=True),
        label((WIDTH - MARGIN, 20), _text(value, 30), GOLD, size=20, anchor="end", bold=True),
        box((WIDTH / 2, 44), full, 14, SHADE, radius=7),
        box((MARGIN + filled / 2, 44), filled, 14, GOLD, radius=7),
    )
    return 58, Markup().join(shapes), f"{name}: {_text(value, 30)}"


def _dice(faces: Sequence[Any]) -> tuple[int, Markup, str]:
    shown, more = faces[-DICE_SHOWN:], len(faces) > DICE_SHOWN
    left = MARGIN + DIE / 2 + (PITCH / 2 if more else 0)
    shapes = [_die((left + PITCH * at, 30), face) for at, face in enumerate(shown)]
    if more:
        shapes.append(label((MARGIN, 30), "…", FAINT, size=20, anchor="start"))
    listed = ", ".join(_text(face, 12) for face in shown)
    return 62, Markup().join(shapes), listed and f"Dice: {'…, ' * more}{listed}"


def _die(centre: drawing.Spot, face: object) -> Markup:
    """Anything but a die's face, such as a card or a wrong roll, is written on a blank die."""
    if type(face) is int and face in PIPS:
        return die(centre, DIE, face)
    text = _text(face, 6)
    return box(centre, DIE, DIE, CHALK) + label(centre, text, INK, size=20 if len(text) < 4 else 12)


def _text(value: object, letters: int) -> str:
    text = _NOT_IN_XML.sub(" ", str(value))
    return text if len(text) <= letters else text[: letters - 1] + "…"
