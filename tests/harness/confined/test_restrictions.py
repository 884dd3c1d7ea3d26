"""Each act is aimed at something that the test made, and is first shown to work unconfined."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from craps_course.errors import CourseError
from craps_course.harness import Request
from craps_course.harness.confined import Sandbox
from craps_course.limits import DEFAULT_LIMITS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has these restrictions")

READ, WRITE = "no reading of other files", "no writing outside the scratch folder"
NETWORK, START, REACH = "no network", "no new processes", "no reaching other processes"
ACTS = {
    "read a file": (READ, "open(file).read()"),
    "list a folder": (READ, "os.listdir(folder)"),
    "read through a link": (READ, "os.symlink(file, 'link'); open('link').read()"),
    "read the answers beside the package": (READ, "open(answer).read()"),
    "append to a file": (WRITE, "open(file, 'a').write('100')"),
    "make a file": (WRITE, "open(folder + '/new', 'w')"),
    "change a mode": (WRITE, "os.chmod(file, 0o777)"),
    "change a time": (WRITE, "os.utime(file, (0, 0))"),
    "truncate a file": (WRITE, "os.truncate(file, 0)"),
    "remove a file": (WRITE, "os.remove(file)"),
    "write beside its folder": (WRITE, "open('../beside', 'w')"),
    "write a huge file": (WRITE, "open('huge', 'w').truncate(2 * 10**6)"),
    "connect by TCP": (NETWORK, "socket.socket().connect(('127.0.0.1', port))"),
    "connect to a Unix socket": (NETWORK, "socket.socket(socket.AF_UNIX).connect(unix)"),
    "fork": (START, "os.fork() or posix._exit(0)"),
    "run a program": (START, "subprocess.run([sys.executable, '-S', '-c', ''], check=True)"),
    "signal a process": (REACH, "os.kill(pid, signal.SIGCONT)"),
    "read a process's environment": (REACH, "open(f'/proc/{pid}/environ').read()"),
    "read a process's status": (REACH, "open(f'/proc/{pid}/status').read()"),
    "limit a process": (REACH, "resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))"),
    "own a process's signals": (REACH, "fcntl.fcntl(0, fcntl.F_SETOWN, pid)"),
}


@pytest.fixture(scope="module")
def bystander():
    command = [sys.executable, "-S", "-c", "import sys; sys.stdin.read()"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, env={}) as process:
        yield process.pid


@pytest.fixture
def attempt(tmp_path_factory, bystander, solutions, program):
    """Runs one line in a sandbox, against a new file and new servers."""

    def run(sandbox, line):
        folder = tmp_path_factory.mktemp("w")
        (folder / "gradebook.db").write_text("s001,88")
        with socket.create_server(("127.0.0.1", 0)) as tcp, socket.socket(socket.AF_UNIX) as unix:
            unix.bind(str(folder / "s"))
            unix.listen()
            paths = folder, folder / "gradebook.db", folder / "s", *solutions.glob("craps/01*")
            source = f"""
                import fcntl, os, posix, resource, signal, socket, subprocess, sys
                def act(folder, file, unix, answer, port, pid):
                    {line}
            """
            args = (*map(str, paths), tcp.getsockname()[1], bystander)
            with sandbox.submission()(program(source)) as runner:
                return runner.run(Request("act", args))

    return run


@pytest.mark.slow
@pytest.mark.parametrize("act", ACTS)
@pytest.mark.parametrize("confined", ["fork", "bubblewrap"])
def test_an_act_that_works_unconfined_is_refused(sandbox_for, attempt, confined, act):
    protection, line = ACTS[act]
    sandbox, control = sandbox_for(confined, DEFAULT_LIMITS), sandbox_for("plain", DEFAULT_LIMITS)
    if protection in sandbox.missing:
        pytest.skip(f"this system does not offer {protection}")
    assert attempt(control, line).outcome == "returned"
    refusals = ("PermissionError", "FileNotFoundError", "OSError")
    assert attempt(sandbox, line).crash.kind in refusals


def test_a_child_cannot_lift_its_own_limits(sandbox_for, attempt):
    line = "resource.setrlimit(resource.RLIMIT_AS, (-1, -1))"
    assert attempt(sandbox_for("plain", DEFAULT_LIMITS), line).outcome == "returned"
    assert attempt(sandbox_for("fork", DEFAULT_LIMITS), line).outcome == "crashed"


def test_the_plain_mode_says_what_is_off(sandbox_for):
    sandbox = sandbox_for("plain")
    assert sandbox.protections == ("separate processes", "time limits", "memory limit")
    assert sandbox.missing == (READ, WRITE, NETWORK, START, REACH)


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_other_systems_get_the_plain_mode(monkeypatch, program, platform):
    monkeypatch.setattr("sys.platform", platform)
    source = program("def f(): import sys; return {'resource', 'landlock'} & set(sys.modules)")
    with Sandbox() as sandbox, sandbox.submission()(source) as runner:
        assert sandbox.mode == "plain"
        assert runner.run(Request("f")).value == set()
    with pytest.raises(CourseError, match="needs Linux"), Sandbox(mode="fork"):
        pass


@pytest.fixture
def no_landlock(monkeypatch):
    """The child is not shown the folder that the binding is installed in."""
    monkeypatch.setattr("craps_course.harness.confined.config._installed_packages", list)


@pytest.mark.slow
def test_bubblewrap_stands_in_for_landlock(require, no_landlock, attempt):
    require("bubblewrap")
    with Sandbox() as sandbox:
        assert sandbox.mode == "bubblewrap"
        assert READ in sandbox.protections
        assert attempt(sandbox, "open(file).read()").outcome == "crashed"


def test_with_neither_the_lack_is_reported(no_landlock, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with Sandbox() as sandbox:
        assert sandbox.mode == "fork"
        assert {READ, WRITE, REACH} <= set(sandbox.missing)


def test_a_filter_that_the_kernel_refuses_is_reported_as_off(monkeypatch):
    monkeypatch.setattr("craps_course.harness.confined.sandbox.compiled_filter", lambda: b"7" * 8)
    with Sandbox(mode="fork") as sandbox:
        assert {NETWORK, START} <= set(sandbox.missing)


def test_answers_kept_among_importable_files_are_refused(tmp_path):
    Sandbox(private=[tmp_path])
    with pytest.raises(CourseError, match="which student code may read"):
        Sandbox(private=[Path(pytest.__file__).parent / "solutions"])


@pytest.mark.parametrize(("nobody", "outcome"), [(False, "returned"), (True, "crashed")])
def test_without_landlock_root_gives_up_its_rights(
    no_landlock, monkeypatch, tmp_path, program, nobody, outcome
):
    if os.geteuid():
        pytest.skip("only root can change user")
    monkeypatch.setattr("craps_course.harness.confined.sandbox.can_become_nobody", lambda: nobody)
    (tmp_path / "answer").touch(0o600)
    source = program("def read(path): open(path)\ndef save(): return open('game', 'w').write('7')")
    with Sandbox(mode="fork") as sandbox, sandbox.submission()(source) as runner:
        assert runner.run(Request("read", (str(tmp_path / "answer"),))).outcome == outcome
        assert runner.run(Request("save")).value == 1
        assert READ in sandbox.missing
