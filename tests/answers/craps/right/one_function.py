"""Synthetic. Everything in main, with a Boolean for the first roll."""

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
    playing = True
    while playing:
        wager = get_wager_amount()
        while not is_valid_wager_amount(wager, balance):
            print("Too much.")
            wager = get_wager_amount()
        first_roll = True
        outcome = ""
        while outcome == "":
            die1 = roll_die()
            die2 = roll_die()
            total = calculate_sum_dice(die1, die2)
            print("Dice:", die1, die2, "Sum:", total)
            if first_roll:
                result = first_roll_result(total)
                if result == "win":
                    outcome = "won"
                elif result == "loss":
                    outcome = "lost"
                point = total
                first_roll = False
            else:
                result = subsequent_roll_result(total, point)
                if result == "point":
                    outcome = "won"
                elif result == "loss":
                    outcome = "lost"
        if outcome == "won":
            balance = balance + wager
        else:
            balance = balance - wager
        print("Balance:", balance)
        if not continue_to():
            break
        if input("Add money? ") == "yes":
            balance = add_to_bank_balance(balance)
        if balance == 0:
            print("No money left.")
            playing = False


if __name__ == "__main__":
    main()
