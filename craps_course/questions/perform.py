"""Runs a question's lines and makes its call.

This whole file travels as a scenario's source, so `perform` must be the last name that it defines.
"""

import sys
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from craps_course.harness.guards import GUARD, PREPAID, compile_guarded
from craps_course.harness.program import Piece
from craps_course.harness.values import describe

ORIGIN = "this question"


def contents(path: str, value: Any, depth: int = 0) -> Iterator[tuple[str, str]]:
    """Each plain value inside this one, with the expression that reaches it."""
    flat = type(value) is list and all(type(item) in (int, str) for item in value)
    if flat or depth > 4 or (not isinstance(value, list | dict) and not _has_fields(value)):
        yield path, describe(value)
    elif isinstance(value, list | dict):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from contents(f"{path}[{key!r}]", item, depth + 1)
    else:
        for name, item in vars(value).items():
            yield from contents(f"{path}.{name}", item, depth + 1)


def _has_fields(value: Any) -> bool:
    return hasattr(value, "__dict__") and not callable(value) and not hasattr(value, "randint")


def _limit(built_in: dict[str, Any], most: int) -> None:
    """Stop after this many calls and turns of a loop, which is long before the usual limit."""
    turns, guard = iter(range(most)), built_in[GUARD]

    def step(loop: Any) -> Any:
        if next(turns, None) is None:
            raise SystemExit
        return guard(loop)

    built_in[GUARD], built_in[PREPAID] = step, lambda: False


def perform(
    work: Any, code: str, call: str, variables: Any, constants: Any, told: Any, turns: int
) -> Any:
    """The call's `repr`, what it changed in `variables`, and the `repr` of each plain constant.

    If `told` is None, the code is only a set-up, and runs among the student's own definitions.
    """

    def held() -> dict[str, str]:
        return dict(pair for name in variables for pair in contents(name, names[name]))

    built_in = vars(work)["__builtins__"]
    _limit(built_in, turns)
    names = dict(vars(work)) if told is None else {"__builtins__": built_in, "__name__": "work"}
    names.update({name: iter(values).__next__ for name, values in told or ()})
    tracer = sys.gettrace()
    sys.settrace(tracer if told is None else None)
    exec(compile_guarded(Piece(code, ORIGIN)), names)
    sys.settrace(None)
    before = held()
    sys.settrace(tracer)
    value = eval(call, names)
    sys.settrace(None)
    changes = {path: now for path, now in held().items() if before.get(path) != now}
    plain = (int, str, tuple, list, dict, Fraction)
    known = {name: repr(names[name]) for name in constants if isinstance(names.get(name), plain)}
    return describe(value), changes, known
