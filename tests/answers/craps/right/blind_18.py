"""Synthetic. Written without sight of the judge."""

from random import randint

bank = 0
streak = 0


def display_game_rules():
    print("Coach says: 7 or 11 is a touchdown, 2, 3 or 12 is a fumble.")
    print("Anything else, hit it again before you hit 7.")


def roll_die():
    return randint(1, 6)


def calculate_sum_dice(first, second):
    return first + second


def first_roll_result(dice):
    if dice == 7 or dice == 11:
        return "win"
    elif dice == 2 or dice == 3 or dice == 12:
        return "loss"
    else:
        return "point"


def subsequent_roll_result(dice, point):
    if dice == point:
        return "point"
    elif dice == 7:
        return "loss"
    else:
        return "neither"


def get_bank_balance():
    return int(input("Season budget: "))


def get_wager_amount():
    return int(input("Your action: "))


def is_valid_wager_amount(action, budget):
    if action <= budget:
        return True
    else:
        return False


def add_to_bank_balance(budget):
    return budget + int(input("Sponsor pays: "))


def continue_to():
    if input("Rematch? ").lower() == "no":
        return False
    else:
        return True


def won(action):
    global bank, streak
    bank += action
    streak += 1
    if streak >= 2:
        print("ON FIRE!", streak, "in a row")


def lost(action):
    global bank, streak
    bank -= action
    streak = 0


def main():
    global bank
    display_game_rules()
    bank = get_bank_balance()
    made_it = False
    while True:
        action = get_wager_amount()
        while not is_valid_wager_amount(action, bank):
            print("Flag on the play, over budget")
            action = get_wager_amount()
        point = calculate_sum_dice(roll_die(), roll_die())
        print("Kickoff:", point)
        if first_roll_result(point) == "win":
            won(action)
        elif first_roll_result(point) == "loss":
            lost(action)
        else:
            call = "neither"
            made_it = False
            while call == "neither":
                dice = calculate_sum_dice(roll_die(), roll_die())
                print("Next down:", dice)
                call = subsequent_roll_result(dice, point)
                if call == "point":
                    made_it = True
            if made_it:
                won(action)
            else:
                lost(action)
        print("Scoreboard: $", bank)
        if not continue_to():
            exit()
        if input("Get a sponsor? ").lower() == "yes":
            bank = add_to_bank_balance(bank)
        if bank == 0:
            print("No budget left, season over")
            exit()


main()
