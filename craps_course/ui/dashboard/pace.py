"""Automatic play at a chosen speed. It runs on the kernel's event loop, so it needs no thread."""

import asyncio
from collections.abc import Callable

import ipywidgets as widgets

SECONDS = {"slow": 2.0, "steady": 1.0, "fast": 0.25, "instant": 0.0}
SECONDS_A_WORD = {"slow": 0.6, "steady": 0.4}
"""Speech runs at about 150 words a minute."""
SHORTEST_WAIT = 0.03
"""Long enough for the kernel to handle a click."""


class Pace:
    """Calls `step` again and again, for as long as it returns True.

    At the slower speeds it also waits while `read_aloud`, the last step's news, is read out.
    """

    def __init__(self, step: Callable[[], bool], read_aloud: Callable[[], str] = str) -> None:
        self._step, self._read_aloud = step, read_aloud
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
        wait = max(SECONDS[self.widget.value], SHORTEST_WAIT)
        self._timer = loop.call_later(wait, self._wait_for_reader)

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = None

    def _wait_for_reader(self) -> None:
        seconds = len(self._read_aloud().split()) * SECONDS_A_WORD.get(self.widget.value, 0)
        self._timer = asyncio.get_running_loop().call_later(seconds, self._tick)

    def _tick(self) -> None:
        self._timer = None
        if self._step():
            self.start()
