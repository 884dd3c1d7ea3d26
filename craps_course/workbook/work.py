"""A student's program, with what was learnt about the code that is not in it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from craps_course.harness import Piece, Program
from craps_course.workbook.statements import SyntaxFault


class LeftOut(NamedTuple):
    """A statement that bears on a name that the program uses, but is not run."""

    piece: Piece
    """Its `names` are those that it bears on."""
    reason: str
    """The end of a sentence that starts "It was left out, as"."""
    uncertain: bool = False
    """Whether the mark could be better with it in."""


class Rival(NamedTuple):
    """Another reading of the same files, which nothing rules out."""

    work: Work
    doubt: str
    """A sentence on what could not be told."""
    as_likely: bool
    """If not, it matters only where it would earn more."""


@dataclass(frozen=True)
class Work:
    """A student's program, and what was found of the names that are not in it."""

    program: Program
    stubs: frozenset[str] = frozenset()
    broken: Mapping[str, tuple[Piece, SyntaxFault]] = field(default_factory=dict)
    set_aside: Mapping[str, str] = field(default_factory=dict)
    """Needed names that only an example or scratch cell defines, with that cell's origin."""
    other_names: frozenset[str] = frozenset()
    """Definitions that nobody asked for. One may be a misspelt exercise."""
    notes: tuple[str, ...] = ()
    unindented: Mapping[str, Piece] = field(default_factory=dict)
    """Functions whose body seems to stand at the margin, with its first statement."""
    set_up: frozenset[Piece] = frozenset()
    """The pieces that run code as they load, and so might not finish."""
    try_outs: frozenset[Piece] = frozenset()
    """Those of them that change something only by calling an exercise, as `print(draw())` may."""
    left_out: tuple[LeftOut, ...] = ()
    rebound: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """Built-in names given another value, with the exercises that are written in that file."""
    rivals: tuple[Rival, ...] = ()
    file_of: Mapping[str, str] = field(default_factory=dict)
    """The file's name, for each piece's origin and each module's path."""
    borrowed: tuple[str, ...] = ()
    """The exercises whose released answers stand in for theirs. No grader's work has any."""
    lendable: frozenset[str] = frozenset()
    """The exercises that a table or a lab may offer to lend."""

    def has(self, name: str) -> bool:
        """Whether there is an attempt at this name that Python can read."""
        return name not in self.stubs and self.program.piece(name) is not None

    def files(self, *names: str) -> list[str]:
        """The files that hold these names and all that they need, with those that they import."""
        pieces = self.program.needed_by(*names).pieces
        needs = {*names, *(name for piece in pieces for name in piece.needs)}
        pieces += tuple(piece for name, (piece, _) in self.broken.items() if name in needs)
        places = {piece.origin for piece in pieces}
        places.update(path for piece in pieces for _, path in piece.imports)
        return sorted({self.file_of[place] for place in places & self.file_of.keys()})

    def without_try_outs(self) -> Work:
        pieces = tuple(piece for piece in self.program.pieces if piece not in self.try_outs)
        program = replace(self.program, pieces=pieces)
        return replace(self, program=program, try_outs=frozenset(), rivals=())

    def with_built_ins(self, names: frozenset[str]) -> Work:
        """The work with these built-ins put back once it has loaded."""
        pieces = self.program.pieces
        restoring = tuple(
            Piece(f"globals().pop({name!r}, None)", "", 1, (name,), (), (name,), module)
            for module in dict.fromkeys(piece.module for piece in pieces)
            for name in sorted(names)
        )
        program = replace(self.program, pieces=pieces + restoring)
        return replace(self, program=program, rebound={}, rivals=())
