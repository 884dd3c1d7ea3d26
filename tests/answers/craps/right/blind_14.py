"""Synthetic. Written without sight of the judge."""

import random

LINE = "=" * 30


def display_game_rules():
    print(LINE)
    print("{} or {} wins on the first throw".format(7, 11))
    print("{}, {} or {} loses on the first throw".format(2, 3, 12))
    print("After that only your point and 7 count")
    print(LINE)


def roll_die():
    return random.randint(a=1, b=6)


def calculate_sum_dice(red, blue):
    return red + blue


def first_roll_result(score):
    natural = score == 7 or score == 11
    craps = score == 2 or score == 3 or score == 12
    if not natural and not craps:
        return "point"
    return "win" if natural else "loss"


def subsequent_roll_result(score, goal):
    if score == goal:
        return "point"
    if score == 7:
        return "loss"
    return "neither"


def get_bank_balance():
    while True:
        text = input("Piggy bank holds: $").replace("$", "").replace(",", "")
        if text.isnumeric():
            return int(text)


def get_wager_amount():
    while True:
        text = input("I'll put down: $").replace("$", "").replace(",", "")
        if text.isnumeric():
            return int(text)


def is_valid_wager_amount(amount, piggy):
    if amount > piggy:
        print("You only have", piggy)
        return False
    return True


def add_to_bank_balance(piggy):
    gift = int(input("Grandma gives you: $"))
    print("Thanks grandma! That makes", piggy + gift)
    return piggy + gift


def continue_to():
    answers = {"yes": True, "y": True, "no": False, "n": False}
    while True:
        try:
            return answers[input("Feeling lucky still? ").strip().lower()]
        except KeyError:
            print("Huh?")


def main():
    display_game_rules()
    start = get_bank_balance()
    profit = 0
    input("[ENTER] when you are ready")
    while start + profit > 0:
        amount = get_wager_amount()
        if is_valid_wager_amount(amount, start + profit):
            goal = None
            while True:
                red = roll_die()
                blue = roll_die()
                score = calculate_sum_dice(red, blue)
                print("red", red, "blue", blue, "score", score)
                if goal is None:
                    what = first_roll_result(score)
                    if what != "point":
                        break
                    goal = score
                    input("[ENTER] to go for your point")
                else:
                    what = subsequent_roll_result(score, goal)
                    if what != "neither":
                        break
            if what in ("win", "point"):
                profit += amount
            else:
                profit -= amount
            print(f"Piggy bank: ${start + profit:.2f} (profit {profit:+d})")
            if not continue_to():
                break
            if input("Call grandma for cash? ")[:1].lower() == "y":
                start = add_to_bank_balance(start + profit) - profit
    else:
        print("The piggy bank is empty.")
    print(LINE)


if __name__ == "__main__":
    main()
