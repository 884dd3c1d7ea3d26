"""The browser's share of a dashboard: it drops a double click, and notices a lost kernel."""

from collections.abc import Callable
from importlib.resources import files
from typing import Any

import anywidget
import traitlets

from craps_course.ui.dashboard.page import is_served, on_own_page, on_projector


class Safeguards(anywidget.AnyWidget):
    """Watches the table that it is in. Only a page from `play` or `demo` is left or reloaded."""

    _esm = files(__package__).joinpath("safeguards.js").read_text(encoding="utf-8")
    advice = traitlets.Unicode().tag(sync=True)
    served = traitlets.Bool().tag(sync=True)

    def __init__(self, on_leave: Callable[[], None], on_reload: Callable[[], None]) -> None:
        super().__init__(advice=_how_to_start_again(), served=is_served())
        self._handlers = {"ping": lambda: self.send({}), "leave": on_leave, "reload": on_reload}
        self.on_msg(self._receive)

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        self._handlers[message["event"]]()


def _how_to_start_again() -> str:
    if is_served():
        command = "demo" if on_projector() else "play"
        return (
            "If this stays, its server or kernel has stopped. Reload the page. If that fails, "
            f"run craps-course {command} again and open the address that it prints."
        )
    if on_own_page():
        return "If this stays, its Python has stopped. Reload the page."
    return (
        "Another cell may be running. If none is, the kernel has stopped: "
        "run the set-up cell at the top, then this cell."
    )
