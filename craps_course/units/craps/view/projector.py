"""The craps table on a projector, with a teacher's tools in place of the student's panels."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import ipywidgets as widgets

from craps_course.play.blockers import Blocker
from craps_course.play.replay import Replay
from craps_course.play.tables import Table
from craps_course.ui.dashboard.controls import button
from craps_course.ui.dashboard.frame import Restore, styled, stylesheet
from craps_course.ui.dashboard.markup import Panel, html
from craps_course.units.craps.play.bugs import BUGS
from craps_course.units.craps.play.scene import Scene
from craps_course.units.craps.view import words
from craps_course.units.craps.view.dashboard import Dashboard
from craps_course.units.craps.view.guesses import Guesses
from craps_course.units.craps.view.long_run import LongRun
from craps_course.workbook import Work

NO_BUG = "none"


class Projector(Dashboard):
    _without_bug: Work

    def __init__(self, table: Table, load: Callable[[], Work], seed: int | None) -> None:
        self.guesses, self.long_run = Guesses(), LongRun()
        self.bug = widgets.Dropdown(options=[NO_BUG, *BUGS], description="Bug")
        self.bug.observe(lambda _: self._on_bug(), "value")
        self._in_play = NO_BUG
        self.secret = Panel()
        super().__init__(table, lambda: self._planted(load()), seed)
        self._tell_bug(revealed=False)

    def lay_out(
        self,
        css: str,
        table: Sequence[widgets.Widget],
        side: Sequence[widgets.Widget],
        tools: Sequence[widgets.Widget],
    ) -> widgets.Widget:
        reveal = button("Reveal", lambda: self._tell_bug(revealed=True), "ct-reveal")
        row = styled(widgets.HBox([self.bug, reveal]), "ct-row")
        hunt = styled(widgets.VBox([row, self.secret]), "ct-card")
        self.output.layout.display = "none"
        css += stylesheet(__package__, "projector.css")
        cards = [self.guesses.widget, self.long_run.widget, hunt]
        return super().lay_out(css, table, cards, tools)

    def begin(self, seed: int) -> Replay[Scene] | Blocker:
        self.long_run.reset(self.work.program, seed)
        self.guesses.guess = None
        return super().begin(seed)

    def keep(self) -> Restore | None:
        restore_sitting = super().keep()
        if restore_sitting is None:
            return None
        kept = self._in_play, self._without_bug, self.guesses.settled

        def restore() -> None:
            restore_sitting()
            self._in_play, self._without_bug, self.guesses.settled = kept
            self.bug.value = self._in_play
            self.long_run.reset(self.work.program, self.seed)
            self._tell_bug(revealed=False)

        return restore

    def take_back(self) -> bool:
        self.guesses.guess = None
        return super().take_back()

    def news(self, sitting: Replay[Scene]) -> str:
        return words.news(replace(self.state, new_note=False), self.table)

    def remark(self, sitting: Replay[Scene]) -> str:
        """No referee's note, which would give the bug away."""
        return ""

    def draw(self, blocker: Blocker | None) -> None:
        super().draw(blocker)
        roll_is_due = isinstance(self.sitting, Replay) and self.sitting.wants_dice
        if not roll_is_due and self.state.question is None:
            self.guesses.guess = None
        self.guesses.draw(self.state.tally.rolls, roll_is_due)

    def _throw(self, rolls: int) -> None:
        before = self.state.tally.rolls
        super()._throw(1 if self.guesses.guess else rolls)
        tally = self.state.tally
        if tally.rolls > before:
            self.guesses.settle(tally.rolls, tally.throws[-1])

    def _planted(self, work: Work) -> Work:
        self._without_bug = work
        return BUGS[self._in_play].planted_in(work) if self._in_play in BUGS else work

    def _on_bug(self) -> None:
        if self.bug.value != self._in_play:
            self.change_game(self._change_bug)

    def _change_bug(self) -> None:
        self._in_play = self.bug.value
        self.work = self._planted(self._without_bug)
        self._tell_bug(revealed=False)

    def _tell_bug(self, revealed: bool) -> None:
        bug = BUGS.get(self.bug.value)
        if bug is None:
            text = "Switch on a bug for the room to find."
        elif not self._without_bug.has(bug.function):
            text = "This game lacks the part that this bug goes in."
        elif revealed:
            text = html("<b>{}</b> {}", bug.symptom, bug.cause)
        else:
            text = html("<b>One thing is now wrong.</b> Which rolls or wagers would show it?")
        self.secret.value = html('<div class="ct-verdict" role="alert">{}</div>', text)
