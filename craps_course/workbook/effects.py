"""Works out from its syntax what one statement may change, erring towards too much."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from craps_course.workbook.statements import Statement, parse

_READING_METHODS = frozenset(
    "copy count endswith find format get index items join keys lower replace split startswith "  # noqa: SIM905
    "strip title upper values".split()
)
_GIVE_SCALARS = frozenset({"abs", "bool", "float", "input", "int", "len", "range", "round", "str"})
_FUNCTIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_LOOPS = ast.For | ast.AsyncFor | ast.comprehension


class Source(NamedTuple):
    """Where a value may have come from: a dotted name, or what a call of that name returned."""

    path: str
    called: bool = False


ARGUMENT = Source("<argument>")
"""Whatever the function was handed."""


@dataclass
class Actions:
    """What some code does when it runs."""

    calls: set[Source] = field(default_factory=set)
    mutates: set[Source] = field(default_factory=set)
    assigns: set[str] = field(default_factory=set)
    """Dotted names given a new value: `config.SIDES`, or a name that is declared `global`."""
    passes: set[tuple[str, Source]] = field(default_factory=set)
    """Each callee's dotted name, with an argument."""


@dataclass
class Effects:
    now: Actions = field(default_factory=Actions)
    later: Actions = field(default_factory=Actions)
    """What its functions do when they are called."""
    holds: set[Source] = field(default_factory=set)
    """What it stores, passes on or returns, and so may make reachable under another name."""


@lru_cache(maxsize=256)
def effects_of(statement: Statement) -> Effects:
    return _Reader(statement).effects()


class _Reader:
    def __init__(self, statement: Statement) -> None:
        self._statement, self._found = statement, Effects()
        self._variables: dict[str, set[Source]] = defaultdict(set)
        self._globals = {*statement.needs, *statement.binds}

    def effects(self) -> Effects:
        found, top = self._found, parse(self._statement.source)
        if isinstance(top, ast.ClassDef):
            self._read_class(top)
        waiting: list[tuple[ast.AST, Actions]] = [(top, found.now)]
        for node, actions in waiting:
            self._read(node, actions)
            body = node.body if isinstance(node, _FUNCTIONS) else []
            deferred = set(body) if isinstance(body, list) else {body}
            for child in ast.iter_child_nodes(node):
                waiting.append((child, found.later if child in deferred else actions))
        for actions in (found.now, found.later):
            actions.calls, actions.mutates = map(self._global, (actions.calls, actions.mutates))
            passes = actions.passes
            actions.passes = {(to, s) for to, source in passes for s in self._global([source])}
        found.holds = self._global(found.holds)
        return found

    def _read_class(self, node: ast.ClassDef) -> None:
        """`self` leads to the class's own state only if it has some."""
        values = [getattr(child, "value", None) for child in node.body]
        has_state = any(value and not is_immutable(value) for value in values)
        source = self._statement.source
        self._variables["cls"].add(Source(node.name))
        if has_state or "__class__" in source or "type(self)" in source:
            self._variables["self"].add(Source(node.name))
            self._found.holds.add(Source(node.name))
        self._found.holds.update(Source(s.path, True) for s in _sources(*node.bases))

    def _read(self, node: ast.AST, actions: Actions) -> None:
        if isinstance(node, ast.Call):
            self._read_call(node, actions)
        elif isinstance(node, ast.Attribute | ast.Subscript) and type(node.ctx) is not ast.Load:
            actions.mutates.update(_sources(node.value))
            actions.assigns.update(filter(None, [_path(node)]))
        elif isinstance(node, ast.Global):
            actions.assigns.update(node.names)
        elif isinstance(node, ast.Return | ast.Yield | ast.YieldFrom):
            self._found.holds.update(_sources(node.value))
        elif isinstance(node, _FUNCTIONS):
            self._read_parameters(node)
        else:
            self._read_binding(node, actions)
        for decorator in getattr(node, "decorator_list", ()):
            actions.calls.update(_sources(decorator))
            actions.passes.update((s.path, Source(node.name)) for s in _sources(decorator))  # type: ignore[attr-defined]

    def _read_call(self, node: ast.Call, actions: Actions) -> None:
        arguments = set(_sources(*node.args, *(keyword.value for keyword in node.keywords)))
        callees = set(_sources(node.func))
        actions.calls |= callees
        actions.passes.update((callee.path, source) for callee in callees for source in arguments)
        if isinstance(node.func, ast.Attribute) and node.func.attr not in _READING_METHODS:
            actions.mutates.update(_sources(node.func.value))
            self._found.holds |= arguments
            self._bind(node.func.value, arguments, local_only=True)

    def _read_parameters(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) -> None:
        defaults = [value for value in (*node.args.defaults, *node.args.kw_defaults) if value]
        sources = {ARGUMENT, *_sources(*defaults)}
        if not all(map(is_immutable, defaults)):
            sources.update(map(Source, self._statement.binds))
        for parameter in ast.walk(node.args):
            if isinstance(parameter, ast.arg) and parameter.arg not in ("self", "cls"):
                self._variables[parameter.arg] |= sources

    def _read_binding(self, node: ast.AST, actions: Actions) -> None:
        if isinstance(node, ast.AugAssign):
            actions.mutates.update(_sources(node.target))
            self._found.holds.update(_sources(node.value))
        elif isinstance(node, ast.Assign):
            for target in node.targets:
                self._bind(target, set(_sources(node.value)))
        elif isinstance(node, ast.AnnAssign | ast.NamedExpr):
            self._bind(node.target, set(_sources(node.value)))
        elif isinstance(node, _LOOPS):
            self._bind(node.target, set(_sources(node.iter)))
        elif isinstance(node, ast.withitem) and node.optional_vars:
            self._bind(node.optional_vars, set(_sources(node.context_expr)))
        elif isinstance(node, ast.alias):
            # An import inside a function makes a local name for a global thing.
            name = node.asname or node.name.partition(".")[0]
            self._variables[name].add(Source(node.name))
            self._globals.add(node.name.partition(".")[0])
            self._found.holds.add(Source(node.name))

    def _bind(self, target: ast.expr, sources: set[Source], local_only: bool = False) -> None:
        self._found.holds |= sources
        for name in _sources(target):
            root = name.path.partition(".")[0]
            if root not in self._globals or (not local_only and root == name.path):
                self._variables[root] |= sources

    def _global(self, sources: Iterable[Source]) -> set[Source]:
        """The same sources, with each local variable replaced by what it was given."""
        waiting = list(sources)
        seen = set(waiting)
        for source in waiting:
            given = self._variables.get(source.path.partition(".")[0], set())
            new = {Source(path, called or source.called) for path, called in given} - seen
            seen |= new
            waiting += new
        known = {*self._globals, ARGUMENT.path}
        return {source for source in seen if source.path.partition(".")[0] in known}


def is_immutable(value: ast.expr) -> bool:
    """Whether this is a number, a string or a tuple of such, written out."""
    if isinstance(value, ast.Tuple):
        return all(map(is_immutable, value.elts))
    return isinstance(value, ast.Constant | ast.JoinedStr | ast.Compare | ast.UnaryOp)


def _path(node: ast.AST) -> str:
    """Such as `config.SIDES`, or nothing for any other kind of expression."""
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    return ".".join([node.id, *reversed(parts)]) if isinstance(node, ast.Name) else ""


def _sources(*nodes: ast.AST | None) -> Iterator[Source]:
    """Where the values of these expressions, or things inside them, may have come from."""
    waiting = [(node, False) for node in nodes if node is not None]
    for node, called in waiting:
        if path := _path(node):
            yield Source(path, called)
        elif isinstance(node, ast.Call):
            if _path(node.func) not in _GIVE_SCALARS:
                waiting.append((node.func, True))
                waiting += [(argument, called) for argument in (*node.args, *node.keywords)]
        elif isinstance(node, ast.Subscript):
            waiting.append((node.value, called))
        elif not isinstance(node, ast.Compare | ast.JoinedStr):
            waiting += [(child, called) for child in ast.iter_child_nodes(node)]
