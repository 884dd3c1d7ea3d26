"""Synthetic. Written without sight of the judge."""

from random import randint


def display_game_rules():
    print("How 2 play: first throw 7 or 11 = yay, 2 3 12 = nope.")
    print("Otherwise throw the same total again before any 7.")


def roll_die():
    rolls = []
    rolls.append(randint(1, 6))
    return rolls[0]


def calculate_sum_dice(d, dd):
    return int(d + dd)


def first_roll_result(t):
    if t != 7 and t != 11:
        if t != 2 and t != 3 and t != 12:
            return "point"
        return "loss"
    return "win"


def subsequent_roll_result(t, p):
    if t != p:
        if t != 7:
            return "neither"
        return "loss"
    return "point"


def get_bank_balance():
    b = None
    while b is None:
        try:
            b = int(float(input("ok so what are we starting with ")))
        except ValueError:
            print("digits pls")
    return b


def get_wager_amount():
    w = 0
    while w < 1:
        try:
            w = int(float(input("whats it gonna be ")))
        except ValueError:
            print("digits pls")
    return w


def is_valid_wager_amount(w, b):
    return max(w, b) == b


def add_to_bank_balance(b):
    a = input("wanna throw in some cash first ")
    if a.lower() not in ["yes", "y", "yeah", "sure"]:
        return b
    return b + int(float(input("cool how much ")))


def continue_to():
    return input("not done yet right? more craps ").lower() in ["yes", "y", "yeah", "sure"]


def main():
    display_game_rules()
    b = get_bank_balance()
    log = []
    try:
        while True:
            w = get_wager_amount()
            while not is_valid_wager_amount(w, b):
                print("lol no, max is", b)
                w = get_wager_amount()
            print("if you win youll have", b + w, "and if you lose", b - w)
            p = t = calculate_sum_dice(roll_die(), roll_die())
            print("threw", t)
            r = first_roll_result(t)
            while r == "point" or r == "neither":
                t = calculate_sum_dice(roll_die(), roll_die())
                print("threw", t)
                r = subsequent_roll_result(t, p)
                if r == "point":
                    r = "win"
            b = b + w if r == "win" else b - w
            log.append(r[0].upper())
            print("thats a", r, "so were at", b)
            if not continue_to():
                break
            b = add_to_bank_balance(b)
            if b == 0:
                print("welp thats all the money")
                break
    except KeyboardInterrupt:
        print("rage quit!")
    finally:
        print("recap:", "-".join(log))


if __name__ == "__main__":
    main()
