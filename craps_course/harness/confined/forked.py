"""Children forked from a warm server, which is the quick way and the usual one on Linux."""

import socket
import struct
import subprocess
from contextlib import suppress
from pathlib import Path

import psutil

from craps_course.harness.confined.config import ChildConfig, environment
from craps_course.harness.confined.links import CHUNK, TICK

_TIMEOUT = struct.pack("ll", 0, int(TICK * 1e6))


class ForkServer:
    def __init__(self, config: ChildConfig) -> None:
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            # In a session of its own, it lives to clear up after a signal to the grader's group.
            self._server = subprocess.Popen(
                config.command("server"),
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                cwd="/",
                env=environment(),
                start_new_session=True,
            )

    def launch(self, scratch: Path) -> "ForkedChild":
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self._control, [scratch.name.encode()], [theirs.fileno()])
        return ForkedChild(ours, self._control, scratch.name)

    def close(self) -> None:
        # Closing alone would not do: a forked copy of the grader may hold this socket too.
        with self._control, suppress(OSError):
            self._control.shutdown(socket.SHUT_RDWR)
        self._server.wait()


class ForkedChild:
    def __init__(self, channel: socket.socket, control: socket.socket, name: str) -> None:
        self._channel, self._control, self._name = channel, control, name
        # The kernel's own timeouts save the extra system call that Python's would make each time.
        for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
            channel.setsockopt(socket.SOL_SOCKET, option, _TIMEOUT)

    def send(self, data: bytes) -> int:
        try:
            return self._channel.send(data, socket.MSG_NOSIGNAL)
        except BlockingIOError:
            return 0

    def receive(self) -> bytes | None:
        try:
            return self._channel.recv(CHUNK)
        except BlockingIOError:
            return None
        except ConnectionError:
            return b""

    def process(self, claimed: int) -> psutil.Process:
        # The server reaps a child only when told to, so this id cannot pass to another process.
        return psutil.Process(claimed)

    def close(self) -> None:
        self._channel.close()
        with suppress(OSError):
            self._control.send(self._name.encode(), socket.MSG_NOSIGNAL)
