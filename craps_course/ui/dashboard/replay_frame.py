"""The frame of a game whose program is run again from its first line for each move."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic

import ipywidgets as widgets

from craps_course.checking import Unit
from craps_course.harness import Called, Request
from craps_course.play.blockers import Blocker, run_blocker
from craps_course.play.replay import Replay, State
from craps_course.ui.dashboard import panels
from craps_course.ui.dashboard.controls import Choice
from craps_course.ui.dashboard.frame import Frame, Restore, Status, styled
from craps_course.ui.dashboard.markup import Panel
from craps_course.workbook import Work

MOVES_REPEATED = 120
"""A longer sitting starts afresh on a reload, since each move repeated reruns all before it."""


class ReplayFrame(Frame, Generic[State]):
    """Adds the program's calls and output, and the buttons for when it has stopped."""

    def __init__(self, unit: Unit, load: Callable[[], Work], seed: int | None) -> None:
        super().__init__(unit, load, seed)
        self.sitting: Replay[State] | Blocker = Blocker("")
        self.script: Request | None = None
        """A failed check's answers and dice, for `begin` to use until the next new sitting."""
        self.calls, self.output = Panel(), styled(Panel(), "ct-grows")
        self.clear = Choice("Clear", self.controls.take)

    @abstractmethod
    def begin(self, seed: int) -> Replay[State] | Blocker:
        """A new sitting of `self.work`, or what is missing for one."""

    @abstractmethod
    def draw(self, blocker: Blocker | None) -> None:
        """Bring the game's own widgets up to date."""

    @abstractmethod
    def ask(self, sitting: Replay[State]) -> str:
        """Offer the controls that fit what the program wants, and return it as a question."""

    @abstractmethod
    def news(self, sitting: Replay[State]) -> str:
        """What the last move did, in words."""

    def remark(self, sitting: Replay[State]) -> str:
        """A referee's note, as a card."""
        return ""

    def lay_out(
        self,
        css: str,
        table: Sequence[widgets.Widget],
        side: Sequence[widgets.Widget],
        tools: Sequence[widgets.Widget],
    ) -> widgets.Widget:
        """The whole dashboard: the table over its controls, with the panels beside it."""
        play = [*table, self.status, self.controls.widget, self.toolbar(*tools, self.seed_box)]
        return self.columns(css, play, [self.notice, *side, self.calls, self.output])

    def start(self, seed: int) -> None:
        if isinstance(self.sitting, Replay):
            self.script = None
        self.sitting = self.begin(seed)

    def keep(self) -> Restore | None:
        sitting, script = self.sitting, self.script

        def restore() -> None:
            self.sitting, self.script = sitting, script

        return restore if isinstance(sitting, Replay) else None

    def open_script(self, script: Request) -> None:
        self.script = script
        self.sitting = self.begin(self.seed)
        if isinstance(self.sitting, Replay):
            self.sitting.play_script(draws=2)
            self.show("This is the sitting from your check. Undo steps back through it.")

    def take_back(self) -> bool:
        return isinstance(self.sitting, Replay) and self.sitting.undo()

    def repeat_moves(self) -> tuple[int, int] | None:
        old, self.sitting = self.sitting, self.begin(self.seed)
        moments = old.moments if isinstance(old, Replay) else []
        if isinstance(self.sitting, Blocker) or len(moments) < 2:
            return 0, 0
        if len(moments) > MOVES_REPEATED:
            return None
        while self.sitting.undo():
            pass
        return self.sitting.repeat(moments), len(moments) - 1

    def update(self) -> Status:
        if isinstance(self.sitting, Blocker):
            self.controls.offer(self.look_again, self.clear)
            self.calls.value = self.output.value = ""
            status = Status("", self.sitting.title, self.sitting)
        else:
            status = self._follow(self.sitting)
        self.draw(status.blocker)
        return status

    def _follow(self, sitting: Replay[State]) -> Status:
        run = sitting.now.run
        blocker = run_blocker(self.unit, self.work, run)
        if sitting.question is not None or sitting.wants_dice:
            question = self.ask(sitting)
        else:
            question = blocker.title if blocker else "Your program has finished."
            again, back = Choice("Start again", self.new_sitting), self.step_back
            # One press of Enter too many must not throw away the sitting that shows a bug.
            self.controls.offer(*((back, again) if blocker else (again, back)))
        self.calls.value = panels.calls([call for call in run.events if isinstance(call, Called)])
        self.output.value = panels.output(sitting.now.transcript)
        return Status(self.news(sitting), question, blocker, self.remark(sitting))
