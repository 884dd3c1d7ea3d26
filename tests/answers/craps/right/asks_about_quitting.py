"""Synthetic. main asks whether to quit, and shows the balance in that question."""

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
    amount = int(input("How much? "))
    return balance + amount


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
    done = False
    while not done:
        wager = get_wager_amount()
        while wager > balance:
            wager = get_wager_amount()
        balance = balance + (wager if player_wins() else -wager)
        done = input(f"You have ${balance}. Do you want to quit? ") == "yes"
        if not done and input("Do you want to add money? ") == "yes":
            balance = add_to_bank_balance(balance)
        if not done and balance == 0:
            print("You cannot play without money.")
            done = True
