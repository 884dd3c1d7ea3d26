"""Synthetic. Picks its messages at random, in colour, and greets the player by name."""

import os
import random
import time


def display_game_rules():
    print("""CRAPS
    Win at once with 7/11. Lose at once with 2/3/12.
    Otherwise repeat your number before a seven.""")


def roll_die():
    return random.randrange(1, 7)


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
    name = input("What is your name? ")
    display_game_rules()
    purse = get_bank_balance()
    while purse > 0:
        print(random.choice(["Good luck", "Feeling lucky?", "Here we go"]), name)
        bet = get_wager_amount()
        while not is_valid_wager_amount(bet, purse):
            bet = get_wager_amount()
        time.sleep(random.uniform(0.2, 0.9))
        won = player_wins()
        print(["Wow", "Well", "Hm"][random.randint(0, 2)])
        purse += bet if won else -bet
        print(f"\033[32m{purse}\033[0m")
        if not continue_to():
            return
        os.system("clear")
        if input(f"{name}, you have {purse}. Add some? ") == "yes":
            purse = add_to_bank_balance(purse)
    print("Hard luck,", name)
