"""Children that are each a new interpreter: bare on macOS and Windows, or inside bubblewrap."""

import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

import psutil

from craps_course.harness.confined.config import ChildConfig, environment, interpreter
from craps_course.harness.confined.links import CHUNK, TICK
from craps_course.harness.confined.server import kill


class Spawner:
    def __init__(self, config: ChildConfig, bubblewrap: str | None = None) -> None:
        self._config, self._bubblewrap = config, bubblewrap
        self._sweeper = _start(config.command("sweeper"), Path(Path(config.folder).anchor))

    def launch(self, scratch: Path) -> "SpawnedChild":
        command = self._config.command("child")
        if self._bubblewrap:
            command = [self._bubblewrap, *_bubblewrap_options(self._config, str(scratch)), *command]
        return SpawnedChild(_start(command, scratch), scratch, self)

    def tell_sweeper(self, pid: int) -> None:
        assert self._sweeper.stdin
        with suppress(OSError, ValueError):
            self._sweeper.stdin.write(b"%d\n" % pid)

    def close(self) -> None:
        self._sweeper.communicate()


def _start(command: list[str], folder: Path) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        command,
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=folder,
        env=environment(),
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _bubblewrap_options(config: ChildConfig, scratch: str) -> list[str]:
    """Options for a world that holds only Python and the scratch folder."""
    options = ["--unshare-all", "--die-with-parent", "--cap-drop", "ALL"]
    for path in (*config.readable, interpreter()):
        options += ["--ro-bind", path, path]
    options += ["--dev-bind", os.devnull, os.devnull, "--bind", scratch, scratch]
    return [*options, "--remount-ro", "/", "--chdir", scratch]


class SpawnedChild:
    """Windows cannot wait on a pipe for a set time, so a thread waits on each."""

    def __init__(self, child: subprocess.Popen[bytes], scratch: Path, spawner: Spawner) -> None:
        self._child, self._scratch, self._spawner = child, scratch, spawner
        spawner.tell_sweeper(child.pid)
        self._to_send: SimpleQueue[bytes] = SimpleQueue()
        self._received: SimpleQueue[bytes] = SimpleQueue()
        self._wanted: SimpleQueue[bool] = SimpleQueue()
        self._wanted.put(True)
        Thread(target=self._write, args=[child.stdin], daemon=True).start()
        Thread(target=self._read, args=[child.stdout], daemon=True).start()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while data := self._to_send.get():
                while data:
                    data = data[pipe.write(data) :]

    def _read(self, pipe: IO[bytes]) -> None:
        # One chunk at a time, so that a flood waits in the child and not in our memory.
        with pipe:
            while self._wanted.get():
                self._received.put(pipe.read(CHUNK))

    def send(self, data: bytes) -> int:
        self._to_send.put(data)
        return len(data)

    def receive(self) -> bytes | None:
        try:
            data = self._received.get(timeout=TICK)
        except Empty:
            return None
        self._wanted.put(True)
        return data

    def process(self, claimed: int) -> psutil.Process:
        started = psutil.Process(self._child.pid)
        # Inside bubblewrap the child is a descendant, and knows itself by another number.
        return started if claimed == started.pid else started.children(recursive=True)[-1]

    def close(self) -> None:
        kill(self._child.pid)
        self._spawner.tell_sweeper(self._child.pid)
        self._child.wait()
        self._to_send.put(b"")
        self._wanted.put(False)
        shutil.rmtree(self._scratch, ignore_errors=True)
