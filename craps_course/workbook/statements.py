"""Splits one cell into its top-level statements, with the names in each. Runs nothing."""

import ast
import re
import symtable
import sys
import textwrap
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from craps_course.harness.guards import hand_over
from craps_course.workbook.magics import without_magics

Kind = Literal["import", "definition", "assignment", "action", "stub", "broken"]
"""An `action` is any other statement, such as a call, a loop or a `del`."""
Condition = Literal["always", "run", "imported"]

_DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_HEAD = re.compile(r"^\s*(?:def|class)\s+(\w+)", re.MULTILINE | re.IGNORECASE)
# A line at the margin starts a new statement, unless it can only continue the last one.
_CONTINUES = re.compile(r"$|[\s#)\]}]|(else|elif|except|finally|return)\b")
_UNFINISHED = ("was never closed", "unterminated triple-quoted")
_MAX_JOINS = 60
_PARSE_ERRORS = (SyntaxError, ValueError, RecursionError, MemoryError)


@dataclass(frozen=True)
class SyntaxFault:
    message: str
    line: int
    text: str


@dataclass(frozen=True)
class Statement:
    kind: Kind
    source: str
    first_line: int
    names: tuple[str, ...]
    """The names that it binds, or assigns an item or attribute of."""
    needs: tuple[str, ...] = ()
    needs_to_load: tuple[str, ...] = ()
    module: str | None = None
    """For `from module import ...`."""
    fault: SyntaxFault | None = None
    binds: tuple[str, ...] = ()
    when: Condition = "always"
    """Which branch of `if __name__ == "__main__":` it is in, if either."""


def statements(source: str) -> tuple[Statement, ...]:
    """The cell's imports, definitions and assignments."""
    return tuple(one for one in all_statements(source) if one.names and one.kind != "action")


@lru_cache(maxsize=1024)
def all_statements(source: str) -> tuple[Statement, ...]:
    """The cell's statements. A syntax error spoils only the statement that it is in."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        source = textwrap.dedent(source) if source.lstrip("\n")[:1] in " \t" else source
        source = without_magics(source)
        try:
            return tuple(_read(source, 1))
        except _PARSE_ERRORS:
            return tuple(_salvage(source.split("\n")))


@lru_cache(maxsize=256)
def parse(source: str) -> ast.stmt:
    """The syntax tree of a statement that is known to be readable. It must not be changed."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(source).body[0]


def _read(source: str, first_line: int) -> list[Statement]:
    # No file name, or Python would look for that file at each syntax error: slow in a browser.
    tree = ast.parse(source, "")
    # Some faults, such as a `return` outside any function, show only on compiling.
    compile(tree, "", "exec", dont_inherit=True)
    lines = source.split("\n")
    return [_statement(node, when, lines, first_line) for node, when in _top_level(tree.body)]


def _salvage(lines: list[str]) -> Iterator[Statement]:
    starts = [
        at
        for at, line in enumerate(lines)
        if at == 0 or not (_CONTINUES.match(line) or lines[at - 1].startswith("@"))
    ]
    edges, index = [*starts, len(lines)], 0
    while index < len(starts):
        found, used = _block(lines, edges[index : index + _MAX_JOINS])
        yield from found
        index += used


def _block(lines: list[str], edges: list[int]) -> tuple[list[Statement], int]:
    """Read from the first edge, joining blocks while a bracket or a string is still open."""
    start = edges[0]
    for used, end in enumerate(edges[1:], start=1):
        try:
            return _read("\n".join(lines[start:end]), start + 1), used
        except _PARSE_ERRORS as error:
            if used == 1:
                first_error = error
            if not any(phrase in str(error) for phrase in _UNFINISHED):
                break
    source = "\n".join(lines[start : edges[1]]).rstrip()
    at = min(start + (getattr(first_error, "lineno", None) or 1), len(lines))
    message = getattr(first_error, "msg", "this is too deeply nested to read")
    fault = SyntaxFault(re.sub(r" \(detected at.*| on line \d+", "", message), at, lines[at - 1])
    names = tuple(_HEAD.findall(source)[:1])
    return [Statement("broken", source, start + 1, names, fault=fault, binds=names)], 1


def _top_level(body: list[ast.stmt]) -> Iterator[tuple[ast.stmt, Condition]]:
    for node in body:
        if isinstance(node, ast.If) and _is_main_guard(node.test):
            yield from ((inner, "run") for inner in node.body)
            yield from ((inner, "imported") for inner in node.orelse)
        else:
            yield node, "always"


def _is_main_guard(test: ast.expr) -> bool:
    is_equality = isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq)
    return is_equality and all(word in ast.unparse(test) for word in ("__name__", "__main__"))


def _statement(node: ast.stmt, when: Condition, lines: list[str], first_line: int) -> Statement:
    decorators = getattr(node, "decorator_list", [])
    start = decorators[0].lineno if decorators else node.lineno
    source = _source(node, lines[start - 1 : node.end_lineno])
    table = _symbols(node, source)
    now, later = _globals_read(table)
    now -= {*_loop_variables(node), "__conditional_annotations__"}  # Python 3.14 adds that one.
    if isinstance(node, ast.AugAssign):
        now.update(_assigned(node.target))
    binds = names = _bound(node, table)
    if isinstance(node, ast.Assign | ast.AugAssign | ast.AnnAssign):
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        names = tuple(
            dict.fromkeys([*(n for target in targets for n in _assigned(target)), *binds])
        )
    module = node.module if isinstance(node, ast.ImportFrom) else None
    needs = tuple(sorted(now | later)), tuple(sorted(now))
    kind, line = _kind(node), first_line + start - 1
    if kind == "definition" and first_line == 1 and not node.col_offset:
        hand_over(source, line, node)
    return Statement(kind, source, line, names, *needs, module, None, binds, when)


class _AsGenerators(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node, ast.DictComp):
            return ast.GeneratorExp(ast.Tuple([node.key, node.value], ast.Load()), node.generators)
        if isinstance(node, ast.ListComp | ast.SetComp):
            return ast.GeneratorExp(node.elt, node.generators)
        return node


def _symbols(node: ast.stmt, source: str) -> symtable.SymbolTable:
    """From Python 3.12, a comprehension's variables are listed with those of the code around it.

    A generator's are not, so each comprehension is read as one.
    """
    inlined = (
        isinstance(inner, ast.ListComp | ast.SetComp | ast.DictComp) for inner in ast.walk(node)
    )
    if sys.version_info >= (3, 12) and "for" in source and any(inlined):
        source = ast.unparse(_AsGenerators().visit(ast.parse(source, "")))
    return symtable.symtable(source, "<cell>", "exec")


def _loop_variables(node: ast.stmt) -> Iterator[str]:
    """The names that a `for` sets before it reads them, and so takes from no other statement."""
    if isinstance(node, ast.For):
        read = {inner.id for inner in ast.walk(node.iter) if isinstance(inner, ast.Name)}
        for inner in ast.walk(node.target):
            if isinstance(inner, ast.Name) and type(inner.ctx) is ast.Store:
                yield from {inner.id} - read
        for statement in node.body:
            yield from set(_loop_variables(statement)) - read


def _source(node: ast.stmt, lines: list[str]) -> str:
    if node.col_offset:
        return ast.unparse(node)
    if isinstance(node, _DEFINITIONS):
        return "\n".join(lines)
    return "\n".join([*lines[:-1], lines[-1].encode()[: node.end_col_offset].decode()])


def _bound(node: ast.stmt, table: symtable.SymbolTable) -> tuple[str, ...]:
    if isinstance(node, _DEFINITIONS):
        return (node.name,)
    if isinstance(node, ast.Import | ast.ImportFrom):
        return tuple(alias.asname or alias.name.partition(".")[0] for alias in node.names)
    if isinstance(node, ast.AnnAssign) and node.value is None:
        return ()
    symbols = table.get_symbols()
    names = [
        symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()
    ]
    for inner in ast.walk(node) if isinstance(node, ast.Try | ast.If) else ():
        if isinstance(inner, ast.ImportFrom) and inner.names[0].name == "*":
            names.append("*")
    return tuple(names)


def _kind(node: ast.stmt) -> Kind:
    if isinstance(node, _DEFINITIONS):
        return "stub" if _is_stub(node) else "definition"
    if isinstance(node, ast.Import | ast.ImportFrom):
        return "import"
    if isinstance(node, ast.Try) and all(_kind(child) == "import" for child in node.body):
        return "import"
    return (
        "assignment" if isinstance(node, ast.Assign | ast.AugAssign | ast.AnnAssign) else "action"
    )


def _assigned(target: ast.expr) -> Iterator[str]:
    if isinstance(target, ast.Name):
        yield target.id
    elif isinstance(target, ast.Tuple | ast.List):
        for element in target.elts:
            yield from _assigned(element)
    elif isinstance(target, ast.Subscript | ast.Attribute | ast.Starred):
        yield from _assigned(target.value)


def _is_stub(node: ast.stmt) -> bool:
    """Whether a definition does nothing yet. `class Refused(Exception): pass` is whole."""
    if isinstance(node, ast.ClassDef):
        unfinished = any(isinstance(child, ast.Raise | ast.FunctionDef) for child in node.body)
        return unfinished and all(map(_is_stub, node.body))
    if isinstance(node, ast.FunctionDef):
        return all(map(_is_stub, node.body))
    if isinstance(node, ast.Raise):
        return "NotImplementedError" in ast.unparse(node)
    return isinstance(node, ast.Pass) or (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    )


def _globals_read(table: symtable.SymbolTable) -> tuple[set[str], set[str]]:
    """The global names that a scope reads as it is loaded, and those its functions read later."""
    top = table.get_type() == "module"
    now = {
        symbol.get_name()
        for symbol in table.get_symbols()
        if (symbol.is_referenced() and (top or symbol.is_global())) or symbol.is_declared_global()
    }
    later: set[str] = set()
    for child in table.get_children():
        child_now, child_later = _globals_read(child)
        runs_now = child.get_type() == "class" or child.get_name().endswith(("comp", "genexpr"))
        (now if runs_now else later).update(child_now)
        later |= child_later
    return now, later
