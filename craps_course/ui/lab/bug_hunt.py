"""Scores a student's tests: they must pass the right function and fail the faulty ones."""

import ast
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from craps_course.checking import Fact, NotYet, Problem
from craps_course.checking.explain import explain_ending
from craps_course.checking.syntax import syntax_problem
from craps_course.harness import Piece, Place, Program, Run
from craps_course.ui.lab.pytest_run import PytestRun, run_pytest
from craps_course.workbook import SyntaxFault

NONSENSE = -999
_HERE = "this cell"


class Bug(NamedTuple):
    name: str
    """Shown once it is caught."""
    nudge: str
    """Shown until then."""
    function: Callable[..., Any]


@dataclass(frozen=True)
class Hunt:
    catchers: Mapping[Bug, tuple[str, ...]]
    """Each bug, with the tests that caught it."""
    faults: Mapping[str, str]
    """Each test that earns nothing, with the reason."""
    report: str
    """What pytest said about the right function."""

    @property
    def caught(self) -> int:
        return sum(map(bool, self.catchers.values()))


def try_tests(cell: str, function: Callable[..., Any]) -> PytestRun:
    """Pytest's run of the cell. Raises `NotYet` if there are no results to show."""
    try:
        run = run_pytest(cell, {function.__name__: function})
    except SyntaxError as error:
        fault = SyntaxFault(error.msg, error.lineno or 1, _line(cell, error.lineno) or "")
        raise NotYet(syntax_problem("your tests", Piece(cell, _HERE), fault)) from None
    if run.stopped:
        advice = explain_ending(Run(run.stopped), Program())[1]
        place = Place(_HERE, run.line) if run.line else None
        rule = "We had to stop your tests."
        raise NotYet(Problem(rule, advice=advice, place=place, code=_line(cell, run.line)))
    if not run.loaded:
        said = [line[1:].strip() for line in run.report.splitlines() if line.startswith("E ")]
        facts = (Fact("Python said", said[0][:200]),) if said else ()
        advice = "A line outside every test failed. Is each assert indented under a def?"
        raise NotYet(Problem("pytest could not load this cell.", facts, advice))
    if not run.passed:
        advice = "A test is a function whose name starts with test_, such as def test_big_win():"
        raise NotYet(Problem("pytest found no tests to run.", advice=advice))
    _refuse_repeated_names(cell, function.__name__)
    return run


def hunt(cell: str, function: Callable[..., Any], bugs: Sequence[Bug]) -> Hunt:
    right = try_tests(cell, function)

    def failing(version: Callable[..., Any]) -> tuple[str, ...]:
        def stand_in(*args: Any, **keywords: Any) -> Any:
            # Each faulty version must accept and refuse the same arguments as the right one.
            function(*args, **keywords)
            return version(*args, *keywords.values())

        run = run_pytest(cell, {function.__name__: stand_in}, explain=False)
        return tuple(test for test, ok in run.passed.items() if not ok and right.passed.get(test))

    catchers = {bug: failing(bug.function) for bug in bugs}
    useful = {test for tests in catchers.values() for test in tests}
    useful.update(failing(lambda *args: NONSENSE))
    faults = {
        test: _fault(test, right, function.__name__) for test in right.passed if test not in useful
    }
    return Hunt(catchers, faults, right.report)


def _fault(test: str, right: PytestRun, name: str) -> str:
    if test in right.errors:
        return f"It crashes, even with the right function. Python said {right.errors[test]}"
    if not right.passed[test]:
        return (
            "It fails the right function, so it would raise a false alarm. "
            "Work out the answer from the rules again."
        )
    return (
        f"It passes even when {name} returns {NONSENSE}, so it checks nothing. "
        "Does it have an assert that compares the result with the right answer, using ==?"
    )


def _refuse_repeated_names(cell: str, tested: str) -> None:
    """A second def of a name silently replaces the first, which is how copied tests get lost."""
    seen = {tested: f"We supply {tested}. Delete this def, and write only tests here."}
    for node in ast.parse(f"\n{cell}").body:
        if isinstance(node, ast.FunctionDef):
            if node.name in seen:
                rule, place = f"Two functions are called {node.name}.", Place(_HERE, node.lineno)
                code = _line(cell, node.lineno)
                raise NotYet(Problem(rule, advice=seen[node.name], place=place, code=code))
            seen[node.name] = "The second replaces the first, which never runs. Rename one."


def _line(cell: str, number: int | None) -> str | None:
    lines = ["", *cell.split("\n")]
    return lines[number - 1] if number and number <= len(lines) else None
