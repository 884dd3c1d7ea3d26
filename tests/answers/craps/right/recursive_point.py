"""Synthetic. Rolls for the point by recursion, and shows the balance at the top of the loop."""

from random import choice


def display_game_rules():
    for totals, outcome in (([7, 11], "win"), ([2, 3, 12], "lose")):
        print("Open with one of", totals, "and you", outcome)


def roll_die():
    face = 7
    while face > 6:
        face = choice(range(1, 9))
    return face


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


def chase(point):
    match subsequent_roll_result(calculate_sum_dice(roll_die(), roll_die()), point):
        case "point":
            return 1
        case "loss":
            return -1
    return chase(point)


def main():
    display_game_rules()
    history = [get_bank_balance()]
    while sum(history) > 0:
        print("You have", sum(history))
        stake = get_wager_amount()
        if not is_valid_wager_amount(stake, sum(history)):
            continue
        total = calculate_sum_dice(roll_die(), roll_die())
        side = {"win": 1, "loss": -1}.get(first_roll_result(total)) or chase(total)
        history.append(side * stake)
        if not continue_to():
            break
        if input("Refill? ") == "yes":
            history = [add_to_bank_balance(sum(history))]
    print("You leave with", sum(history))
