"""Plays thousands of hands through a student's own functions, and counts what happens."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from random import Random
from types import SimpleNamespace
from typing import Any

from craps_course.errors import CourseError
from craps_course.units.blackjack.play.hooks import watch_calls
from craps_course.units.blackjack.play.odds import BUST

BALANCE = 100
BET = 10
ENOUGH_CARDS = 14
"""No croupier who keeps to the rules can take more."""


def croupier_hands(work: SimpleNamespace, rng: Random, up: str = "") -> Iterator[int]:
    """Final scores, each from cards drawn at random, so that the supply is endless."""
    deck = work.deck()
    while True:
        stack = [up] * bool(up) + rng.choices(deck, k=ENOUGH_CARDS)
        croupier = work.init_croupier()
        work.croupier_first_turn(croupier, stack, 1, rng)
        work.croupier_play(croupier, stack, 1, rng)
        yield min(croupier["score"], BUST)


def count(scores: Iterator[int], hands: int, before_hand: Callable[[], None]) -> Counter[int]:
    found: Counter[int] = Counter()
    for _ in range(hands):
        before_hand()
        found[next(scores)] += 1
    return found


class Contest:
    """Bots at one table. A student's own sits as a human, and answers through `ask`."""

    def __init__(self, work: SimpleNamespace, seats: Mapping[str, int | None], rng: Random) -> None:
        """Each seat has a playfulness, or None if its name is that of the student's function."""
        self._work, self._rng = work, rng
        self._own = next((name for name, level in seats.items() if level is None), "")
        kinds = {
            n: ["human"] if level is None else ["bot", str(level)] for n, level in seats.items()
        }
        answers = iter([word for name, kind in kinds.items() for word in (name, *kind)])
        self._players = work.init_players(len(seats), lambda _="": next(answers, None) or _asked())
        self._stack = work.init_stack(len(seats), rng)
        self._croupier: dict[str, Any] = {}
        self._bets: list[int] = []
        self._asks_left = 0
        watch_calls(work, "first_turn", before=self._note_bets)
        watch_calls(work, "croupier_first_turn", before=self._note_croupier)

    def play_round(self) -> list[float]:
        """What each seat won, as a share of its opening bet. Everyone starts it with 100 chips."""
        records = self._players.values()
        for record in records:
            record["balance"] = BALANCE
        self._bets, self._croupier, self._asks_left = [], {}, 30
        self._work.complete_game(self._players, self._stack, self._rng, self._ask)
        if not self._bets or not all(self._bets):
            raise CourseError(
                "The contest needs complete_game to take every bet and then call first_turn."
            )
        return [(r["balance"] - BALANCE) / bet for r, bet in zip(records, self._bets, strict=True)]

    def _note_bets(self, *_: object) -> None:
        self._bets = [record["bet"] for record in self._players.values()]

    def _note_croupier(self, croupier: dict[str, Any], *_: object) -> None:
        self._croupier = croupier

    def _ask(self, _prompt: object = "") -> str:
        self._asks_left -= 1
        if not self._own or self._asks_left < 0:
            return _asked()
        if not self._croupier:
            return str(BET)
        work, hand = self._work, self._players[self._own]["hand"]
        up_value = work.value_card(self._croupier["up"][0])
        bot = getattr(work, self._own)
        return str(bot(work.calc_score(hand), work.is_soft(hand), up_value, len(hand) == 2))


def _asked() -> str:
    raise CourseError(
        "Your game asked a question that the bots could not answer. "
        "Run progress() to see which function to look at."
    )
