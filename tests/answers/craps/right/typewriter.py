"""Synthetic. Written without sight of the judge."""

import time
from random import randint

LINE = "-" * 30


def slow(text):
    for letter in text:
        print(letter, end="", flush=True)
        time.sleep(0.02)
    print()


def display_game_rules():
    slow("Welcome, traveller, to the Dragon's Dice.")
    slow("Cast 7 or 11 and triumph. Cast 2, 3 or 12 and fall.")
    slow("Cast aught else, and you must cast it again ere a 7.")


def roll_die():
    return randint(1, 6)


def calculate_sum_dice(bone1, bone2):
    total = 0
    total += bone1
    total += bone2
    return total


def first_roll_result(cast):
    fate = "point"
    if cast == 7 or cast == 11:
        fate = "win"
    if cast == 2 or cast == 3 or cast == 12:
        fate = "loss"
    return fate


def subsequent_roll_result(cast, quest):
    fate = "neither"
    if cast == 7:
        fate = "loss"
    if cast == quest:
        fate = "point"
    return fate


def get_bank_balance():
    gold = None
    while gold is None:
        try:
            gold = int(input("How heavy is your purse? "))
        except:
            slow("Speak in numbers.")
    return gold


def get_wager_amount():
    gold = None
    while gold is None:
        try:
            gold = int(input("How much gold do you dare? "))
        except:
            slow("Speak in numbers.")
    return gold


def is_valid_wager_amount(dare, purse):
    if dare > purse:
        return False
    elif dare <= purse:
        return True


def add_to_bank_balance(purse):
    while True:
        try:
            purse = purse + int(input("How many coins from the chest? "))
            return purse
        except:
            slow("Speak in numbers.")


def continue_to():
    while True:
        word = input("Will you face the dragon again? ").lower()
        if word == "yes":
            return True
        elif word == "no":
            return False
        slow("Say yes or no.")


def cast_bones():
    b1 = roll_die()
    b2 = roll_die()
    slow("The bones show " + str(b1) + " and " + str(b2) + ": " + str(calculate_sum_dice(b1, b2)))
    return calculate_sum_dice(b1, b2)


def after_battle(purse):
    slow("Your purse holds " + str(purse) + " gold.")
    if not continue_to():
        input("Farewell. Press Enter to leave.")
        quit()
    word = ""
    while word != "yes" and word != "no":
        word = input("Open your treasure chest? ").lower()
    if word == "yes":
        purse = add_to_bank_balance(purse)
        slow("Your purse holds " + str(purse) + " gold.")
    if purse == 0:
        slow("Your purse is empty.")
        input("Farewell. Press Enter to leave.")
        quit()
    return purse


def main():
    display_game_rules()
    purse = get_bank_balance()
    while True:
        print(LINE)
        dare = get_wager_amount()
        if not is_valid_wager_amount(dare, purse):
            slow("The dragon laughs at your boast.")
            continue
        quest = cast_bones()
        fate = first_roll_result(quest)
        if fate == "win":
            purse = after_battle(purse + dare)
            continue
        if fate == "loss":
            purse = after_battle(purse - dare)
            continue
        fate = "neither"
        while fate == "neither":
            fate = subsequent_roll_result(cast_bones(), quest)
        if fate == "point":
            purse = after_battle(purse + dare)
        else:
            purse = after_battle(purse - dare)


if __name__ == "__main__":
    main()
