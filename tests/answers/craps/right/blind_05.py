"""Synthetic. Written without sight of the judge."""

import random
import time

FACES = {1: "[ . ]", 2: "[ : ]", 3: "[...]", 4: "[: :]", 5: "[:.:]", 6: "[:::]"}


def display_game_rules():
    rules = [
        "Roll 7 or 11 to win right away",
        "Roll 2, 3 or 12 and you lose",
        "Other numbers become the point",
        "Hit the point before a 7!",
    ]
    for rule in rules:
        print(" ~", rule)


def roll_die():
    return random.choice([1, 2, 3, 4, 5, 6])


def calculate_sum_dice(left, right):
    return left + right


def first_roll_result(total):
    if total in [4, 5, 6, 8, 9, 10]:
        return "point"
    if total == 7 or total == 11:
        return "win"
    return "loss"


def subsequent_roll_result(total, target):
    return {7: "loss", target: "point"}.get(total, "neither")


def get_bank_balance():
    return int(input("Buy-in >> $"))


def get_wager_amount():
    return int(input("Chips on the line >> $"))


def is_valid_wager_amount(chips, stack):
    return not chips > stack


def add_to_bank_balance(stack):
    return stack + int(input("Rebuy for >> $"))


def continue_to():
    return input("One more round? >> ").lower().startswith("y")


def throw():
    dice = [roll_die() for _ in range(2)]
    print("shaking...")
    time.sleep(0.3)
    print(FACES[dice[0]], FACES[dice[1]], "->", sum(dice))
    return calculate_sum_dice(dice[0], dice[1])


def show_stats(stats):
    games = stats["won"] + stats["lost"]
    print(f"Won {stats['won']} of {games} ({stats['won'] / games:.0%})")
    print(f"Best stack so far ${stats['best']:,}")


def main():
    display_game_rules()
    stack = get_bank_balance()
    stats = {"won": 0, "lost": 0, "best": stack}
    while True:
        while not is_valid_wager_amount(chips := get_wager_amount(), stack):
            print(f"That is ${chips - stack} too many")
        rolls = [throw()]
        if first_roll_result(rolls[0]) == "point":
            rolls.append(throw())
            while subsequent_roll_result(rolls[-1], rolls[0]) == "neither":
                rolls.append(throw())
            won = rolls[-1] == rolls[0]
        else:
            won = first_roll_result(rolls[0]) == "win"
        if won:
            stack += chips
            stats["won"] += 1
        else:
            stack -= chips
            stats["lost"] += 1
        stats["best"] = max(stats["best"], stack)
        print(f"Your stack is ${stack:,}")
        show_stats(stats)
        if not continue_to():
            break
        if input("Need more chips? >> ").lower().startswith("y"):
            stack = add_to_bank_balance(stack)
        if not stack:
            print("No chips left!")
            break
    print("Thanks for playing :)")


if __name__ == "__main__":
    main()
