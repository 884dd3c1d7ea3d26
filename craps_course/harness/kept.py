"""Lets one load of a program serve many requests, for as long as none of them changes it.

Loading is most of what a short request costs, and classes are slowest of all.
"""

from dataclasses import dataclass
from types import ModuleType

from craps_course.harness.events import Drew
from craps_course.harness.imprint import Imprint, take_imprint
from craps_course.harness.loader import Names
from craps_course.harness.program import Program
from craps_course.harness.recorder import Recorder
from craps_course.harness.request import Request
from craps_course.harness.scripted_random import ScriptedRandom

_SELF_CONTAINED = {
    *("__future__", "abc", "collections", "copy", "craps_course", "dataclasses", "enum"),
    *("fractions", "functools", "html", "IPython", "itertools", "json", "math", "operator"),
    *("random", "re", "string", "textwrap", "time", "types", "typing", "xml"),
}
"""With any other module, loading may set up something that no imprint shows, such as a file."""
_MEETS_THE_PAST = ("__del__", "__subclasses__", "metaclass")
"""With these, a request could meet an earlier one's objects before they are collected."""


@dataclass(frozen=True)
class Kept:
    names: Names
    recorder: Recorder
    """The program's `print`, `input` and guards all lead to it."""
    chance: ScriptedRandom
    chance_state: dict[str, object]
    imprint: Imprint

    def is_as_loaded(self) -> bool:
        vars(self.chance).update(self.chance_state)
        return self.imprint.fits()

    def bears_no_trace(self) -> bool:
        """Of the present request. A draw counts, since it moves the later ones along."""
        return Drew not in map(type, self.recorder.events) and self.is_as_loaded()


def may_share(request: Request) -> bool:
    """Whether the request asks to be quick, and takes the program's functions as they are."""
    return bool(request.reaches) and not (request.watch or request.plain_die or request.trace)


def may_keep(program: Program) -> bool:
    """Whether its text leaves that possible."""
    ours = (piece for _, other in program.stand_ins for piece in other.pieces)
    return all(
        piece.names
        and not (piece.imports or "open" in piece.needs)
        and not any(word in piece.source for word in _MEETS_THE_PAST)
        for piece in (*program.pieces, *ours)
    )


def keep(program: Program, names: Names, recorder: Recorder, chance: ScriptedRandom) -> Kept | None:
    """A program that has just been loaded, unless a change to it could go unseen."""
    changed = (names.get(name) for piece in program.pieces for name in piece.changes)
    if not recorder.imported <= _SELF_CONTAINED or ModuleType in map(type, changed):
        return None
    imprint = take_imprint(names, names["__builtins__"], ignored=recorder)
    return Kept(names, recorder, chance, dict(vars(chance)), imprint) if imprint else None
