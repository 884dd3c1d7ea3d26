"""Splits one cell into the imports, definitions and assignments that it holds. Runs nothing."""

import ast
import re
import symtable
import textwrap
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

Kind = Literal["import", "definition", "assignment", "stub", "broken"]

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
    needs: tuple[str, ...] = ()
    needs_to_load: tuple[str, ...] = ()
    module: str | None = None
    """For `from module import ...`."""
    fault: SyntaxFault | None = None


@lru_cache(maxsize=1024)
def statements(source: str) -> tuple[Statement, ...]:
    """The cell's statements. A syntax error spoils only the statement that it is in."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        source = textwrap.dedent(source) if source.lstrip("\n")[:1] in " \t" else source
        try:
            return tuple(_read(source, 1))
        except _PARSE_ERRORS:
            return tuple(_salvage(source.split("\n")))


def _read(source: str, first_line: int) -> list[Statement]:
    # No file name, or Python would look for that file at each syntax error: slow in a browser.
    tree = ast.parse(source, "")
    # Some faults, such as a `return` outside any function, show only on compiling.
    compile(tree, "", "exec", dont_inherit=True)
    lines = source.split("\n")
    return [
        statement
        for node in _top_level(tree.body)
        if (statement := _statement(node, lines, first_line)) is not None
    ]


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
    return [Statement("broken", source, start + 1, names, fault=fault)] if names else [], 1


def _top_level(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.If) and "__name__" in ast.unparse(node.test):
            yield from node.body
        else:
            yield node


def _statement(node: ast.stmt, lines: list[str], first_line: int) -> Statement | None:
    kind, names = _classify(node)
    if not names:
        return None
    start = min(
        [node.lineno, *(decorator.lineno for decorator in getattr(node, "decorator_list", []))]
    )
    if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.col_offset == 0:
        source = "\n".join(lines[start - 1 : node.end_lineno])
    elif node.col_offset == 0:
        source = ast.get_source_segment("\n".join(lines), node) or ast.unparse(node)
    else:
        source = ast.unparse(node)
    now, later = _globals_read(symtable.symtable(source, "<cell>", "exec"))
    module = node.module if isinstance(node, ast.ImportFrom) else None
    needs = tuple(sorted(now | later))
    return Statement(kind, source, first_line + start - 1, names, needs, tuple(sorted(now)), module)


def _classify(node: ast.stmt) -> tuple[Kind, tuple[str, ...]]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return "stub" if _is_stub(node) else "definition", (node.name,)
    if isinstance(node, ast.Import | ast.ImportFrom):
        return "import", tuple(alias.asname or alias.name.partition(".")[0] for alias in node.names)
    if isinstance(node, ast.Try) and all(_classify(child)[0] == "import" for child in node.body):
        inner = [
            child for child in ast.walk(node) if isinstance(child, ast.Import | ast.ImportFrom)
        ]
        return "import", tuple(name for child in inner for name in _classify(child)[1])
    if isinstance(node, ast.Assign):
        return "assignment", tuple(name for target in node.targets for name in _assigned(target))
    if isinstance(node, ast.AugAssign | ast.AnnAssign):
        return "assignment", tuple(_assigned(node.target))
    return "assignment", ()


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
