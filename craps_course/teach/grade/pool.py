"""Worker processes on this machine. Losing one costs only the submission that it held.

The standard library's pools cannot do this: one death breaks or hangs every job in them.
"""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Self

from craps_course.errors import CourseError
from craps_course.teach.grade.submission import ungraded
from craps_course.teach.grade.task import Executor, Job, Outcome, Task
from craps_course.teach.grade.worker import Grader, MakeGrader, serve

PATIENCE = 10
"""The clock is only a backstop: a worker gets this many times a submission's CPU seconds."""


class Worker:
    """One process, which is started afresh after a loss."""

    def __init__(self, task: Task, core: int | None = None, grader: MakeGrader = Grader) -> None:
        self.task, self._core, self._grader = task, core, grader
        self._start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.pipe.close()
        self._end(grace=2)

    def grade(self, job: Job) -> Outcome:
        self.give(job)
        return self.take()

    def give(self, job: Job) -> None:
        if not self._process.is_alive() and self._ready:
            self.pipe.close()
            self._start()
        if not self._ready:
            self._await_start()
        self._student_id = job.student_id
        self.deadline = time.monotonic() + PATIENCE * max(self.task.limits.submission_seconds, 30)
        with suppress(OSError):  # `take` will find the pipe closed.
            self.pipe.send(job)

    def take(self) -> Outcome:
        with suppress(EOFError, OSError):
            if self.pipe.poll(max(0, self.deadline - time.monotonic())):
                outcome: Outcome = self.pipe.recv()
                return outcome
        self._end(grace=1)
        exercises = self.task.exercises(self.task.load_unit())
        record = ungraded(self._student_id, exercises, self._cause())
        return Outcome(self._student_id, record, missing=self._missing)

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=serve, args=(self.task, theirs, self._grader))
        with _safe_path():
            self._process.start()
        theirs.close()
        if sys.platform == "linux" and self._core is not None and self._process.pid:
            with suppress(OSError):
                os.sched_setaffinity(self._process.pid, {self._core})
        self._ready = False

    def _await_start(self) -> None:
        """A failure here is nobody's submission's fault, so it stops the run."""
        try:
            greeting = self.pipe.recv()
        except (EOFError, OSError):
            raise CourseError("A grading process ended before it had started.") from None
        if isinstance(greeting, CourseError):
            raise greeting
        self._missing: tuple[str, ...] = greeting
        self._ready = True

    def _end(self, grace: float) -> None:
        self._process.join(grace)
        self._process.kill()
        self._process.join()

    def _cause(self) -> str:
        out_of_cpu = hasattr(signal, "SIGPROF") and self._process.exitcode == -signal.SIGPROF
        if out_of_cpu or time.monotonic() >= self.deadline:
            return (
                "Reading or judging the work took longer than the limits call_seconds and "
                "submission_seconds allow."
            )
        return "The process that was grading this submission crashed."


@contextmanager
def _safe_path() -> Iterator[None]:
    """A new Python imports from the current folder first, where `signal.py` may be a student's."""
    before = os.environ.get("PYTHONSAFEPATH")
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        if before is None:
            del os.environ["PYTHONSAFEPATH"]
        else:
            os.environ["PYTHONSAFEPATH"] = before


def in_processes(count: int, grader: MakeGrader = Grader) -> Executor:
    """An executor with at most this many workers."""

    def execute(task: Task, jobs: Iterable[Job]) -> Iterator[Outcome]:
        workers = [Worker(task, core, grader) for core in _cores_for(count)]
        try:
            yield from _share_out(workers, iter(jobs))
        finally:
            for worker in workers:
                worker.pipe.close()
            for worker in workers:
                worker.__exit__()

    return execute


def _share_out(workers: list[Worker], jobs: Iterator[Job]) -> Iterator[Outcome]:
    busy = []
    for worker, first in zip(workers, jobs, strict=False):
        worker.give(first)
        busy.append(worker)
    waiting = next(jobs, None)
    while busy:
        worker = _next_done(busy)
        outcome = worker.take()
        busy.remove(worker)
        if waiting is not None:
            # Storing the outcome and reading the next job then overlap with the grading.
            worker.give(waiting)
            busy.append(worker)
        yield outcome
        waiting = next(jobs, None)


def _next_done(busy: list[Worker]) -> Worker:
    """A worker that has answered, died or run out of time."""
    soonest = min(busy, key=lambda worker: worker.deadline)
    ready = wait([worker.pipe for worker in busy], max(0, soonest.deadline - time.monotonic()))
    return next((worker for worker in busy if worker.pipe in ready), soonest)


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _cores_for(count: int) -> Sequence[int | None]:
    """A core each, if the workers are to fill the machine.

    A worker and its children take turns hundreds of times a submission, and on one core that
    costs about a fifth less CPU time. With cores to spare, the system chooses better.
    """
    if sys.platform == "linux" and count == core_count():
        return sorted(os.sched_getaffinity(0))
    return [None] * count
