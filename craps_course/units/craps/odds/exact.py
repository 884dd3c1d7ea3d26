"""The exact chances of a game played by any rules."""

from dataclasses import dataclass
from fractions import Fraction

from craps_course.units.craps.odds.tabulation import Rules

FAIR_WIN = Fraction(244, 495)
"""The chance of winning by the casino's rules, with honest dice."""


@dataclass(frozen=True)
class Opening:
    """A first roll: its chance, and then the chances of each ending."""

    total: int
    word: str
    chance: Fraction
    win: Fraction
    loss: Fraction
    rolls: Fraction
    """The average length of the game. One that can never end is given up after one roll."""

    @property
    def endless(self) -> bool:
        return not self.win + self.loss


@dataclass(frozen=True)
class Odds:
    openings: tuple[Opening, ...]
    win: Fraction
    loss: Fraction
    rolls: Fraction

    @property
    def endless(self) -> Fraction:
        return 1 - self.win - self.loss

    @property
    def edge(self) -> Fraction:
        """The house's average gain on a wager of 1. An endless game moves no money."""
        return self.loss - self.win


def odds_of(rules: Rules) -> Odds:
    openings = tuple(_opening(rules, total) for total in rules.totals)
    return Odds(
        openings,
        win=sum((opening.chance * opening.win for opening in openings), Fraction()),
        loss=sum((opening.chance * opening.loss for opening in openings), Fraction()),
        rolls=sum((opening.chance * opening.rolls for opening in openings), Fraction()),
    )


def _opening(rules: Rules, total: int) -> Opening:
    word, chance = rules.first[total], rules.totals[total]
    win, loss, rolls = Fraction(word == "win"), Fraction(word == "loss"), Fraction(1)
    if word == "point":
        made, lost = (_chance_of(rules, total, ending) for ending in ("point", "loss"))
        # Rolls that decide nothing only delay the end, so just the deciding ones count.
        if deciding := made + lost:
            win, loss, rolls = made / deciding, lost / deciding, 1 + 1 / deciding
    return Opening(total, word, chance, win, loss, rolls)


def _chance_of(rules: Rules, point: int, ending: str) -> Fraction:
    totals = (total for total, word in rules.later[point].items() if word == ending)
    return sum((rules.totals[total] for total in totals), Fraction())
