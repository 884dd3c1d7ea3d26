"""The part of a dashboard that is the same for every game: loading, undo, the seed, the panels."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from importlib.resources import files
from typing import Any, Generic

import ipywidgets as widgets

from craps_course.checking import Unit
from craps_course.errors import CourseError
from craps_course.harness import Called, Request
from craps_course.play.blockers import Blocker, run_blocker
from craps_course.play.replay import Replay, State
from craps_course.play.seeds import require_seed, typed_seed
from craps_course.play.tables import Table, find_table
from craps_course.ui.dashboard import panels
from craps_course.ui.dashboard.controls import Choice, Controls, button
from craps_course.ui.dashboard.page import on_own_page, on_projector
from craps_course.workbook import Work

MOVES_REPEATED = 120
"""A longer sitting starts afresh on a reload, since each move repeated reruns all before it."""


def show_if(widget: widgets.DOMWidget, wanted: bool) -> None:
    widget.layout.display = None if wanted else "none"


def styled(widget: widgets.DOMWidget, style: str) -> widgets.DOMWidget:
    widget.add_class(style)
    return widget


def stylesheet(package: str, name: str) -> str:
    return files(package).joinpath(name).read_text(encoding="utf-8")


class Frame(ABC, Generic[State]):
    """A game says how a sitting begins and how to draw it, and calls `show` after each move."""

    def __init__(self, unit: Unit, load: Callable[[], Work], seed: int | None) -> None:
        self.unit, self._load = unit, load
        self.work = load()
        self.sitting: Replay[State] | Blocker = Blocker("")
        self.controls = Controls()
        self.status, self.notice = widgets.HTML(), styled(widgets.HTML(), "ct-notice")
        self.calls, self.output = widgets.HTML(), styled(widgets.HTML(), "ct-grows")
        self.seed_box = widgets.Text(
            "" if seed is None else str(seed), description="Seed", continuous_update=False
        )
        self.seed_box.observe(lambda _: self.new_sitting(), "value")
        self._seed = 0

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
        """A referee's note, as HTML."""
        return ""

    def lay_out(
        self,
        css: str,
        table: Sequence[widgets.Widget],
        side: Sequence[widgets.Widget],
        tools: Sequence[widgets.Widget],
    ) -> widgets.Widget:
        """The whole dashboard: the table over its controls, with the panels beside it."""
        style = widgets.HTML(f"<style>{stylesheet(__package__, 'frame.css')}{css}</style>")
        reload = button(
            "Reload code", self.reload, "ct-tool", "Play these moves with your latest code"
        )
        toolbar = [
            button("Undo", self.undo, "ct-tool", "Take back the last move"),
            button("New sitting", self.new_sitting, "ct-tool", "Start again"),
            *([] if on_projector() else [reload]),
            *tools,
            styled(self.seed_box, "ct-seed"),
        ]
        rows = [
            *table,
            self.status,
            self.controls.widget,
            styled(widgets.HBox(toolbar), "ct-tools"),
        ]
        panes = [self.notice, *side, self.calls, self.output]
        columns = styled(widgets.VBox(rows), "ct-play"), styled(widgets.VBox(panes), "ct-side")
        return styled(widgets.HBox([styled(style, "ct-style"), *columns]), "ct-table")

    def new_sitting(self) -> None:
        try:
            self._seed = typed_seed(self.seed_box.value)
        except CourseError as error:
            self.show(str(error))
            return
        self.seed_box.placeholder = str(self._seed)
        self.controls.take()
        self.sitting = self.begin(self._seed)
        self.show()

    def undo(self) -> None:
        undone = isinstance(self.sitting, Replay) and self.sitting.undo()
        self.controls.take()
        self.show("Undone." if undone else "There is nothing to undo.")

    def reload(self) -> None:
        """Read the student's code again, and make the same moves with it."""
        try:
            self.work = self._load()
        except (CourseError, OSError) as error:
            self.show(f"Your code could not be read. {error}")
            return
        old, self.sitting = self.sitting, self.begin(self._seed)
        moments = old.moments if isinstance(old, Replay) else []
        if isinstance(self.sitting, Blocker) or len(moments) < 2:
            self.show("Reloaded.")
        elif len(moments) > MOVES_REPEATED:
            self.show("Reloaded, at the start of a new sitting.")
        else:
            while self.sitting.undo():
                pass
            count = self.sitting.repeat(moments)
            self.show(f"Reloaded, and replayed {count} of {len(moments) - 1} moves.")

    def show(self, lead: str = "") -> None:
        """Redraw everything. `lead` opens the status line."""
        sitting = self.sitting
        if isinstance(sitting, Blocker):
            self._show_waiting(sitting, lead)
            return
        run = sitting.now.run
        blocker = run_blocker(self.unit, self.work, run)
        if sitting.question is not None or sitting.wants_dice:
            question = self.ask(sitting)
        else:
            question = blocker.title if blocker else "Your program has finished."
            again, back = Choice("Start again", self.new_sitting), Choice("Step back", self.undo)
            # One press of Enter too many must not throw away the sitting that shows a bug.
            first, second = (back, again) if blocker else (again, back)
            self.controls.offer(first, second, "", takes_text=False)
        self.status.value = panels.status(f"{lead} {self.news(sitting)}".strip(), question)
        self.notice.value = (self._panel(blocker) if blocker else "") + self.remark(sitting)
        self.calls.value = panels.calls([each for each in run.events if isinstance(each, Called)])
        self.output.value = panels.output(sitting.now.transcript)
        self.draw(blocker)

    def _show_waiting(self, blocker: Blocker, lead: str) -> None:
        look = Choice("Look again", self.reload)
        self.controls.offer(look, Choice("Clear", self.controls.take), "", takes_text=False)
        self.status.value = panels.status(lead, blocker.title)
        self.notice.value = self._panel(blocker)
        self.calls.value = self.output.value = ""
        self.draw(blocker)

    def _panel(self, blocker: Blocker) -> str:
        return panels.blocker(blocker, links=not on_own_page())


def opener(
    frame: Callable[[Table, Callable[[], Work], int | None], Any], tables: Sequence[Table]
) -> Callable[..., widgets.Widget]:
    """A function for `View`, which opens one of these tables by name."""

    def dashboard(
        table: str | None,
        load: Callable[[], Work],
        *,
        seed: int | None = None,
        replay: Request | None = None,
    ) -> widgets.Widget:
        require_seed(seed)
        opened = frame(find_table(tables, table), load, seed)
        if replay is not None:
            opened.open_script(replay)
        return opened.widget

    return dashboard
