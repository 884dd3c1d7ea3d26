"""Runs one cell's text as a pytest file, in this process, against a function that we choose."""

import ast
import io
import os
import sys
import tempfile
import warnings
from collections.abc import Iterator, Mapping
from contextlib import chdir, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple
from unittest import mock

import pytest

from craps_course.harness import Request
from craps_course.harness.environment import make_builtins
from craps_course.harness.guards import GUARD
from craps_course.harness.recorder import Recorder
from craps_course.harness.request import Outcome
from craps_course.harness.scripted_random import ScriptedRandom
from craps_course.harness.streams import redirected
from craps_course.limits import DEFAULT_LIMITS

MODULE = "test_cell"
_SUPPLIED = "_supplied_to_tests"
_UNWANTED = "cacheprovider faulthandler unraisableexception threadexception logging junitxml"
_OPTIONS = [
    *("--import-mode=importlib", "--capture=sys", "--color=no", "--no-header", "--noconftest"),
    *("--tb=short", "-rN", "--disable-warnings", "-o", "console_output_style=classic"),
    *(f"-pno:{plugin}" for plugin in _UNWANTED.split()),
]


class Failure(NamedTuple):
    line: int | None
    """The last line of the cell that the test reached."""
    said: str
    crashed: bool
    """Whether it failed other than by an assert."""


@dataclass
class PytestRun:
    """What one run found. It is also the pytest plugin that finds it out."""

    passed: dict[str, bool] = field(default_factory=dict)
    """By test name. A skipped test is left out."""
    failures: dict[str, Failure] = field(default_factory=dict)
    loaded: bool = False
    report: str = ""
    stopped: Outcome | None = None
    line: int | None = None
    """The line of the cell where it was stopped."""

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed or (report.when == "call" and report.passed):
            self.passed[report.nodeid.partition("::")[2]] = report.passed

    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> None:
        if error := call.excinfo:
            lines = [entry.lineno + 1 for entry in error.traceback if entry.path == item.path]
            crashed = not error.errisinstance((AssertionError, pytest.fail.Exception))
            said = error.exconly() if crashed else str(error.value)
            failure = Failure(lines[-1] if lines else None, said[:200], crashed)
            self.failures[item.nodeid.partition("::")[2]] = failure

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.nodeid == f"{MODULE}.py":
            self.loaded = not report.failed

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        # pytest would swallow the stop button, and a half-done run would be scored.
        if excinfo.type is KeyboardInterrupt:
            raise KeyboardInterrupt


def run_pytest(cell: str, supplied: Mapping[str, Any], *, explain: bool = True) -> PytestRun:
    """Runs the tests in a cell's body. Raises `SyntaxError` if Python cannot read it."""
    result, output = PytestRun(), io.StringIO()
    # The import takes the magic's line, so that pytest's line numbers are the cell's.
    source = _guarded(f"from {_SUPPLIED} import *\n{cell}")
    recorder = Recorder(Request(seed=1), DEFAULT_LIMITS, frozenset(), frozenset())
    recorder.loading = False
    with tempfile.TemporaryDirectory() as folder, _isolated(folder, _module(supplied, recorder)):
        path = Path(f"{MODULE}.py").resolve()
        path.write_text(source, encoding="utf-8")
        Path("pytest.ini").touch()
        recorder.own = recorder.origins = frozenset({str(path)})
        options = [] if explain else ["--assert=plain", "--tb=no"]
        # An exit() outside every test may escape from pytest.
        with redirected(output), suppress(SystemExit):
            pytest.main([path.name, *_OPTIONS, *options], plugins=[result])
    result.report, result.stopped = output.getvalue().strip("\n"), recorder.stopped
    result.line = recorder.place.line if recorder.place else None
    return result


def _module(supplied: Mapping[str, Any], recorder: Recorder) -> ModuleType:
    def step(line: int) -> bool:
        return recorder.step((next(iter(recorder.own)), line))

    def limited_print(*values: object, **options: Any) -> None:
        recorder.write(" ".join(map(str, values)))
        print(*values, **options)

    scripted = make_builtins(recorder, ScriptedRandom(recorder))
    names = {name: scripted[name] for name in ("input", "exit", "quit", "breakpoint")}
    names |= {GUARD: step, "print": limited_print, **supplied}
    module = ModuleType(_SUPPLIED)
    vars(module).update(names, __all__=list(names))
    return module


@contextmanager
def _isolated(folder: str, supplied: ModuleType) -> Iterator[None]:
    """Keeps the user's pytest settings out of the run, and the run out of their kernel."""
    settings = {key: value for key, value in os.environ.items() if not key.startswith("PYTEST_")}
    settings |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "COLUMNS": "72"}
    sys.modules[_SUPPLIED] = supplied
    try:
        with mock.patch.dict(os.environ, settings, clear=True), chdir(folder):
            yield
    finally:
        for name in (_SUPPLIED, MODULE):
            sys.modules.pop(name, None)


def _guarded(source: str) -> str:
    """The text with a step counted at each turn of each loop, and every line where it was.

    The harness guards compiled code, but pytest must be given text to explain an assert.
    """
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tree = ast.parse(source)
        compile(tree, MODULE, "exec", dont_inherit=True)
    lines = source.encode().splitlines(keepends=True)
    insertions = [insertion for node in ast.walk(tree) for insertion in _insertions(node)]
    for line, column, text in sorted(insertions, reverse=True):
        lines[line - 1] = lines[line - 1][:column] + text.encode() + lines[line - 1][column:]
    return b"".join(lines).decode()


def _insertions(node: ast.AST) -> list[tuple[int, int, str]]:
    if isinstance(node, ast.While):
        head, before, after = node.test, f" {GUARD}({node.lineno}) and (", ")"
    elif isinstance(node, ast.For | ast.comprehension):
        head, before = node.iter, " filter(lambda _: " + f"{GUARD}({node.iter.lineno}), ("
        after = "))"
    else:
        return []
    end = (head.end_lineno or 0, head.end_col_offset or 0, after)
    return [(head.lineno, head.col_offset, before), end]
