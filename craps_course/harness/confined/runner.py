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
from craps_course.harness.confined.child import DUMP_STACK_SIGNAL
from craps_course.harness.confined.links import CHUNK, TICK, Link
from craps_course.harness.confined.meter import Budget, Meter
from craps_course.harness.confined.stack import LAST_FRAME, student_frames, without_fatal_piece
from craps_course.harness.program import Program
from craps_course.harness.request import Outcome, Request, Run
from craps_course.limits import Limits

START_SECONDS = 120
STACK_SECONDS = 1
_FATAL = ("out_of_time", "out_of_memory", "lost")


class Child(NamedTuple):
    link: Link
    process: psutil.Process
    scratch: Path
    restrictions: list[str]


def wait_until_ready(link: Link, scratch: Path) -> Child:
    """Wait for a new child's first line, which is trusted since it has no student code yet."""
    text = b""
    for _ in range(int(START_SECONDS / TICK)):
        data = link.receive()
        text += data or b""
        if data == b"":
            break
        if text.endswith(b"\n"):
            pid, restrictions = json.loads(text)
            return Child(link, link.process(pid), scratch, restrictions)
    link.close()
    raise CourseError("A process for running student code could not be started.")


class _Ended(Exception):
    """The child must go. `received` is what it had written of its reply, or of its stack."""

    def __init__(self, outcome: Outcome, received: bytes = b"") -> None:
        self.outcome, self.received = outcome, received


class ConfinedRunner:
    def __init__(
        self, program: Program, limits: Limits, budget: Budget, start: Callable[[], Child]
    ) -> None:
        self._program, self._limits, self._budget, self._start = program, limits, budget, start
        self._longest = codec.longest_reply(limits)
        self._request_id = secrets.randbits(30)
        self._child: tuple[Link, Meter] | None = None
        self._scenarios: dict[str, str] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._stop_child()

    def run(self, request: Request) -> Run:
        while self._budget.seconds > 0:
            try:
                return self._run(request)
            except _Ended as ended:
                stack = self._read_stack(ended)
                self._stop_child()
                before = self._program
                self._program = without_fatal_piece(before, stack, ended.outcome)
                if self._program == before:
                    frames = student_frames(stack, before)
                    return Run(ended.outcome, place=frames[0][0] if frames else None)
        return Run("out_of_time")

    def _run(self, request: Request) -> Run:
        self._request_id += 1
        if self._child is None:
            self._scenarios.clear()
        message = codec.write_request(self._request_id, request, self._scenarios)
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
            self._stop_child()
        elif run.outcome in _FATAL:
            self._stop_child()
        return run

    def _receive(self, link: Link, meter: Meter) -> bytes:
        received = bytearray()
        while True:
            data = link.receive()
            received += data or b""
            if data == b"" or len(received) > self._longest:
                raise _Ended("lost", bytes(received[:CHUNK]))
            if data and b"\n" in data:
                meter.end_call()
                return bytes(received)
            if outcome := meter.exceeded_limit():
                raise _Ended(outcome, bytes(received[:CHUNK]))

    def _read(self, reply: bytes, request: Request) -> Run:
        if len(reply) < CHUNK:
            run = codec.read_run(reply, self._request_id, request)
        else:
            # A long reply costs us more to read than it cost the child to write.
            began = time.thread_time()
            run = codec.read_run(reply, self._request_id, request)
            self._budget.seconds -= time.thread_time() - began
        if run is None:
            raise _Ended("lost", reply[:CHUNK])
        return run

    def _read_stack(self, ended: _Ended) -> bytes:
        """The child's stack. One that crashed is writing it already, and a stuck one is asked."""
        assert self._child is not None
        link, meter = self._child
        received = ended.received
        if ended.outcome != "lost" and DUMP_STACK_SIGNAL:
            with suppress(psutil.Error):
                meter.process.send_signal(DUMP_STACK_SIGNAL)
        elif not received.startswith((b"Fatal", b"Windows fatal")):
            return b""
        silence = 0.0
        while silence < STACK_SECONDS and LAST_FRAME not in received and len(received) < CHUNK:
            data = link.receive()
            if data == b"":
                break
            received += data or b""
            silence += TICK if data is None else TICK / 100
        return received

    def _stop_child(self) -> None:
        if self._child is not None:
            (link, meter), self._child = self._child, None
            meter.close()
            link.close()


def _send(link: Link, meter: Meter, message: bytes) -> None:
    try:
        while message := message[link.send(message) :]:
            if outcome := meter.exceeded_limit():
                raise _Ended(outcome)
    except OSError:
        raise _Ended("lost") from None
