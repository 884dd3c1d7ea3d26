"""Copies what a program imports from the course into its export, so that plain Python runs it."""

import ast
import sys
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from craps_course.forwarding import MOVED
from craps_course.workbook.statements import Statement, statements

PACKAGE = "craps_course"
FUTURE = "from __future__ import annotations"
Symbol = tuple[str, str]
"""A module of the course, and a name in it."""


class _NotPlain(Exception):
    """This needs more than the standard library, so it has to stay an import."""


class Inliner:
    """The supplied definitions that one script needs. A name that is taken gets a number."""

    def __init__(self, taken: Iterable[str], imports: Iterable[str]) -> None:
        """`taken` holds the script's own global names, and `imports` its own import lines."""
        self.imports: list[str] = []
        self._own_imports = set(imports)
        self._taken = set(taken)
        self._names: dict[Symbol, str] = {}
        self._supplied: list[tuple[str, int, str]] = []
        self._aliases: list[str] = []
        self._copied: set[tuple[str, Statement]] = set()

    def blocks(self) -> list[str]:
        """In the order in which Python would have loaded them."""
        ordered = sorted(self._supplied, key=lambda block: (_depth(block[0]), block))
        return [*(source for _, _, source in ordered), *self._aliases]

    def replaces(self, line: str) -> bool:
        """Take on what this import line brings in. False if the line has to stay."""
        wanted = _imported(ast.parse(line).body[0])
        try:
            for symbol in wanted.values():
                _require_plain(symbol, set())
        except _NotPlain:
            return False
        for known_as, symbol in wanted.items():
            # With `import *`, a name of the student's own wins, as it does in their notebook.
            if known_as not in self._taken and (name := self._inline(symbol)) != known_as:
                self._taken.add(known_as)
                self._aliases.append(f"{known_as} = {name}")
        return bool(wanted)

    def ending(self, source: str) -> str:
        """A unit's closing code, with its imports of the course inlined and left out."""
        lines = source.split("\n")
        new: dict[str, str] = {}
        for node in reversed(ast.parse(source).body):
            if wanted := _imported(node):
                new |= {name: self._inline(symbol) for name, symbol in wanted.items()}
                del lines[node.lineno - 1 : node.end_lineno]
        return _renamed("\n".join(lines), new)

    def _inline(self, symbol: Symbol) -> str:
        if symbol in self._names:
            return self._names[symbol]
        module, name = symbol
        if not name:
            return self._inline_module(module)
        found = _binders(symbol)
        if found[0].kind == "import":
            self._names[symbol] = self._inline_import(found[0], symbol)
            return self._names[symbol]
        self._names[symbol] = self._free(name)
        for statement in found:
            self._copy(module, statement)
        return self._names[symbol]

    def _copy(self, module: str, statement: Statement) -> None:
        if (module, statement) in self._copied:
            return
        self._copied.add((module, statement))
        if FUTURE in (_source(module) or ""):
            self.imports.append(FUTURE)
        used = [name for name in (*statement.names, *statement.needs) if _binders((module, name))]
        new = {name: self._inline((module, name)) for name in used}
        self._supplied.append((module, statement.first_line, _renamed(statement.source, new)))

    def _inline_module(self, module: str) -> str:
        fields = ", ".join(f"{name}={self._inline((module, name))}" for name in _public(module))
        name = self._names[module, ""] = self._free(module.rpartition(".")[2])
        self.imports.append("import types")
        self._supplied.append((module, sys.maxsize, f"{name} = types.SimpleNamespace({fields})"))
        return name

    def _inline_import(self, statement: Statement, symbol: Symbol) -> str:
        node, name = ast.parse(statement.source).body[0], symbol[1]
        if ours := _imported(node):
            return self._inline(ours[name])
        assert isinstance(node, ast.Import | ast.ImportFrom)
        node.names = [node.names[statement.names.index(name)]]
        if ast.unparse(node) not in {*self._own_imports, *self.imports}:
            if (name := self._free(name)) != symbol[1]:
                node.names[0].asname = name
            self.imports.append(ast.unparse(node))
        return name

    def _free(self, wanted: str) -> str:
        name, number = wanted, 1
        while name in self._taken:
            number += 1
            name = f"{wanted}_{number}"
        self._taken.add(name)
        return name


def _imported(node: ast.stmt) -> dict[str, Symbol]:
    """What an import of the course binds. A whole module has an empty name."""
    if isinstance(node, ast.Import):
        alias, module = node.names[0].asname, _current(node.names[0].name)
        return (
            {alias: (module, "")} if alias and len(node.names) == 1 and _is_module(module) else {}
        )
    if not isinstance(node, ast.ImportFrom):
        return {}
    if not _is_module(module := _current(node.module or "")):
        return {}
    if node.names[0].name == "*":
        return {name: (module, name) for name in _public(module)}
    return {alias.asname or alias.name: _symbol(module, alias.name) for alias in node.names}


def _symbol(module: str, name: str) -> Symbol:
    inner = _current(f"{module}.{name}")
    return (inner, "") if not _binders((module, name)) and _is_module(inner) else (module, name)


def _current(module: str) -> str:
    return MOVED.get(module, module)


def _require_plain(symbol: Symbol, seen: set[Symbol]) -> None:
    if symbol in seen:
        return
    seen.add(symbol)
    module, name = symbol
    if name and not _binders(symbol):
        raise _NotPlain
    needs = [] if name else [(module, need) for need in _public(module)]
    for statement in _binders(symbol):
        needs += [(module, need) for need in statement.needs if _binders((module, need))]
        node = ast.parse(statement.source).body[0]
        if ours := _imported(node):
            needs.append(ours[name])
        elif statement.kind == "import" and not _is_standard(node):
            raise _NotPlain
    for need in needs:
        _require_plain(need, seen)


def _is_standard(node: ast.stmt) -> bool:
    if isinstance(node, ast.ImportFrom):
        return (node.module or "").partition(".")[0] in sys.stdlib_module_names
    names = node.names if isinstance(node, ast.Import) else []
    return bool(names) and all(n.name.partition(".")[0] in sys.stdlib_module_names for n in names)


def _is_module(name: str) -> bool:
    return _source(name) is not None


@cache
def _source(module: str) -> str | None:
    """Found by path, since importing what a student names would run it."""
    package, *parts = module.split(".")
    if package != PACKAGE:
        return None
    base = Path(__file__).parent.parent.joinpath(*parts)
    found = [path for path in (base / "__init__.py", base.with_suffix(".py")) if path.is_file()]
    return found[0].read_text(encoding="utf-8") if found else None


@cache
def _depth(module: str) -> int:
    """More than that of any module of the course that it imports."""
    nodes = ast.parse(_source(module) or "").body
    below = {other for node in nodes for other, _ in _imported(node).values()} - {module}
    return 1 + max(map(_depth, below), default=0)


def _binders(symbol: Symbol) -> list[Statement]:
    return [
        statement
        for statement in statements(_source(symbol[0]) or "")
        if symbol[1] in statement.names
    ]


def _public(module: str) -> list[str]:
    found = [
        statement
        for statement in statements(_source(module) or "")
        if statement.module != "__future__"
    ]
    return list(
        dict.fromkeys(name for statement in found for name in statement.names if name[0] != "_")
    )


def _renamed(source: str, new: Mapping[str, str]) -> str:
    changed = {old: name for old, name in new.items() if old != name}
    if not changed:
        return source
    tree = ast.parse(source)
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            statement.name = changed.get(statement.name, statement.name)
    _rename_in(tree, changed)
    return ast.unparse(tree)


def _rename_in(node: ast.AST, new: Mapping[str, str]) -> None:
    if isinstance(node, ast.Name):
        node.id = new.get(node.id, node.id)
    elif isinstance(node, ast.FunctionDef | ast.Lambda):
        inside = list(ast.walk(node))
        local = {child.arg for child in inside if isinstance(child, ast.arg)}
        local |= {n.id for n in inside if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
        new = {old: name for old, name in new.items() if old not in local}
    for child in ast.iter_child_nodes(node):
        _rename_in(child, new)
