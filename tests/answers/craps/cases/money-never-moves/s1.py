from random import randint


def display_game_rules():
    print(
        "First roll: 7 or 11 wins; 2, 3 or 12 loses. Any other total is the point: roll it again before a 7."
    )


def won():
    first = randint(1, 6) + randint(1, 6)
    if first in (7, 11, 2, 3, 12):
        return first in (7, 11)
    while True:
        total = randint(1, 6) + randint(1, 6)
        if total in (first, 7):
            return total == first


def main():
    display_game_rules()
    cash = int(input("Starting balance? "))
    stake = int(input("Wager? "))
    while True:
        print("Balance:", cash + stake if won() else cash - stake)
        if input("Continue? ") != "yes":
            return
