"""What a player at the table can see. The down card is never put in here, so it cannot leak."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from craps_course.harness.values import describe

Asking = Literal["", "seats", "bet", "action", "again", "move"]
"""What the open question is about. A "move" is one of a small table's own buttons."""

FACE_DOWN = "??"
LEAST_BET = 5
CROUPIER = -1
"""The place of the croupier's hand. The players' places count from 0."""


@dataclass(frozen=True)
class Hand:
    cards: tuple[str, ...] = ()
    score: int | None = None


@dataclass(frozen=True)
class Seat:
    name: str
    hand: Hand = Hand()
    bet: int = 0
    balance: int | None = None
    is_bot: bool = False
    playfulness: int | None = None
    outcome: str = ""
    change: int | None = None
    """What the round just settled did to the balance."""

    @property
    def broke(self) -> bool:
        return self.balance is not None and self.balance < LEAST_BET


@dataclass(frozen=True)
class Scene:
    asking: Asking = ""
    croupier: Hand = Hand()
    seats: tuple[Seat, ...] = ()
    current: int | None = None
    can_double: bool = False
    in_duel: bool = False
    """Whether a duel is waiting for the player to hit or stay."""
    news: tuple[str, ...] = ()
    dealt: tuple[tuple[int, int], ...] = ()
    """The place and position of each card that this move brought, in the order that they came."""
    plaques: Mapping[str, str] = field(default_factory=dict)
    spread: tuple[tuple[str, str], ...] = ()
    """Cards laid out by themselves, each with a label."""
    balances: tuple[tuple[int, ...], ...] = ()
    """Every seat's balance at the start, and after each round."""
    tally: Mapping[str, int] = field(default_factory=dict)
    statistics: tuple[Mapping[str, Any], ...] = ()
    picture: tuple[Any, ...] = ()
    """The arguments for generate_gui."""
    printed_down_card: bool = False
    """Whether the program printed the down card on this move."""

    @property
    def player(self) -> Seat | None:
        return None if self.current is None else self.seats[self.current]


def whole(value: object) -> int | None:
    """A wrong program may keep anything where a number belongs."""
    return int(value) if isinstance(value, int | float) and abs(value) < 1e15 else None


def text_of(value: object) -> str:
    return value[:60] if isinstance(value, str) else describe(value, 24)


def cards_of(hand: object) -> tuple[str, ...]:
    return tuple(map(text_of, hand[:30])) if isinstance(hand, list | tuple) else ()


def seat_of(name: object, record: Mapping[str, Any]) -> Seat:
    cards = cards_of(record.get("hand"))
    return Seat(
        text_of(name),
        Hand(cards, whole(record.get("score")) if cards else None),
        whole(record.get("bet")) or 0,
        whole(record.get("balance")),
        bool(record.get("is_bot")),
        whole(record.get("playfulness")),
    )
