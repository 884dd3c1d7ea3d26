"""Synthetic. Takes the stake before the roll, and pays double. Its die counts from 0."""

import random


def display_game_rules():
    print("""CRAPS
    Win at once with 7/11. Lose at once with 2/3/12.
    Otherwise repeat your number before a seven.""")


def roll_die():
    return 6 - random.randrange(6)


def calculate_sum_dice(a, b):
    return sum([a, b])


def first_roll_result(n):
    result = "point"
    if n < 4 or n > 11:
        result = "loss"
    elif n in (7, 11):
        result = "win"
    return result


def subsequent_roll_result(n, target):
    return {target: "point", 7: "loss"}.get(n, "neither")


def get_bank_balance():
    text = input("How many dollars did you bring? $")
    return int(text.strip())


def get_wager_amount():
    text = input("Place your bet: $")
    return int(text.strip())


def is_valid_wager_amount(bet, purse):
    return 0 < bet <= purse


def add_to_bank_balance(purse):
    purse += int(input("Dollars to put in: $"))
    return purse


def continue_to():
    reply = input("Another go? ").strip().lower()
    return reply in ("yes", "y")


def throw():
    return calculate_sum_dice(roll_die(), roll_die())


def player_wins():
    point = throw()
    result = first_roll_result(point)
    if result != "point":
        return result == "win"
    result = "neither"
    while result == "neither":
        result = subsequent_roll_result(throw(), point)
    return result == "point"


def main():
    display_game_rules()
    purse = get_bank_balance()
    while True:
        bet = get_wager_amount()
        if bet > purse:
            print("You have only", purse)
            continue
        purse -= bet
        if player_wins():
            purse += 2 * bet
        print("Purse -", purse)
        if continue_to() is False:
            return
        if input("Top up? ") == "yes":
            purse = add_to_bank_balance(purse)
        elif purse == 0:
            print("Empty purse.")
            return
