"""A game as its seats, its seed and its moves. Playing those again gives back everything else."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from craps_course.errors import CourseError

Kind = Literal["roll", "buy", "upgrade", "give", "other"]
MAX_MOVES = 10_000
"""About four times what the rules' 1,000 turns need."""
MAX_ANSWER = 40
NAMES = ("Owl", "Fox", "Bee", "Cat", "Elk")


class Seat(NamedTuple):
    name: str
    computer: bool = False


class Move(NamedTuple):
    kind: Kind
    answer: str = ""


class Record(NamedTuple):
    seats: tuple[Seat, ...]
    seed: int
    moves: tuple[Move, ...] = ()

    def then(self, kind: Kind, answer: str = "") -> "Record":
        return self._replace(moves=(*self.moves, Move(kind, answer[:MAX_ANSWER])))


class Question(NamedTuple):
    """What the game is waiting for, and from whom."""

    kind: Kind
    player: int
    prompt: str = ""
    tile: int = 0
    """The building on offer."""
    amount: int = 0
    """Its price, or what is still owed."""


def require_seats(seats: Sequence[Seat]) -> None:
    names = [seat.name for seat in seats]
    if not 2 <= len(names) <= len(NAMES):
        raise CourseError(f"The game is for 2 to 5 players, and this one has {len(names)}.")
    for name in names:
        if not 1 <= len(name) <= 6 or not name.isprintable():
            raise CourseError(f"A name has 1 to 6 characters, so {name[:20]!r} will not do.")
        if names.count(name) > 1:
            raise CourseError(f"Two players are called {name}. Each needs a different name.")
