"""Explains why one of a student's tests can catch no bug, at the line that is to blame."""

import ast
import warnings
from collections.abc import Iterable

from craps_course.checking import Fact, Problem
from craps_course.harness import Place
from craps_course.ui.lab.pytest_run import Failure

NONSENSE = -999
"""A result that any real test would refuse."""
HERE = "this cell"


def line_of(cell: str, number: int | None) -> str | None:
    """The magic is line 1, and `cell` is what follows it."""
    lines = ["", *cell.split("\n")]
    return lines[number - 1] if number and number <= len(lines) else None


class CellOfTests:
    def __init__(self, cell: str, tested: str) -> None:
        self._cell, self._tested = cell, tested
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            self._tree = ast.parse(f"\n{cell}")
        found = ast.walk(self._tree)
        self._functions = {node.name: node for node in found if isinstance(node, ast.FunctionDef)}

    def false_alarm(self, test: str, failure: Failure | None) -> Problem:
        """For a test that fails the right function."""
        if failure is None or failure.line is None:
            advice = "pytest calls a test with no arguments, so leave its parentheses empty."
            return self._problem(f"{test} could not start.", advice, self._nodes(test)[0])
        if failure.crashed:
            rule = f"{test} crashes, even with the right function."
            advice = "A test that always crashes cannot tell right from wrong. Mend this line."
            fact = Fact("Python said", failure.said, quoted=True)
            return self._problem(rule, advice, failure.line, fact)
        if not self._calls_tested(test):
            return self._never_calls(test, failure.line)
        rule = f"{test} fails the right function, so it is a false alarm."
        advice = "This time the bug is in the test. Work out the answer from the rules again."
        return self._problem(rule, advice, failure.line, Fact("pytest found", failure.said, True))

    def cannot_fail(self, test: str) -> Problem:
        """For a test that passes whatever the function returns."""
        nodes = self._nodes(test)
        asserts = [node for node in nodes if isinstance(node, ast.Assert)]
        if not asserts:
            return self._problem(f"{test} has no assert, so it cannot fail.", *_mend(nodes))
        if not self._calls_tested(test):
            return self._never_calls(test, asserts[0])
        rule = f"{test} passes even when {self._tested} returns {NONSENSE}."
        advice = "Compare the result with the one right answer, using ==."
        if isinstance(asserts[0].test, ast.Tuple):
            advice = "With parentheses round both parts, it is always true. Take them away."
        elif asserts[0].msg and isinstance(asserts[0].test, ast.Call):
            advice = "What follows the comma is only a message. To compare two values, use ==."
        return self._problem(rule, advice, asserts[0])

    def stray_assert(self) -> Problem | None:
        """One that fails on a faulty function would stop every test from running."""
        for node in self._tree.body:
            if isinstance(node, ast.Assert):
                advice = "Indent it under a def whose name starts with test_."
                return self._problem("This assert is outside every test.", advice, node)
        return None

    def never_run(self, tests: Iterable[str]) -> dict[str, Problem]:
        """Functions that look like tests, and that none of those found by pytest reaches."""
        reached = {node for test in tests for node in self._nodes(test)}
        problems = {}
        for name, function in self._functions.items():
            if function not in reached and _is_misnamed(function):
                advice = f"pytest goes by the start of the name. Call it test_{name}."
                problems[name] = self._problem(f"{name} never ran.", advice, function)
        return problems

    def _never_calls(self, test: str, where: ast.AST | int) -> Problem:
        advice = f"Call it with a value, as in {self._tested}(50), and compare what comes back."
        return self._problem(f"{test} never calls {self._tested}.", advice, where)

    def _calls_tested(self, test: str) -> bool:
        return self._tested in map(_called, self._nodes(test))

    def _nodes(self, test: str) -> list[ast.AST]:
        """The test's def, then all that is in it and in the cell's functions that it calls."""
        name = test.partition("[")[0].rpartition("::")[2]
        nodes = list(ast.walk(self._functions.get(name, self._tree)))
        for node in nodes:  # It grows as helpers are found.
            helper = self._functions.get(_called(node))
            if helper and helper not in nodes:
                nodes.extend(ast.walk(helper))
        return nodes

    def _problem(self, rule: str, advice: str, where: ast.AST | int, *facts: Fact) -> Problem:
        line = where if isinstance(where, int) else getattr(where, "lineno", None)
        place = Place(HERE, line) if line else None
        return Problem(rule, facts, advice, place=place, code=line_of(self._cell, line))


def _mend(nodes: list[ast.AST]) -> tuple[str, ast.AST]:
    """Advice for a test with no assert, and the line that was meant to be one."""
    for node in nodes:
        match node:
            case ast.Expr(ast.Compare()):
                return "This comparison is made, then thrown away. Put assert in front of it.", node
            case ast.Return(ast.Compare()):
                return "pytest ignores what a test returns. Write assert in place of return.", node
            case ast.Expr(ast.Call(ast.Name("print"), [ast.Compare()])):
                return "pytest ignores what a test prints. Write assert in place of print.", node
    return "Add a line that starts with assert, and compares a result using ==.", nodes[0]


def _is_misnamed(function: ast.FunctionDef) -> bool:
    is_plain = not (function.name.startswith("test") or function.decorator_list)
    has_assert = any(isinstance(node, ast.Assert) for node in ast.walk(function))
    return is_plain and has_assert and not function.args.args


def _called(node: ast.AST) -> str:
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""
