"""Finds the top-level statements that may change a name, through any chain of calls and aliases.

It is a graph whose edges mean "doing this may do that". It is built forwards from the statements
that do anything at all, so the usual program of definitions alone costs almost nothing.
"""

import ast
import builtins
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal

from craps_course.harness.program import ALWAYS, ENTRY_POINT
from craps_course.workbook.effects import ARGUMENT, Actions, Source, effects_of, is_immutable
from craps_course.workbook.found import Found
from craps_course.workbook.statements import parse

Verb = Literal["load", "run", "mutate", "mutate_result", "mutate_held", "change"]
Node = tuple[Verb, Any]

MAX_NAMES = 16
"""A statement that may change more names than this is always loaded, which keeps this linear."""
_CHANGE_ANYTHING: Node = ("change", ALWAYS)
_MUTATORS = re.compile(
    r"shuffle|heap\w+|insort\w*|(set|del)(attr|item)|next|update_wrapper|map|filter|partial|reduce|"
    r"add|append|clear|extend|insert|pop|remove|reverse|setdefault|sort|update"
)
"""The library functions that may change what they are handed, or call it."""
_REFLECTIVE = frozenset({"exec", "globals", "locals", "vars"})
_SEES_SUBCLASSES = re.compile(r"__init_subclass__|__subclasses__|metaclass")


class Changes:
    def __init__(
        self,
        statements: Sequence[Found],
        binders: Mapping[str, list[Found]],
        modules: frozenset[str],
    ) -> None:
        """`modules` holds the names under which the student's own modules are known."""
        self._binders, self._modules = binders, modules
        self._subclassing_acts = any(
            _SEES_SUBCLASSES.search(f.statement.source) for f in statements
        )
        self._causes: dict[Node, list[Node]] = defaultdict(list)
        self._labels: dict[Node, set[str]] = defaultdict(set)
        self._waiting: list[Node] = [("load", found) for found in statements if self._acts(found)]
        self._seen = set(self._waiting)
        for node in self._waiting:
            self._link(node, self._consequences(node))

    def of(self, name: str) -> Iterator[tuple[Found, str]]:
        """Each statement that may change this name, with the name or, past `MAX_NAMES`, `*`."""
        waiting: list[tuple[Node, str]] = [(("change", name), name)]
        for node, label in waiting:
            known = self._labels[node]
            if label in known or ALWAYS in known:
                continue
            label = label if len(known) < MAX_NAMES else ALWAYS
            known.add(label)
            waiting += [(cause, label) for cause in self._causes.get(node, ())]
            if node[0] == "load":
                yield node[1], label

    def _link(self, node: Node, consequences: Iterable[Node]) -> None:
        for consequence in set(consequences):
            self._causes[consequence].append(node)
            if consequence not in self._seen:
                self._seen.add(consequence)
                self._waiting.append(consequence)

    def _acts(self, found: Found) -> bool:
        statement = found.statement
        is_definition = statement.kind in ("definition", "stub")
        names = statement.needs_to_load if is_definition else statement.needs
        if not names:
            return False
        if is_definition and not self._subclassing_acts:
            # Naming a parent class does nothing, which spares reading most definitions.
            own = (name for name in names if not self._is_library(name))
            return any(self._may_act(name, statement.source) for name in own)
        return (
            statement.names != statement.binds
            or not all(map(self._is_library, names))
            or bool(_REFLECTIVE.intersection(names))
        )

    def _is_library(self, name: str) -> bool:
        """Whether the name is a built-in or comes from a module that the student did not write."""
        binders = self._binders.get(name)
        if not binders:
            return hasattr(builtins, name)
        return all(found.statement.kind == "import" and not found.imports for found in binders)

    def _consequences(self, node: Node) -> Iterator[Node]:
        verb, subject = node
        if verb == "load":
            yield from self._loading(subject)
        elif verb == "run":
            yield from self._running(subject)
        elif verb == "mutate_held":
            holds = effects_of(subject.statement).holds - {ARGUMENT}
            yield from map(self._mutation, holds)
        elif verb in ("mutate", "mutate_result") and not self._is_library(subject):
            binders = self._readable(subject)
            if verb == "mutate" and binders and all(map(_is_constant, binders)):
                return
            is_code = all(found.statement.kind in ("definition", "import") for found in binders)
            if verb == "mutate" or not is_code:
                yield "change", subject
            if subject != ENTRY_POINT:
                yield "run", subject
                yield from (("mutate_held", found) for found in binders)

    def _loading(self, found: Found) -> Iterator[Node]:
        statement = found.statement
        actions = effects_of(statement).now
        yield from self._doing(found, actions)
        if actions.calls:
            names = statement.needs_to_load
            if statement.kind not in ("definition", "stub"):
                # It may call a function that it holds itself.
                yield from self._doing(found, effects_of(statement).later)
                names = statement.needs
            yield from (("run", name) for name in (*names, *found.module_needs))
        if self._subclassing_acts and statement.source.startswith("class "):
            for base in statement.needs_to_load:
                yield from (("mutate", base), ("mutate_result", base))
            self._link(("mutate", ARGUMENT.path), [("run", statement.names[0])])
        passed = (source for callee, source in actions.passes if self._may_keep(callee))
        self._link(("mutate", ARGUMENT.path), map(self._mutation, passed))

    def _running(self, name: str) -> Iterator[Node]:
        if name in _REFLECTIVE and name not in self._binders:
            yield _CHANGE_ANYTHING
        for found in self._readable(name) if name != ENTRY_POINT else ():
            if found.statement.kind != "import" or found.imports:
                yield from self._doing(found, effects_of(found.statement).later)
                yield from (("run", need) for need in found.needs)

    def _doing(self, found: Found, actions: Actions) -> Iterator[Node]:
        mutated = actions.mutates | {s for callee, s in actions.passes if self._may_keep(callee)}
        # Calling a variable may be calling a bound method or a closure, which has state.
        mutated |= {source for source in actions.calls if self._is_variable(source.path)}
        targets = [self._mutation(source) for source in mutated if source.path != ARGUMENT.path]
        assigned = [self._name(path) for path in actions.assigns]
        assigned = [
            name for name in assigned if name in found.needs or name in found.statement.binds
        ]
        held: list[Node] = [("mutate_held", found)]
        if ARGUMENT in effects_of(found.statement).holds:
            held.append(("mutate", ARGUMENT.path))
        for target in [*targets, *(("mutate", name) for name in assigned)]:
            if target[0] == "mutate" and not self._is_library(target[1]):
                self._link(target, held)
        yield from targets
        yield from (("change", name) for name in assigned)

    def _may_keep(self, callee: str) -> bool:
        """Whether a call of this may change its arguments, or store them."""
        name = self._name(callee)
        return not self._is_library(name) or bool(_MUTATORS.fullmatch(callee.rpartition(".")[2]))

    def _is_variable(self, path: str) -> bool:
        kinds = {found.statement.kind for found in self._binders.get(self._name(path), ())}
        return "." not in path and not kinds.isdisjoint(("assignment", "action"))

    def _may_act(self, name: str, source: str) -> bool:
        is_code = all(found.statement.kind == "definition" for found in self._readable(name))
        return not is_code or bool(re.search(rf"@{name}\b|\b{name}\s*[(.]", source))

    def _mutation(self, source: Source) -> Node:
        return "mutate_result" if source.called else "mutate", self._name(source.path)

    def _name(self, path: str) -> str:
        """The global name that a dotted name starts with: `TABLE`, for `config.TABLE.rows`."""
        parts = path.split(".")
        return next((part for part in parts if part not in self._modules), parts[-1])

    def _readable(self, name: str) -> list[Found]:
        found = self._binders.get(name, ())
        return [binder for binder in found if binder.statement.kind not in ("broken", "stub")]


def _is_constant(found: Found) -> bool:
    if found.statement.kind != "assignment":
        return False
    value = getattr(parse(found.statement.source), "value", None)
    return isinstance(value, ast.expr) and is_immutable(value)
