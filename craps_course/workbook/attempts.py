"""Chooses, among the statements that bind a name, those that count."""

import ast
import builtins
import re
from collections.abc import Iterator
from dataclasses import replace

from craps_course.harness.program import ALWAYS
from craps_course.workbook.found import Found
from craps_course.workbook.index import Index
from craps_course.workbook.statements import parse
from craps_course.workbook.work import LeftOut

VARIABLE = ("assignment", "action")
"""The kinds of statement that add to one another, where a definition replaces the last."""
_MAKES_FUNCTION = re.compile(r"^\s+(def|class) |\blambda\b", re.MULTILINE)


class Attempts:
    def __init__(self, index: Index, exercises: frozenset[str], extras: bool) -> None:
        self._index, self._exercises, self._extras = index, exercises, extras
        self.left_out: list[LeftOut] = []
        self._best: dict[str, set[Found]] = {}

    def counts(self, found: Found) -> bool:
        role = found.cell.role
        return role == "work" or (role == "extra" and self._extras)

    def best(self, name: str, user: Found | None) -> list[Found]:
        """The statements that give a name its value outside the modules, in order."""
        best = self._choose(name, user)
        self._best[name] = set(best)
        return best

    def has_lost(self, found: Found, name: str) -> bool:
        """Whether this statement binds a name to something other than the value that counts."""
        if name not in self._best:
            self.best(name, None)
        return found not in self._best[name]

    def _choose(self, name: str, user: Found | None) -> list[Found]:
        candidates = [found for found in self._index.binders.get(name, ()) if not found.module]
        if name == ALWAYS or not candidates:
            return candidates
        nearby = [found for found in candidates if user and found.document is user.document]
        if hasattr(builtins, name) and name not in self._exercises:
            # `sum = 7` in one lesson must not break a function written in another.
            candidates = nearby
        variables = [found for found in candidates if found.statement.kind in VARIABLE]
        definitions = [found for found in candidates if found.statement.kind not in VARIABLE]
        best = max(definitions, key=lambda found: self._strength(found, user), default=None)
        if best is None:
            return self._in_one_file(variables, nearby)
        later = list(self._replacements(name, best, variables))
        return later if later and best.statement.kind in ("stub", "broken") else [best, *later]

    def _strength(self, found: Found, user: Found | None) -> tuple[bool | int, ...]:
        kind, counts = found.statement.kind, self.counts(found)
        # In a live kernel, the cell just run is the one to report on, even if it is broken.
        readable = kind != "broken" or (found.document.live and counts)
        in_force = kind == "import" and user is not None and found.cell is user.cell
        in_force = in_force and not self._is_replaced_in_cell(found)
        improved = found.cell.role == "extra" and self._extras
        return kind != "stub", readable, counts, in_force, improved, found.order

    def _is_replaced_in_cell(self, found: Found) -> bool:
        return any(
            other.cell is found.cell and other.order > found.order
            for name in found.statement.binds
            for other in self._index.binders[name]
            if other.statement.kind == "definition"
        )

    def _in_one_file(self, variables: list[Found], nearby: list[Found]) -> list[Found]:
        """A variable takes its value from the file that uses it, or else from the last."""
        if not variables:
            return []
        home = (nearby or variables)[-1].document
        in_home = [found for found in variables if found.document is home]
        first = in_home[0].statement
        if set(first.binds) & set(first.needs_to_load):
            # It builds on the value that an earlier lesson left.
            in_home = [found for found in variables if found.order <= in_home[-1].order]
        return [found for found in in_home if self.counts(found)] or in_home

    def _replacements(self, name: str, best: Found, variables: list[Found]) -> Iterator[Found]:
        """The assignments that take over from a definition, apart from slips like `f = f()`."""
        is_stub = best.statement.kind in ("stub", "broken")
        for found in variables:
            if not is_stub and (found.order < best.order or not self.counts(found)):
                continue
            is_undone = found.statement.source.startswith("del ") and name not in self._exercises
            if is_undone or self._may_give_function(name, found):
                yield found
            elif name in self._exercises or self._is_used_as_code(name, best):
                reason = f"it would replace {name} with a plain value"
                self.left_out.append(LeftOut(replace(found.piece, names=(name,)), reason))
            elif is_stub or found.document is best.document:
                yield found

    def _is_used_as_code(self, name: str, best: Found) -> bool:
        """Whether a function calls it, or takes it for a library or a class."""
        may_be_data = best.statement.source.startswith("from ")
        return any((name, sign) in self._index.uses for sign in ("(" if may_be_data else "(."))

    def _may_give_function(self, name: str, found: Found) -> bool:
        node = parse(found.statement.source)
        if not isinstance(node, ast.Assign | ast.AnnAssign):
            return bool(
                re.search(rf"\b(def|class|import) .*\b{name}\b", found.statement.source)
            ) or any(
                self._is_function(inner.value, name)
                for inner in ast.walk(node)
                if isinstance(inner, ast.Assign)
                if any(getattr(target, "id", "") == name for target in inner.targets)
            )
        return self._is_function(node.value, name)

    def _is_function(self, value: ast.expr | None, name: str) -> bool:
        match value:
            case ast.Lambda() | ast.Attribute() | ast.Subscript():
                return True
            case ast.Name(other):
                return self._kinds(other) != {"assignment"} or (other, "(") in self._index.uses
            case ast.IfExp(_, one, other):
                return self._is_function(one, name) or self._is_function(other, name)
            case ast.Tuple(values):
                return any(self._is_function(inner, name) for inner in values)
            case ast.Call(callee, arguments) if getattr(callee, "id", "") != name:
                sources = self._index.binders.get(getattr(callee, "id", ""), ())
                return any(_MAKES_FUNCTION.search(f.statement.source) for f in sources) or any(
                    isinstance(argument, ast.Lambda | ast.Name | ast.Attribute)
                    and self._is_function(argument, name)
                    for argument in arguments
                )
        return False

    def _kinds(self, name: str) -> set[str]:
        return {found.statement.kind for found in self._index.binders.get(name, ())}
