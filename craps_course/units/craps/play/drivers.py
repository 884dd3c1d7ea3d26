"""Runs the small tables, in place of the `main` that the student has yet to write.

The harness runs this file's text beside the student's code, so `input`, `print` and `random`
are scripted here too. Each function gets the student's definitions as `work`.
"""

import random
from typing import Any

PAYOUTS = {"win": 1, "loss": -1}


def rules(work: Any) -> None:
    work.display_game_rules()
    while True:
        random.choices(range(1, 7), k=2)


def dice(work: Any) -> None:
    while True:
        _throw(work)


def first_roll(work: Any) -> None:
    while True:
        work.first_roll_result(_throw(work))


def point(work: Any) -> None:
    while True:
        _game(work)


def wager(work: Any) -> None:
    balance = work.get_bank_balance()
    for stake in iter(work.get_wager_amount, object()):
        if not work.is_valid_wager_amount(stake, balance):
            continue
        balance += stake * PAYOUTS.get(_game(work), 0)
        if hasattr(work, "continue_to") and not work.continue_to():
            return
        if not balance and hasattr(work, "add_to_bank_balance"):
            balance = work.add_to_bank_balance(balance)


def _throw(work: Any) -> Any:
    return work.calculate_sum_dice(*(work.roll_die() for _ in range(2)))


def _game(work: Any) -> Any:
    if hasattr(work, "play_one_game"):
        return work.play_one_game()
    opening = _throw(work)
    if (call := work.first_roll_result(opening)) != "point":
        return call
    calls = iter(lambda: work.subsequent_roll_result(_throw(work), opening), object())
    return next({"point": "win"}.get(result, result) for result in calls if result != "neither")
