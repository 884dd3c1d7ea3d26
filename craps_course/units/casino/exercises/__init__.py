"""The exercises, in the order that they are taught. Each module holds one lesson's."""

from craps_course.units.casino.exercises import (
    base_bet,
    betting,
    contracts,
    custom,
    dice,
    errors,
    lab,
    limits,
    number_bets,
    one_roll,
    rolling,
    wagers,
)

EXERCISES = (
    *errors.EXERCISES,
    *dice.EXERCISES,
    *base_bet.EXERCISES,
    *one_roll.EXERCISES,
    *number_bets.EXERCISES,
    *contracts.EXERCISES,
    *wagers.EXERCISES,
    *limits.EXERCISES,
    *betting.EXERCISES,
    *rolling.EXERCISES,
    *custom.EXERCISES,
    *lab.EXERCISES,
)
