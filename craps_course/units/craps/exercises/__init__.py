"""The craps exercises, in the order that they are taught."""

from craps_course.units.craps.exercises import (
    add_to_bank_balance,
    calculate_sum_dice,
    continue_to,
    display_game_rules,
    first_roll_result,
    get_bank_balance,
    get_valid_wager,
    get_wager_amount,
    is_valid_wager_amount,
    main,
    play_one_game,
    roll_die,
    sturdy_game,
    subsequent_roll_result,
)

EXERCISES = (
    display_game_rules.exercise,
    roll_die.exercise,
    calculate_sum_dice.exercise,
    first_roll_result.exercise,
    subsequent_roll_result.exercise,
    play_one_game.exercise,
    get_bank_balance.exercise,
    get_wager_amount.exercise,
    is_valid_wager_amount.exercise,
    add_to_bank_balance.exercise,
    continue_to.exercise,
    get_valid_wager.exercise,
    main.exercise,
    sturdy_game.exercise,
)
