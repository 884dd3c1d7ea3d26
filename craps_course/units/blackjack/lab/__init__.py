"""The tools of the blackjack experiment."""

from craps_course.units.blackjack.lab.experiments import (
    bust_chances,
    contest,
    croupier_totals,
    strategy_chart,
)

__all__ = ["bust_chances", "contest", "croupier_totals", "strategy_chart"]
