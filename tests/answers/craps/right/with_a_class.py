"""Synthetic. The sitting is an object."""

import random


class Seat:
    def __init__(self, chips):
        self.chips = chips

    def play(self):
        bet = 0
        while not is_valid_wager_amount(bet, self.chips):
            bet = get_wager_amount()
        self.chips += bet if player_wins() else -bet
        print("Chips: {:>6}".format(self.chips))

    def stays(self):
        if not continue_to():
            return False
        if input("More chips? ") in {"yes", "y"}:
            self.chips = add_to_bank_balance(self.chips)
        if self.chips == 0:
            print("No chips.")
        return self.chips > 0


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
    display_game_rules()
    seat = Seat(get_bank_balance())
    seat.play()
    while seat.stays():
        seat.play()
