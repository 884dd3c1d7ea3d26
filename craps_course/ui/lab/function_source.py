"""Turns a function in the running notebook back into source, for the harness to run."""

import ast
import inspect
import linecache
import sys
import textwrap
from collections.abc import Iterator
from types import FunctionType, ModuleType

from craps_course.errors import CourseError
from craps_course.harness import Piece, Program
from craps_course.workbook.statements import statements


def with_function(program: Program, function: object, option: str) -> tuple[Program, str]:
    """The program with this function added, and the function's name. Nothing is called."""
    if not isinstance(function, FunctionType) or not function.__name__.isidentifier():
        raise CourseError(
            f"{option}= takes the name of a function that you made with def. "
            "Write the name alone, with no quotes and no parentheses after it."
        )
    known = {name for piece in program.pieces for name in piece.names if _defines(piece)}
    if function.__name__ in known and not _has_source(function):
        # The set-up cell brought it in from an earlier lesson.
        return program, function.__name__
    added = tuple(_pieces(function.__name__, function, known))
    return Program((*program.pieces, *added)), function.__name__


def _defines(piece: Piece) -> bool:
    return piece.source.startswith("def ")


def _has_source(function: FunctionType) -> bool:
    return bool(linecache.getlines(function.__code__.co_filename))


def _pieces(name: str, value: object, known: set[str]) -> Iterator[Piece]:
    known.add(name)
    if not isinstance(value, FunctionType) or value.__module__ in sys.stdlib_module_names:
        if source := _import_of(name, value) or _assignment_of(name, value):
            yield Piece(source, name, names=(name,))
        return
    piece = _definition(value)
    for need in piece.needs:
        if need not in known and need in value.__globals__:
            yield from _pieces(need, value.__globals__[need], known)
    yield piece
    if name != value.__name__:
        yield Piece(f"{name} = {value.__name__}", name, names=(name,), needs=(value.__name__,))


def _definition(function: FunctionType) -> Piece:
    name = function.__name__
    try:
        lines, first_line = inspect.getsourcelines(function)
        found = statements(textwrap.dedent("".join(lines)))[0]
    except (OSError, IndexError):
        raise CourseError(f"We cannot read {name}. Put its def in a cell, and run it.") from None
    return Piece(found.source, f"the cell with {name}", first_line, found.names, found.needs)


def _import_of(name: str, value: object) -> str | None:
    if isinstance(value, ModuleType):
        return f"import {value.__name__} as {name}"
    # `random.random` is a method of a hidden generator, and names no module of its own.
    module = getattr(value, "__module__", None) or "random"
    own_name = getattr(value, "__name__", "")
    if module != "__main__" and getattr(sys.modules.get(module), own_name, ...) is value:
        return f"from {module} import {own_name} as {name}"
    return None


def _assignment_of(name: str, value: object) -> str | None:
    try:
        ast.literal_eval(repr(value))
    except (ValueError, SyntaxError):
        return None
    return f"{name} = {value!r}"
