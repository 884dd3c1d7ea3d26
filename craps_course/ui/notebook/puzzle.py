"""The ladder's widgets: the puzzle, whose lines `puzzle.js` moves, and the offer of the answer."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from importlib.resources import files
from typing import Any

import anywidget
import ipywidgets
import traitlets

from craps_course.checking import Exercise, Marker
from craps_course.ladder.answers import Answer
from craps_course.ladder.lending import passes
from craps_course.ladder.lines import INDENT, Line, Part
from craps_course.ladder.puzzle import Puzzle
from craps_course.ui import theme
from craps_course.ui.messages import Message, notice
from craps_course.ui.notebook.result_message import result_message
from craps_course.ui.notebook.session import Session

_COLOURS = ("PAPER", "BORDER", "MUTED", "INFO", "GOOD", "NOT_YET", "CODE_FONT")
_VARIABLES = "".join(f"--{name.lower()}: {getattr(theme, name)};" for name in _COLOURS)

_opened: dict[tuple[str, Answer], "PuzzleWidget"] = {}
"""Kept so that running a cell again does not undo a half-solved puzzle."""


def puzzle_widget(
    session: Session, exercise: Exercise, answers: Mapping[str, Answer]
) -> ipywidgets.Widget:
    key = exercise.id, answers[exercise.id]
    if key not in _opened:
        puzzle = Puzzle(session.unit, exercise, answers, session.work())
        if not passes(session.unit, exercise, puzzle.solved_work):
            return ipywidgets.HTML(_cannot_judge(puzzle)._repr_html_())
        _opened[key] = PuzzleWidget(puzzle)
    return ipywidgets.VBox([_opened[key]])


def answer_offer(answer: Message, puzzle: Callable[[], ipywidgets.Widget]) -> ipywidgets.Widget:
    """The answer does not reach the page until it is asked for, and is never saved with it."""
    below = ipywidgets.VBox()

    def button(label: str, make: Callable[[], ipywidgets.Widget]) -> ipywidgets.Button:
        made = ipywidgets.Button(description=label, layout={"width": "auto"})
        made.on_click(lambda _: setattr(below, "children", [make()]))
        return made

    buttons = [
        button("Back to the puzzle", puzzle),
        button("Yes, show me the answer", lambda: ipywidgets.HTML(answer._repr_html_())),
    ]
    return ipywidgets.VBox([ipywidgets.HBox(buttons), below])


def _cannot_judge(puzzle: Puzzle) -> Message:
    """Even our order fails if it calls a faulty function whose answer is not released."""
    with Marker(puzzle.unit, puzzle.solved_work) as marker:
        waiting = marker.result(puzzle.exercise.id).waiting_on
    if not waiting:
        advice = "Its answer does not fit this version of the checks. Tell your instructor."
        return notice("The puzzle cannot be used.", advice, tone="not-yet")
    advice = f'Get check("{waiting[0]}") to pass, save that notebook, then come back to the puzzle.'
    return notice(f"The puzzle is waiting on your {waiting[0]}.", advice, tone="not-yet")


def _file(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


class PuzzleWidget(anywidget.AnyWidget):
    """Only the open part's lines reach the page, and never in their right order."""

    _esm = _file("puzzle.js")
    _css = f"{theme.CSS} .cc-puzzle {{ {_VARIABLES} }} {_file('puzzle.css')}"
    view: Any = traitlets.Dict().tag(sync=True)
    """All that the page draws, apart from where the student has put the lines."""
    placed: Any = traitlets.Dict().tag(sync=True)
    """For each part, the `[line, depth]` pairs. It is kept here so that a new view has it too."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__()
        self._puzzle = puzzle
        self._shuffled: dict[Part, list[Line]] = {}
        self._solved: set[int] = set()
        self.on_msg(lambda _, message, _buffers: self.receive(**message))
        self.receive(0)

    def receive(
        self, part: int, arranged: list[tuple[int, int]] | None = None, request: str = ""
    ) -> None:
        """Open a part and, if an arrangement of it came too, judge that."""
        if request and request == self.view["answered"]:
            return
        chosen = self._puzzle.parts[part]
        if chosen not in self._shuffled:
            self._shuffled[chosen] = self._puzzle.shuffled(chosen)
        lines = self._shuffled[chosen]
        message, wrong = None, None
        if arranged is not None:
            tried = [replace(lines[at], depth=depth) for at, depth in arranged]
            message, wrong = self._judge(part, tried)
        self.view = {
            "answered": request,
            "parts": [self._tab(at) for at in range(len(self._puzzle.parts))],
            "open": part,
            "above": "\n".join(map(_indented, chosen.above)),
            "least": chosen.least_depth,
            "lines": [line.shown for line in lines],
            "decoys": len(lines) - (chosen.stop - chosen.start),
            "verdict": message._repr_html_() if message else "",
            "wrong": wrong,
        }

    def _tab(self, at: int) -> dict[str, object]:
        part = self._puzzle.parts[at]
        locked = part.continues and at - 1 not in self._solved
        return {"title": part.title, "solved": at in self._solved, "locked": locked}

    def _judge(self, at: int, tried: list[Line]) -> tuple[Message, int | None]:
        if not tried:
            return notice("Choose some lines first.", tone="quiet"), None
        result, wrong = self._puzzle.judge(self._puzzle.parts[at], tried)
        if result.status != "passed":
            # The list of rules would push the problem out of sight.
            return result_message(replace(result, parts=())), wrong
        self._solved.add(at)
        if len(self._solved) < len(self._puzzle.parts):
            return notice("That works. On to the next part.", tone="good"), None
        task = (
            "Now type it into your own cell, looking back only when you must. "
            f'It counts once check("{result.exercise}") passes there.'
        )
        return notice("That works: the puzzle is solved.", task, tone="good"), None


def _indented(line: Line) -> str:
    return "\n".join(INDENT * line.depth + text for text in line.shown.split("\n"))
