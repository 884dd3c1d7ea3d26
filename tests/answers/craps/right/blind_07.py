"""Synthetic. Written without sight of the judge."""

from random import randint


# my craps game
def main():
    display_game_rules()
    bal = get_bank_balance()
    step = "bet"
    while step != "done":
        if step == "bet":
            w = get_wager_amount()
            if is_valid_wager_amount(w, bal):
                step = "comeout"
            else:
                print("Too high")
        elif step == "comeout":
            pt = calculate_sum_dice(roll_die(), roll_die())
            print("Come out roll is", pt)
            step = first_roll_result(pt)
        elif step == "point":
            t = calculate_sum_dice(roll_die(), roll_die())
            print("Next roll is", t)
            if subsequent_roll_result(t, pt) == "point":
                step = "win"
            elif subsequent_roll_result(t, pt) == "loss":
                step = "loss"
        elif step == "win":
            bal += w
            step = "ask"
        elif step == "loss":
            bal -= w
            step = "ask"
        else:
            print("Funds =", bal)
            step = "done"
            if input("Play on [y/n] ") == "y":
                if input("Put money in [y/n] ") == "y":
                    bal = add_to_bank_balance(bal)
                if bal > 0:
                    step = "bet"
                else:
                    print("Out of funds")


def display_game_rules():
    print("win on 7/11, lose on 2/3/12, otherwise roll for the point (7 loses)")


def roll_die():
    return randint(1, 6)


def calculate_sum_dice(x, y):
    return x + y


def first_roll_result(x):
    if x == 7 or x == 11:
        return "win"
    else:
        if x > 3 and x < 12:
            return "point"
        else:
            return "loss"


def subsequent_roll_result(x, y):
    if x == y:
        return "point"
    else:
        if x == 7:
            return "loss"
        else:
            return "neither"


def get_bank_balance():
    return int(input("Opening funds "))


def get_wager_amount():
    return int(input("Stake "))


def is_valid_wager_amount(x, y):
    return x <= y


def add_to_bank_balance(x):
    return x + int(input("Extra funds "))


def continue_to():
    return input("Play on ") in ["yes", "y"]


main()
