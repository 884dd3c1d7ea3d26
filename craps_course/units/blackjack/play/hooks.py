"""Lets a table or a lab look on while a student's functions call one another."""

from collections.abc import Callable
from types import FunctionType, SimpleNamespace
from typing import Any

Hook = Callable[..., None]


def look_on(
    work: SimpleNamespace, name: str, before: Hook | None = None, after: Hook | None = None
) -> None:
    """Call `before(*args)` and `after(result, *args)` around each call of a function, if written.

    Students may rename parameters, so arguments given by keyword are put back in their places.
    """
    function = getattr(work, name, None)
    if not isinstance(function, FunctionType):
        return
    # A function that is already looked on keeps the student's own as its `home`.
    home = getattr(function, "home", function)
    parameters = home.__code__.co_varnames[: home.__code__.co_argcount]

    def call(*args: Any, **keywords: Any) -> Any:
        given = args
        if keywords:
            given += tuple(keywords[each] for each in parameters if each in keywords)
        if before is not None:
            before(*given)
        result = function(*args, **keywords)
        if after is not None:
            after(result, *given)
        return result

    vars(call)["home"] = home
    home.__globals__[name] = call
    setattr(work, name, call)


def parameters_of(work: SimpleNamespace, name: str) -> tuple[str, ...]:
    function = getattr(work, name, None)
    code = getattr(getattr(function, "home", function), "__code__", None)
    return () if code is None else tuple(code.co_varnames[: code.co_argcount])
