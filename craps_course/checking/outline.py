"""Looks things up in the syntax tree of a student's program."""

import ast
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from craps_course.harness import Place, Program


@lru_cache(maxsize=512)
def nodes_in(source: str) -> tuple[ast.AST, ...]:
    """Every node of the source, the outermost first."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return tuple(ast.walk(ast.parse(source)))


def heading(source: str) -> ast.stmt | None:
    """The first statement. A function whose `def` is on one line comes without its body."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        if source.startswith("def "):
            with suppress(SyntaxError):
                return ast.parse(source.partition("\n")[0] + "\n pass", "").body[0]
        return next(iter(ast.parse(source).body), None)


def classes(program: Program) -> dict[str, ast.ClassDef]:
    nodes = (node for piece in program.pieces for node in nodes_in(piece.source))
    return {node.name: node for node in nodes if isinstance(node, ast.ClassDef)}


def nodes_at(program: Program, place: Place | None) -> Iterator[ast.AST]:
    """The statements and expressions that cover a line, the outermost first."""
    for piece in program.pieces:
        if place and piece.origin == place.origin:
            line = place.line - piece.first_line + 1
            nodes = (n for n in nodes_in(piece.source) if isinstance(n, ast.stmt | ast.expr))
            yield from (node for node in nodes if node.lineno <= line <= (node.end_lineno or 0))


def enclosing(program: Program, place: Place | None) -> list[ast.AST]:
    """The classes and functions that a line is in, the outermost first."""
    return [n for n in nodes_at(program, place) if isinstance(n, ast.ClassDef | ast.FunctionDef)]
