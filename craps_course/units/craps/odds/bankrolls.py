"""Sends many players to the table, each with the same money and the same way of betting."""

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from math import sqrt

from craps_course.checking import CannotTell, Problem, Subject
from craps_course.checking.constructs import nodes
from craps_course.units.craps.odds.simulation import ENDLESS, WIN
from craps_course.units.craps.odds.tabulation import whole_number

System = Callable[[int, bool], int]
"""From the last wager, and whether it won, to the next wager. 0 goes home."""

SHOWN_PLAYERS = 6
MAX_QUESTIONS = 5000


@dataclass(frozen=True)
class Plan:
    balance: int
    wager: int
    games: int
    system: System | None = None


@dataclass
class Night:
    plan: Plan
    balances: list[int] = field(default_factory=list)
    """What each player went home with."""
    paths: list[list[int]] = field(default_factory=list)
    """The first few players' balances, game by game."""
    wagered: int = 0
    squares: int = 0
    """The sum of each wager squared, which says how much luck there is in the total."""

    @property
    def house_gain(self) -> int:
        return self.plan.balance * len(self.balances) - sum(self.balances)

    @property
    def luck(self) -> float:
        """About two standard errors of the house's share of the money wagered."""
        return 2 * sqrt(self.squares) / self.wagered


def play_night(
    plan: Plan, players: int, endings: Iterator[int], on_progress: Callable[[int], None]
) -> Night:
    night = Night(plan)
    for player in range(1, players + 1):
        path = _visit(night, endings)
        night.balances.append(path[-1])
        if player <= SHOWN_PLAYERS:
            night.paths.append(path)
        on_progress(player)
    return night


def _visit(night: Night, endings: Iterator[int]) -> list[int]:
    balance, wager, system = night.plan.balance, night.plan.wager, night.plan.system
    path, wagered, squares = [balance], 0, 0
    for _, ending in zip(range(night.plan.games), endings, strict=False):
        stake = wager if wager < balance else balance
        if not stake:
            break
        wagered += stake
        squares += stake * stake
        if ending != ENDLESS:
            balance += stake if ending == WIN else -stake
            if system is not None:
                wager = system(stake, ending == WIN)
        path.append(balance)
    night.wagered += wagered
    night.squares += squares
    return path


def system_of(choose: Subject) -> System:
    """A student's betting system, called once for each different pair of arguments."""
    if any(isinstance(node, ast.Global) for node in nodes(choose.own_code)):
        advice = "Every player shares it, so choose the wager from its two parameters alone."
        raise CannotTell(Problem(f"{choose.name} cannot keep a global variable.", advice=advice))

    @cache
    def next_wager(last_wager: int, won: bool) -> int:
        if len(choose.trials) == MAX_QUESTIONS:
            rule = f"{choose.name} led to more different wagers than our {MAX_QUESTIONS:,}."
            raise CannotTell(Problem(rule, advice="Try a smaller balance, or fewer games."))
        trial = choose(last_wager, won)
        if whole_number(trial) < 0:
            trial.fail("0 or more", "The house takes no negative wagers. Return 0 to go home.")
        return int(trial.value)

    return next_wager
