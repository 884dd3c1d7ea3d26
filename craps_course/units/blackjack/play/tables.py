"""Every table: what it needs, what plays it and which buttons it has."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from craps_course.play.tables import table_named
from craps_course.units.blackjack.play import drivers


@dataclass(frozen=True)
class Table:
    name: str
    script: Callable[[Any, Random], None]
    needs: tuple[str, ...]
    moves: tuple[str, ...] = ()
    """Its own buttons. The script is told the label of the one pressed."""
    invitation: str = ""
    typing: str = ""
    """What may be typed in place of a move, if anything may."""
    has_seats: bool = False


_STACK = ("init_stack", "draw_card")
_DEAL = (*_STACK, "init_players", "first_turn")
_CROUPIER = ("init_croupier", "croupier_first_turn", "croupier_play")
_TURNS = (*_DEAL, *_CROUPIER, "player_turn", "game_turn", "game_over")

TABLES = (
    Table(
        "cards",
        drivers.cards,
        ("deck", "value_card"),
        ("Shuffle", "In order"),
        "Shuffle, or type something for value_card.",
        "Try Q, 11 or joker",
    ),
    Table(
        "score",
        drivers.score,
        ("calc_score", "is_soft", "is_blackjack"),
        ("Hit", "New hand"),
        "Take a card, or type a hand.",
        "Type ranks, such as A A 9",
    ),
    Table("stack", drivers.stack, _STACK, ("Draw 1", "Draw 10"), "Draw more?"),
    Table("deal", drivers.deal, _DEAL, ("Deal",), "Deal again?", has_seats=True),
    Table(
        "croupier",
        drivers.croupier,
        (*_STACK, *_CROUPIER),
        ("Next step", "Play 100"),
        "One step deals, the next plays out.",
    ),
    Table("bots", drivers.bots, ("calc_score", "bot_action", "bot_bet"), ("Deal",), "Deal?"),
    Table("turns", drivers.turns, _TURNS, ("Deal",), "Deal again?", has_seats=True),
    Table(
        "round",
        drivers.rounds,
        ("init_players", "init_stack", "complete_game"),
        ("Next round",),
        "Another round?",
        has_seats=True,
    ),
    Table("casino", drivers.casino, ("main",), has_seats=True),
    Table("duel", drivers.duel, ("calc_score", "Duel"), ("Hit", "Stay", "New Game")),
)


def find_table(name: object) -> Table:
    by_name = {table.name: table for table in TABLES}
    return table_named(name, by_name, by_name["casino"])
