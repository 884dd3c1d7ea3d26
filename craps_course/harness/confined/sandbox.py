"""Picks the strongest confinement that this system offers, and says what that is."""

import os
import secrets
import shutil
import sys
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal, Self, get_args

from craps_course.errors import CourseError
from craps_course.harness.confined.config import ChildConfig, can_become_nobody, readable
from craps_course.harness.confined.forked import ForkServer
from craps_course.harness.confined.links import Launcher
from craps_course.harness.confined.meter import Budget
from craps_course.harness.confined.runner import Child, ConfinedRunner, wait_until_ready
from craps_course.harness.confined.spawned import Spawner
from craps_course.harness.confined.syscalls import compiled_filter
from craps_course.harness.request import Harness
from craps_course.limits import DEFAULT_LIMITS, Limits

Mode = Literal["auto", "fork", "bubblewrap", "plain"]

# Each protection is on when all the restrictions of any one of its sets are applied.
_NEEDS: dict[str, list[set[str]]] = {
    "separate processes": [set()],
    "time limits": [set()],
    "memory limit": [set()],
    "no reading of other files": [{"landlock"}, {"bubblewrap"}],
    # Landlock alone lets a process change the mode and times of a file that it cannot open.
    "no writing outside the scratch folder": [{"landlock", "seccomp"}, {"bubblewrap"}],
    "no network": [{"seccomp"}, {"bubblewrap"}],
    "no new processes": [{"seccomp"}],
    "no reaching other processes": [{"landlock", "seccomp"}, {"bubblewrap"}],
}


class Sandbox:
    """Gives each program a confined process. Open one per grading process, and keep it open."""

    def __init__(
        self, limits: Limits = DEFAULT_LIMITS, mode: Mode = "auto", private: Iterable[Path] = ()
    ) -> None:
        """`private` names folders, such as the answers, that children must be unable to read."""
        if mode not in get_args(Mode):
            raise CourseError(f"There is no mode {mode!r}. Use one of {', '.join(get_args(Mode))}.")
        for folder in private:
            _refuse_if_readable(folder)
        self.limits, self.mode = limits, mode
        self.protections: tuple[str, ...] = ()
        self.missing: tuple[str, ...] = tuple(_NEEDS)
        self._launcher: Launcher | None = None
        self._restrictions: list[str] = []

    def __enter__(self) -> Self:
        if self.mode == "auto" and sys.platform == "linux":
            self._open_strongest()
        else:
            self._open("plain" if self.mode == "auto" else self.mode)
        self._promised = self._restrictions
        return self

    def __exit__(self, *error: object) -> None:
        if self._launcher is not None:
            launcher, self._launcher = self._launcher, None
            launcher.close()
            shutil.rmtree(self._folder, ignore_errors=True)

    def submission(self) -> Harness:
        """A harness for one student, whose programs all draw on one allowance of CPU time."""
        budget = Budget(self.limits.submission_seconds)
        return partial(ConfinedRunner, limits=self.limits, budget=budget, start=self._start)

    def _open_strongest(self) -> None:
        self._open("fork")
        if self.missing and shutil.which("bwrap"):
            forked = len(self.protections)
            # Containers often have the program but forbid the namespaces that it needs.
            with suppress(CourseError):
                self._open("bubblewrap")
            if self._launcher is None or len(self.protections) <= forked:
                self._open("fork")

    def _open(self, mode: Mode) -> None:
        """Start a trial child. What is reported is what the kernel really let it do."""
        self.__exit__()
        if mode != "plain" and sys.platform != "linux":
            raise CourseError(f"The {mode} mode needs Linux.")
        if mode == "bubblewrap" and not shutil.which("bwrap"):
            raise CourseError("The bubblewrap mode needs the bwrap program, which was not found.")
        self._folder = Path(tempfile.mkdtemp(prefix="craps-course-")).resolve()
        self._launcher = _launcher(mode, self.limits, str(self._folder))
        try:
            trial = self._launch()
        except BaseException:
            self.__exit__()
            raise
        trial.link.close()
        self.mode, self._restrictions = mode, trial.restrictions
        applied = {mode, *trial.restrictions}
        self.protections = tuple(
            name for name in _NEEDS if any(map(applied.issuperset, _NEEDS[name]))
        )
        self.missing = tuple(name for name in _NEEDS if name not in self.protections)

    def _launch(self) -> Child:
        if self._launcher is None:
            raise CourseError("The sandbox is not open. Use it in a with statement.")
        # A child could guess a numbered name, and read a message in the sizes of the files there.
        scratch = self._folder / secrets.token_hex(8)
        scratch.mkdir()
        os.utime(scratch, (0, 0))
        return wait_until_ready(self._launcher.launch(scratch), scratch)

    def _start(self) -> Child:
        try:
            child = self._launch()
        except OSError:
            # Something killed the server or cleared the temporary folder. The class goes on.
            self._open(self.mode)
            child = self._launch()
        if child.restrictions != self._promised:
            child.link.close()
            raise CourseError("A process could not be confined, so no student code was run in it.")
        return child


def _launcher(mode: Mode, limits: Limits, folder: str) -> Launcher:
    if mode == "plain":
        return Spawner(ChildConfig(limits, folder))
    syscalls = compiled_filter().hex()
    restrictions = ("rlimits", "seccomp") if syscalls else ("rlimits",)
    if mode == "bubblewrap":
        return Spawner(
            ChildConfig(limits, folder, readable(), restrictions, syscalls), shutil.which("bwrap")
        )
    files = ("landlock", "nobody") if can_become_nobody() else ("landlock",)
    return ForkServer(ChildConfig(limits, folder, readable(), restrictions + files, syscalls))


def _refuse_if_readable(folder: Path) -> None:
    for root in readable():
        if folder.resolve().is_relative_to(Path(root).resolve()):
            raise CourseError(
                f"{folder} is inside {root}, which student code may read in order to import. "
                "Move it somewhere else."
            )
