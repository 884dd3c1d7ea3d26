"""Plays games roll by roll from a student's tabulated rules, in bulk."""

from collections.abc import Callable, Iterator
from itertools import accumulate
from math import lcm
from random import Random
from typing import Any

from craps_course.errors import CourseError
from craps_course.units.craps.odds.exact import odds_of
from craps_course.units.craps.odds.tabulation import Rules

LOSS, WIN, ENDLESS = 0, 1, 2
MAX_ROLLS = 500_000_000
BATCH_ROLLS = 50_000


def play(rules: Rules, games: int, random: Random) -> Iterator[bytes]:
    """Batches of `LOSS`, `WIN` and `ENDLESS`, one for each game."""
    if games * (length := odds_of(rules).rolls) > MAX_ROLLS:
        raise CourseError(
            f"A game by these rules lasts about {float(length):,.1f} rolls, so {games:,} games "
            f"would pass our limit of {MAX_ROLLS:,} rolls. Try fewer games."
        )
    throw = _thrower(rules, random)
    row = first = _first_row(rules)
    while games:
        endings = bytearray()
        record = endings.append
        for roll in throw():
            row = row[roll]
            if type(row) is int:
                record(row)
                row = first
        yield bytes(endings[:games])
        games -= min(games, len(endings))


def win_rates(
    batches: Iterator[bytes], games: int, on_progress: Callable[[int], None]
) -> list[tuple[int, int]]:
    """(games, wins) at about forty marks for each tenfold increase, ending with the last game."""
    steps = (round(10 ** (step / 40)) for step in range(40 * len(str(games))))
    marks = sorted({games, *(mark for mark in steps if mark < games)}, reverse=True)
    counts, played, wins = [], 0, 0
    for batch in batches:
        while marks and marks[-1] <= played + len(batch):
            mark = marks.pop()
            counts.append((mark, wins + batch.count(WIN, 0, mark - played)))
        played, wins = played + len(batch), wins + batch.count(WIN)
        on_progress(played)
    return counts


def _first_row(rules: Rules) -> Any:
    """For each total, in order: an ending, or the row to look the next roll up in."""
    endings = {"win": WIN, "loss": LOSS}
    return [
        _point_row(rules, total) if rules.first[total] == "point" else endings[rules.first[total]]
        for total in rules.totals
    ]


def _point_row(rules: Rules, point: int) -> Any:
    endings = {"point": WIN, "loss": LOSS}
    if not endings.keys() & rules.later[point].values():
        return ENDLESS
    row: list[Any] = []
    row += [endings.get(rules.later[point][total], row) for total in rules.totals]
    return row


def _thrower(rules: Rules, random: Random) -> Callable[[], bytes]:
    """Throws a batch of rolls, each as the position of its total in `rules.totals`."""
    chances = list(rules.totals.values())
    ways = lcm(*(chance.denominator for chance in chances))
    if ways > 256:
        bounds = [float(bound) for bound in accumulate(chances)]
        return lambda: bytes(random.choices(range(len(bounds)), cum_weights=bounds, k=BATCH_ROLLS))
    # A random byte picks one of the ways. Bytes past the last full set would favour low totals.
    table = bytes(at for at, chance in enumerate(chances) for _ in range(int(chance * ways)))
    table *= 256 // ways
    unfair = bytes(range(len(table), 256))
    return lambda: random.randbytes(BATCH_ROLLS).translate(table.ljust(256), unfair)
