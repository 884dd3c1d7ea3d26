"""Synthetic. Pauses for Enter before every throw, and sleeps."""

import time
from random import randint


def display_game_rules():
    print("7 and 11 win. 2, 3 and 12 lose.")
    input("Press Enter when you have read this.")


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
    amount = int(input("How much? "))
    return balance + amount


def continue_to():
    return input("Continue? ") == "yes"


def throw():
    key = input("Press Enter to roll...")
    time.sleep(1.5)
    print("Rolling", key)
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
    while True:
        wager = get_wager_amount()
        while not is_valid_wager_amount(wager, balance):
            wager = get_wager_amount()
        won = player_wins()
        input("(Enter)")
        balance += wager if won else -wager
        print("Balance", balance)
        if not continue_to():
            return
        if input("Top up? ") == "yes":
            balance = add_to_bank_balance(balance)
        if balance == 0:
            print("That was your last dollar.")
            return
