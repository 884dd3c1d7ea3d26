"""Turns a row of the rules' tables into cases."""

from collections.abc import Mapping
from fractions import Fraction

from craps_course.units.casino.judge.snippets import Cases

FLAGS = ("has_point", "use_game_point", "override_come_out", "is_lose", "is_center", "has_vig")
Ratio = int | str
"""A string is a fraction, such as "27/4"."""


def roll(total: int) -> str:
    """A roll of this total that is not a pair, if there is one."""
    high = min(6, total - 1)
    return f"DiceRoll({high}, {total - high})"


def ratios(bet: str, decided: Mapping[int, Ratio], otherwise: int | None = None) -> Cases:
    """What `ratio_for` gives on each total. `bet` is code that ends with a bet."""
    found = {total: decided.get(total, otherwise) for total in range(2, 13)}
    return {
        f"{bet}.ratio_for({roll(total)})": None if ratio is None else Fraction(ratio)
        for total, ratio in found.items()
    }


def flags(bet: str, *raised: str) -> Cases:
    """These flags are True, and the others False."""
    return {f"{bet}.{flag}": flag in raised for flag in FLAGS}
