"""Positions and calls, as a student reads them."""

from collections.abc import Sequence
from typing import Any

from craps_course.harness.values import describe
from craps_course.units.monopoly.campus import BUILDINGS
from craps_course.units.monopoly.judge.positions import DECK, NAMES, Key, Position, whole

SHOWN_ROLLS = 8


def position(changed: Position, players: int) -> str:
    """Every player, then the buildings and the deck if they are not as in a new game."""
    full = whole(changed, players)
    tiles = sorted({index for kind, index, _ in changed if kind == "tile"})
    lines = [_player(full, index) for index in range(players)]
    lines += [
        f"tile {at}, {BUILDINGS[at][0]}: owner {_owner(full['tile', at, 'owner'])}, "
        f"level {full['tile', at, 'level']}"
        for at in tiles
    ]
    return "\n".join([*lines, *([value(DECK, full)] if DECK in full else [])])


def value(key: Key, full: Position) -> str:
    kind, index, name = key
    if kind == "deck":
        return _deck(full.get(DECK))
    shown = _owner(full.get(key)) if name == "owner" else describe(full.get(key), 40)
    holder = f"tile {index}" if kind == "tile" else NAMES[index % len(NAMES)]
    return f"{holder}'s {name} is {shown}"


def call(name: str, args: Sequence[Any]) -> str:
    shown = (f"state.tiles[{a[1]}].building" if type(a) is tuple else repr(a) for a in args)
    return f"{name}({', '.join(('state', *shown))})"


def rolls(dice: Sequence[int]) -> str:
    pairs = [f"{first} and {second}" for first, second in zip(dice[::2], dice[1::2], strict=True)]
    return ", then ".join(pairs[:SHOWN_ROLLS]) + (", and so on" if pairs[SHOWN_ROLLS:] else "")


def counts(one: str, many: str, verb: str, wanted: int, got: int) -> list[tuple[str, str]]:
    """What was expected and what happened, if they differ. A run stops at one too many."""

    def count(number: int) -> str:
        return f"{number or 'no'} {one if number == 1 else many} {verb}"

    happened = f"another {one} {verb}" if 0 < wanted < got else count(got)
    return [(count(wanted), happened)] if wanted != got else []


def _player(full: Position, index: int) -> str:
    status, at, sanity, count = (
        full["player", index, name] for name in ("status", "position", "sanity", "jail_count")
    )
    more = {"Jail": f", in jail with jail_count {count}", "Bankrupt": ", bankrupt"}.get(status, "")
    return f"player {index}, {NAMES[index]}: on tile {at} with {sanity} sanity{more}"


def _owner(owner: Any) -> str:
    is_seat = type(owner) is int and 0 <= owner < len(NAMES)
    return f"{owner} ({NAMES[owner]})" if is_seat else describe(owner, 40)


def _deck(cards: Any) -> str:
    if not cards:
        return "the deck is as it was" if cards is None else "the deck is empty"
    count = "1 card:" if len(cards) == 1 else f"{len(cards)} cards, the first"
    return f"the deck has {count} {describe(cards[0], 90)}"
