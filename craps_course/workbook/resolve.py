"""Chooses which of a student's statements make up their program."""

import builtins
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from craps_course.harness import Piece, Program
from craps_course.workbook.documents import Cell, Document
from craps_course.workbook.statements import Statement, SyntaxFault, statements


@dataclass(frozen=True)
class Work:
    """A student's program, and what was found of the names that are not in it."""

    program: Program
    stubs: frozenset[str] = frozenset()
    broken: Mapping[str, tuple[Piece, SyntaxFault]] = field(default_factory=dict)
    set_aside: Mapping[str, str] = field(default_factory=dict)
    """Names written only in an example or scratch cell, with that cell's origin."""
    other_names: frozenset[str] = frozenset()
    """Definitions that nobody asked for. One may be a misspelt exercise."""
    notes: tuple[str, ...] = ()
    borrowed: tuple[str, ...] = ()
    """The exercises whose released answers stand in for theirs. No grader's work has any."""

    def has(self, name: str) -> bool:
        """Whether there is an attempt at this name that Python can read."""
        return name not in self.stubs and self.program.piece(name) is not None


@dataclass(frozen=True)
class _Found:
    order: int
    document: Document
    cell: Cell
    statement: Statement

    @property
    def piece(self) -> Piece:
        found = self.statement
        return Piece(found.source, self.cell.origin, found.first_line, found.names, found.needs)


def resolve(documents: Sequence[Document], names: Iterable[str], *, extras: bool = False) -> Work:
    """The last attempt at each name, with the imports, helpers and assignments that it needs.

    Marks come from `extras=False`, where an ungraded cell counts only if nothing else does.
    Games and exports use `extras=True`, so that they include the student's improvements.
    """
    return _Resolver(documents, extras).work(tuple(names))


class _Resolver:
    def __init__(self, documents: Sequence[Document], extras: bool) -> None:
        self.extras = extras
        self.found: dict[str, list[_Found]] = defaultdict(list)
        self.skipped: dict[str, str] = {}
        self.chosen: dict[str, list[_Found]] = {}
        own_modules = {PurePosixPath(document.name).stem for document in documents} - {"random"}
        everything = (
            (document, cell, statement)
            for document in documents
            for cell in document.cells
            for statement in statements(cell.source)
        )
        for order, (document, cell, statement) in enumerate(everything):
            module = statement.module or ""
            if module == "__future__" or (module in own_modules and "random" not in module):
                continue
            for name in statement.names:
                # An import is harmless wherever it stands, and students lean on an example's.
                if cell.role != "skipped" or statement.kind == "import":
                    self.found[name].append(_Found(order, document, cell, statement))
                elif statement.kind == "definition":
                    self.skipped[name] = cell.origin

    def work(self, names: tuple[str, ...]) -> Work:
        for name in (*names, "*"):
            self._choose(name, None)
        last = {name: found[-1] for name, found in self.chosen.items() if found}
        broken = {
            name: (found.piece, found.statement.fault)
            for name, found in last.items()
            if found.statement.fault is not None
        }
        stubs = frozenset(name for name, found in last.items() if found.statement.kind == "stub")
        defined = {
            name
            for name, found in self.found.items()
            if any(statement.statement.kind == "definition" for statement in found)
        }
        return Work(
            Program(tuple(found.piece for found in self._load_order())),
            stubs,
            broken,
            {name: self.skipped[name] for name in names if name in self.skipped.keys() - defined},
            frozenset(defined - set(names)),
            tuple(
                f"{name} was read from {found.cell.origin}, which is a text cell, not a code cell."
                for name, found in last.items()
                if found.cell.role == "text" and found.statement.kind == "definition"
            ),
        )

    def _choose(self, name: str, user: _Found | None) -> None:
        if self.chosen.get(name):
            return
        self.chosen[name] = self._best(name, user)
        for found in self.chosen[name]:
            for need in found.statement.needs:
                self._choose(need, found)

    def _best(self, name: str, user: _Found | None) -> list[_Found]:
        candidates = self.found.get(name, [])
        if name == "*":
            return candidates
        nearby = [
            candidate for candidate in candidates if user and candidate.document is user.document
        ]
        if hasattr(builtins, name):
            # `sum = 7` in one lesson must not break a function written in another.
            candidates = nearby
        definitions = [
            candidate for candidate in candidates if candidate.statement.kind != "assignment"
        ]
        assignments = [
            candidate
            for candidate in candidates
            if candidate.statement.kind == "assignment" and not self._talks(candidate, set())
        ]
        best = max(definitions, key=lambda found: self._strength(found, user), default=None)
        if best and (best.statement.kind != "stub" or not assignments):
            patches = [candidate for candidate in assignments if _is_patch(candidate, best, name)]
            return [best, *patches]
        if not assignments:
            return []
        home = ([candidate for candidate in assignments if candidate in nearby] or assignments)[
            -1
        ].document
        return [candidate for candidate in assignments if candidate.document is home]

    def _strength(self, found: _Found, user: _Found | None) -> tuple[bool | int, ...]:
        kind, role = found.statement.kind, found.cell.role
        counts = role == "work" or (role == "extra" and self.extras)
        # In a live kernel, the cell just run is the one to report on, even if it is broken.
        readable = kind != "broken" or (found.document.live and counts)
        beside = kind == "import" and user is not None and found.cell is user.cell
        improved = role == "extra" and self.extras
        return kind != "stub", readable, counts, beside, improved, found.order

    def _talks(self, found: _Found, seen: set[str]) -> bool:
        """Whether running this assignment could ask or print, as `x = main()` would."""
        statement = found.statement
        needs = statement.needs if seen else statement.needs_to_load
        if not seen and "(" not in statement.source:
            return False
        for name in needs:
            if name in ("input", "print"):
                return True
            if name not in seen:
                seen.add(name)
                if any(self._talks(candidate, seen) for candidate in self.found.get(name, [])):
                    return True
        return False

    def _load_order(self) -> list[_Found]:
        """Imports first, then source order, except that a base class precedes its subclass."""
        kept = {statement.order: statement for found in self.chosen.values() for statement in found}
        placed: dict[int, _Found] = {}
        entered: set[int] = set()

        def place(found: _Found) -> None:
            if found.order in entered or found.statement.kind == "broken":
                return
            entered.add(found.order)
            for name in found.statement.needs_to_load:
                for needed in self.chosen.get(name, [])[:1]:
                    place(needed)
            placed[found.order] = found

        for _, found in sorted(kept.items(), key=lambda k: (k[1].statement.kind != "import", k[0])):
            place(found)
        return list(placed.values())


def _is_patch(assignment: _Found, definition: _Found, name: str) -> bool:
    """Whether this adds to a definition, as `Game.make_bet = make_bet` does."""
    return (
        definition.statement.kind == "definition"
        and assignment.order > definition.order
        and assignment.statement.source.startswith(f"{name}.")
    )
