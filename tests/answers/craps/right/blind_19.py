"""Synthetic. Written without sight of the judge."""

import random

YES = "yes"
WIN, LOSS, POINT, NEITHER = "win", "loss", "point", "neither"


def display_game_rules():
    for total in range(2, 13):
        print(total, "on the first roll means", first_roll_result(total))
    print("Once you have a point, roll it again to win. A 7 loses.")


def roll_die():
    return random.randint(1, 6)


def calculate_sum_dice(dieOne, dieTwo):
    diceTotal = dieOne + dieTwo
    return diceTotal


def first_roll_result(diceTotal):
    if diceTotal == 7 or diceTotal == 11:
        return WIN
    elif diceTotal == 2 or diceTotal == 3 or diceTotal == 12:
        return LOSS
    return POINT


def subsequent_roll_result(diceTotal, pointValue):
    if diceTotal == pointValue:
        return POINT
    elif diceTotal == 7:
        return LOSS
    return NEITHER


def get_bank_balance():
    print("Step A - starting dollars", end=": ")
    return int(input(""))


def get_wager_amount():
    print("Step B - dollars to play", end=": ")
    return int(input(""))


def is_valid_wager_amount(userWager, userBalance):
    isValid = userWager <= userBalance
    return isValid


def add_to_bank_balance(userBalance):
    print("Step D - buy in some more", end="? ")
    if input("") == YES:
        print("Step E - dollars to buy", end=": ")
        userBalance += int(input(""))
    return userBalance


def continue_to():
    print("Step C - go around once more", end="? ")
    return input("") == YES


def main():
    display_game_rules()
    userBalance = get_bank_balance()
    isRunning = True
    while isRunning:
        userWager = get_wager_amount()
        while not is_valid_wager_amount(userWager, userBalance):
            userWager = get_wager_amount()
        rollCount = 0
        change = 0
        pointValue = 0
        isRolling = True
        while isRolling:
            rollCount += 1
            diceTotal = calculate_sum_dice(roll_die(), roll_die())
            print("Roll #" + str(rollCount) + " is " + str(diceTotal))
            if rollCount == 1:
                pointValue = diceTotal
                table = {WIN: 1, LOSS: -1, POINT: 0}
                change = table[first_roll_result(diceTotal)]
            else:
                table = {POINT: 1, LOSS: -1, NEITHER: 0}
                change = table[subsequent_roll_result(diceTotal, pointValue)]
            isRolling = change == 0
        userBalance += change * userWager
        print("Your balance is " + str(userBalance))
        isRunning = continue_to()
        if isRunning:
            userBalance = add_to_bank_balance(userBalance)
            if userBalance == 0:
                print("You have no dollars.")
                isRunning = False
    # end while


main()
