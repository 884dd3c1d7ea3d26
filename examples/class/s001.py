"""A synthetic submission: everything is right."""

from random import randint


def display_game_rules():
    print("Good luck! 7 or 11 wins, and 2, 3 or 12 loses. Any other total is your point.")


def roll_die():
    face = randint(1, 6)
    return face


def calculate_sum_dice(die1, die2):
    return die1 + die2


def first_roll_result(total):
    if total == 7 or total == 11:
        return "win"
    if total == 2 or total == 3 or total == 12:
        return "loss"
    return "point"


def subsequent_roll_result(total, point):
    if total == point:
        return "point"
    elif total == 7:
        return "loss"
    return "neither"


def play_one_game():
    is_first_roll = True
    while True:
        die1 = roll_die()
        die2 = roll_die()
        total = calculate_sum_dice(die1, die2)
        print("You rolled", die1, "and", die2, "making", total)
        if is_first_roll:
            result = first_roll_result(total)
            if result != "point":
                return result
            point = total
            is_first_roll = False
        else:
            result = subsequent_roll_result(total, point)
            if result == "point":
                return "win"
            if result == "loss":
                return "loss"


def get_bank_balance():
    answer = input("Enter an initial bank balance (dollars): ")
    return int(answer)


def get_wager_amount():
    answer = input("Enter a wager (dollars): ")
    return int(answer)


def is_valid_wager_amount(wager, balance):
    return wager <= balance


def add_to_bank_balance(balance):
    answer = input("Enter how many dollars to add to your balance: ")
    return balance + int(answer)


def continue_to():
    answer = input("Do you want to continue? ")
    return answer == "yes"


def main():
    display_game_rules()
    balance = get_bank_balance()
    while True:
        wager = get_wager_amount()
        while not is_valid_wager_amount(wager, balance):
            print("That is more than you have.")
            wager = get_wager_amount()
        if play_one_game() == "win":
            print("You win. Good luck!")
            balance += wager
        else:
            print("You lose.")
            balance -= wager
        print("Balance:", balance)
        if not continue_to():
            break
        if input("Do you want to add to your balance? ") == "yes":
            balance = add_to_bank_balance(balance)
            print("Balance:", balance)
        if balance == 0:
            print("You are out of money.")
            break


main()
