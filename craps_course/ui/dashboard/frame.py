"""The part of every dashboard that knows no game: the tools, the status line and the notice."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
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
from craps_course.ui.dashboard.pace import Pace
from craps_course.ui.dashboard.page import on_projector
from craps_course.ui.dashboard.safeguards import Safeguards
from craps_course.workbook import Work

SITTINGS_KEPT = 20
Restore = Callable[[], None]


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


class Kept(NamedTuple):
    """A sitting that another has replaced."""

    restore: Restore
    work: Work
    seed: int
    seed_text: str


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
        self.borrowed, self.said = styled(Panel(), "ct-borrowed"), ""
        self.pace = Pace(self.auto_step, lambda: self.said if on_projector() else "")
        self.earlier: deque[Kept] = deque(maxlen=SITTINGS_KEPT)
        self._seed_text = "" if seed is None else str(seed)
        """What was in the seed's box as this sitting began."""
        self.seed_box = widgets.Text(self._seed_text, description="Seed", continuous_update=False)
        self.seed_box.observe(lambda _: self._on_seed(), "value")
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

    def keep(self) -> Restore | None:
        """A way back to this sitting, unless there is none or `take_back` can find it."""
        return None

    def auto_step(self) -> bool:
        """One step of automatic play, in a game that has it. Says whether to go on."""
        return False

    def pause(self) -> None:
        self.pace.stop()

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
        projector = stylesheet(__package__, "projector.css") if on_projector() else ""
        rules = Markup(stylesheet(__package__, "frame.css") + projector + css)
        style = widgets.HTML(html("<style>{}</style>", rules))
        parts = (
            styled(style, "ct-style"),
            Safeguards(on_leave=self._leave, on_reload=self._come_back),
            styled(widgets.VBox(play), "ct-play"),
            styled(widgets.VBox([self.borrowed, *side]), "ct-side"),
        )
        return styled(widgets.HBox(parts), "ct-table", *["ct-projector"] * on_projector())

    def use_seed(self, seed: int) -> None:
        self.seed, self.seed_box.placeholder = seed, str(seed)

    def new_sitting(self) -> None:
        try:
            self._replace_sitting(self._kept())
        except CourseError as error:
            self.say(str(error))

    def change_game(self, change: Callable[[], object]) -> None:
        """Make a change that needs a new sitting. A bad seed left in its box is dropped."""
        try:
            typed_seed(self.seed_box.value)
        except CourseError:
            self.seed_box.value = self._seed_text
        kept = self._kept()
        change()
        self._replace_sitting(kept)

    def undo(self) -> None:
        self.pause()
        if self.take_back():
            said = "Undone."
        elif self.earlier:
            said = self._restore(self.earlier.pop())
        else:
            said = "There is nothing to undo."
        self.controls.take()
        self.say(said)

    def reload(self) -> None:
        """Read the student's code again, and make the same moves with it."""
        kept = self._kept()
        try:
            self.work = self._load()
        except (CourseError, OSError) as error:
            self.say(f"Your code could not be read. {error}")
            return
        repeated = self.repeat_moves()
        if kept and (repeated is None or repeated[0] < repeated[1]):
            self.earlier.append(kept)
        match repeated:
            case None:
                self.show("Reloaded, at the start of a new sitting.")
            case _, 0:
                self.show("Reloaded.")
            case fitted, made:
                self.show(f"Reloaded, and replayed {fitted} of {made} moves.")

    def show(self, lead: str = "") -> None:
        """Redraw everything. `lead` opens the status line."""
        status = self.update()
        self._tell(status._replace(news=f"{lead} {status.news}".strip()))

    def say(self, news: str) -> None:
        """Redraw everything, with this in place of the last move's news."""
        self._tell(self.update()._replace(news=news))

    def _tell(self, status: Status) -> None:
        self.said, question, blocker, note = status
        self.status.value = panels.status(self.said, question)
        self.notice.value = (panels.blocker(blocker) if blocker else "") + note
        self.borrowed.value = panels.borrowed(borrowed_note(self.unit, self.work.borrowed))

    def _kept(self) -> Kept | None:
        restore = self.keep()
        return Kept(restore, self.work, self.seed, self._seed_text) if restore else None

    def _replace_sitting(self, kept: Kept | None) -> None:
        seed = typed_seed(self.seed_box.value)
        news = self.start(seed) or ""
        if kept:
            self.earlier.append(kept)
            news = "A new sitting. Undo brings back the last."
        self._seed_text = self.seed_box.value
        self.use_seed(seed)
        self.controls.take()
        self.show(news)

    def _restore(self, kept: Kept) -> str:
        is_stale = kept.work != self.work and not on_projector()
        self.work, self._seed_text = kept.work, kept.seed_text
        self.use_seed(kept.seed)
        kept.restore()
        self.seed_box.value = kept.seed_text
        return "Back at the last sitting" + (", and the code that it ran." if is_stale else ".")

    def _on_seed(self) -> None:
        if self.seed_box.value == self._seed_text:
            self.say("")
        else:
            self.new_sitting()

    def _leave(self) -> None:
        self.pause()
        self.show()

    def _come_back(self) -> None:
        """A reloaded page goes on with its sitting, and takes up any code saved meanwhile."""
        with suppress(CourseError, OSError):
            if self._load() != self.work:
                self.reload()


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
