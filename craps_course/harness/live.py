"""Keeps a program loaded, so that a table or a lab can hold its objects from move to move.

Checks never use this: they must not hold a student's objects.
"""

from collections.abc import Callable
from types import SimpleNamespace
from typing import TypeVar

from craps_course.harness.environment import captured_streams
from craps_course.harness.local import LocalRunner
from craps_course.harness.program import Program
from craps_course.harness.recorder import Recorder, Stop
from craps_course.harness.request import Request, Run
from craps_course.harness.scripted_random import ScriptedRandom
from craps_course.limits import DEFAULT_LIMITS, Limits

T = TypeVar("T")


class Halted(Exception):
    """The program crashed or had to be stopped. Its own error is the `__cause__`."""

    def __init__(self, run: Run) -> None:
        super().__init__(run.outcome)
        self.run = run


class LiveProgram(LocalRunner):
    """`names` holds the program's definitions. Use them only inside `call`."""

    def __init__(self, program: Program, limits: Limits = DEFAULT_LIMITS, seed: int = 0) -> None:
        super().__init__(program, limits)
        self._recorder = recorder = Recorder(Request(seed=seed), limits, self._own, self._origins)
        with captured_streams(recorder):
            names = self._load(program, recorder, ScriptedRandom(recorder))
        self.names = SimpleNamespace(**names)
        recorder.loading = False

    def renew(self) -> None:
        """Give a long job a fresh allowance of steps, time and output."""
        recorder = self._recorder
        if recorder.stopped:
            raise Stop
        chance = recorder._random
        recorder.reset()
        recorder._random = chance
        recorder.restart_clock()

    def call(self, job: Callable[[], T]) -> T:
        """What `job` returns, with its output discarded and its loops guarded."""
        recorder = self._recorder
        recorder.stopped = None
        self.renew()
        try:
            with captured_streams(recorder):
                value = job()
            if recorder.stopped:
                raise Stop
        except (Exception, SystemExit, Stop) as error:
            raise Halted(self._ending(error)) from error
        return value

    def _ending(self, error: BaseException) -> Run:
        recorder = self._recorder
        if recorder.stopped:
            return Run(recorder.stopped, place=recorder.place, question=recorder.question)
        crash, place = self._explain(error)
        return Run("crashed", crash=crash, place=place)
