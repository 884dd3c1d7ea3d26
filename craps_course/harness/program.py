"""A student's program as text: what the harness is given to run."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

ALWAYS = "*"
"""Among a piece's names, this means that any function may depend on it."""
ENTRY_POINT = "main"
"""The function that starts a game. Loading a program never runs it."""
_INDIRECT = re.compile(
    r"\b(globals|locals|vars|eval|exec|modules|inspect|importlib|metaclass|__main__|__globals__"
    r"|__subclasses__|__init_subclass__|__set_name__)\b"
)
"""With any of these, code may reach a definition without naming it."""


class Place(NamedTuple):
    """A line of a cell or file, counted as the student's editor counts it."""

    origin: str
    line: int


@dataclass(frozen=True)
class Piece:
    """One top-level statement."""

    source: str
    origin: str
    first_line: int = 1
    names: tuple[str, ...] = ()
    """The global names that it defines or changes."""
    needs: tuple[str, ...] = ()
    """The global names that it reads, when it is loaded or later."""
    changes: tuple[str, ...] = ()
    """Those of its names that another piece defines, as with `WINNERS.append(7)`."""
    module: str = ""
    """The student's module that holds it, as a path such as `casino/dice`, if it is in one."""
    imports: tuple[tuple[str, str], ...] = ()
    """Each of the student's modules that it imports: the name as written, and the path."""
    lazy_annotations: bool = False
    """Whether its file has `from __future__ import annotations`."""


@dataclass(frozen=True)
class Program:
    """Pieces in the order to load them."""

    pieces: tuple[Piece, ...] = ()
    stand_ins: tuple[tuple[str, Program], ...] = ()
    """Names to take from other programs, which take what they lack from this one."""

    @cached_property
    def _positions(self) -> dict[str, list[int]]:
        positions = defaultdict(list)
        for at, piece in enumerate(self.pieces):
            for name in piece.names:
                positions[name].append(at)
        return positions

    def piece(self, name: str) -> Piece | None:
        """The piece that last defines a name."""
        for at in reversed(self._positions.get(name, ())):
            if name not in self.pieces[at].changes:
                return self.pieces[at]
        return None

    def needed_by(self, *names: str, without: frozenset[str] = frozenset()) -> Program:
        """The names' own pieces and all that they depend on, stopping short at `without`."""
        waiting = [*names, ALWAYS]
        seen, kept = {*waiting, *without}, set()
        for name in waiting:
            for at in self._positions.get(name, ()):
                if at not in kept:
                    kept.add(at)
                    waiting += [need for need in self.pieces[at].needs if need not in seen]
                    seen.update(self.pieces[at].needs)
        return Program(tuple(self.pieces[at] for at in sorted(kept)))

    @cached_property
    def names_all_it_needs(self) -> bool:
        """Whether no code can reach a definition without naming it."""
        sources = "\n".join(piece.source for piece in self.pieces)
        return all(piece.names for piece in self.pieces) and not _INDIRECT.search(sources)

    def reached_from(self, *names: str) -> Program:
        """Enough of the program and of its stand-ins to use these names. In doubt, all of it."""
        if not self.names_all_it_needs:
            return self
        wanted, waiting = set(names), dict(self.stand_ins)
        while True:
            pieces = self.needed_by(*wanted).pieces
            met = wanted.union(*(piece.names + piece.needs for piece in pieces)) if waiting else ()
            others = [waiting.pop(name) for name in list(waiting) if name in met]
            if not others:
                return Program(pieces, tuple(s for s in self.stand_ins if s[0] not in waiting))
            wanted.update(*(piece.needs for other in others for piece in other.pieces))

    def line(self, place: Place | None) -> str | None:
        """The text at a place, or None if it is not in this program's own pieces."""
        if place is None:
            return None
        for piece in self.pieces:
            if piece.origin == place.origin and piece.first_line <= place.line:
                lines = piece.source.split("\n")
                if place.line - piece.first_line < len(lines):
                    return lines[place.line - piece.first_line]
        return None
