"""The student's picture of a position, and what a check may expect to see in it."""

import json
import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, NoReturn

from craps_course.checking import CannotTell, Fact, Figure, Problem, Subject
from craps_course.checking.problem import Explanation
from craps_course.checking.wording import LACKS_F, lacking_f
from craps_course.harness.values import describe
from craps_course.units.monopoly.campus import BOXES
from craps_course.units.monopoly.judge import position_text
from craps_course.units.monopoly.judge.jobs import fail, perform, report_of
from craps_course.units.monopoly.judge.position_svg import sketch
from craps_course.units.monopoly.judge.positions import NAMES, Position, whole
from craps_course.units.monopoly.judge.svg_shapes import Shape, shapes_of

Update = tuple[Position, tuple[Any, ...]]
"""What changes in the game, and the arguments of `update_ui` after `ui` and `state`."""
CELL = (670, 630, 760, 720)
"""The Jail's small box."""
NEAR = 15
"""How far text may stand from its anchor, since a baseline is not a middle."""


class Drawing:
    """What `init_ui` draws of `start`, after any updates."""

    def __init__(
        self, subject: Subject, *updates: Update, start: Position | None = None, players: int = 2
    ) -> None:
        self.players, self.position, self._updates = players, dict(start or {}), updates
        for changes, _ in updates:
            self.position |= changes
        self._trial = perform(subject, "draw", [(NAMES[:players], start or {}, updates)])
        report = report_of(self._trial, self._facts())
        if report is None:
            advice = (
                "End init_ui by returning the root element that campus.new_picture gave you. "
                "campus.show only displays a picture, and belongs outside the function."
            )
            self.fail("an SVG element", "it returned something else", ("no_picture", advice))
        if report[1]:
            changed = position_text.value(next(iter(report[1])), report[1])
            advice = "Drawing only looks at the game. Is there an = with part of state on its left?"
            self.fail("the game stays as it was", changed, ("drawing_changes_state", advice))
        self._all = _read(report[0])
        self.shapes = [shape for shape in self._all if shape.visible]
        self._texts = [shape for shape in self.shapes if shape.text.strip()]

    def fail(self, expected: str, happened: str, why: Explanation = (None, "")) -> NoReturn:
        figure = Figure("The position", sketch(whole(self.position, self.players), self.players))
        fail(self._trial, self._facts(), expected, happened, why, [figure])

    def _facts(self) -> list[Fact]:
        calls = [", ".join(("ui", "state", *map(repr, args))) for _, args in self._updates]
        called = "\n".join(["ui = init_ui(state)", *(f"update_ui({args})" for args in calls)])
        label = "At the last call" if calls else "Position"
        return [
            Fact("We called", called),
            Fact(label, position_text.position(self.position, self.players)),
        ]

    def texts(self, at: int | None) -> list[Shape]:
        """The texts on a tile, or for None those on no tile."""
        if at is not None:
            return [text for text in self._texts if text.within(BOXES[at])]
        inside, board = (131, 131, 629, 629), (0, 0, 760, 760)
        return [text for text in self._texts if text.within(inside) or not text.within(board)]

    def saying(self, at: int | None, word: object) -> list[Shape]:
        pattern = re.compile(rf"(?<![^\W\d]){re.escape(str(word))}(?![^\W\d])", re.IGNORECASE)
        if isinstance(word, int):
            pattern = re.compile(rf"(?<!\d){word}(?!\d)")
        return [text for text in self.texts(at) if pattern.search(text.text)]

    def expect_words(self, at: int | None, *wanted: object, without: Iterable[object] = ()) -> None:
        where = "the middle of the board" if at is None else f"tile {at}"
        faults = [f"{where} shows {word!r}" for word in wanted if not self.saying(at, word)]
        faults += [f"{where} does not show {word!r}" for word in without if self.saying(at, word)]
        if faults:
            texts = [text.text for text in self.texts(at)]
            self.fail(faults[0], f"it shows {describe(texts)}", self._braces_in(texts))

    def _braces_in(self, texts: Iterable[str]) -> Explanation:
        return LACKS_F if lacking_f(self._trial.program, "\n".join(texts)) else (None, "")

    def _braces_in_ids(self) -> Explanation:
        return self._braces_in(name for shape in self._all for name in shape.ids)

    def expect_text_at(self, at: int, word: object, point: tuple[int, int], angle: int) -> None:
        self.expect_words(at, word)
        found = min(self.saying(at, word), key=lambda text: math.dist(text.centre, point))
        if math.dist(found.centre, point) > NEAR or found.angle != angle:
            happened = f"it is at {_rounded(found.centre)}, turned by {found.angle}"
            self.fail(f"tile {at} has {word!r} at {list(point)}, turned by {angle}", happened)

    def expect_box(self, at: int, box: Sequence[float]) -> Shape:
        """The tile's element must hold a shape that fills this box."""
        parts = [s for s in self.shapes if f"tile-{at}" in s.ids and s.tag != "text"]
        fitting = [shape for shape in parts if shape.covers(box)] or [
            shape for shape in self.shapes if parts and box != BOXES[at] and shape.covers(box)
        ]
        if not fitting:
            found = f"its shapes fill {describe([_rounded(shape.box) for shape in parts])}"
            expected = f"tile-{at} has a shape that fills {list(box)}"
            self.fail(expected, found if parts else "none", self._braces_in_ids())
        return fitting[-1]

    def token(self, seat: int) -> Shape | None:
        parts = [s for s in self.shapes if f"token-{seat}" in s.ids and s.tag != "text"]
        return max(parts, key=lambda shape: shape.box[2] - shape.box[0], default=None)

    def expect_tokens(self) -> None:
        """Each token is on its player's tile and clear of the others. The bankrupt have none."""
        full, tokens = whole(self.position, self.players), {}
        for seat in range(len(NAMES)):
            status, token = full.get(("player", seat, "status"), "Bankrupt"), self.token(seat)
            if status == "Bankrupt" and token:
                self.fail(f"token-{seat} cannot be seen", f"it is at {_rounded(token.centre)}")
            if status != "Bankrupt":
                tokens[seat] = self._placed(
                    seat, full["player", seat, "position"], status == "Jail"
                )
        for first, second in combinations(tokens, 2):
            if tokens[first].overlaps(tokens[second]):
                why = ("tokens_overlap", "Each player needs a spot of their own on every tile.")
                self.fail(f"token-{first} is clear of token-{second}", "they overlap", why)

    def _placed(self, seat: int, at: int, jailed: bool) -> Shape:
        token, box = self.token(seat), CELL if jailed else BOXES[at]
        where = "in the Jail's small box" if jailed else f"on tile {at}"
        if token is None:
            if re.search(rf'\["(path|use|image)", {{[^}}]*"token-{seat}"', self._trial.value[0][0]):
                raise CannotTell(Problem("We cannot measure a token drawn as a path or an image."))
            self.fail(
                f"token-{seat} is {where}",
                "we can see no shape with that id",
                self._braces_in_ids(),
            )
        if not token.within(box):
            self.fail(f"token-{seat} is {where}, {list(box)}", f"it fills {_rounded(token.box)}")
        if not jailed and token.meets(CELL):
            self.fail(f"token-{seat} is outside the Jail's small box", "it is in it")
        return token

    def expect_dice(self, *faces: int) -> None:
        """A blank die counts as 0."""
        pips = [
            shape
            for shape in self._all
            if shape.tag == "circle" and shape.switched
            if not any(name.startswith(("token-", "tile-")) for name in shape.ids)
        ]
        if len(pips) != 14:
            self.fail("two dice of seven pips, each visible or hidden", f"{len(pips)} such pips")
        shown = [sum(pip.visible for pip in die) for die in (pips[:7], pips[7:])]
        if sorted(shown) != sorted(faces):
            sentence = "the dice show {} and {} pips"
            self.fail(sentence.format(*faces), sentence.format(*shown))


@lru_cache(maxsize=32)
def _read(tree: str) -> tuple[Shape, ...]:
    """A class that follows the lesson draws much the same pictures."""
    return tuple(shapes_of(json.loads(tree)))


def _rounded(numbers: Sequence[float]) -> list[float]:
    return [round(number) if math.isfinite(number) else number for number in numbers]
