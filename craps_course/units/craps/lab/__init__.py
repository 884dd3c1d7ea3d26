"""The tools of the craps lessons on odds and on testing."""

from typing import Any

from craps_course.units.craps.lab.experiments import (
    casino_night,
    exact_odds,
    roll_chances,
    simulate,
)
from craps_course.units.craps.lab.tips import BUGS, dealer_tip, tip_chart

__all__ = ["casino_night", "dealer_tip", "exact_odds", "roll_chances", "simulate", "tip_chart"]


def load_ipython_extension(shell: Any) -> None:
    """`%load_ext craps_course.labs.craps` adds `%%pytest` and `%%bug_hunt`."""
    # Importing pytest takes a moment, which the odds lesson need not wait for.
    from craps_course.ui.lab.magics import add_test_magics

    add_test_magics(shell, dealer_tip, BUGS)
