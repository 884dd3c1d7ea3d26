"""Synthetic. input() never has a prompt, and an empty answer is asked again."""

from random import choice


def display_game_rules():
    for totals, outcome in (([7, 11], "win"), ([2, 3, 12], "lose")):
        print("Open with one of", totals, "and you", outcome)


def roll_die():
    return choice([1, 2, 3, 4, 5, 6])


def calculate_sum_dice(left, right):
    return int(right + left)


def first_roll_result(total):
    if total != 7 and total != 11:
        return "point" if 4 <= total <= 10 else "loss"
    return "win"


def subsequent_roll_result(total, point):
    if total != point and total != 7:
        return "neither"
    return "loss" if total == 7 else "point"


def get_bank_balance():
    return int(read())


def get_wager_amount():
    return int(read())


def is_valid_wager_amount(stake, money):
    return not stake > money


def add_to_bank_balance(money):
    return money + int(read())


def continue_to():
    return read() == "yes"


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


def read():
    text = input()
    while text == "":
        text = input()
    return text


def main():
    display_game_rules()
    money = get_bank_balance()
    more = True
    while more:
        stake = get_wager_amount()
        while not is_valid_wager_amount(stake, money):
            stake = get_wager_amount()
        money += stake if player_wins() else -stake
        print(money)
        more = continue_to()
        if more and read() == "yes":
            money = add_to_bank_balance(money)
        if more and money == 0:
            print("Bust")
            more = False
