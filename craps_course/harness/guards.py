"""Compiles student code with a step counter at each loop head and function entry.

A bare `except:` swallows any stop signal, so each guard raises it again. Counting steps,
not seconds, means that a busy machine never changes a result.

A loop's guard is `__turn__(loop) or __prepaid__() or __step__(loop)`, and a function's is the last
two. The first two are built-in methods, since a call into Python on each step would take as long
as the student's own code.
"""

import __future__

import ast
import re
import warnings
from functools import lru_cache
from types import CodeType
from typing import Any

from craps_course.harness.program import ENTRY_POINT, Piece

TURN, PREPAID, GUARD = "__turn__", "__prepaid__", "__step__"
ENTRY_GUARD = "__enter_main__"
_FOR = re.compile(r"for\b")
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")
_SPARE_TREES = 256
_spare: dict[tuple[str, int], ast.stmt] = {}


def hand_over(source: str, first_line: int, tree: ast.stmt) -> None:
    """Take a statement's tree from a reader that has done with it, to save parsing it again."""
    if len(_spare) >= _SPARE_TREES:
        _spare.clear()
    _spare[source, first_line] = tree


@lru_cache(maxsize=4096)
def compile_guarded(piece: Piece) -> CodeType:
    """The piece's code, with its origin as the file name and its own line numbers."""
    with warnings.catch_warnings():
        # A SyntaxWarning on stderr would cost the cell its marks under nbgrader.
        warnings.simplefilter("ignore")
        if spare := _spare.pop((piece.source, piece.first_line), None):
            tree = ast.Module([spare], [])
        else:
            tree = ast.parse("\n" * (piece.first_line - 1) + piece.source, piece.origin)
        for node in _guarded_nodes(tree, piece.source):
            _add_guard(node, piece.origin)
        first = tree.body[0] if tree.body else None
        if isinstance(first, ast.FunctionDef) and first.name == ENTRY_POINT:
            _guard_entry(first)
        flags = future_flags(piece)
        code: CodeType = compile(tree, piece.origin, "exec", flags, dont_inherit=True, optimize=0)
        return code


def compile_scenario(source: str) -> CodeType:
    """A scenario is ours, so it has no guards."""
    return compile(
        "from __future__ import annotations\n" + source, "<scenario>", "exec", optimize=0
    )


def future_flags(piece: Piece) -> int:
    """The flags for `compile` that the piece's `from __future__` imports ask for."""
    return __future__.annotations.compiler_flag if piece.lazy_annotations else 0


def _guarded_nodes(tree: ast.Module, source: str) -> list[ast.AST]:
    """Every statement. Expressions are far more, so they come only if a `for` may be among them."""
    statements: list[ast.AST] = list(tree.body)
    for statement in statements:
        for block in _BLOCKS:
            statements += getattr(statement, block, ())
    loops = sum(type(statement) is ast.For for statement in statements)
    return statements if len(_FOR.findall(source)) == loops else list(ast.walk(tree))


def _guard_entry(function: ast.FunctionDef) -> None:
    """Give `main` the guard that refuses to start while the program is loading."""
    guard: Any = function.body[0 if ast.get_docstring(function) is None else 1]
    guard.test = _call(ENTRY_GUARD, [], _at(guard))


def _add_guard(node: ast.AST, origin: str) -> None:
    if isinstance(node, ast.While | ast.For):
        node.body.insert(0, _statement((origin, node.lineno), node.body[0]))
    elif isinstance(node, ast.FunctionDef):
        index = 0 if ast.get_docstring(node) is None else 1
        node.body.insert(index, _statement(None, node.body[min(index, len(node.body) - 1)]))
    elif isinstance(node, ast.comprehension):
        node.ifs.insert(0, _guard((origin, node.iter.lineno), _at(node.iter)))


def _statement(loop: tuple[str, int] | None, beside: ast.stmt) -> ast.stmt:
    """An `if`, since a bare `or` would show in a trace as a second visit to the line."""
    at = _at(beside)
    return ast.If(_guard(loop, at), [ast.Pass(**at)], [], **at)


def _guard(loop: Any, at: dict[str, Any]) -> ast.expr:
    place: list[ast.expr] = [ast.Constant(loop, **at)]
    calls = [_call(PREPAID, [], at), _call(GUARD, place, at)]
    return ast.BoolOp(ast.Or(), [_call(TURN, place, at), *calls] if loop else calls, **at)


def _call(name: str, args: list[ast.expr], at: dict[str, Any]) -> ast.expr:
    return ast.Call(ast.Name(name, ast.Load(), **at), args, [], **at)


def _at(beside: ast.stmt | ast.expr) -> dict[str, Any]:
    """Sharing a line with its neighbour keeps the guard out of line-by-line traces."""
    return {"lineno": beside.lineno, "col_offset": beside.col_offset}
