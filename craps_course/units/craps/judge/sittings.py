"""The sittings that every `main()` is played through, simplest first.

Students paste their replay code once for each way that a game can end, so each of the four
endings is crossed with stopping, playing on, topping up and measuring the balance.
"""

from collections.abc import Iterator
from typing import NamedTuple

START, WAGER, TOP_UP = 100, 13, 45
ENDINGS = {(7,): 1, (3,): -1, (6, 6): 1, (9, 7): -1}
"""The totals of the shortest game with each ending, and whether it pays or costs."""


class Game(NamedTuple):
    """The simulated player's plan for one game."""

    wagers: tuple[int, ...]
    """What the player types in turn. All but the last are more than the balance."""
    totals: tuple[int, ...]
    top_up: int = 0
    """Added after this game, if there is another."""

    @property
    def is_won(self) -> bool:
        return self.totals[0] in (7, 11) if len(self.totals) == 1 else self.totals[-1] != 7


class Sitting(NamedTuple):
    """The simulated player's plan for one run of `main`."""

    balance: int
    games: tuple[Game, ...]
    plays_on: bool = False
    """Whether the player says yes after the last game too, which only a broke one should."""


def _alone(*totals: int) -> Sitting:
    return Sitting(START, (Game((WAGER,), totals),))


def _playing_on(top_up: int) -> Iterator[Sitting]:
    for first, second in zip(ENDINGS, reversed(ENDINGS), strict=True):
        yield Sitting(START, (Game((WAGER,), first, top_up), Game((21,), second)))


def _measuring(top_up: int) -> Iterator[Sitting]:
    """One dollar more than the balance must be refused, twice, and all of it accepted."""
    for totals, pays in ENDINGS.items():
        balance = START + pays * WAGER + top_up
        probe = Game((balance + 1, balance + 1, balance), (11,))
        yield Sitting(START, (Game((WAGER,), totals, top_up), probe))


def _going_broke() -> Iterator[Sitting]:
    for totals in (totals for totals, pays in ENDINGS.items() if pays < 0):
        yield Sitting(40, (Game((40,), totals),), plays_on=True)
        yield Sitting(40, (Game((40,), totals, TOP_UP), Game((17,), (7,))))
        yield Sitting(40, (Game((40,), totals),))


ORDINARY = (
    *(_alone(*totals) for totals in ENDINGS),
    *_playing_on(0),
    *_playing_on(TOP_UP),
    Sitting(START, (Game((150, 120, 20), (7,)),)),
    *_going_broke(),
)
"""Between them these meet every question that a usual program asks."""

VISIBLE = (
    *ORDINARY,
    *(_alone(total) for total in (11, 2, 12)),
    _alone(5, 9, 5),
    _alone(8, 4, 4, 10, 7),
    _alone(6, 11, 2, 3, 12, 6),
    Sitting(START, (Game((START + 1, WAGER), (7,)),)),
    *_measuring(0),
    *_measuring(TOP_UP),
    Sitting(START, (Game((WAGER,), (4, 4)), Game((WAGER,), (7,)), Game((WAGER,), (10, 4, 10)))),
    Sitting(START, (Game((WAGER,), (2,), TOP_UP), Game((21,), (5, 9, 7)), Game((17,), (8, 8)))),
)
