"""Puts into words what the student's code did, from the difference between two positions."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from craps_course.units.monopoly.campus import TILE_TYPES
from craps_course.units.monopoly.play.position import Position, Standing, tile_name

_HOME = TILE_TYPES.index("home")


class Sentence(NamedTuple):
    subject: str
    """A player's name, or nothing if `words` is the whole sentence."""
    words: str
    topic: int | str | None = None
    """The tile or the debt that it names."""
    brief: str = ""
    """The words to use when the sentence before has named the same topic."""
    stands_first: bool = False
    """Whether it starts afresh, even after a sentence about the same player."""


def changes(before: Position, after: Position, inside: Collection[str]) -> Iterator[Sentence]:
    """`inside` names the student's functions that were running."""
    pairs = list(zip(before.players, after.players, strict=False))
    gains = {at: new.sanity - old.sanity for at, (old, new) in enumerate(pairs)}
    gains = {at: gain for at, gain in gains.items() if gain}
    for old, new in pairs:
        yield from _travels(old, new)
    deals = list(_deals(before, after, gains))
    yield from _payments(after, gains, inside)
    yield from deals
    for old, new in pairs:
        if new.status == "Bankrupt" != old.status:
            yield Sentence(new.name, "is bankrupt")


def flowing(sentences: Iterable[Sentence]) -> str:
    """The sentences as prose, with each run about one player joined into one."""
    runs: list[tuple[str, list[str]]] = []
    last = Sentence("", "")
    for new in sentences:
        if new.subject and new.subject == last.subject and not new.stands_first:
            runs[-1][1].append(new.brief if new.brief and new.topic == last.topic else new.words)
        else:
            runs.append((new.subject and f"{new.subject} ", [new.words]))
        last = new
    return " ".join(f"{subject}{_listed(deeds)}." for subject, deeds in runs)


def _listed(deeds: list[str]) -> str:
    return f"{', '.join(deeds[:-1])}, and {deeds[-1]}" if deeds[1:] else deeds[0]


def _travels(old: Standing, new: Standing) -> Iterator[Sentence]:
    if new.status == "Jail" != old.status:
        yield Sentence(new.name, "goes to jail")
        return
    if old.status == "Jail" and new.status == "Normal":
        yield Sentence(new.name, "is free")
    elif new.status == "Jail" and new.jail_count != old.jail_count:
        yield Sentence(new.name, "stays in jail")
    if new.tile != old.tile:
        verb = "visits the" if TILE_TYPES[new.tile] == "jail" else "lands on"
        yield Sentence(new.name, f"{verb} {tile_name(new.tile)}", new.tile)


def _deals(before: Position, after: Position, gains: dict[int, int]) -> Iterator[Sentence]:
    """Takes the price of each purchase out of `gains`."""
    names = [player.name for player in after.players]
    for tile, new in after.plots.items():
        old, building = before.plots[tile], tile_name(tile)
        if old.owner is not None and new.owner != old.owner:
            heir = "the board" if new.owner is None else names[new.owner]
            yield Sentence(names[old.owner], f"gives up {building} to {heir}")
        elif new.owner is None:
            if new.level != old.level:
                prices = f"rent {new.rent}, value {new.value}"
                yield Sentence("", f"{building} is now level {new.level + 1}: {prices}")
        elif (new.owner, new.level) != (old.owner, old.level):
            deed = "buys {}" if old.owner is None else f"upgrades {{}} to level {new.level + 1}"
            deed += f" for {-gains.pop(new.owner, 0)}"
            yield Sentence(names[new.owner], deed.format(building), tile, deed.format("it"))


def _payments(
    after: Position, gains: dict[int, int], inside: Collection[str]
) -> Iterator[Sentence]:
    names = [player.name for player in after.players]
    is_rent = "pay_rent" in inside and "chance" not in inside
    debt = "tax" if "tax" in inside else "rent" if is_rent else None
    why = f" in {debt}" if debt else ""
    if len(gains) == 2 and not sum(gains.values()):
        payer, payee = sorted(gains, key=gains.__getitem__)
        yield Sentence(names[payer], f"pays {names[payee]} {gains[payee]}{why}", debt)
        return
    for at, gain in gains.items():
        if gain < 0:
            yield Sentence(names[at], f"pays {-gain}{why}", debt)
        elif "home" in inside:
            yield Sentence(names[at], f"gains {gain} at Home", _HOME, f"gains {gain}")
        else:
            yield Sentence(names[at], f"gains {gain}")
