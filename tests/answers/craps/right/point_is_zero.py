"""Synthetic. A point of 0 marks the first roll, and one loop turn is one throw."""

from random import random


def display_game_rules():
    print("First roll: 7 or 11 wins; 2, 3 or 12 loses. Anything else is your point.")


def roll_die():
    return int(random() * 6) + 1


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


def main():
    display_game_rules()
    balance = get_bank_balance()
    point = 0
    while True:
        if point == 0:
            wager = get_wager_amount()
            while not is_valid_wager_amount(wager, balance):
                wager = get_wager_amount()
        dice = [roll_die() for _ in range(2)]
        total = calculate_sum_dice(*dice)
        if point == 0:
            change = {"win": wager, "loss": -wager, "point": 0}[first_roll_result(total)]
            point = total
        else:
            change = {"point": wager, "loss": -wager, "neither": 0}[
                subsequent_roll_result(total, point)
            ]
        if change:
            balance += change
            point = 0
            print("Balance:", balance)
            if not continue_to():
                break
            if input("Add? ") == "yes":
                balance = add_to_bank_balance(balance)
            if balance == 0:
                print("Broke")
                break
