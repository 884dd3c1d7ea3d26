"""Runs one program's requests in a child, and gives the next request a new one if it is lost."""

import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

import psutil

from craps_course.errors import CourseError
from craps_course.harness.confined import codec
from craps_course.harness.confined.child import WHERE_ARE_YOU
from craps_course.harness.confined.links import CHUNK, TICK, Link
from craps_course.harness.confined.meter import Budget, Meter
from craps_course.harness.confined.stack import LAST_FRAME, defused, student_frames
from craps_course.harness.program import Program
from craps_course.harness.request import Outcome, Request, Run
from craps_course.limits import Limits

START_SECONDS = 120
STACK_SECONDS = 1
_SPOILT = ("out_of_time", "out_of_memory", "lost")


class Child(NamedTuple):
    link: Link
    process: psutil.Process
    scratch: Path
    walls: list[str]


def greet(link: Link, scratch: Path) -> Child:
    """Wait for a new child's first line, which can be believed: it has no student code yet."""
    text = b""
    for _ in range(int(START_SECONDS / TICK)):
        data = link.receive()
        text += data or b""
        if data == b"":
            break
        if text.endswith(b"\n"):
            pid, walls = json.loads(text)
            return Child(link, link.process(pid), scratch, walls)
    link.close()
    raise CourseError("A process for running student code could not be started.")


class _Ended(Exception):
    """The child must go. `heard` is what it had written of its reply, or of its stack."""

    def __init__(self, outcome: Outcome, heard: bytes = b"") -> None:
        self.outcome, self.heard = outcome, heard


class ConfinedRunner:
    def __init__(
        self, program: Program, limits: Limits, budget: Budget, start: Callable[[], Child]
    ) -> None:
        self._program, self._limits, self._budget, self._start = program, limits, budget, start
        self._longest = codec.longest_reply(limits)
        self._ticket = secrets.randbits(30)
        self._child: tuple[Link, Meter] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._dismiss()

    def run(self, request: Request) -> Run:
        while self._budget.seconds > 0:
            try:
                return self._run(request)
            except _Ended as ended:
                stack = self._last_words(ended)
                self._dismiss()
                before = self._program
                self._program = defused(before, stack, ended.outcome)
                if self._program == before:
                    frames = student_frames(stack, before)
                    return Run(ended.outcome, place=frames[0][0] if frames else None)
        return Run("out_of_time")

    def _run(self, request: Request) -> Run:
        self._ticket += 1
        message = codec.write_request(self._ticket, request)
        if self._child is None:
            message = codec.write_program(self._program) + message
            child = self._start()
            meter = Meter(child.process, child.scratch, self._limits, self._budget)
            self._child = child.link, meter
        link, meter = self._child
        meter.start_call()
        _send(link, meter, message)
        run = self._read(self._receive(link, meter), request)
        if meter.scratch_is_full():
            run = Run("flooded")
            self._dismiss()
        elif run.outcome in _SPOILT:
            self._dismiss()
        return run

    def _receive(self, link: Link, meter: Meter) -> bytes:
        heard = bytearray()
        while True:
            data = link.receive()
            heard += data or b""
            if data == b"" or len(heard) > self._longest:
                raise _Ended("lost", bytes(heard[:CHUNK]))
            if data and b"\n" in data:
                meter.end_call()
                return bytes(heard)
            if outcome := meter.verdict():
                raise _Ended(outcome, bytes(heard[:CHUNK]))

    def _read(self, reply: bytes, request: Request) -> Run:
        if len(reply) < CHUNK:
            run = codec.read_run(reply, self._ticket, request)
        else:
            # A long reply costs us more to read than it cost the child to write.
            began = time.thread_time()
            run = codec.read_run(reply, self._ticket, request)
            self._budget.seconds -= time.thread_time() - began
        if run is None:
            raise _Ended("lost", reply[:CHUNK])
        return run

    def _last_words(self, ended: _Ended) -> bytes:
        """The child's stack. One that crashed is writing it already, and a stuck one is asked."""
        assert self._child is not None
        link, meter = self._child
        heard = ended.heard
        if ended.outcome != "lost" and WHERE_ARE_YOU:
            with suppress(psutil.Error):
                meter.process.send_signal(WHERE_ARE_YOU)
        elif not heard.startswith((b"Fatal", b"Windows fatal")):
            return b""
        silence = 0.0
        while silence < STACK_SECONDS and LAST_FRAME not in heard and len(heard) < CHUNK:
            data = link.receive()
            if data == b"":
                break
            heard += data or b""
            silence += TICK if data is None else TICK / 100
        return heard

    def _dismiss(self) -> None:
        if self._child is not None:
            (link, meter), self._child = self._child, None
            meter.close()
            link.close()


def _send(link: Link, meter: Meter, message: bytes) -> None:
    try:
        while message := message[link.send(message) :]:
            if outcome := meter.verdict():
                raise _Ended(outcome)
    except OSError:
        raise _Ended("lost") from None
