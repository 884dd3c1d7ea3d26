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
    while True:
        stake = int(input("Wager? "))
        while stake > cash:
            while stake > cash:
                stake = int(input("Too much. Wager? "))
            stake = int(input("Wager? "))
        cash += stake if won() else -stake
        print("Balance:", cash)
        if input("Continue? ") != "yes":
            return
        if input("Add to your balance? ") == "yes":
            cash += int(input("Add how much? "))
            print("Balance:", cash)
        if cash == 0:
            print("You are out of money.")
            return
