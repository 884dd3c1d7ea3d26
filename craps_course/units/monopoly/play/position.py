"""A plain copy of how a student's game stands, checked just enough to be drawn."""

from typing import Any, NamedTuple

from craps_course.harness.values import describe
from craps_course.units.monopoly.campus import BUILDINGS, TAXES, TILE_TYPES

STATUSES = ("Normal", "Jail", "Bankrupt")
LEVELS = range(3)
_AMOUNTS = range(-(10**9), 10**9)


class Misplay(Exception):
    """The code ran, and left something that no board can show."""


class Standing(NamedTuple):
    name: str
    status: str
    tile: int
    sanity: int
    jail_count: int


class Plot(NamedTuple):
    """A building, as the student's own methods price it."""

    short: str
    owner: int | None
    level: int
    rent: int
    value: int


class Position(NamedTuple):
    players: tuple[Standing, ...]
    plots: dict[int, Plot]
    """By tile number. Empty until there is a `Building` to put on the board."""

    def holdings(self, player: int) -> dict[int, Plot]:
        return {tile: plot for tile, plot in self.plots.items() if plot.owner == player}

    def estate(self, player: int) -> int:
        return sum(plot.value for plot in self.holdings(player).values())


def read_position(state: Any) -> Position:
    players = tuple(map(_standing, state.players))
    buildings = {tile: state.tiles[tile].building for tile in BUILDINGS if state.tiles}
    return Position(
        players, {at: _plot(at, building, len(players)) for at, building in buildings.items()}
    )


def tile_name(tile: int) -> str:
    if tile in BUILDINGS:
        return BUILDINGS[tile][0]
    return f"Tax {TAXES[tile]}" if tile in TAXES else TILE_TYPES[tile].replace("_", " ").title()


def _standing(player: Any) -> Standing:
    name = str(player.name)[:12]
    if player.status not in STATUSES:
        raise Misplay(f"{name}'s status is {describe(player.status)}, and not one of {STATUSES}.")
    return Standing(
        name,
        player.status,
        _whole(player.position, range(len(TILE_TYPES)), name, "position"),
        _whole(player.sanity, _AMOUNTS, name, "sanity"),
        _whole(player.jail_count, _AMOUNTS, name, "jail_count"),
    )


def _plot(tile: int, building: Any, players: int) -> Plot:
    name = BUILDINGS[tile][0]
    if building is None:
        raise Misplay(f"Tile {tile} has no building. It should hold {name}.")
    return Plot(
        str(building.truncated)[:9],
        None if building.owner is None else _whole(building.owner, range(players), name, "owner"),
        _whole(building.level, LEVELS, name, "level"),
        _whole(building.get_rent(), _AMOUNTS, name, "get_rent()"),
        _whole(building.get_cost(), _AMOUNTS, name, "get_cost()"),
    )


def _whole(value: object, allowed: range, whose: str, what: str) -> int:
    if type(value) is int and value in allowed:
        return value
    span = "" if allowed is _AMOUNTS else f" from {allowed[0]} to {allowed[-1]}"
    raise Misplay(f"{whose}'s {what} is {describe(value, 40)}. It must be a whole number{span}.")
