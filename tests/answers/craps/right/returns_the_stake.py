"""Synthetic. Written without sight of the judge."""

import random

# I take the bet off the table first like at a real casino


def display_game_rules():
    print(
        "Howdy! 7 and 11 pay on the first toss. 2, 3 and 12 don't.\nAnything else, toss it again before you toss a 7."
    )


def get_bank_balance():
    wallet = int(float(input("What's in your wallet? ")))
    return wallet


def get_wager_amount():
    ante = int(float(input("What'll you risk? ")))
    return ante


def is_valid_wager_amount(ante, wallet):
    valid = False
    if ante < wallet or ante == wallet:
        valid = True
    return valid


def add_to_bank_balance(wallet):
    newWallet = wallet + int(float(input("How much are you borrowing? ")))
    return newWallet


def roll_die():
    return random.randint(0, 5) + 1


def calculate_sum_dice(red, white):
    return red + white


def first_roll_result(toss):
    if toss == 7 or toss == 11:
        return "win"
    elif toss == 2:
        return "loss"
    elif toss == 3:
        return "loss"
    elif toss == 12:
        return "loss"
    else:
        return "point"


def subsequent_roll_result(toss, mark):
    if toss == mark:
        return "point"
    elif toss == 7:
        return "loss"
    else:
        return "neither"


def continue_to():
    answer = input("Stay at the table? ")
    if answer == "yes" or answer == "Yes":
        return True
    return False


def main():
    display_game_rules()
    wallet = get_bank_balance()
    done = False
    while done == False:
        ante = get_wager_amount()
        while is_valid_wager_amount(ante, wallet) != True:
            print("You ain't got that much.")
            ante = get_wager_amount()
        wallet = wallet - ante
        red = roll_die()
        white = roll_die()
        mark = calculate_sum_dice(red, white)
        print("Red %d, white %d, that's %d" % (red, white, mark))
        if first_roll_result(mark) == "win":
            print("A natural!")
            wallet = wallet + ante * 2
        elif first_roll_result(mark) == "point":
            toss = 0
            while toss != mark and toss != 7:
                input("Press enter to continue...")
                red = roll_die()
                white = roll_die()
                toss = calculate_sum_dice(red, white)
                print("Red %d, white %d, that's %d" % (red, white, toss))
            if subsequent_roll_result(toss, mark) == "point":
                print("You hit your mark!")
                wallet = wallet + ante * 2
            else:
                print("Seven out.")
        else:
            print("Craps.")
        print("Wallet: $%d" % wallet)
        if continue_to():
            loan = input("Need a loan? ")
            if loan == "yes" or loan == "Yes":
                wallet = add_to_bank_balance(wallet)
                print("Wallet: $%d" % wallet)
            if wallet == 0:
                print("Cleaned out, partner.")
                done = True
        else:
            done = True


if __name__ == "__main__":
    main()
