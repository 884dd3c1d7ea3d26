"""The entry point of the fork server, of a spawned child, and of the sweeper that ends those.

The server and the sweeper each hold a pipe from the grader. However the grader ends, that pipe
closes, and they then kill its children and remove its scratch folders.
"""

import gc
import importlib
import mmap
import os
import shutil
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path

from craps_course.forwarding import SUPPLIED
from craps_course.harness import Piece, Program, Request
from craps_course.harness.confined import codec
from craps_course.harness.confined.child import ChildRunner, serve
from craps_course.harness.confined.config import ChildConfig

_PRELOADED = (
    *(f"craps_course.{name}" for name in SUPPLIED),
    *("math", "string", "textwrap", "typing"),
)
_WARM_UP_SOURCE = """\
def warm_up():
    import random
    for turn in range(20):
        print(input("Roll? "), random.randint(1, 6))
"""
_WARM_UP_SCENARIO = "def report(work): return [{'hand': ['A', 'K'], 'bet': (10, True)}] * 20"


def main(role: str, text: str) -> None:
    config = ChildConfig.parse(text)
    if role == "child":
        serve(config, os.dup(0), os.dup(1))
    try:
        (_fork_on_request if role == "server" else _sweep)(config)
    finally:
        shutil.rmtree(config.folder, ignore_errors=True)
    os._exit(0)


def _fork_on_request(config: ChildConfig) -> None:
    """A folder's name with a socket starts a child there, and the name alone ends it.

    Programs go straight to the children, so none is ever in the memory that the next one copies.
    """
    grader = socket.socket(fileno=0)
    children: dict[bytes, int] = {}
    _warm_up(config)
    try:
        while (message := socket.recv_fds(grader, 64, 1))[0]:
            name, sockets, *_ = message
            scratch = Path(config.folder, name.decode())
            if sockets:
                children[name] = _fork(config, scratch, sockets[0])
            else:
                _end(children.pop(name))
                shutil.rmtree(scratch, ignore_errors=True)
    finally:
        for pid in children.values():
            _end(pid)


def _warm_up(config: ChildConfig) -> None:
    """Do once what every child would otherwise do for itself."""
    from craps_course.harness.confined.restrictions import prepare_restrictions

    prepare_restrictions(config)
    for name in _PRELOADED:
        importlib.import_module(name)
    program = codec.write_program(Program((Piece(_WARM_UP_SOURCE, "warm_up", names=("warm_up",)),)))
    call = Request("warm_up", typed=("yes",) * 20, seed=0)
    scenario = Request(scenario=_WARM_UP_SCENARIO, reaches=("warm_up",))
    requests = [codec.write_request(0, request) for request in (call, scenario, scenario)]
    with mmap.mmap(-1, 1) as reserve:
        for _ in range(10):
            runner = ChildRunner(program, config.limits)
            for request in requests:
                runner.answer(request, reserve)
    # A collection in a child would otherwise touch, and so copy, every page of ours.
    gc.freeze()
    # Each request's classes are cycles, and would set off a collection every few requests.
    gc.set_threshold(10_000)


def _fork(config: ChildConfig, scratch: Path, channel: int) -> int:
    if pid := os.fork():
        os.close(channel)
        return pid
    try:
        os.setpgid(0, 0)
        os.chdir(scratch)
        serve(config, channel, channel)
    finally:
        os._exit(1)


def _end(pid: int) -> None:
    kill(pid)
    os.waitpid(pid, 0)


def kill(pid: int) -> None:
    """End a child, and anything that it started where the system let it."""
    with suppress(OSError):
        os.kill(pid, getattr(signal, "SIGKILL", signal.SIGTERM))
    if hasattr(os, "killpg"):
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)


def _sweep(config: ChildConfig) -> None:
    """Kill the spawned children left when stdin closes. An id arrives at its start and its end."""
    living: set[int] = set()
    for text in sys.stdin:
        living ^= {int(text)}
    for pid in living:
        kill(pid)
