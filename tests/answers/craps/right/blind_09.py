"""Synthetic. Written without sight of the judge."""

import random


class Player:
    def __init__(self, money):
        self.money = money
        self.bet = 0

    def win(self):
        self.money += self.bet
        print("WIN! Bankroll:", self.money)

    def lose(self):
        self.money -= self.bet
        print("LOSS. Bankroll:", self.money)


def display_game_rules() -> None:
    print("Naturals (7, 11) win", "Craps (2, 3, 12) lose", "Else: point before 7", sep="\n")


def roll_die() -> int:
    return random.randint(1, 6)


def calculate_sum_dice(d1: int, d2: int) -> int:
    return d1 + d2


def first_roll_result(n: int) -> str:
    if n == 7 or n == 11:
        return "win"
    return "loss" if n in {2, 3, 12} else "point"


def subsequent_roll_result(n: int, point: int) -> str:
    if n == point:
        return "point"
    return "loss" if n == 7 else "neither"


def get_bank_balance() -> int:
    return int(input("Initial bankroll: "))


def get_wager_amount() -> int:
    return int(input("Pass line bet: "))


def is_valid_wager_amount(wager: int, balance: int) -> bool:
    return wager <= balance


def add_to_bank_balance(balance: int) -> int:
    return balance + int(input("Transfer amount: "))


def continue_to() -> bool:
    return input("Stay at the table? ").strip() == "yes"


def roll_both() -> int:
    n = calculate_sum_dice(roll_die(), roll_die())
    print(f"Shooter rolls {n}")
    return n


def between_games(p: Player) -> bool:
    if not continue_to():
        return False
    if input("Make a transfer? ").strip() == "yes":
        p.money = add_to_bank_balance(p.money)
    if p.money == 0:
        print("Bankrupt.")
        return False
    return True


def main() -> None:
    display_game_rules()
    p = Player(get_bank_balance())
    active = True
    while active:
        p.bet = get_wager_amount()
        while not is_valid_wager_amount(p.bet, p.money):
            print("Insufficient bankroll.")
            p.bet = get_wager_amount()
        point = roll_both()
        result = first_roll_result(point)
        if result == "win":
            p.win()
            active = between_games(p)
        elif result == "loss":
            p.lose()
            active = between_games(p)
        else:
            result = subsequent_roll_result(roll_both(), point)
            while result == "neither":
                result = subsequent_roll_result(roll_both(), point)
            if result == "point":
                p.win()
            else:
                p.lose()
            active = between_games(p)


if __name__ == "__main__":
    main()
