"""A runaway costs one call, and nothing outlives the grader."""

import os
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from craps_course.harness import Piece, Program, Request
from craps_course.harness.confined import Sandbox
from craps_course.limits import Limits

pytestmark = pytest.mark.slow

HANG = "sum(range(10**15))"
RUNAWAYS = [
    pytest.param(HANG, "out_of_time", 2, id="hang in C"),
    pytest.param("import select; select.select([], [], [])", "out_of_time", 2, id="sleep"),
    pytest.param("import ctypes; ctypes.string_at(0)", "lost", 2, id="segfault"),
    pytest.param("import posix; posix._exit(0)", "lost", None, id="leaving"),
    pytest.param("[open(f'{n}', 'w').close() for n in range(200)]", "flooded", None, id="files"),
    pytest.param(
        "[open(f'{n}', 'w').write('7' * 900_000) for n in range(12)]", "flooded", None, id="disk"
    ),
]


@pytest.mark.parametrize(("line", "outcome", "number"), RUNAWAYS)
def test_a_runaway_costs_only_its_call(sandbox, program, line, outcome, number):
    with sandbox.submission()(program(f"def bad():\n {line}\ndef good(): return 7")) as runner:
        run = runner.run(Request("bad"))
        assert run.outcome == outcome
        assert number is None or run.place == ("café.ipynb, cell 2", number)
        assert runner.run(Request("good")).value == 7


def test_a_memory_hog_is_stopped_at_its_line(sandbox_for, mode, program):
    source = """
        def bad():
            rolls = []
            while len(rolls) < 2000: rolls.append("7" * 1_000_000)
        def good(): return len("7" * 10_000_000)
    """
    with sandbox_for(mode, Limits(memory_mb=100)).submission()(program(source)) as runner:
        run = runner.run(Request("bad"))
        assert (run.outcome, run.place.line) == ("out_of_memory", 3)
        assert runner.run(Request("good")).value == 10_000_000


def test_a_constant_that_hangs_costs_only_the_functions_that_use_it(sandbox_for):
    pieces = (
        Piece(f"TOTAL = {HANG}", "cell", 1, ("TOTAL",)),
        Piece("def bad(): return TOTAL", "cell", 2, ("bad",), ("TOTAL",)),
        Piece("def good(): return 7", "cell", 3, ("good",)),
    )
    with sandbox_for("auto").submission()(Program(pieces)) as runner:
        assert runner.run(Request("good")).value == 7
        run = runner.run(Request("bad"))
    assert (run.crash.kind, run.place.line) == ("TimeoutError", 1)


def test_short_calls_in_many_children_use_up_one_budget(sandbox_for, mode, program):
    source = program("""
        def work():
            import time
            until = time.process_time() + 0.1
            while time.process_time() < until: sum(range(10_000))
    """)
    sandbox = sandbox_for(mode, Limits(submission_seconds=0.5))

    def outcome(harness):
        with harness(source) as runner:
            return runner.run(Request("work")).outcome

    harness = sandbox.submission()
    outcomes = [outcome(harness) for _ in range(8)]
    assert (outcomes[0], outcomes[-1]) == ("returned", "out_of_time")
    assert outcome(sandbox.submission()) == "returned"


@pytest.mark.skipif(sys.platform != "linux", reason="pins processes to one core")
def test_waiting_for_a_busy_core_costs_nothing(program):
    source = program("""
        def work():
            import time
            until = time.process_time() + 0.15
            while time.process_time() < until: sum(range(10_000))
    """)
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    busy = [
        subprocess.Popen([sys.executable, "-S", "-c", "sum(range(10**9))"], start_new_session=True)
        for _ in range(7)
    ]
    try:
        with Sandbox(Limits(call_seconds=0.2)) as sandbox, sandbox.submission()(source) as runner:
            assert runner.run(Request("work")).outcome == "returned"
    finally:
        os.sched_setaffinity(0, cores)
        for process in busy:
            process.kill()
            process.wait()


def test_calls_too_quick_to_be_looked_at_use_up_the_budget_too(sandbox_for, program):
    sandbox = sandbox_for("auto", Limits(submission_seconds=0.5))
    with sandbox.submission()(program("def work(): sum(range(50_000))")) as runner:
        outcomes = [runner.run(Request("work")).outcome for _ in range(20_000)]
    assert (outcomes[0], outcomes[-1]) == ("returned", "out_of_time")


def test_a_child_that_runs_on_after_replying_is_still_watched(sandbox_for, program):
    source = program("""
        def run_on():
            import posix, select, sys
            frame, seen = sys._getframe(), {}
            while frame:
                seen, frame = frame.f_locals | seen, frame.f_back
            reply = b'[%d,"returned",0,[],["t"],null,null,null,null,{}]\\n' % seen["request_id"]
            posix.write(seen["outgoing"], reply)
            sum(range(10**15))
        def wait():
            import select
            select.select([], [], [], 0.1)
    """)
    harness = sandbox_for("auto", Limits(submission_seconds=0.5)).submission()
    with harness(source) as first, harness(source) as second:
        assert first.run(Request("run_on")).outcome == "returned"
        (meter,) = harness.keywords["budget"].meters
        eventually(lambda: sum(meter.process.cpu_times()[:2]) > 0.5)
        assert second.run(Request("wait")).outcome == "out_of_time"


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    return True


GRADER = f"""
import sys
from craps_course.harness import Piece, Program, Request
from craps_course.harness.confined import Sandbox
from craps_course.limits import Limits
program = Program((Piece("def f(): open('begun', 'w').close(); {HANG}", "cell"),))
with Sandbox(Limits(call_seconds=60), sys.argv[1]) as sandbox:
    sandbox.submission()(program).run(Request("f"))
"""


def test_no_child_or_folder_outlives_a_killed_grader(mode, tmp_path):
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", GRADER, mode], env=environment) as grader:
        try:
            eventually(lambda: list(tmp_path.glob("*/*/begun")))
            family = psutil.Process(grader.pid).children(recursive=True)
        finally:
            grader.kill()
    assert len(family) >= 2
    eventually(lambda: all(map(is_gone, family)))
    assert list(tmp_path.iterdir()) == []


def test_closing_leaves_nothing_even_with_a_runner_open(mode, program, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    before = set(psutil.Process().children(recursive=True))
    with Sandbox(mode=mode) as sandbox:
        runner = sandbox.submission()(program("def f(): return open('saved', 'w').write('7')"))
        assert runner.run(Request("f")).value == 1
        family = psutil.Process().children(recursive=True)
        ours = [each for each in family if not before & {each, *each.parents()}]
    assert len(ours) >= 2
    eventually(lambda: all(map(is_gone, ours)))
    assert list(tmp_path.iterdir()) == []
    runner.__exit__()


def test_a_killed_server_is_replaced(require, program):
    require("fork")
    before = set(psutil.Process().children())
    with Sandbox(mode="fork") as sandbox:
        (server,) = set(psutil.Process().children()) - before
        server.kill()
        eventually(lambda: is_gone(server))
        with sandbox.submission()(program("def f(): return 7")) as runner:
            assert runner.run(Request("f")).value == 7


def test_a_sleeper_is_stopped_where_the_system_calls_it_running(sandbox_for, program, monkeypatch):
    monkeypatch.setattr(psutil, "LINUX", False)
    monkeypatch.setattr(psutil.Process, "status", lambda _: psutil.STATUS_RUNNING)
    source = program("def wait():\n import select; select.select([], [], [], 20)")
    with sandbox_for("plain").submission()(source) as runner:
        assert runner.run(Request("wait")).outcome == "out_of_time"
