"""Finds the supplied cells that would stop Run All by waiting on `input()`."""

import ast
import re
import warnings
from collections.abc import Iterator

_MAGIC = re.compile(r"^[%!].*", re.MULTILINE)


class InputFinder:
    """Give it a unit's cells in order. It remembers which functions they define."""

    def __init__(self) -> None:
        self._calls: dict[str, set[str]] = {}

    def waits_in(self, source: str) -> list[str]:
        """The calls that running this cell makes and that lead to `input`."""
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(_MAGIC.sub("", source))
        except SyntaxError:
            return []  # A bug shown on purpose runs nothing.
        for node in tree.body:
            if isinstance(node, ast.FunctionDef):
                self._calls[node.name] = set(_called(node))
        return sorted(name for name in set(_called(tree)) if self._asks(name, set()))

    def _asks(self, name: str, seen: set[str]) -> bool:
        if name not in self._calls:
            return name == "input"
        seen.add(name)
        return any(self._asks(callee, seen) for callee in self._calls[name] - seen)


def _called(node: ast.AST) -> Iterator[str]:
    """The names that this code calls itself, leaving out the functions that it only defines."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        yield node.func.id
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.FunctionDef | ast.Lambda):
            yield from _called(child)
