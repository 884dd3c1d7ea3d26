"""Puts into words what the student's code did, from the difference between two positions."""

from collections.abc import Collection, Iterable, Iterator

from craps_course.units.monopoly.play.position import Position, Standing, tile_name


def changes(before: Position, after: Position, inside: Collection[str]) -> Iterator[str]:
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
            yield f"{new.name} is bankrupt."


def flowing(sentences: Iterable[str], names: Collection[str]) -> str:
    """One sentence for each run that is about the same player. A roll starts a new one."""
    runs: list[tuple[str, list[str]]] = []
    for sentence in sentences:
        who = max((f"{n} " for n in names if sentence.startswith(f"{n} ")), key=len, default="")
        deed = sentence.removeprefix(who).removesuffix(".")
        if who and runs and runs[-1][0] == who and not deed.startswith("rolls"):
            runs[-1][1].append(_without_repeat(deed, runs[-1][1]))
        else:
            runs.append((who, [deed]))
    return " ".join(f"{who}{_listed(deeds)}." for who, deeds in runs)


def _without_repeat(deed: str, earlier: list[str]) -> str:
    """A place or a debt that has just been named is not named again."""
    if earlier[-1] == "lands on Home":
        return deed.removesuffix(" at Home")
    for debt in ("rent", "tax"):
        if earlier[-1].endswith(f" in {debt}"):
            return deed.removesuffix(f" of the {debt}")
    verb, _, rest = deed.partition(" ")
    place = earlier[-1].removeprefix("lands on ")
    if verb in ("buys", "upgrades") and rest.startswith(f"{place} "):
        return f"{verb} it{rest.removeprefix(place)}"
    return deed


def _listed(deeds: list[str]) -> str:
    return f"{', '.join(deeds[:-1])}, and {deeds[-1]}" if deeds[1:] else deeds[0]


def _travels(old: Standing, new: Standing) -> Iterator[str]:
    if new.status == "Jail" != old.status:
        yield f"{new.name} goes to jail."
        return
    if old.status == "Jail" and new.status == "Normal":
        yield f"{new.name} is free."
    elif new.status == "Jail" and new.jail_count != old.jail_count:
        yield f"{new.name} stays in jail."
    if new.tile != old.tile:
        verb = "visits the" if tile_name(new.tile) == "Jail" else "lands on"
        yield f"{new.name} {verb} {tile_name(new.tile)}."


def _deals(before: Position, after: Position, gains: dict[int, int]) -> Iterator[str]:
    """Takes the price of each purchase out of `gains`."""
    names = [player.name for player in after.players]
    for tile, new in after.plots.items():
        old, building = before.plots[tile], tile_name(tile)
        if old.owner is not None and new.owner != old.owner:
            heir = "the board" if new.owner is None else names[new.owner]
            yield f"{names[old.owner]} gives up {building} to {heir}."
        elif new.owner is None:
            if new.level != old.level:
                prices = f"rent {new.rent}, value {new.value}"
                yield f"{building} is now level {new.level + 1}: {prices}."
        elif new.owner != old.owner:
            yield f"{names[new.owner]} buys {building} for {-gains.pop(new.owner, 0)}."
        elif new.level != old.level:
            deed = f"upgrades {building} to level {new.level + 1}"
            yield f"{names[new.owner]} {deed} for {-gains.pop(new.owner, 0)}."


def _payments(after: Position, gains: dict[int, int], inside: Collection[str]) -> Iterator[str]:
    names = [player.name for player in after.players]
    is_rent = "pay_rent" in inside and "chance" not in inside
    why = " in tax" if "tax" in inside else " in rent" if is_rent else ""
    if len(gains) == 2 and not sum(gains.values()):
        payer, payee = sorted(gains, key=gains.__getitem__)
        yield f"{names[payer]} pays {names[payee]} {gains[payee]}{why}."
        return
    for at, gain in gains.items():
        if gain < 0:
            yield f"{names[at]} pays {-gain}{why}."
        else:
            yield f"{names[at]} gains {gain}{' at Home' if 'home' in inside else ''}."
