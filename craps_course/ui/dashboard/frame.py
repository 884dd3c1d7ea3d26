"""The part of every dashboard that knows no game: the tools, the status line and the notice."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from importlib.resources import files
from typing import NamedTuple

import ipywidgets as widgets
from markupsafe import Markup

from craps_course.checking import Unit
from craps_course.errors import CourseError
from craps_course.harness import Request
from craps_course.ladder.borrowing import borrowed_note
from craps_course.play.blockers import Blocker
from craps_course.play.seeds import new_seed, require_seed, typed_seed
from craps_course.play.tables import Table, find_table
from craps_course.ui.dashboard import panels
from craps_course.ui.dashboard.controls import Choice, Controls, button
from craps_course.ui.dashboard.markup import Panel, html
from craps_course.ui.dashboard.page import on_projector
from craps_course.workbook import Work


def show_if(widget: widgets.DOMWidget, wanted: bool) -> None:
    widget.layout.display = None if wanted else "none"


def styled(widget: widgets.DOMWidget, *styles: str) -> widgets.DOMWidget:
    for style in styles:
        widget.add_class(style)
    return widget


def stylesheet(package: str, name: str) -> str:
    return files(package).joinpath(name).read_text(encoding="utf-8")


class Status(NamedTuple):
    """What a game has to say after a move."""

    news: str = ""
    question: str = ""
    blocker: Blocker | None = None
    note: str = ""
    """A card to go under the blocker's."""


class Frame(ABC):
    """A game fills in the abstract methods, sets `widget`, and calls `show` after each move."""

    NEW_SITTING = "New sitting"
    widget: widgets.Widget

    def __init__(self, unit: Unit, load: Callable[[], Work], seed: int | None) -> None:
        self.unit, self._load, self.work = unit, load, load()
        self.controls = Controls()
        self.look_again = Choice("Look again", self.reload)
        self.step_back = Choice("Step back", self.undo)
        self.status, self.notice = Panel(), styled(Panel(), "ct-notice")
        text = "" if seed is None else str(seed)
        self.seed_box = widgets.Text(text, description="Seed", continuous_update=False)
        self.seed_box.observe(lambda _: self.new_sitting(), "value")
        self.use_seed(new_seed() if seed is None else seed)

    @abstractmethod
    def start(self, seed: int) -> str | None:
        """Begin a sitting of `self.work`, and give any news of it. May raise `CourseError`."""

    @abstractmethod
    def take_back(self) -> bool:
        """Take back the last move, if there is one."""

    @abstractmethod
    def repeat_moves(self) -> tuple[int, int] | None:
        """Make the moves again with `self.work`: how many fitted, and of how many.

        None means that there were too many to try.
        """

    @abstractmethod
    def update(self) -> Status:
        """Bring the controls and the game's own widgets up to date."""

    def open_script(self, script: Request) -> None:  # noqa: B027
        """Go to the end of a failed check's sitting, in a game that can."""

    def toolbar(self, *tools: widgets.Widget) -> widgets.Widget:
        """The tools that every game has, and then these."""
        buttons = [
            button("Undo", self.undo, "ct-tool", "Take back the last move"),
            button(self.NEW_SITTING, self.new_sitting, "ct-tool", "Start again"),
        ]
        if not on_projector():
            tooltip = "Play these moves with your latest code"
            buttons.append(button("Reload code", self.reload, "ct-tool", tooltip))
        return styled(widgets.HBox([*buttons, *tools]), "ct-tools")

    def columns(
        self, css: str, play: Sequence[widgets.Widget], side: Sequence[widgets.Widget]
    ) -> widgets.Widget:
        """The whole dashboard, in the shared style and then the game's own."""
        rules = Markup(stylesheet(__package__, "frame.css") + css)
        style = widgets.HTML(html("<style>{}</style>", rules))
        columns = styled(widgets.VBox(play), "ct-play"), styled(widgets.VBox(side), "ct-side")
        return styled(widgets.HBox([styled(style, "ct-style"), *columns]), "ct-table")

    def use_seed(self, seed: int) -> None:
        self.seed, self.seed_box.placeholder = seed, str(seed)

    def new_sitting(self) -> None:
        try:
            seed = typed_seed(self.seed_box.value)
            news = self.start(seed)
        except CourseError as error:
            self.show(str(error))
            return
        self.use_seed(seed)
        self.controls.take()
        self.show(news or "")

    def undo(self) -> None:
        undone = self.take_back()
        self.controls.take()
        self.show("Undone." if undone else "There is nothing to undo.")

    def reload(self) -> None:
        """Read the student's code again, and make the same moves with it."""
        try:
            self.work = self._load()
        except (CourseError, OSError) as error:
            self.show(f"Your code could not be read. {error}")
            return
        match self.repeat_moves():
            case None:
                self.show("Reloaded, at the start of a new sitting.")
            case _, 0:
                self.show("Reloaded.")
            case fitted, made:
                self.show(f"Reloaded, and replayed {fitted} of {made} moves.")

    def show(self, lead: str = "") -> None:
        """Redraw everything. `lead` opens the status line."""
        news, question, blocker, note = self.update()
        self.status.value = panels.status(f"{lead} {news}".strip(), question)
        lent = borrowed_note(self.unit, self.work.borrowed)
        borrowed = lent and panels.card("Borrowed code", panels.div("", lent), "ct-note")
        self.notice.value = (panels.blocker(blocker) if blocker else "") + note + borrowed


def opener(
    frame: Callable[[Table, Callable[[], Work], int | None], Frame], tables: Sequence[Table]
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
