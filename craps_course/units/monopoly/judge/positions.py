"""A position, written as what differs from a new game: `owl(sanity=50) | tile(7, owner=0)`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from craps_course.units.monopoly.campus import BUILDINGS, CARDS

Key = tuple[str, int, str]
Position = dict[Key, Any]

NAMES = ("Owl", "Fox", "Bee", "Cat", "Elk")
SET_UP = ("Player", "Building", "Tile", "Card", "render_game")
"""Positions are made of the student's own objects, which may have more to them than ours."""
JAILED = {"status": "Jail", "position": 6, "jail_count": 3}
BANKRUPT = {"status": "Bankrupt", "sanity": 0}
DECK: Key = ("deck", 0, "cards")
NEW_PLAYER = {"status": "Normal", "position": 0, "sanity": 200, "jail_count": 0}


def _seat(index: int) -> Callable[..., Position]:
    return lambda **values: {("player", index, name): value for name, value in values.items()}


owl, fox, bee, cat, elk = map(_seat, range(len(NAMES)))


def tile(*positions: int, **values: Any) -> Position:
    return {("tile", at, name): value for at in positions for name, value in values.items()}


def deck(*numbers: int) -> Position:
    """The whole deck, front first. Cards are numbered from 1."""
    return {DECK: tuple(CARDS[number - 1] for number in numbers)}


def building(position: int) -> tuple[str, int]:
    """Stands for that tile's building among a case's arguments."""
    return ("building", position)


@dataclass(frozen=True)
class Case:
    """One call, and all that it must do. It must use every die and every answer."""

    args: tuple[Any, ...]
    """Those after `state`."""
    before: Position = field(default_factory=dict)
    after: Position = field(default_factory=dict)
    answers: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    players: int = 2
    returns: Any = None
    """None leaves the returned value free."""
    free: tuple[Key, ...] = ()
    """Parts of the position that are not judged."""

    @property
    def start(self) -> Position:
        return whole(self.before, self.players)

    @property
    def script(self) -> tuple[Any, ...]:
        """What travels to the student's side. It holds nothing of the result."""
        return NAMES[: self.players], self.before, self.args, self.dice, self.answers


def whole(position: Position, players: int) -> Position:
    """The position, with a new game's values for every player and tile that it leaves out."""
    seats = {key: value for at in range(players) for key, value in _seat(at)(**NEW_PLAYER).items()}
    return seats | _NEW_TILES | position


_NEW_TILES = tile(*BUILDINGS, owner=None, level=0)
