"""Synthetic. Written without sight of the judge."""

import random


def display_game_rules():
    print("🎲 craps 🎲")
    print("😀 7 11")
    print("😭 2 3 12")
    print("🎯 other = point, match it before a 7")


def roll_die():
    sides = 6
    return random.randint(1, sides)


def calculate_sum_dice(uno, dos):
    return uno + dos


def first_roll_result(roll):
    match roll:
        case 7 | 11:
            return "win"
        case _:
            if roll == 2 or roll == 3 or roll == 12:
                return "loss"
            return "point"


def subsequent_roll_result(roll, need):
    if roll == need:
        return "point"
    elif roll == 7:
        return "loss"
    return "neither"


def get_bank_balance():
    return int(input("🏦 "))


def get_wager_amount():
    return int(input("💸 how many? "))


def is_valid_wager_amount(coins, purse):
    return coins <= purse


def add_to_bank_balance(purse):
    return purse + int(input("➕ how many? "))


def continue_to():
    return input("🔁 yes/no ") == "yes"


def one_game(purse):
    coins = get_wager_amount()
    while is_valid_wager_amount(coins, purse) is False:
        coins = int(input("nope too big 💸 how many? "))
    need = calculate_sum_dice(roll_die(), roll_die())
    print("🎲", need)
    match first_roll_result(need):
        case "win":
            purse += coins
        case "loss":
            purse -= coins
        case "point":
            done = False
            while not done:
                roll = calculate_sum_dice(roll_die(), roll_die())
                print("🎲", roll, "need", need)
                match subsequent_roll_result(roll, need):
                    case "point":
                        purse += coins
                        done = True
                    case "loss":
                        purse -= coins
                        done = True
    print("💰", purse)
    return purse


def main():
    display_game_rules()
    purse = get_bank_balance()
    purse = one_game(purse)
    while continue_to():
        refill = input("refill? yes/no ")
        if refill == "yes":
            purse = add_to_bank_balance(purse)
            print("💰", purse)
        if purse < 1:
            print("no money left 😭")
            break
        purse = one_game(purse)
    print("byeee")


main()
