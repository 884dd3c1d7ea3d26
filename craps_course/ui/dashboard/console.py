"""The dashboard that any unit with a `main` gets: its output, a box for answers, and its table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import ipywidgets as widgets

from craps_course.checking import Unit, View
from craps_course.errors import CourseError
from craps_course.harness import Request
from craps_course.play import terminal
from craps_course.play.blockers import Blocker, unwritten
from craps_course.play.console import console_sitting
from craps_course.play.game_state import GameState
from craps_course.play.replay import Replay
from craps_course.play.seeds import require_seed
from craps_course.ui.dashboard.console_picture import picture
from craps_course.ui.dashboard.controls import Choice
from craps_course.ui.dashboard.frame import show_if, styled, stylesheet
from craps_course.ui.dashboard.markup import Panel
from craps_course.ui.dashboard.replay_frame import ReplayFrame
from craps_course.workbook import Work

MAIN = Request("main")


def console_view(unit: Unit) -> View:
    return View(partial(_dashboard, unit), partial(_play_in_terminal, unit))


def _dashboard(
    unit: Unit,
    table: str | None,
    load: Callable[[], Work],
    *,
    seed: int | None = None,
    replay: Request | None = None,
) -> widgets.Widget:
    if table is not None:
        raise CourseError(f"There is no table {table!r}. This unit has one game: dashboard().")
    require_seed(seed)
    return Console(unit, load, seed, replay).widget


def _play_in_terminal(unit: Unit, work: Work, seed: int) -> int:
    return terminal.play(unit, work, MAIN, seed)


class Console(ReplayFrame[GameState]):
    """Plays `main`, starting at the end of `script` if a failed check gave one."""

    def __init__(
        self, unit: Unit, load: Callable[[], Work], seed: int | None, script: Request | None
    ) -> None:
        super().__init__(unit, load, seed)
        self.table = Panel()
        if unit.draw is None:
            # With nothing to draw, the output takes the table's place.
            styled(styled(self.table, "ct-grows"), "ct-screen")
            show_if(self.output, False)
        self.widget = self.lay_out(stylesheet(__package__, "console.css"), [self.table], [], [])
        self.new_sitting()
        if script is not None:
            self.open_script(script)

    def begin(self, seed: int) -> Replay[GameState] | Blocker:
        request = replace(self.script or MAIN, watch=self.unit.names, trace=False)
        missing = unwritten(self.unit, self.work, ["main"])
        return missing or console_sitting(self.work.program, request, seed)

    def ask(self, sitting: Replay[GameState]) -> str:
        send, clear = partial(self._send, sitting), self.controls.take
        placeholder = sitting.scripted_answer or "Type your answer"
        self.controls.offer(Choice("Send", send), Choice("Clear", clear), placeholder, True)
        prompt = (sitting.now.state.question or "").strip()[-200:]
        return prompt or "Your program is waiting for an answer."

    def _send(self, sitting: Replay[GameState]) -> None:
        sitting.answer(self.controls.take() or sitting.scripted_answer or "")
        self.show()

    def news(self, sitting: Replay[GameState]) -> str:
        run = sitting.now.run
        if last_line := run.printed.strip().rpartition("\n")[2]:
            return last_line[-200:]
        return "Your program asks again." if sitting.asks_again and not run.draws else ""

    def draw(self, blocker: Blocker | None) -> None:
        state = self.sitting.now.state if isinstance(self.sitting, Replay) else GameState()
        self.table.value = picture(self.unit.draw, state) if self.unit.draw else self.output.value
