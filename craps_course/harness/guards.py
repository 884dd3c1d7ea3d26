"""Compiles student code with a step counter at each loop head and function entry.

A bare `except:` swallows any stop signal, so each guard raises it again. Counting steps,
not seconds, means that a busy machine never changes a result.
"""

import ast
import warnings
from functools import lru_cache
from types import CodeType
from typing import Any

from craps_course.harness.program import Piece

GUARD = "__step__"


@lru_cache(maxsize=1024)
def compile_guarded(piece: Piece) -> CodeType:
    """The piece's code, with its origin as the file name and its own line numbers."""
    with warnings.catch_warnings():
        # A SyntaxWarning on stderr would cost the cell its marks under nbgrader.
        warnings.simplefilter("ignore")
        tree = ast.parse("\n" * (piece.first_line - 1) + piece.source, piece.origin)
        for node in list(ast.walk(tree)):
            _add_guard(node, piece.origin)
        return compile(tree, piece.origin, "exec", dont_inherit=True)


def _add_guard(node: ast.AST, origin: str) -> None:
    if isinstance(node, ast.While | ast.For):
        node.body.insert(0, _statement((origin, node.lineno), node.body[0]))
    elif isinstance(node, ast.FunctionDef):
        index = 0 if ast.get_docstring(node) is None else 1
        node.body.insert(index, _statement(None, node.body[min(index, len(node.body) - 1)]))
    elif isinstance(node, ast.comprehension):
        node.ifs.insert(0, _call((origin, node.iter.lineno), node.iter))


def _statement(loop: tuple[str, int] | None, beside: ast.stmt) -> ast.stmt:
    return ast.copy_location(ast.Expr(_call(loop, beside)), beside)


def _call(loop: Any, beside: ast.stmt | ast.expr) -> ast.expr:
    # Sharing a line with its neighbour keeps the guard out of line-by-line traces.
    call = ast.Call(ast.Name(GUARD, ast.Load()), [ast.Constant(loop)], [])
    for node in (call, call.func, call.args[0]):
        node.lineno = node.end_lineno = beside.lineno
        node.col_offset = node.end_col_offset = beside.col_offset
    return call
