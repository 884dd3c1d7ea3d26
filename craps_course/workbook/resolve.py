"""Chooses which of a student's statements make up their program."""

import builtins
from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import replace

from craps_course.harness import Piece, Program
from craps_course.harness.program import ALWAYS
from craps_course.workbook import omissions
from craps_course.workbook.attempts import VARIABLE, Attempts
from craps_course.workbook.changes import Changes
from craps_course.workbook.documents import Document
from craps_course.workbook.found import Found
from craps_course.workbook.index import Index
from craps_course.workbook.modules import Modules, with_embedded_modules
from craps_course.workbook.ordering import load_order
from craps_course.workbook.roles import readings
from craps_course.workbook.selection import select
from craps_course.workbook.try_outs import TryOuts
from craps_course.workbook.work import Rival, Work

MAX_RIVALS = 3
MAX_REBINDINGS = 50
_LOST_IDS = "An editor has renamed the cells, so we cannot tell which were only experiments."


def resolve(documents: Sequence[Document], names: Iterable[str], *, extras: bool = False) -> Work:
    """The last attempt at each name, with all the top-level code that it depends on.

    Marks come from `extras=False`, where an ungraded cell counts only if nothing else does.
    Games and exports use `extras=True`, so that they include the student's improvements.
    """
    names = tuple(names)
    likeliest, *others = readings(with_embedded_modules(documents))
    work, ties = _read(likeliest, names, extras)
    rivals = [
        Rival(
            _read(likeliest, names, extras, other)[0],
            f"Nothing shows whether {used.name} or {other.name} is current, and they differ.",
            as_likely=True,
        )
        for used, other in ties[:MAX_RIVALS]
    ]
    rivals += [Rival(_read(other, names, extras)[0], _LOST_IDS, False) for other in others]
    return replace(work, rivals=tuple(r for r in rivals if r.work.program != work.program))


def _read(
    documents: Sequence[Document],
    names: tuple[str, ...],
    extras: bool,
    preferred: Document | None = None,
) -> tuple[Work, list[tuple[Document, Document]]]:
    """The work, and each pair of files with equal claims. `preferred` wins any such tie."""
    modules = Modules(documents)
    selection = select(documents, names, modules, preferred)
    work = _Resolver(Index(selection, modules, names), names, extras).work()
    files = {cell.origin: document.file for document in documents for cell in document.cells}
    files |= {path: document.file for path, document in modules.files.items()}
    return replace(work, notes=(*selection.notes, *work.notes), file_of=files), selection.ties


class _Resolver:
    def __init__(self, index: Index, names: tuple[str, ...], extras: bool) -> None:
        self.index, self.names, self.exercises = index, names, frozenset(names)
        self.attempts = Attempts(index, self.exercises, extras)
        self.changes = Changes(index.statements, index.binders, index.module_names)
        self.chosen: dict[str, list[Found]] = {}
        """For each needed name, the statements outside the modules that bind it."""
        self.kept: dict[Found, set[str]] = {}
        """Each statement of the program, with the names that it is kept for."""
        self._waiting: deque[tuple[str, Found | None]] = deque()
        self._asked: set[tuple[str, bool]] = set()
        self._earlier: list[tuple[Found, str]] = []
        self._earlier_seen: set[tuple[str, int]] = set()
        self._redefinitions = sorted(
            found.order
            for binders in index.binders.values()
            for found in binders[1:]
            if found.statement.kind in ("definition", "import")
        )

    def work(self) -> Work:
        for found in self.index.statements:
            if _affects_everything(found) and self.attempts.counts(found):
                self._keep(found, ALWAYS)
        for name in (*self.names, ALWAYS):
            self._waiting.append((name, None))
            while self._waiting or self._earlier:
                if self._waiting:
                    self._choose(*self._waiting.popleft())
                else:
                    self._keep(*self._earlier.pop())
        return self._describe(load_order(self.kept, self.chosen))

    def _keep(self, found: Found, name: str) -> None:
        if found not in self.kept:
            self.kept[found] = set()
            self._waiting.extend((need, found) for need in found.needs)
            if self._redefinitions and not found.module:
                self._keep_earlier_versions(found)
        self.kept[found].add(name)

    def _choose(self, name: str, user: Found | None) -> None:
        if not self.chosen.get(name) and (name not in self.chosen or hasattr(builtins, name)):
            self.chosen[name] = self.attempts.best(name, user)
            for found in self.chosen[name]:
                self._keep(found, name)
            for found, label in self.changes.of(name):
                if self._may_change(found, name) or label != name:
                    self._keep(found, label)
        if self.index.module_names and (name, user is None) not in self._asked:
            self._asked.add((name, user is None))
            self._choose_in_modules(name, user)

    def _choose_in_modules(self, name: str, user: Found | None) -> None:
        """Inside a module, every binding of a needed name runs in order, as Python would run it."""
        is_answer = user is None and name in self.exercises
        if not (is_answer and any(map(_defines, self.chosen[name]))):
            for found in self.index.binders.get(name, ()):
                if found.module:
                    self._keep(found, name)

    def _may_change(self, found: Found, name: str) -> bool:
        """Whether a statement acts on the value that counts."""
        for bound in found.statement.binds if not found.module else ():
            is_answer = bound == name or bound in self.exercises
            if is_answer and self.attempts.has_lost(found, bound):
                return False
        binders = self.chosen[name]
        if binders and not found.module and not any(binder.imports for binder in binders):
            first = binders[0]
            if first.statement.kind == "import" and name != "random":
                return False
            if found.cell is first.cell:
                return found.order > first.order or first.statement.kind in VARIABLE
            is_late = first.document.live and first.statement.kind in VARIABLE
            if found.order < first.order and not is_late:
                return False
            rebinds = self.index.binders[name]
            if found.document is not first.document and any(
                other.document is found.document and other not in binders for other in rebinds
            ):
                return False
        return self.attempts.counts(found)

    def _keep_earlier_versions(self, user: Found) -> None:
        """Keep what a name meant when a statement ran, as in `old = f` before a new `def f`."""
        statement = user.statement
        moment = bisect_left(self._redefinitions, user.order + 1)
        is_class = statement.source.startswith("class ")
        waiting = list(statement.needs if statement.kind in VARIABLE else statement.needs_to_load)
        for name in waiting:
            if (name, moment) in self._earlier_seen and name not in statement.binds:
                continue
            self._earlier_seen.add((name, moment))
            binders = self.index.binders.get(name, [])
            at = bisect_left(binders, user.order, key=lambda found: found.order)
            earlier = binders[at - 1] if at else None
            if earlier is None or earlier.document is not user.document:
                continue
            if earlier.statement.kind in ("stub", "broken") or not self.attempts.counts(earlier):
                continue
            waiting += [n for n in earlier.needs if (n, moment) not in self._earlier_seen]
            is_replaced = any(self._replaces(found) for found in binders[at : at + MAX_REBINDINGS])
            if is_replaced and (earlier.cell is user.cell or not is_class):
                self._earlier.append((earlier, name))

    def _replaces(self, found: Found) -> bool:
        return found.statement.kind in ("definition", "import") and self.attempts.counts(found)

    def _describe(self, ordered: list[Found]) -> Work:
        answers = self._answers()
        pieces = {found: self._piece(found, answers) for found in ordered}
        program = Program((*self._imports_for_lessons(answers), *pieces.values()))
        set_up = [found for found in ordered if omissions.runs_code(found)]
        kinds = {name: found.statement.kind for name, found in answers.items()}
        unwritten = (name for name in self.chosen if kinds.get(name, "stub") == "stub")
        changed = {name: found for found in set_up for name in self.kept[found]}
        binders = self.index.binders
        try_outs = TryOuts(binders, self.exercises)
        defined = {n for n in binders if any(f.statement.kind == "definition" for f in binders[n])}
        left_out = *self.attempts.left_out, *omissions.left_out(self.index, self.chosen, self.kept)
        return Work(
            program,
            frozenset(name for name, kind in kinds.items() if kind == "stub"),
            {n: (f.piece, f.statement.fault) for n, f in answers.items() if f.statement.fault},
            self.index.set_aside({name for name in unwritten if not hasattr(builtins, name)}),
            frozenset(defined - self.exercises),
            tuple(omissions.text_cell_notes(answers)),
            dict(omissions.unindented(self.index, answers, self.exercises)),
            frozenset(pieces[found] for found in set_up),
            frozenset(
                pieces[found] for found in set_up if try_outs.includes(found, self.kept[found])
            ),
            tuple(dict.fromkeys(left_out)),
            dict(omissions.rebound(changed | answers, self.exercises)),
        )

    def _answers(self) -> dict[str, Found]:
        """The statement that defines each needed name, be it in a module or not."""
        in_modules = defaultdict(list)
        for found in self.kept if self.index.module_names else ():
            for name in found.statement.binds if found.module else ():
                in_modules[name].append(found)
        answers = {}
        for name, own in self.chosen.items():
            candidates = [*own[-1:], *in_modules[name]]
            linked = {path for found in own for _, path in found.imports}
            if len(candidates) > 1:
                candidates.sort(
                    key=lambda f: (_defines(f), not f.module, f.module in linked, f.order)
                )
                candidates.sort(key=lambda f: (_defines(f), not _passes_on(f)))
            if candidates and not _passes_on(candidates[-1]):
                answers[name] = candidates[-1]
        return answers

    def _piece(self, found: Found, answers: dict[str, Found]) -> Piece:
        statement = found.statement
        names = tuple(dict.fromkeys((*statement.names, *sorted(self.kept[found]))))
        changes = tuple(
            name
            for name in names
            if name not in statement.binds
            or _passes_on(found)
            or answers.get(name, found).module != found.module
        )
        lazy = id(found.document) in self.index.lazy_annotations
        where = found.cell.origin, statement.first_line
        return Piece(
            statement.source, *where, names, found.needs, changes, found.module, found.imports, lazy
        )

    def _imports_for_lessons(self, answers: dict[str, Found]) -> list[Piece]:
        """A lesson's set-up cell brings in every earlier answer, even one written in a module."""
        used = {
            n for f in self.kept if f.document.lesson or f.document.live for n in f.statement.needs
        }
        return [
            Piece(
                f"from {found.module.replace('/', '.')} import {name}",
                f"the set-up cell, for {name}",
                names=(name,),
                changes=(name,),
                imports=((found.module.replace("/", "."), found.module),),
            )
            for name, found in answers.items()
            if found.module
            and name in used & self.exercises
            and not any(f.imports for f in self.chosen[name])
        ]


def _affects_everything(found: Found) -> bool:
    """Whether a function could depend on this statement without using any name in it."""
    source = found.statement.source
    # Importing a module of one's own may be all that sets something up.
    imports_own = bool(found.imports) and source.startswith("import ")
    return imports_own or source.startswith(("__all__", "sys.setrecursionlimit("))


def _passes_on(found: Found) -> bool:
    """Whether this is `from helpers import f`, so that the definition of `f` is elsewhere."""
    statement = found.statement
    is_from = bool(found.imports) and statement.source.startswith("from ")
    return is_from and " as " not in statement.source


def _defines(found: Found) -> bool:
    return found.statement.kind not in ("stub", "broken") and not _passes_on(found)
