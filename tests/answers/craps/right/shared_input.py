"""Synthetic. Every question goes through one helper, with a bare except."""

from random import randint


def display_game_rules():
    print("First roll: 7 or 11 wins; 2, 3 or 12 loses. Anything else is your point.")


def roll_die():
    return randint(1, 6)


def calculate_sum_dice(die1_value, die2_value):
    total = die1_value + die2_value
    return total


def first_roll_result(sum_dice):
    if sum_dice == 7 or sum_dice == 11:
        return "win"
    if sum_dice == 2 or sum_dice == 3 or sum_dice == 12:
        return "loss"
    return "point"


def subsequent_roll_result(sum_dice, point_value):
    if sum_dice == 7:
        return "loss"
    if sum_dice == point_value:
        return "point"
    return "neither"


def get_bank_balance():
    return ask("? ", int)


def get_wager_amount():
    return ask("? ", int)


def is_valid_wager_amount(wager, balance):
    if wager <= balance:
        return True
    return False


def add_to_bank_balance(balance):
    return balance + ask("? ", int)


def continue_to():
    return ask("? ", to_bool)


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


def ask(prompt, convert):
    while True:
        try:
            return convert(input(prompt))
        except:
            print("Pardon?")


def to_bool(word):
    return {"yes": True, "no": False}[word.strip().lower()]


def main():
    display_game_rules()
    balance = get_bank_balance()
    while balance > 0:
        while not is_valid_wager_amount(wager := get_wager_amount(), balance):
            pass
        balance += wager if player_wins() else -wager
        print(balance)
        if not continue_to():
            return
        if ask("? ", to_bool):
            balance = add_to_bank_balance(balance)
    print("Out of money")
