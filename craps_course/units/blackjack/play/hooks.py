"""Reports the calls that a student's functions make to one another."""

from collections.abc import Callable
from types import FunctionType, SimpleNamespace
from typing import Any

Hook = Callable[..., None]


def watch_calls(
    work: SimpleNamespace, name: str, before: Hook | None = None, after: Hook | None = None
) -> None:
    """Call `before(*args)` and `after(result, *args)` around each call of a function, if written.

    Students may rename parameters, so arguments given by keyword are put back in their places.
    """
    function = getattr(work, name, None)
    if not isinstance(function, FunctionType):
        return
    # A function may be watched twice, so each wrapper remembers the student's original.
    original = getattr(function, "original", function)
    parameters = original.__code__.co_varnames[: original.__code__.co_argcount]

    def call(*args: Any, **keywords: Any) -> Any:
        given = args
        if keywords:
            given += tuple(keywords[key] for key in parameters if key in keywords)
        if before is not None:
            before(*given)
        result = function(*args, **keywords)
        if after is not None:
            after(result, *given)
        return result

    vars(call)["original"] = original
    original.__globals__[name] = call
    setattr(work, name, call)


def parameters_of(work: SimpleNamespace, name: str) -> tuple[str, ...]:
    function = getattr(work, name, None)
    code = getattr(getattr(function, "original", function), "__code__", None)
    return () if code is None else tuple(code.co_varnames[: code.co_argcount])
