"""Automatic play at a chosen speed. It runs on the kernel's event loop, so it needs no thread."""

import asyncio
from collections.abc import Callable

import ipywidgets as widgets

SECONDS = {"slow": 2.0, "steady": 1.0, "fast": 0.25, "instant": 0.0}
SHORTEST_WAIT = 0.03
"""Long enough for the kernel to handle a click."""


class Pace:
    """Calls `step` again and again, for as long as it returns True."""

    def __init__(self, step: Callable[[], bool]) -> None:
        self._step = step
        self._timer: asyncio.TimerHandle | None = None
        self.widget = widgets.Dropdown(
            options=list(SECONDS), value="steady", description="Speed", tooltip="Automatic play"
        )
        self.widget.observe(lambda _: self.start() if self.running else None, "value")

    @property
    def running(self) -> bool:
        return self._timer is not None

    @property
    def instant(self) -> bool:
        """Whether nobody wants to watch, so that one step may make many moves."""
        return not SECONDS[self.widget.value]

    def start(self) -> None:
        """The first step comes after one wait. Outside a kernel there is no clock, and no step."""
        self.stop()
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            return
        self._timer = loop.call_later(max(SECONDS[self.widget.value], SHORTEST_WAIT), self._tick)

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = None

    def _tick(self) -> None:
        self._timer = None
        if self._step():
            self.start()
