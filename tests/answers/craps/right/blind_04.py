"""Synthetic. Written without sight of the judge."""

from random import randint


def display_game_rules():
    """Print the rules."""
    print("A first roll of 7 or 11 wins. A first roll of 2, 3, or 12 loses.")
    print("Otherwise you must make your point before you roll a 7.")


def roll_die():
    """Roll one die."""
    return randint(1, 6)


def calculate_sum_dice(die1_value, die2_value):
    """Add the dice."""
    return die1_value + die2_value


def first_roll_result(sum_dice):
    """Judge the first roll."""
    if sum_dice == 7 or sum_dice == 11:
        return "win"
    elif sum_dice == 2 or sum_dice == 3 or sum_dice == 12:
        return "loss"
    else:
        return "point"


def subsequent_roll_result(sum_dice, point_value):
    """Judge later rolls."""
    if sum_dice == point_value:
        return "point"
    elif sum_dice == 7:
        return "loss"
    else:
        return "neither"


def get_bank_balance():
    """Ask for the balance."""
    balance_str = input("Enter an initial bank balance (dollars): ")
    return int(balance_str)


def get_wager_amount():
    """Ask for the wager."""
    wager_str = input("Enter a wager (dollars): ")
    return int(wager_str)


def is_valid_wager_amount(wager, balance):
    """Check the wager."""
    return wager <= balance


def add_to_bank_balance(balance):
    """Add money."""
    add_str = input("Enter how many dollars to add to your balance: ")
    return balance + int(add_str)


def continue_to():
    """Ask to go on."""
    return input("Do you want to continue? ").lower() == "yes"


def main():
    display_game_rules()
    balance = get_bank_balance()
    points_list = []
    keep_playing = True
    while keep_playing:
        wager = get_wager_amount()
        while not is_valid_wager_amount(wager, balance):
            print("Error: wager > balance. Try again.")
            wager = get_wager_amount()
        is_first_roll = True
        game_over = False
        while not game_over:
            die1 = roll_die()
            die2 = roll_die()
            total = calculate_sum_dice(die1, die2)
            print("Die 1: {}  Die 2: {}  Sum: {}".format(die1, die2, total))
            if is_first_roll:
                is_first_roll = False
                result = first_roll_result(total)
                if result == "point":
                    points_list.append(total)
                    print("*** Point:", total)
                    continue
            else:
                result = subsequent_roll_result(total, points_list[-1])
            if result == "loss":
                balance -= wager
                game_over = True
            elif result != "neither":
                balance += wager
                game_over = True
        print("Balance:", balance)
        keep_playing = continue_to()
        if keep_playing:
            if input("Do you want to add to your balance? ").lower() == "yes":
                balance = add_to_bank_balance(balance)
                print("Balance:", balance)
            if balance == 0:
                print("You don't have sufficient balance to continue.")
                keep_playing = False
    print("Points you had today:", points_list)


if __name__ == "__main__":
    main()
