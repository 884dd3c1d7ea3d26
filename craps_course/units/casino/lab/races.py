"""Plays a strategy for many sessions, and sums up how it did and how much of that may be luck."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from craps_course.units.casino.lab.rivals import BASE_BET
from craps_course.units.casino.lab.seat import Session, Strategy, play
from craps_course.units.casino.play.engine import Engine

Z = 1.96
"""An interval of this many standard errors holds the true value 19 times in 20."""
CHART_STEPS = 25


class Terms(NamedTuple):
    sessions: int
    rolls: int
    bankroll: int
    seed: int


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Band(NamedTuple):
    """A tenth of the sessions are below `low` at this roll, and a tenth above `high`."""

    roll: int
    low: int
    middle: int
    high: int


@dataclass(frozen=True)
class Standing:
    net: Estimate
    ahead: float
    ruin: Estimate
    """The chance of leaving with too little for one more bet."""
    wagered: float
    bands: tuple[Band, ...]


def race(
    engine: Engine, strategy: Strategy, terms: Terms, on_progress: Callable[[int], None]
) -> Standing:
    """Session by session, every strategy meets the same dice. Raises `Halted` on a crash."""
    faces = list(product(range(1, 7), repeat=2))
    rolls = engine.live.call(lambda: [engine.make("DiceRoll", *pair) for pair in faces])
    marks = sorted({terms.rolls * step // CHART_STEPS for step in range(CHART_STEPS + 1)})

    def play_session(number: int) -> Session:
        dice = _dice(rolls, Random(f"{terms.seed} {number}"))
        whole = engine.live.call(lambda: play(engine, strategy, terms.bankroll, terms.rolls, dice))
        on_progress(number + 1)
        return whole._replace(worth=[whole.worth[mark] for mark in marks])

    sessions = [play_session(number) for number in range(terms.sessions)]
    ends = [session.worth[-1] for session in sessions]
    columns = zip(*(session.worth for session in sessions), strict=True)
    return Standing(
        mean_of([end - terms.bankroll for end in ends]),
        fmean(end > terms.bankroll for end in ends),
        share_of(sum(end < BASE_BET for end in ends), len(ends)),
        fmean(session.wagered for session in sessions),
        tuple(map(_band, marks, columns)),
    )


def mean_of(values: Sequence[int]) -> Estimate:
    mean, margin = fmean(values), Z * stdev(values) / sqrt(len(values))
    return Estimate(mean, mean - margin, mean + margin)


def share_of(count: int, total: int) -> Estimate:
    """Wilson's interval, which does not shrink to nothing when the count is 0."""
    middle = (count + Z * Z / 2) / (total + Z * Z)
    margin = Z * sqrt(count * (total - count) / total + Z * Z / 4) / (total + Z * Z)
    return Estimate(count / total, max(0, middle - margin), min(1, middle + margin))


def _dice(rolls: list[Any], chance: Random) -> Iterator[Any]:
    while True:
        yield from chance.choices(rolls, k=32)


def _band(roll: int, worths: Sequence[int]) -> Band:
    ranked, tenth = sorted(worths), len(worths) // 10
    return Band(roll, ranked[tenth], ranked[len(ranked) // 2], ranked[-1 - tenth])
