"""The process that runs one program. It reports what happened, and is told no expected value."""

import faulthandler
import mmap
import os
import random
import signal
import sys
import traceback
from pathlib import Path
from typing import NoReturn

from craps_course.harness.confined import codec
from craps_course.harness.confined.config import ChildConfig
from craps_course.harness.local import LocalRunner
from craps_course.harness.program import Place
from craps_course.harness.request import Request, Run
from craps_course.limits import MB

DUMP_STACK_SIGNAL = getattr(signal, "SIGUSR1", None)
"""Makes a child write its stack, even from inside C code. Windows has no such signal."""


def serve(config: ChildConfig, incoming: int, outgoing: int) -> NoReturn:
    """Report the restrictions, read a program, then answer requests until the pipe closes."""
    try:
        with open(incoming, "rb", closefd=False) as requests, open(outgoing, "wb") as replies:
            replies.write(codec.line((os.getpid(), _isolate(config, outgoing))))
            replies.flush()
            runner = LocalRunner(codec.read_program(requests.readline()), config.limits)
            # Freed when memory runs out, which leaves room to write the reply.
            reserve = mmap.mmap(-1, 4 * MB)
            for text in requests:
                replies.write(_answer(runner, *codec.read_request(text), reserve))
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


def _answer(runner: LocalRunner, request_id: int, request: Request, reserve: mmap.mmap) -> bytes:
    try:
        reply = codec.write_run(request_id, runner.run(request))
    except MemoryError as error:
        reserve.close()
        return codec.write_run(request_id, Run("out_of_memory", place=_place(error, runner)))
    except KeyboardInterrupt as error:
        # No keyboard reaches a child, so the program raised this itself.
        return codec.write_run(request_id, Run("exited", place=_place(error, runner)))
    if len(reply) > codec.longest_reply(runner.limits):
        return codec.write_run(request_id, Run("flooded"))
    return reply


def _place(error: BaseException | None, runner: LocalRunner) -> Place | None:
    """The student's line in this error, or in the one that was being handled when it struck."""
    while error is not None:
        for frame, number in reversed(list(traceback.walk_tb(error.__traceback__))):
            place = Place(frame.f_code.co_filename, number)
            if runner.program.line(place) is not None:
                return place
        error = error.__context__
    return None
