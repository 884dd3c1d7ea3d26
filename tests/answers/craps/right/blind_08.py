"""Synthetic. Written without sight of the judge."""

from random import randint


def display_game_rules():
    print("Hiya! Get 7 or 11 and you win, get 2, 3 or 12 and you lose.")
    print("Any other number is the point. Get it again before 7.")


def roll_die():
    number = randint(1, 6)
    return number


def calculate_sum_dice(dice_one, dice_two):
    both = dice_one + dice_two
    return both


def first_roll_result(both):
    if both == 7 or both == 11:
        return "win"
    elif both == 2 or both == 3 or both == 12:
        return "loss"
    else:
        return "point"


def subsequent_roll_result(both, my_point):
    if both == my_point:
        return "point"
    elif both == 7:
        return "loss"
    else:
        return "neither"


def get_bank_balance():
    typed = input("Savings please: ")
    while not typed.isdigit():
        typed = input("Numbers only! Savings please: ")
    return int(typed)


def get_wager_amount():
    typed = input("Gamble please: ")
    while not typed.isdigit():
        typed = input("Numbers only! Gamble please: ")
    return int(typed)


def is_valid_wager_amount(gamble, savings):
    if gamble <= savings:
        return True
    return False


def add_to_bank_balance(savings):
    reply = input("Fancy topping up? ")
    if reply == "no":
        return savings
    return savings + int(input("By how much? "))


def continue_to():
    reply = input("Another go? ")
    while reply != "yes" and reply != "no":
        reply = input("yes or no please. Another go? ")
    return reply == "yes"


def main():
    display_game_rules()
    savings = get_bank_balance()
    while savings != 0:
        gamble = get_wager_amount()
        while not is_valid_wager_amount(gamble, savings):
            gamble = get_wager_amount()
        my_point = calculate_sum_dice(roll_die(), roll_die())
        print("You got", my_point)
        outcome = first_roll_result(my_point)
        if outcome == "point":
            outcome = "neither"
        while outcome == "neither":
            both = calculate_sum_dice(roll_die(), roll_die())
            print("You got", both)
            outcome = subsequent_roll_result(both, my_point)
        if outcome == "loss":
            savings = savings - gamble
        else:
            savings = savings + gamble
        print("You now have", savings, "dollars")
        if not continue_to():
            break
        savings = add_to_bank_balance(savings)
    else:
        print("Oh dear, all your money is gone")


main()
