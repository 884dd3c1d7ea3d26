"""HTML whose elements outlive a redraw, so that chips can slide and the focus stays put."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from craps_course.ui.dashboard.frame import stylesheet
from craps_course.ui.dashboard.markup import printable


class LiveHtml(anywidget.AnyWidget):
    """Calls `act(do, value)` when an element with a `data-do` attribute is clicked or changed."""

    _esm = stylesheet(__package__, "live_html.js")
    value = traitlets.Unicode().tag(sync=True)
    handled: Any = traitlets.Dict().tag(sync=True)
    """For each view in a browser, the number of its last action."""

    def __init__(self, act: Callable[[str, str], None]) -> None:
        super().__init__()
        self._act = act
        self.on_msg(lambda _, message, _buffers: self.receive(**message))

    @traitlets.validate("value")
    def _printable(self, proposal: Any) -> str:
        return printable(proposal["value"])

    def receive(self, view: str, actions: list[tuple[int, str, str]]) -> None:
        """A browser repeats an action until it is handled, so each number counts only once."""
        with self.hold_sync():
            for number, do, value in actions:
                if number > self.handled.get(view, 0):
                    self.handled = self.handled | {view: number}
                    self._act(do, value)
