"""Decides which of a student's files make up the program, and which are its modules."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from craps_course.harness.program import ENTRY_POINT
from craps_course.workbook.documents import Document
from craps_course.workbook.modules import Modules, is_dice_stand_in, statements_of
from craps_course.workbook.statements import Statement
from craps_course.workbook.versions import Age, ages, is_loose, is_notebook

_TEST_LIBRARIES = frozenset({"doctest", "mock", "pytest", "unittest"})


@dataclass
class Selection:
    scripts: list[Document]
    """The files that share the program's own namespace, weakest first."""
    modules: list[Document]
    notes: list[str] = field(default_factory=list)
    ties: list[tuple[Document, Document]] = field(default_factory=list)
    """A file that counted, with another that has as good a claim."""


def select(
    documents: Sequence[Document],
    names: Sequence[str],
    modules: Modules,
    preferred: Document | None = None,
) -> Selection:
    """The roles of the files. `preferred` wins any tie that it is in."""
    if len(documents) == 1:
        return Selection(list(documents), [])
    return _Selector(documents, names, modules, preferred).select()


class _Selector:
    def __init__(
        self,
        documents: Sequence[Document],
        names: Sequence[str],
        modules: Modules,
        preferred: Document | None,
    ) -> None:
        self._names, self._preferred = frozenset(names), preferred
        self._documents = [
            document
            for document in documents
            if not is_dice_stand_in(document) or self._attempts(document)
        ]
        self._imports = {id(document): modules.imported_by(document) for document in documents}
        self._selection = Selection([], [])

    def select(self) -> Selection:
        selection = self._selection
        kept = [document for document in self._documents if not self._only_tries_out(document)]
        imported = {id(other) for document in kept for other in self._imports[id(document)]}
        scripts = [d for d in kept if id(d) not in imported and not d.held_in]
        selection.scripts = self._with_lesson_ties(self._ranked(scripts))
        reached = {id(module) for script in selection.scripts for module in self._reach(script)}
        # Files that only import each other in a circle have no script to start from.
        reached |= imported if not selection.scripts else set()
        selection.modules = [document for document in self._documents if id(document) in reached]
        return selection

    def _attempts(self, *documents: Document) -> dict[str, Statement]:
        """The exercises that these files try to define."""
        return {
            name: statement
            for document in documents
            for statement in statements_of(document)
            if statement.kind in ("definition", "broken")
            for name in self._names.intersection(statement.binds)
        }

    def _reach(self, document: Document) -> list[Document]:
        """The files that it imports, directly or through others."""
        found, seen = [document], {id(document)}
        for importer in found:
            new = [other for other in self._imports[id(importer)] if id(other) not in seen]
            seen.update(map(id, new))
            found += new
        return found[1:]

    def _only_tries_out(self, document: Document) -> bool:
        """Whether it imports the student's work and adds no answer, as a test script does."""
        if not is_loose(document) or not (imported := self._reach(document)):
            return False
        if any(document is other for others in self._imports.values() for other in others):
            return False
        own, theirs = self._attempts(document), self._attempts(*imported)
        if not theirs or own.keys() - theirs.keys() or self._binds_new_name(document, theirs):
            return False
        if not own and self._sets_up_and_plays(document):
            return False
        if own and not _has_tests(document):
            ours = self._exercises_used(own, [*imported, document])
            if ours >= self._exercises_used(own, imported):
                return False
        if own:
            used = ", ".join(other.name for other in imported if self._attempts(other))
            note = f"{document.name} was left out, as it only tries out {used}."
            self._selection.notes.append(note)
        return True

    def _sets_up_and_plays(self, document: Document) -> bool:
        """Whether it starts the game after a line like `game.set_up()`, which uses no exercise."""
        steps = [
            set(re.findall(r"\w+", statement.source))
            for statement in statements_of(document)
            if statement.kind in ("action", "assignment") and statement.needs_to_load != ("print",)
        ]
        plays = any(ENTRY_POINT in words for words in steps)
        return plays and not _has_tests(document) and any(map(self._names.isdisjoint, steps))

    def _binds_new_name(self, document: Document, known: dict[str, Statement]) -> bool:
        """Whether it makes an answer out of what it imports: `roll_die = dice.throw`."""
        binders = (s for s in statements_of(document) if s.kind != "import" or " as " in s.source)
        return any(self._names.intersection(s.binds) - known.keys() for s in binders)

    def _exercises_used(self, starts: dict[str, Statement], documents: list[Document]) -> int:
        """How many exercises these names lead to, where the last document's definitions win."""
        words = {
            name: re.findall(r"\w+", statement.source)
            for document in documents
            for statement in statements_of(document)
            if statement.kind == "definition"
            for name in statement.binds
        }
        waiting, seen = list(starts), set(starts)
        for name in waiting:
            new = set(words.get(name, ())) - seen
            seen |= new
            waiting += new
        return len(seen & self._names)

    def _ranked(self, scripts: list[Document]) -> list[Document]:
        """The same order, but with the loose files sorted among themselves by the evidence."""
        loose = [script for script in scripts if is_loose(script)]
        if len({script.name for script in loose}) < 2:
            return scripts
        answers = {id(s): set(self._attempts(s, *self._reach(s))) for s in loose}
        most = max(map(len, answers.values()))
        claims = {
            id(script): _Claim.of(script, age, len(answers[id(script)]), most)
            for script, age in zip(loose, ages(loose), strict=True)
        }
        loose.sort(key=lambda script: (claims[id(script)], script is self._preferred))
        replaced = set(self._settle(loose, answers, claims))
        in_turn = iter(loose)
        ranked = [next(in_turn) if is_loose(script) else script for script in scripts]
        return [script for script in ranked if id(script) not in replaced]

    def _settle(
        self, loose: list[Document], answers: dict[int, set[str]], claims: dict[int, "_Claim"]
    ) -> Iterator[int]:
        """Note each file that loses an exercise to another. Yields those that lose them all."""
        winners: dict[str, Document] = {}
        for script in reversed(loose):
            own = set(self._attempts(script)) or answers[id(script)]
            lost = sorted(own & winners.keys())
            winners |= dict.fromkeys(answers[id(script)] - winners.keys(), script)
            if not lost:
                continue
            winner, whole = winners[lost[0]], len(lost) == len(own)
            reason = claims[id(winner)].reason_over(claims[id(script)])
            if not reason:
                self._selection.ties.append((winner, script))
            what = "was left out" if whole else f"was not used for {', '.join(lost)}"
            why = f"as {reason}" if reason else "though nothing shows which of them is current"
            self._selection.notes.append(f"{script.name} {what}. {winner.name} counted, {why}.")
            if whole:
                yield id(script)

    def _with_lesson_ties(self, scripts: list[Document]) -> list[Document]:
        """Note the copies of a lesson that nothing tells apart, and put a preferred one last."""
        lessons = defaultdict(list)
        for script in scripts:
            if script.lesson is not None:
                lessons[script.lesson].append(script)
        for copies in lessons.values():
            dated = ages(copies)
            tied = [copy for copy, age in zip(copies, dated, strict=True) if age == dated[-1]]
            self._selection.ties += [(tied[-1], copy) for copy in tied[:-1]]
            if any(copy is self._preferred for copy in tied[:-1]):
                swap = {id(tied[-1]): self._preferred, id(self._preferred): tied[-1]}
                scripts = [swap.get(id(script)) or script for script in scripts]
        return scripts


@dataclass(frozen=True, order=True)
class _Claim:
    """A loose file's claim to be the one that counts. The strongest evidence comes first."""

    is_substantial: bool
    not_named_old: bool
    is_notebook: bool
    age: Age
    answers: int

    @classmethod
    def of(cls, script: Document, age: Age, answers: int, most: int) -> "_Claim":
        return cls(2 * answers > most, age.not_named_old, is_notebook(script), age, answers)

    def reason_over(self, other: "_Claim") -> str:
        if self == other:
            return ""
        if self.is_substantial == other.is_substantial:
            if self.not_named_old == other.not_named_old and self.is_notebook != other.is_notebook:
                return "it is the notebook"
            if self.age != other.age:
                return self.age.reason_over(other.age)
        return "it defines more of the exercises"


def _has_tests(document: Document) -> bool:
    return any(
        "assert " in statement.source
        or _TEST_LIBRARIES.intersection((*statement.binds, statement.module))
        for statement in statements_of(document)
    )
