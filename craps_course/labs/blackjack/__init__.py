"""The tools of the blackjack experiment."""

from craps_course.labs.blackjack.experiments import (
    bust_chances,
    contest,
    croupier_totals,
    strategy_chart,
)

__all__ = ["bust_chances", "contest", "croupier_totals", "strategy_chart"]
