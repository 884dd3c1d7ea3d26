"""Synthetic. Written without sight of the judge."""

from random import randint

money = 0
theBet = 0
thePoint = 0
playing = True


def display_game_rules():
    print("Welcome to Marcus's Casino")
    print("First roll: 7, 11 good. 2, 3, 12 bad. Else chase your point and dodge the 7.")


def roll_die():
    return randint(1, 6)


def calculate_sum_dice(die1_value, die2_value):
    return int(die1_value) + int(die2_value)


def first_roll_result(sum_dice):
    answer = "point"
    if sum_dice == 7 or sum_dice == 11:
        answer = "win"
    if sum_dice == 2 or sum_dice == 3 or sum_dice == 12:
        answer = "loss"
    return answer


def subsequent_roll_result(sum_dice, point_value):
    answer = "neither"
    if sum_dice == 7:
        answer = "loss"
    if sum_dice == point_value:
        answer = "point"
    return answer


def get_bank_balance():
    print("What is in your wallet?")
    return int(input())


def get_wager_amount():
    print("What will you risk?")
    return int(input())


def is_valid_wager_amount(wager, balance):
    return balance - wager >= 0


def add_to_bank_balance(balance):
    print("Size of deposit?")
    return balance + int(input())


def continue_to():
    print("Keep going?")
    return input() == "yes"


def takeBet():
    global theBet, money
    theBet = get_wager_amount()
    while not is_valid_wager_amount(theBet, money):
        print("Nice try.")
        theBet = get_wager_amount()
    money = money - theBet


def shoot():
    global money, thePoint
    thePoint = calculate_sum_dice(roll_die(), roll_die())
    print("The dice say", thePoint)
    if first_roll_result(thePoint) == "win":
        money = money + theBet * 2
    elif first_roll_result(thePoint) == "point":
        while True:
            n = calculate_sum_dice(roll_die(), roll_die())
            print("The dice say", n)
            if subsequent_roll_result(n, thePoint) == "point":
                money = money + theBet * 2
                break
            if subsequent_roll_result(n, thePoint) == "loss":
                break


def afterwards():
    global money, playing
    print("Wallet: $" + str(money))
    playing = continue_to()
    if playing:
        print("Visit the cashier?")
        if input() == "yes":
            money = add_to_bank_balance(money)
        if money == 0:
            print("Your wallet is empty. Security will walk you out.")
            playing = False


def main():
    global money, playing
    playing = True
    display_game_rules()
    money = get_bank_balance()
    while playing:
        takeBet()
        shoot()
        afterwards()


main()
