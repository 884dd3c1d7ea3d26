"""Starts Jupyter programs on our own interpreter, leaving the user's Jupyter settings alone."""

import json
import os
import signal
import site
import socket
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from ipykernel.kernelspec import get_kernel_dict

from craps_course.errors import CourseError

LOOPBACK = "127.0.0.1"


@contextmanager
def jupyter_environment() -> Iterator[dict[str, str]]:
    """Environment variables under which the `python3` kernel is this interpreter.

    `JUPYTER_CONFIG_DIR` is an empty folder that lasts as long as the block, so that nothing in
    the user's own configuration can open the server up or be changed by it.
    """
    with tempfile.TemporaryDirectory(prefix="craps-course-") as name:
        folder = Path(name)
        kernel = get_kernel_dict()
        kernel["metadata"]["debugger"] = False
        write_json(folder / "data/kernels/python3/kernel.json", kernel)
        (folder / "config").mkdir()
        yield {
            **os.environ,
            "PATH": ahead_of("PATH", _scripts_folder()),
            "JUPYTER_PATH": ahead_of("JUPYTER_PATH", str(folder / "data")),
            "JUPYTER_CONFIG_DIR": str(folder / "config"),
            "JUPYTER_PREFER_ENV_PATH": "1",
        }


def _scripts_folder() -> str:
    """Where pip put the `craps-course` command."""
    if Path(__file__).is_relative_to(site.getusersitepackages()):
        return sysconfig.get_path("scripts", sysconfig.get_preferred_scheme("user"))
    return sysconfig.get_path("scripts")


def ahead_of(variable: str, folder: str) -> str:
    """A search path with this folder first."""
    return os.pathsep.join(filter(None, (folder, os.environ.get(variable))))


def write_json(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value), encoding="utf-8")


def free_port(asked: int | None, preferred: int = 0) -> int:
    """The port asked for, or else the preferred one, or else any that is free."""
    if asked is not None and not 0 <= asked <= 65535:
        raise CourseError(f"--port takes a number from 0 to 65535, not {asked}.")
    for port in (preferred, 0) if asked is None else (asked,):
        try:
            with socket.create_server((LOOPBACK, port)) as listener:
                return int(listener.getsockname()[1])
        except OSError as error:
            cause = os.strerror(error.errno or 0)
    raise CourseError(f"Port {port} cannot be used: {cause}. Choose another with --port.")


def wait_until_listening(server: "subprocess.Popen[bytes]", port: int) -> None:
    while server.poll() is None:
        try:
            socket.create_connection((LOOPBACK, port), timeout=1).close()
        except OSError:
            time.sleep(0.1)
        else:
            return
    raise CourseError("Jupyter stopped as it was starting. Its own message is above.")


def start_server(
    arguments: Sequence[str], environment: Mapping[str, str], folder: Path
) -> "subprocess.Popen[bytes]":
    """Run `python -m ARGUMENTS` in a folder, without importing a student's `random.py` from it."""
    command = [sys.executable, "-P", "-m", *arguments]
    return subprocess.Popen(command, env=environment, cwd=folder, stdin=subprocess.DEVNULL)


@contextmanager
def stopping(server: "subprocess.Popen[bytes]") -> Iterator[None]:
    """Take Ctrl+C or a request to terminate as the end of the block, and stop the server then."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except KeyboardInterrupt:
        pass
    finally:
        signal.signal(signal.SIGTERM, before)
        server.terminate()
        try:
            server.wait(timeout=15)
        except subprocess.TimeoutExpired:
            server.kill()
            server.wait()
