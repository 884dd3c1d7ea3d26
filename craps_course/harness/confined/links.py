"""The interfaces through which the grader starts a child process and talks to it."""

from pathlib import Path
from typing import Protocol

import psutil

TICK = 0.02
"""Seconds. The longest that a link waits, and so how often a busy child is looked at."""
CHUNK = 65_536


class Link(Protocol):
    def send(self, data: bytes) -> int:
        """How many bytes were taken within a tick. Raises `OSError` if the child has gone."""

    def receive(self) -> bytes | None:
        """What arrived within a tick, if anything. It is empty once the child has gone."""

    def process(self, claimed: int) -> psutil.Process:
        """The process to watch, given the id that the child has for itself."""

    def close(self) -> None:
        """Kill the child and remove its scratch folder."""


class Launcher(Protocol):
    def launch(self, scratch: Path) -> Link: ...

    def close(self) -> None:
        """Kill every child and remove every scratch folder."""
