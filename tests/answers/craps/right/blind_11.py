"""Synthetic. Written without sight of the judge."""

import random


def display_game_rules():
    print("Arr! 7 or 11 and ye win. 2, 3 or 12 and ye walk the plank.")
    print("Else it be yer point. Roll it again afore a 7.")


def roll_die():
    return random.randrange(6) + 1


def calculate_sum_dice(bone1, bone2):
    return bone1 + bone2


def first_roll_result(pips):
    if pips == 2 or pips == 3 or pips == 12:
        verdict = "loss"
    elif pips == 7 or pips == 11:
        verdict = "win"
    else:
        verdict = "point"
    return verdict


def subsequent_roll_result(pips, mark):
    if pips == mark:
        verdict = "point"
    elif pips == 7:
        verdict = "loss"
    else:
        verdict = "neither"
    return verdict


def get_bank_balance():
    return int(input("How much gold be in yer chest? "))


def get_wager_amount():
    try:
        return int(input("How much do ye dare? "))
    except ValueError:
        print("That be no number")
        return get_wager_amount()


def is_valid_wager_amount(dare, gold):
    return True if dare <= gold else False


def add_to_bank_balance(gold):
    return gold + int(input("How much did ye dig up? "))


def continue_to():
    return "yes" in input("Sail on? ").lower()


def play(gold):
    dare = get_wager_amount()
    while not is_valid_wager_amount(dare, gold):
        print("Ye haven't got it!")
        dare = get_wager_amount()
    mark = calculate_sum_dice(roll_die(), roll_die())
    print("The bones show", mark)
    if first_roll_result(mark) == "win":
        return gold + dare, "Treasure!"
    if first_roll_result(mark) == "loss":
        return gold - dare, "Plank!"
    while True:
        pips = calculate_sum_dice(roll_die(), roll_die())
        print("The bones show", pips)
        if subsequent_roll_result(pips, mark) == "loss":
            return gold - dare, "Sunk!"
        if subsequent_roll_result(pips, mark) == "point":
            return gold + dare, "X marks the spot!"


def main():
    display_game_rules()
    gold = get_bank_balance()
    while True:
        gold, shout = play(gold)
        print(shout, "Ye have %d gold." % gold)
        if not continue_to():
            print("Farewell matey")
            break
        if input("Dig fer more? ").lower() == "yes":
            gold = add_to_bank_balance(gold)
        if gold == 0:
            print("Yer chest be empty.")
            break


main()
