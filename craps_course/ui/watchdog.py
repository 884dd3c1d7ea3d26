"""Stops a cell that would never end. In a web page, the stop button cannot interrupt Python.

Checks and dashboards count their own steps. This covers the loops that a student runs directly.
"""

import sys
import time
from types import CodeType
from typing import Any

SECONDS = 30
LINES = 3000
"""Many more would freeze the tab, and unsaved work with it."""
_LONGEST_TURN = 0.25
"""Seconds. A slower turn of a loop was probably waiting for input(), so it counts only this."""
_TOOL = 4


class Stopped(KeyboardInterrupt):
    """What the stop button would have raised, so that `except Exception` lets it through."""


class Watchdog:
    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._monitoring: Any = vars(sys)["monitoring"]  # Python 3.12 and later.
        self._begin()

    def start(self) -> None:
        jump, write = self._monitoring.events.JUMP, sys.stdout.write

        def counted_write(text: str) -> int:
            self._lines += text.count("\n") or 0.1  # A loop may print with end="" too.
            return write(text)

        vars(sys.stdout)["write"] = counted_write
        self._monitoring.use_tool_id(_TOOL, "craps-course")
        self._monitoring.register_callback(_TOOL, jump, self._turn)
        self._monitoring.set_events(_TOOL, jump)
        self._shell.events.register("pre_run_cell", self._begin)

    def _begin(self, info: object = None) -> None:
        self._lines = self._busy = 0.0
        self._last = time.monotonic()

    def _turn(self, code: CodeType, source: int, target: int) -> object:
        if target > source or sys._getframe(1).f_globals is not self._shell.user_ns:
            return self._monitoring.DISABLE
        now = time.monotonic()
        self._busy += min(now - self._last, _LONGEST_TURN)
        self._last = now
        if self._lines > LINES:
            raise Stopped(f"This cell printed {LINES:,} lines. Does its loop ever end?")
        if self._busy > SECONDS:
            raise Stopped(f"This cell ran for {SECONDS} seconds. Does its loop ever end?")
        return None
