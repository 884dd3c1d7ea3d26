"""Measures a child from outside, where nothing that it does can switch the limits off."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from craps_course.harness.confined.links import TICK
from craps_course.harness.request import Outcome
from craps_course.limits import MB, Limits

GRACE = 0.2
"""CPU seconds past `call_seconds` in which a child can stop itself, and say more than we could."""
SCRATCH_FILES = 100
SCRATCH_OUTPUTS = 10
"""A scratch folder may hold this many times `output_mb`."""
WALL_CLOCK = 60
"""A call may take this many times `call_seconds` by the clock, however little CPU it is given."""
IDLE_SECONDS = 1
"""Where the system does not say who is asleep, a child is once it has used no CPU for this long."""


@dataclass
class Budget:
    """The seconds left to one submission, shared by all its children."""

    seconds: float
    meters: list["Meter"] = field(default_factory=list)


class Meter:
    def __init__(
        self, process: psutil.Process, scratch: Path, limits: Limits, budget: Budget
    ) -> None:
        self.process, self.limits, self.budget = process, limits, budget
        self._scratch = str(scratch)
        self._charged = 0.0
        self._next_look = time.monotonic() + TICK
        self.start_call()
        budget.meters.append(self)

    def close(self) -> None:
        self.charge()
        self.budget.meters.remove(self)

    def start_call(self) -> None:
        self._call_began: float | None = None
        self._waited = self._slept = self._idle = 0.0

    def end_call(self) -> None:
        """Quick calls are charged for now and then, since a look costs more than one of them."""
        if time.monotonic() > self._next_look + 5 * TICK:
            self._next_look = time.monotonic() + TICK
            self.charge()
            self._check_other_children()

    def exceeded_limit(self) -> Outcome | None:
        """The limit that the child has passed, if any. It looks once a tick, and is else free."""
        if time.monotonic() < self._next_look:
            return None
        self._next_look = time.monotonic() + TICK
        self._check_other_children()
        before = self._charged
        try:
            with self.process.oneshot():
                self.charge()
                memory, status = self.process.memory_info().rss, self.process.status()
        except psutil.Error:
            return "lost"
        if memory > self.limits.memory_mb * MB:
            return "out_of_memory"
        self._idle = self._idle + TICK if self._charged == before else 0
        if self._is_late(self._is_asleep(status)):
            return "out_of_time"
        return "flooded" if self.scratch_is_full() else None

    def _check_other_children(self) -> None:
        """Charge the submission's idle children: one that forged its reply may still be running."""
        for other in self.budget.meters:
            if other is not self:
                other.charge()
                if other.scratch_is_full():
                    with suppress(psutil.Error):
                        other.process.kill()

    def charge(self) -> None:
        """Take the CPU time used since the last look out of the budget."""
        with suppress(psutil.Error):
            used = sum(self.process.cpu_times()[:2])
            self.budget.seconds -= used - self._charged
            self._charged = used

    def _is_asleep(self, status: str) -> bool:
        if psutil.LINUX:
            return status in (psutil.STATUS_SLEEPING, psutil.STATUS_STOPPED)
        # Windows calls a process running even while it waits.
        return self._idle > IDLE_SECONDS

    def _is_late(self, asleep: bool) -> bool:
        # Ticks are counted, not timed, so that a suspended grader blames no one when it wakes.
        self._waited += TICK
        if self._call_began is None:
            self._call_began = self._charged
        elif asleep:
            # A busy machine leaves a process waiting its turn, never asleep: this is its own doing.
            self._slept += TICK
            self.budget.seconds -= TICK
        allowed = self.limits.call_seconds + GRACE
        return (
            self._charged - self._call_began > allowed
            or self._slept > 2 * allowed
            or self._waited > WALL_CLOCK * allowed
            or self.budget.seconds <= 0
        )

    def scratch_is_full(self) -> bool:
        try:
            # A new folder is dated 0, and stays so until a file is made. This runs on every call.
            if not os.stat(self._scratch).st_mtime:  # noqa: PTH116
                return False
            sizes = [path.lstat().st_size for path in Path(self._scratch).rglob("*")]
        except OSError:
            return False
        room = SCRATCH_OUTPUTS * self.limits.output_mb * MB
        return len(sizes) > SCRATCH_FILES or sum(sizes) > room
