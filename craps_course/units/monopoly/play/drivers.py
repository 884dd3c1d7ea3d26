"""Sets up and plays the small tables, until `render_game` and `game_round` are written."""

from collections.abc import Callable
from random import Random
from typing import Any

from craps_course.play.tables import Table
from craps_course.units.monopoly.campus import BUILDINGS, TILE_TYPES, State

JAIL = TILE_TYPES.index("jail")


def set_up(
    table: Table, work: Any, names: list[str], rng: Random, ask: Callable[[str], str]
) -> Any:
    if "render_game" in table.needs:
        return work.render_game(names, rng, ask)
    tiles = []
    for at, kind in enumerate(TILE_TYPES if "Building" in table.needs else ()):
        tiles.append(work.Tile(kind, work.Building(*BUILDINGS[at]) if at in BUILDINGS else None))
    return State([work.Player(name) for name in names], tiles, [], rng, ask)


def practice_turn(table: Table, work: Any, state: Any, seat: int) -> None:
    """Stands in for `game_round` until it is written: one roll, and no rule about doubles."""
    player, known = state.players[seat], table.needs
    dice = work.roll(state.rng) if "roll" in known else [state.rng.randint(1, 6) for _ in "12"]
    if player.status == "Jail":
        player.update_jail_count()
    elif "move" in known:
        work.move(state, seat, sum(dice))
        _call_if_known(table, work, state, seat)
    else:
        player.update_position(sum(dice))
        _try_things_out(state, player)


def _try_things_out(state: Any, player: Any) -> None:
    if player.position == TILE_TYPES.index("go_to_jail"):
        player.teleport(JAIL)
    elif state.tiles and player.position in BUILDINGS:
        building = state.tiles[player.position].building
        question = f"Raise {building.name} by a level? It is free on this table."
        if building.level < 2 and state.ask(question).strip().lower() in ("y", "yes"):
            building.level += 1


def _call_if_known(table: Table, work: Any, state: Any, seat: int) -> None:
    at = state.players[seat].position
    calls: dict[object, tuple[Any, ...]] = {
        "go_to_jail": ("jail", seat),
        "tax": ("tax", at, seat),
        "chance": ("chance", seat),
    }
    call = calls.get(dict(enumerate(TILE_TYPES)).get(at), ("",))
    if at in BUILDINGS:
        plot = state.tiles[at].building
        offers = {None: ("buy_building", seat, plot), seat: ("upgrade_building", seat, plot)}
        call = offers.get(plot.owner, ("pay_rent", seat, plot.owner, plot.get_rent()))
    if call[0] in table.needs:
        getattr(work, call[0])(state, *call[1:])
