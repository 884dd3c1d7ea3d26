"""A changed piece of the reference program, and the walk through its syntax that finds places."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace

from craps_course.harness import Program
from craps_course.workbook.statements import all_statements

SPEAKERS = {"print", "input", "ask"}
"""Calls whose arguments are only ever read by the player."""


@dataclass(frozen=True)
class Change:
    function: str
    """Such as `main` or `Game.make_bet`."""
    line: str
    """The line as Python would print it, so that it outlives comments and moves."""
    becomes: str
    occurrence: int = 1
    """Which of the function's lines that read the same."""


@dataclass(frozen=True)
class Variant:
    change: Change
    sources: tuple[tuple[int, str], ...]
    """The new text of some pieces, by their position in the program."""
    only_printing: bool = False
    """Whether it drops or moves a `print`, and so changes nothing but what is shown."""

    def applied_to(self, program: Program) -> Program:
        pieces = list(program.pieces)
        for position, source in self.sources:
            piece = pieces[position]
            # An origin of its own keeps its line numbers from meeting a neighbour's.
            origin = f"{piece.names[0]}, changed ({position})"
            statement = all_statements(source)[0]
            names = tuple(dict.fromkeys((*statement.names, *piece.names)))
            pieces[position] = replace(
                piece,
                source=source,
                origin=origin,
                first_line=1,
                names=names,
                needs=statement.needs,
            )
        return replace(program, pieces=tuple(pieces))


@dataclass(frozen=True)
class Site:
    """A node, and everything around it from the outside in."""

    node: ast.AST
    around: tuple[ast.AST, ...]
    field: str
    index: int | None

    def put(self, node: ast.AST) -> None:
        if self.index is None:
            setattr(self.around[-1], self.field, node)
        else:
            getattr(self.around[-1], self.field)[self.index] = node

    @property
    def statement(self) -> ast.AST:
        return [node for node in (*self.around, self.node) if isinstance(node, ast.stmt)][-1]

    @property
    def function(self) -> ast.FunctionDef | None:
        return next((n for n in reversed(self.around) if isinstance(n, ast.FunctionDef)), None)

    @property
    def owner(self) -> str:
        holders = (*self.around, self.node)
        return ".".join(n.name for n in holders if isinstance(n, ast.FunctionDef | ast.ClassDef))


def sites(node: ast.AST, around: tuple[ast.AST, ...] = ()) -> Iterator[Site]:
    """Every node below this one, in reading order."""
    for field, value in ast.iter_fields(node):
        children = enumerate(value) if isinstance(value, list) else [(None, value)]
        for index, child in children:
            if isinstance(child, ast.AST):
                yield Site(child, (*around, node), field, index)
                yield from sites(child, (*around, node))


def speaks(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in SPEAKERS


def is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def local_names(function: ast.FunctionDef) -> list[str]:
    """Its parameters and the variables that it sets, in order of appearance."""
    names = [
        site.node.arg if isinstance(site.node, ast.arg) else site.node.id
        for site in sites(function)
        if isinstance(site.node, ast.arg)
        or (isinstance(site.node, ast.Name) and isinstance(site.node.ctx, ast.Store))
    ]
    shared = [n.names for n in ast.walk(function) if isinstance(n, ast.Global | ast.Nonlocal)]
    left_out = {"self", "cls", "_"}.union(*shared)
    return [name for name in dict.fromkeys(names) if name not in left_out]


def unparse(node: ast.AST) -> str:
    return ast.unparse(ast.fix_missing_locations(node))
