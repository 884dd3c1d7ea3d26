"""Grades jobs one after another, in a process that the run can afford to lose."""

import gc
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from multiprocessing.connection import Connection
from pathlib import Path

from craps_course.checking import Marker, load_answers
from craps_course.errors import CourseError
from craps_course.harness.confined import Sandbox
from craps_course.limits import MB
from craps_course.teach.grade.submission import ReadSubmission, mark_work, read_submission, ungraded
from craps_course.teach.grade.task import Job, Outcome, Task
from craps_course.teach.grade.writing import full_disk, is_full
from craps_course.teach.marking.answers import written_marks
from craps_course.workbook import Work, resolve

CALLS_TO_READ = 5
"""Reading a submission may take as much CPU time as this many calls."""


class Grader:
    def __init__(self, task: Task, sandbox: Sandbox) -> None:
        self.limits, self.sandbox = task.limits, sandbox
        self.unit = task.load_unit()
        self.exercises = task.exercises(self.unit)
        self.questions = task.asked
        self.answers = load_answers(task.solutions, self.unit)

    def grade(self, job: Job) -> Outcome:
        """A submission that takes too long to read or judge ends this process."""
        try:
            return self._grade(job)
        except MemoryError:
            cause = f"Reading the work went over the limit memory_mb = {self.limits.memory_mb:g}."
        except Exception as error:
            cause = f"Our grader broke on this submission, with {type(error).__name__}."
        record = ungraded(job.student_id, self.exercises, cause)
        return Outcome(job.student_id, record, "", self.sandbox.missing)

    def _grade(self, job: Job) -> Outcome:
        limits = self.limits
        with _cpu_limit(CALLS_TO_READ * limits.call_seconds), _memory_limit(limits.memory_mb):
            lessons = self.answers.documents
            submission = read_submission(job.files, self.unit, limits, job.refused, lessons)
            written = written_marks(self.questions, self.unit, submission, job.files)
            fingerprint = submission.fingerprint + "".join(m.status + m.version for m in written)
            if fingerprint == job.known:
                return Outcome(job.student_id, None, fingerprint, self.sandbox.missing)
            work = resolve(submission.documents, self.unit.names)
        # The student's code is timed in the sandbox. This times our reading of what it printed.
        with _cpu_limit(CALLS_TO_READ * limits.call_seconds + limits.submission_seconds):
            outcome = self.judge(job, submission, work)
        assert outcome.record is not None
        record = replace(outcome.record, marks=(*outcome.record.marks, *written))
        # A check may have broken on something passing, such as a full disk.
        settled = not any(mark.ours for mark in record.marks)
        return outcome._replace(record=record, fingerprint=fingerprint if settled else "")

    def judge(self, job: Job, submission: ReadSubmission, work: Work) -> Outcome:
        marker = Marker(self.unit, work, self.answers, self.sandbox.submission())
        record = mark_work(job.student_id, submission, marker, self.exercises)
        return Outcome(job.student_id, record, missing=self.sandbox.missing)


MakeGrader = Callable[[Task, Sandbox], Grader]


def serve(task: Task, pipe: Connection, make_grader: MakeGrader) -> None:
    """Sends the protections that are off, or why it cannot start. Then answers each job."""
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        try:
            with Sandbox(task.limits, private=(task.solutions, *task.private)) as sandbox:
                grader = make_grader(task, sandbox)
                # Syntax trees would set off collections that look through all that is loaded.
                gc.freeze()
                gc.set_threshold(100_000)
                pipe.send(sandbox.missing)
                while True:
                    pipe.send(grader.grade(pipe.recv()))
        except CourseError as error:
            pipe.send(error)
        except OSError as error:
            if not is_full(error):
                raise
            pipe.send(full_disk(Path(error.filename or "the temporary folder")))
    gc.freeze()  # The run waits for this process to end, and a last collection is slow.


@contextmanager
def _cpu_limit(seconds: float) -> Iterator[None]:
    """The signal is left to kill us, since a handler would not run while Python's parser does."""
    if sys.platform == "win32":
        yield
        return
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


@contextmanager
def _memory_limit(megabytes: float) -> Iterator[None]:
    if sys.platform != "linux":
        yield
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_AS)
    used = int(Path("/proc/self/statm").read_bytes().split()[0]) * resource.getpagesize()
    wanted = used + int(megabytes * MB)
    unlimited = soft == resource.RLIM_INFINITY
    resource.setrlimit(resource.RLIMIT_AS, (wanted if unlimited else min(wanted, soft), hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, (soft, hard))
