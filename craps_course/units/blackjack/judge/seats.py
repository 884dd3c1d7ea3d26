"""Hands, players and croupiers as plain data, for the checks to start from."""

from typing import Any

Record = dict[str, Any]
_RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K"
_USUAL_SUIT = dict(zip(_RANKS.split(), "♠♦♣♥♠♦♣♥♠♦♣♦♥", strict=True))
NAMES = ("Owl", "Fox", "Bee", "Cat", "Elk")
COUNTERS = ("wins", "pushes", "losses", "blackjacks")
NEWCOMER: Record = (
    dict.fromkeys(("score", "bet", *COUNTERS), 0)
    | {"balance": 100, "playfulness": None}
    | dict.fromkeys(("still_playing", "is_bot"), False)
)
SPARE = "♥2 ♦3 ♣4 ♥5"
"""Cards at the back of a stack, which should still be there afterwards."""
_COUNTED = {
    "blackjack": ("wins", "blackjacks"),
    "win": ("wins",),
    "push": ("pushes",),
    "lose": ("losses",),
}


def cards(text: str) -> list[str]:
    """The cards of "A 6 ♣K". A bare rank is always given the same suit."""
    return [_USUAL_SUIT.get(word, "") + word for word in text.split()]


def seat(hand: str = "", score: int = 0, *, bot: int | None = None, **others: Any) -> Record:
    """A player's record. `bot` is a playfulness."""
    kind = {"is_bot": bot is not None, "playfulness": bot}
    return {"hand": cards(hand), **NEWCOMER, "score": score, **kind, **others}


def playing(hand: str, score: int, **others: Any) -> Record:
    return seat(hand, score, **{"bet": 10, "still_playing": True, **others})


def croupier(up: str = "", score: int = 0, down: str = "") -> Record:
    return {"up": cards(up), "down": cards(down)[0] if down else None, "score": score}


def settled(player: Record, outcome: str, balance: int) -> Record:
    """The changes that a round with this outcome makes to a record."""
    return {key: player[key] + 1 for key in _COUNTED.get(outcome, ())} | {"balance": balance}


def brief(value: Any) -> str:
    """A `repr` that gives each player a line, and leaves out what is as it was at the start."""
    if isinstance(value, dict) and "balance" in value:
        told = {k: v for k, v in value.items() if k == "balance" or v != NEWCOMER.get(k, [])}
        return f"{repr(told)[:-1]}, ...}}"
    if isinstance(value, dict) and value and all(isinstance(v, dict) for v in value.values()):
        return (
            "{" + ",\n ".join(f"{name!r}: {brief(record)}" for name, record in value.items()) + "}"
        )
    return repr(value)
