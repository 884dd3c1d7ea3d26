"""Synthetic. add_to_bank_balance owns the yes-or-no question."""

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
    return int(input("Starting balance? "))


def get_wager_amount():
    return int(input("Wager? "))


def is_valid_wager_amount(wager, balance):
    if wager <= balance:
        return True
    return False


def add_to_bank_balance(balance):
    if input("Anything to add? ").lower() == "yes":
        balance += int(input("How much? "))
    return balance


def continue_to():
    return input("Continue? ") == "yes"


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
    balance = get_bank_balance()
    going = True
    while going and balance > 0:
        wager = get_wager_amount()
        if not is_valid_wager_amount(wager, balance):
            continue
        if player_wins():
            balance += wager
        else:
            balance -= wager
        print("Now", balance)
        going = continue_to()
        if going:
            balance = add_to_bank_balance(balance)
    print("Game over.")
