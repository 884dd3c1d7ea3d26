"""Synthetic. One loop and one input call, driven by a table of states."""

from random import choice

PROMPTS = {
    "open": "Bankroll ",
    "bet": "Stake ",
    "again": "Again ",
    "offer": "Refill ",
    "fill": "Sum ",
}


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
    print("Bankroll")
    money = input("> ")
    money = int(money)
    return money


def get_wager_amount():
    print("Stake")
    stake = input("> ")
    stake = int(stake)
    return stake


def is_valid_wager_amount(stake, money):
    return not stake > money


def add_to_bank_balance(money):
    print("Extra")
    return int(input("> ")) + money


def continue_to():
    print("Again")
    if input("> ").upper() == "NO":
        return False
    else:
        return True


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
    state = "open"
    money = 0
    while state != "over":
        reply = input(PROMPTS[state])
        if state == "open":
            money, state = int(reply), "bet"
        elif state == "bet":
            if is_valid_wager_amount(int(reply), money):
                money += int(reply) if player_wins() else -int(reply)
                print(money)
                state = "again"
        elif state == "again":
            state = "offer" if reply == "yes" else "over"
        elif state == "offer" and reply == "yes":
            state = "fill"
        else:
            money += int(reply) if state == "fill" else 0
            state = "bet" if money else "over"
    print("Bye" if money else "Broke")
