"""A student's program as text: what the harness is given to run."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple


class Place(NamedTuple):
    """A line of a cell or file, counted as the student's editor counts it."""

    origin: str
    line: int


@dataclass(frozen=True)
class Piece:
    """One top-level import, definition or assignment."""

    source: str
    origin: str
    first_line: int = 1
    names: tuple[str, ...] = ()
    """The global names that it binds."""
    needs: tuple[str, ...] = ()
    """The global names that it reads, when it is loaded or later."""


@dataclass(frozen=True)
class Program:
    """Pieces in the order to load them."""

    pieces: tuple[Piece, ...] = ()
    stand_ins: tuple[tuple[str, Program], ...] = ()
    """Names to take from other programs, which take what they lack from this one."""

    def piece(self, name: str) -> Piece | None:
        """The piece that last binds a name."""
        return next((piece for piece in reversed(self.pieces) if name in piece.names), None)

    def needed_by(self, *names: str, without: frozenset[str] = frozenset()) -> Program:
        """The names' own pieces and all that they depend on, stopping short at `without`."""
        wanted = {*names, "*"}
        while True:
            kept = tuple(piece for piece in self.pieces if wanted.intersection(piece.names))
            needs = {name for piece in kept for name in piece.needs} - without
            if needs <= wanted:
                return Program(kept)
            wanted |= needs

    def line(self, place: Place | None) -> str | None:
        """The text at a place, or None if it is not in this program's own pieces."""
        if place is None:
            return None
        for piece in self.pieces:
            if piece.origin == place.origin:
                lines = piece.source.split("\n")
                if 0 <= place.line - piece.first_line < len(lines):
                    return lines[place.line - piece.first_line]
        return None
