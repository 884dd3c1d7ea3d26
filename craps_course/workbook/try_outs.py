"""Tells a top-level line that only tries the answers out, or plays the game, from set-up."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass

from craps_course.workbook.attempts import VARIABLE
from craps_course.workbook.effects import effects_of
from craps_course.workbook.found import Found
from craps_course.workbook.modules import EXPORTED

MAX_HELPERS = 50
"""A line that reaches more of the student's own functions is set-up, which keeps this linear."""


@dataclass(frozen=True)
class TryOuts:
    binders: Mapping[str, Sequence[Found]]
    exercises: Set[str]

    def includes(self, found: Found, kept_for: Set[str]) -> bool:
        """Whether it changes those names only through the exercises that it calls."""
        statement = found.statement
        if statement.kind not in VARIABLE:
            return False
        paths = {source.path for source in effects_of(statement).now.mutates}
        starts_export = statement.when == "run" and EXPORTED in found.cell.source
        calls = {*statement.needs_to_load, *found.module_needs}
        if self.exercises.isdisjoint(calls) and not starts_export:
            helpers = self._helpers(calls)
            if all(self.exercises.isdisjoint(helper.needs) for helper in helpers):
                return False
            paths.update(source.path for _, source in effects_of(statement).now.passes)
            paths.update(path for helper in helpers for path in self._changed_by(helper))
        changed = {part for path in paths for part in path.split(".")}
        # A name for a caught error is gone once the line ends.
        caught = set(re.findall(r"(?m)^except .* as (\w+):", statement.source))
        return (kept_for - caught).isdisjoint({*statement.names, *changed})

    def _helpers(self, names: Set[str]) -> list[Found]:
        """The student's own functions that lie between these names and the exercises."""
        helpers: list[Found] = []
        waiting, seen = list(names), {*names, *self.exercises}
        for name in waiting:
            for found in self.binders.get(name, ()):
                if found.statement.kind == "definition":
                    helpers.append(found)
                    waiting += [need for need in found.needs if need not in seen]
                    seen.update(found.needs)
            if len(helpers) > MAX_HELPERS:
                return []
        return helpers

    def _changed_by(self, helper: Found) -> Iterator[str]:
        actions = effects_of(helper.statement).later
        passed = {source for callee, source in actions.passes if callee not in self.exercises}
        yield from actions.assigns
        for source in actions.mutates | passed:
            # What an exercise makes, such as `Game()`, is the helper's own to change.
            if source.path.partition(".")[0] not in self.exercises or not source.called:
                yield source.path
