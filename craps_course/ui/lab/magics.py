"""The cell magics `%%pytest` and `%%bug_hunt`. Each treats its cell as a file of tests."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from craps_course.ui.lab.bug_hunt import Bug, Hunt, hunt, try_tests
from craps_course.ui.lab.problems import explaining_problems
from craps_course.ui.lab.pytest_run import PytestRun
from craps_course.ui.messages import Message, Tone

_PLACEHOLDER = re.compile(r"^raise NotImplementedError\(\)[ \t]*$", re.MULTILINE)


def add_test_magics(shell: Any, function: Callable[..., Any], bugs: Sequence[Bug]) -> None:
    def pytest(line: str, cell: str) -> None:
        """Run this cell's tests with pytest."""
        with explaining_problems():
            verdict(try_tests(_PLACEHOLDER.sub("", cell), function)).show()

    def bug_hunt(line: str, cell: str) -> None:
        """Run this cell's tests on the right function, then on each faulty one."""
        with explaining_problems():
            scorecard(hunt(_PLACEHOLDER.sub("", cell), function, bugs)).show()

    for magic in (pytest, bug_hunt):
        shell.register_magic_function(magic, "cell")


def verdict(run: PytestRun) -> Message:
    passed, total = sum(run.passed.values()), len(run.passed)
    tone: Tone = "good" if passed == total else "not-yet"
    return Message(f"Tests passed: {passed} of {total}.", tone).code(run.report)


def scorecard(result: Hunt) -> Message:
    total = len(result.catchers)
    swept = result.caught == total and not result.faults
    message = Message(
        f"Your tests caught {result.caught} of {total} bugs.", "good" if swept else "info"
    )
    for fault in result.faults.values():
        message.warning(fault.rule).facts(fault).say(fault.advice)
    rows = [
        (f"✓ Bug {number}: caught", f"{bug.name}. Found by {_some(tests)}.")
        if tests
        else (f"✗ Bug {number}: at large", bug.nudge)
        for number, (bug, tests) in enumerate(result.catchers.items(), start=1)
    ]
    message.table(rows)
    if swept:
        message.say("A clean sweep, and not one false alarm.")
    return message.folded_code("What pytest said about the right function", result.report)


def _some(tests: tuple[str, ...]) -> str:
    return " and ".join(tests) if len(tests) <= 2 else f"{tests[0]} and {len(tests) - 1} others"
