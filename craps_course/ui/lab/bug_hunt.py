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
from craps_course.ui.lab.worthless_tests import HERE, NONSENSE, CellOfTests, line_of
from craps_course.workbook import SyntaxFault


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
    faults: Mapping[str, Problem]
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
        fault = SyntaxFault(error.msg, error.lineno or 1, line_of(cell, error.lineno) or "")
        raise NotYet(syntax_problem("your tests", Piece(cell, HERE), fault)) from None
    if run.stopped:
        advice = explain_ending(Run(run.stopped), Program())[1]
        place = Place(HERE, run.line) if run.line else None
        rule = "We had to stop your tests."
        raise NotYet(Problem(rule, advice=advice, place=place, code=line_of(cell, run.line)))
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
    right, tests = try_tests(cell, function), CellOfTests(cell, function.__name__)
    if stray := tests.stray_assert():
        raise NotYet(stray)

    def failing(version: Callable[..., Any]) -> tuple[str, ...]:
        def stand_in(*args: Any, **keywords: Any) -> Any:
            # Each faulty version must accept and refuse the same arguments as the right one.
            function(*args, **keywords)
            return version(*args, *keywords.values())

        run = run_pytest(cell, {function.__name__: stand_in}, explain=False)
        return tuple(test for test, ok in run.passed.items() if not ok and right.passed.get(test))

    catchers = {bug: failing(bug.function) for bug in bugs}
    useful = {test for found in catchers.values() for test in found}
    useful.update(failing(lambda *args: NONSENSE))
    faults = tests.never_run(right.passed)
    for test in right.passed:
        if not right.passed[test]:
            faults[test] = tests.false_alarm(test, right.failures.get(test))
        elif test not in useful:
            faults[test] = tests.cannot_fail(test)
    return Hunt(catchers, faults, right.report)


def _refuse_repeated_names(cell: str, tested: str) -> None:
    """A second def of a name silently replaces the first, which is how copied tests get lost."""
    seen = {tested: f"We supply {tested}. Delete this def, and write only tests here."}
    for node in ast.parse(f"\n{cell}").body:
        if isinstance(node, ast.FunctionDef):
            if node.name in seen:
                rule, place = f"Two functions are called {node.name}.", Place(HERE, node.lineno)
                code = line_of(cell, node.lineno)
                raise NotYet(Problem(rule, advice=seen[node.name], place=place, code=code))
            seen[node.name] = "The second replaces the first, which never runs. Rename one."
