"""Synthetic. The replay code is pasted once for each ending."""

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


def main():
    display_game_rules()
    balance = get_bank_balance()
    while balance > 0:
        wager = get_wager_amount()
        while wager > balance:
            wager = int(input("Try a smaller wager: "))
        point = calculate_sum_dice(roll_die(), roll_die())
        if first_roll_result(point) == "win":
            balance += wager  # natural
            print("Balance after a natural:", balance)
            if not continue_to():
                return
            if input("Add money? ") == "yes":  # after after a natural
                balance = add_to_bank_balance(balance)
        elif first_roll_result(point) == "loss":
            balance -= wager  # craps
            print("Balance after craps:", balance)
            if not continue_to():
                return
            if input("Add money? ") == "yes":  # after after craps
                balance = add_to_bank_balance(balance)
        else:
            total = calculate_sum_dice(roll_die(), roll_die())
            while total != 7 and total != point:
                total = calculate_sum_dice(roll_die(), roll_die())
            if total == point:
                balance += wager  # made
                print("Balance after the point:", balance)
                if not continue_to():
                    return
                if input("Add money? ") == "yes":  # after after the point
                    balance = add_to_bank_balance(balance)
            else:
                balance -= wager  # seven out
                print("Balance after a seven:", balance)
                if not continue_to():
                    return
                if input("Add money? ") == "yes":  # after after a seven
                    balance = add_to_bank_balance(balance)
    print("Broke.")


main()
