"""Builds the namespace of a program, with any stand-ins in place of its own definitions."""

import builtins
from collections.abc import Callable
from typing import Any

from craps_course.harness.program import Piece, Program

Names = dict[str, Any]


class Loader:
    """Each stand-in gets a namespace of its own, so that private helpers never collide.

    What it needs and does not bring, it takes from the student's namespace. That way our
    subclass extends their base class, and both sides raise and catch the same errors.
    """

    def __init__(
        self, program: Program, built_in: Names, run: Callable[[Piece, Names], None]
    ) -> None:
        self._program, self._built_in, self._run = program, built_in, run
        self._waiting = dict(program.stand_ins)
        self._borrowed: Names = {}
        self._homes: list[tuple[Names, set[str]]] = []
        self._names = self._namespace()

    def load(self) -> Names:
        for piece in self._program.pieces:
            if self._waiting:
                unwritten = (name for name in piece.needs if not self._program.piece(name))
                self._borrow(*unwritten, *piece.names)
            self._run(piece, self._names)
            self._names.update(self._borrowed)
        self._borrow(*self._waiting)
        for home, shared in self._homes:
            self._share(home, shared)
        return self._names

    def _namespace(self) -> Names:
        return {"__name__": "work", "__builtins__": self._built_in}

    def _borrow(self, *names: str) -> None:
        for name in names:
            if (other := self._waiting.pop(name, None)) is None:
                continue
            shared = {need for piece in other.pieces for need in piece.needs}
            shared -= {*vars(builtins), *(own for piece in other.pieces for own in piece.names)}
            self._borrow(*sorted(shared))
            home = self._namespace()
            self._share(home, shared)
            for piece in other.pieces:
                self._run(piece, home)
            self._homes.append((home, shared))
            if name in home:
                self._borrowed[name] = self._names[name] = home[name]

    def _share(self, home: Names, shared: set[str]) -> None:
        home.update({name: self._names[name] for name in shared & self._names.keys()})
