"""Stops a cell that would never end. In a web page, the stop button cannot interrupt Python.

Checks and dashboards count their own steps. This covers the loops that a student runs directly.
"""

import builtins
import sys
import time
from collections.abc import Callable
from types import CodeType
from typing import Any

SECONDS = 30
LINES = 5000
_SENT_SINGLY = 60
"""The page redraws a cell's output at each write, so later ones go in bundles, or it freezes."""
_TOOL = 4


class Stopped(KeyboardInterrupt):
    """What the stop button would have raised, so that `except Exception` lets it through."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback, which would end in our own code."""
        return [str(self)]


class Output:
    """Counts a running cell's printed lines, and sends them to the page in batches."""

    def __init__(self, send: Callable[[str], object]) -> None:
        self._send = send
        self._held: list[str] = []
        self.lines = self._writes = 0
        self._sent_at = 0.0

    def write(self, text: str) -> int:
        self._held.append(text)
        self._writes += 1
        # Printing with end="" makes no lines, so fifty writes count as one.
        self.lines = max(self.lines + text.count("\n"), self._writes // 50)
        if self._writes <= _SENT_SINGLY or time.monotonic() > self._sent_at + 0.5:
            self.flush()
        return len(text)

    def flush(self) -> None:
        if self._held:
            self._send("".join(self._held))
        self._held, self._sent_at = [], time.monotonic()


class Watchdog:
    def __init__(self, shell: Any) -> None:
        self._shell, self._send = shell, sys.stdout.write
        self._monitoring: Any = vars(sys)["monitoring"]  # Python 3.12 and later.
        self._output, self._deadline = Output(self._send), float("inf")

    def start(self) -> None:
        jump = self._monitoring.events.JUMP
        self._monitoring.use_tool_id(_TOOL, "craps-course")
        self._monitoring.register_callback(_TOOL, jump, self._on_jump)
        self._monitoring.set_events(_TOOL, jump)
        self._shell.events.register("pre_run_cell", self._begin)
        self._shell.events.register("post_run_cell", self._end)

    def _begin(self, info: object) -> None:
        # The kernel gives each cell a new input(), so these never pile up.
        ask = builtins.input

        def patient_input(*prompt: object) -> str:
            self._output.flush()
            answer = ask(*prompt)
            self._reset_limits()
            return answer

        vars(builtins)["input"] = patient_input
        self._reset_limits()

    def _reset_limits(self) -> None:
        self._output, self._deadline = Output(self._send), time.monotonic() + SECONDS
        vars(sys.stdout)["write"] = self._output.write

    def _end(self, outcome: object) -> None:
        self._output.flush()
        vars(sys.stdout).pop("write", None)
        self._output, self._deadline = Output(self._send), float("inf")

    def _on_jump(self, code: CodeType, source: int, target: int) -> object:
        if target > source or sys._getframe(1).f_globals is not self._shell.user_ns:
            return self._monitoring.DISABLE
        if self._output.lines > LINES:
            cause = "has printed a great deal"
        elif time.monotonic() > self._deadline:
            cause = f"has run for {SECONDS} seconds"
        else:
            return None
        self._output.flush()
        where = "" if code.co_name.startswith("<") else f" in {code.co_name}"
        raise Stopped(f"This cell {cause}, so we stopped it{where}. Does its loop ever end?")
