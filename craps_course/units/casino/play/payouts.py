"""Says how a pay was made up. The ratios are measured from the student's bet, never looked up."""

from copy import deepcopy
from fractions import Fraction
from math import floor
from typing import Any

MANY = 27_720
"""Every number up to 12 divides this, so no rounding hides a ratio."""


def dollars(chips: int) -> str:
    return f"-${-chips:,}" if chips < 0 else f"${chips:,}"


def explain(game: Any, wager: Any, roll: Any, pay: int) -> str:
    """Call it while the roll is being settled, before the point moves."""
    amount, odds = wager.amount, wager.odds_amount
    ratio = _ratio(game, wager, roll, odds=0)
    with_odds = _ratio(game, wager, roll, odds=MANY) if odds else ratio
    if ratio is None or with_odds is None:
        return ""
    odds_ratio = with_odds - ratio
    idle = f"the {dollars(odds)} odds were off and go back" if odds and not odds_ratio else ""
    if pay == 0:
        was_off = _ratio(game, wager, roll, odds=0, force=True)
        return "it was off" if was_off else "a push"
    if pay < 0:
        return f"the {dollars(amount)} bet and {dollars(odds)} odds" if odds_ratio else idle
    text = f"{dollars(amount)} at {_as_odds(ratio)}"
    if odds_ratio:
        text += f", and {dollars(odds)} odds at {_as_odds(odds_ratio)}"
    short = floor(amount * ratio) + floor(odds * odds_ratio) - pay
    if short > 0 and wager.bet.has_vig:
        text += f", less {dollars(short)} vig"
    elif short:
        return ""  # The pay is not in proportion to the stake, so no ratio explains it.
    elif (amount * ratio).denominator > 1 or (odds * odds_ratio).denominator > 1:
        text += ", rounded down"
    return f"{text}; {idle}" if idle else text


def _ratio(game: Any, wager: Any, roll: Any, odds: int, force: bool = False) -> Fraction | None:
    try:
        trial = deepcopy(wager)
        trial.amount, trial.odds_amount, trial.bet.has_vig = MANY, odds, False
        if force:
            trial.override = True
        return Fraction(trial.bet.evaluate_roll(game, trial, roll), MANY)
    except Exception:
        # The real pay stands. A bet that cannot be tried again only goes unexplained.
        return None


def _as_odds(ratio: Fraction) -> str:
    return f"{ratio.numerator} to {ratio.denominator}"
