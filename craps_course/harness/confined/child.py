"""The process that runs one program. It reports what happened, and is told no expected value."""

import faulthandler
import marshal
import mmap
import os
import random
import signal
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import CodeType
from typing import Any, NoReturn

from craps_course.harness.confined import codec
from craps_course.harness.confined.config import ChildConfig
from craps_course.harness.local import LocalRunner, load_scenario
from craps_course.harness.program import Piece, Place
from craps_course.harness.request import Request, Run
from craps_course.limits import MB, Limits

DUMP_STACK_SIGNAL = getattr(signal, "SIGUSR1", None)
"""Makes a child write its stack, even from inside C code. Windows has no such signal."""


class ChildRunner(LocalRunner):
    """Runs what comes down the pipe, with the code that the grader has compiled for it."""

    def __init__(self, message: bytes, limits: Limits) -> None:
        program, self._sent = codec.read_program(message)
        self._scenarios: dict[str, bytes] = {}
        super().__init__(program, limits)

    def answer(self, message: bytes, reserve: mmap.mmap) -> bytes:
        request_id, request, code = codec.read_request(message)
        if code:
            self._scenarios[request.scenario] = code
        try:
            reply = codec.write_run(request_id, self.run(request))
        except MemoryError as error:
            reserve.close()
            return codec.write_run(request_id, Run("out_of_memory", place=_place(error, self)))
        except KeyboardInterrupt as error:
            # No keyboard reaches a child, so the program raised this itself.
            return codec.write_run(request_id, Run("exited", place=_place(error, self)))
        if len(reply) > codec.longest_reply(self.limits):
            return codec.write_run(request_id, Run("flooded"))
        return reply

    def _arguments(self, request: Request) -> tuple[Any, ...]:
        return request.args  # These are copies already.

    def _compile(self, piece: Piece) -> CodeType:
        compiled = self._sent[id(piece)]
        return marshal.loads(compiled) if compiled else super()._compile(piece)

    def _scenario(self, source: str) -> Callable[..., Any]:
        return load_scenario(source, self._scenarios.get(source, b""))


def serve(config: ChildConfig, incoming: int, outgoing: int) -> NoReturn:
    """Report the restrictions, read a program, then answer requests until the pipe closes."""
    try:
        with open(incoming, "rb", closefd=False) as requests, open(outgoing, "wb") as replies:
            replies.write(codec.line((os.getpid(), _isolate(config, outgoing))))
            replies.flush()
            runner = ChildRunner(codec.next_message(requests), config.limits)
            # Freed when memory runs out, which leaves room to write the reply.
            reserve = mmap.mmap(-1, 4 * MB)
            while message := codec.next_message(requests):
                replies.write(runner.answer(message, reserve))
                replies.flush()
    finally:
        os._exit(0)


def _isolate(config: ChildConfig, outgoing: int) -> list[str]:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    os.close(nowhere)
    os.environ.update(dict.fromkeys(("HOME", "TMPDIR", "TEMP"), str(Path.cwd())))
    sys.dont_write_bytecode = True
    random.seed(0)
    faulthandler.enable(outgoing, all_threads=False)
    if DUMP_STACK_SIGNAL:
        faulthandler.register(DUMP_STACK_SIGNAL, outgoing, all_threads=False)
    if not config.restrictions:
        return []
    from craps_course.harness.confined.restrictions import apply_restrictions

    return apply_restrictions(config)


def _place(error: BaseException | None, runner: LocalRunner) -> Place | None:
    """The student's line in this error, or in the one that was being handled when it struck."""
    while error is not None:
        for frame, number in reversed(list(traceback.walk_tb(error.__traceback__))):
            place = Place(frame.f_code.co_filename, number)
            if runner.program.line(place) is not None:
                return place
        error = error.__context__
    return None
