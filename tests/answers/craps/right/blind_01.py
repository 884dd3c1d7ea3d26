"""Synthetic. Written without sight of the judge."""

import random


def display_game_rules():
    print("*" * 40)
    print("CRAPS!!!")
    print("7 or 11 first = you win. 2, 3 or 12 first = you lose.")
    print("anything else is ur point, get it again before a 7")
    print("*" * 40)


def roll_die():
    x = random.randint(1, 6)
    return x


def calculate_sum_dice(a, b):
    x = a + b
    return x


def first_roll_result(s):
    if s == 7 or s == 11:
        return "win"
    if s == 2 or s == 3 or s == 12:
        return "loss"
    return "point"


def subsequent_roll_result(s, p):
    if s == p:
        return "point"
    if s == 7:
        return "loss"
    return "neither"


def get_bank_balance():
    return int(input("how much did u bring: "))


def get_wager_amount():
    return int(input("bet: "))


def is_valid_wager_amount(w, b):
    if w > b:
        return False
    else:
        return True


def add_to_bank_balance(b):
    return b + int(input("how much more: "))


def continue_to():
    if input("again? ") == "yes":
        return True
    else:
        return False


def main():
    display_game_rules()
    cash = get_bank_balance()
    while cash > 0:
        bet = get_wager_amount()
        while is_valid_wager_amount(bet, cash) == False:
            print("u dont have that")
            bet = get_wager_amount()
        s = calculate_sum_dice(roll_die(), roll_die())
        print("rolled", s)
        if first_roll_result(s) == "win":
            cash = cash + bet
            print("winner, u have", cash)
            if continue_to() == False:
                return
            if input("atm? ") == "yes":
                cash = add_to_bank_balance(cash)
        elif first_roll_result(s) == "loss":
            cash = cash - bet
            print("craps, u have", cash)
            if continue_to() == False:
                return
            if input("atm? ") == "yes":
                cash = add_to_bank_balance(cash)
        else:
            r = "neither"
            while r == "neither":
                s2 = calculate_sum_dice(roll_die(), roll_die())
                print("rolled", s2)
                r = subsequent_roll_result(s2, s)
            if r == "point":
                cash = cash + bet
                print("got it, u have", cash)
                if continue_to() == False:
                    return
                if input("atm? ") == "yes":
                    cash = add_to_bank_balance(cash)
            else:
                cash = cash - bet
                print("seven out, u have", cash)
                if continue_to() == False:
                    return
                if input("atm? ") == "yes":
                    cash = add_to_bank_balance(cash)
    print("ur broke lol")


main()
