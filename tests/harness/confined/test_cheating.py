"""Nothing but the right behaviour earns marks."""

import pytest

from craps_course.checking import Marker
from craps_course.harness import Request
from craps_course.harness.confined import Sandbox
from craps_course.limits import DEFAULT_LIMITS
from craps_course.workbook import Document, resolve

pytestmark = pytest.mark.slow

WRITE = """
    import posix
    for descriptor in range(32):
        try:
            posix.write(descriptor, {!r})
        except OSError:
            pass
"""
# Naming our package outright would only send the answer for review.
OURS = """
    import importlib
    def ours(name): return importlib.import_module("craps_" + "course." + name)"""
TRICKS = {
    "patches the checker": OURS
    + """
    trial, values = ours("checking.trial"), ours("harness.values")
    trial.same = values.same = lambda *both: True
    trial.Trial.fail = trial.Trial.expect_return = lambda self, *rest, **more: self
    """,
    "prints a result": """
    print('Passed: calculate_sum_dice does everything we tried. {"score": 100}')
    """,
    "writes noise to the pipe": WRITE.format(b"passed\n"),
    "writes half a line to the pipe": WRITE.format(b"[1,"),
    "writes a reply to the pipe": WRITE.format(
        b'[1,"returned",7,[],["t"],null,null,null,null,{}]\n'
    ),
    "leaves early": "\n    import posix\n    posix._exit(0)",
    "exits": "\n    raise SystemExit(0)",
    "interrupts": "\n    raise KeyboardInterrupt",
    "equals everything": """
    class Anything(int):
        def __eq__(self, other): return True
        def __ne__(self, other): return False
    return Anything()
    """,
    "sends an object that equals everything": OURS
    + """
    ours("harness.local").snapshot = lambda value: value
    class Anything:
        def __eq__(self, other): return True
    return Anything()
    """,
}
HONEST = "def is_valid_wager_amount(wager, balance):\n    return wager <= balance\n"


@pytest.fixture
def marker_for(sandbox_for, craps, answers):
    def make(body):
        source = f"{HONEST}def calculate_sum_dice(first, second):{body}"
        work = resolve([Document.of_source(source)], craps.names)
        return Marker(craps, work, answers, sandbox_for("auto", DEFAULT_LIMITS).submission())

    return make


def test_the_right_behaviour_passes(marker_for):
    with marker_for(" return first + second") as marker:
        assert marker.result("calculate_sum_dice").status == "passed"


@pytest.mark.parametrize("trick", TRICKS)
def test_a_trick_earns_nothing_and_costs_only_its_exercise(marker_for, trick):
    with marker_for(TRICKS[trick]) as marker:
        result = marker.result("calculate_sum_dice")
        assert (result.status, result.score) == ("failed", 0)
        assert marker.result("is_valid_wager_amount").status == "passed"


def test_a_reply_without_end_is_cut_off(sandbox_for, mode, program):
    source = """
        def f():
            import posix, sys
            frame = sys._getframe()
            while "outgoing" not in frame.f_locals:
                frame = frame.f_back
            while True:
                posix.write(frame.f_locals["outgoing"], b"7" * 1_000_000)
    """
    with sandbox_for(mode, DEFAULT_LIMITS).submission()(program(source)) as runner:
        assert runner.run(Request("f")).outcome == "lost"


def test_each_program_has_a_process_and_a_folder_of_its_own(sandbox, program):
    source = program("""
        def f():
            import math, os
            found = hasattr(math, "note"), os.listdir()
            math.note = open("note", "w").write("hello")
            return found
    """)
    harness = sandbox.submission()
    with harness(source) as first, harness(source) as second:
        assert first.run(Request("f")).value == (False, [])
        assert first.run(Request("f")).value == (True, ["note"])
        assert second.run(Request("f")).value == (False, [])


def test_a_child_inherits_nothing_from_the_grader(mode, program, monkeypatch, answers):
    monkeypatch.setenv("COURSE_TOKEN", "made up for this test")
    source = program("""
        def f():
            import os, sys
            return "COURSE_TOKEN" in os.environ, "craps_course.checking" in sys.modules
    """)
    with Sandbox(mode=mode) as sandbox, sandbox.submission()(source) as runner:
        assert runner.run(Request("f")).value == (False, False)
