"""Synthetic. Written without sight of the judge."""

from random import randint


def display_game_rules():
    msg = (
        "Two dice are rolled. Totals 7 and 11 win, totals 2, 3 and 12 lose. "
        "Any other total must be repeated before a 7 appears."
    )
    print(msg)


def roll_die():
    return randint(1, 6)


def calculate_sum_dice(die1_value, die2_value):
    return die2_value + die1_value


def first_roll_result(sum_dice):
    if sum_dice == 11 or sum_dice == 7:
        return "win"
    if sum_dice >= 4 and sum_dice <= 10:
        return "point"
    return "loss"


def subsequent_roll_result(sum_dice, point_value):
    if sum_dice - point_value == 0:
        return "point"
    if sum_dice == 7:
        return "loss"
    return "neither"


def get_bank_balance():
    return int(input("Opening account value? "))


def get_wager_amount():
    return int(input("Amount at risk? "))


def is_valid_wager_amount(wager, balance):
    return balance >= wager


def add_to_bank_balance(balance):
    credit = int(input("Amount to credit? "))
    closing = balance + credit
    return closing


def continue_to():
    return input("Proceed with another game? ") in ("yes", "Yes", "YES")


def point_phase(target):
    current = calculate_sum_dice(roll_die(), roll_die())
    print("  Roll:", current)
    status = subsequent_roll_result(current, target)
    while status == "neither":
        previous = current
        current = calculate_sum_dice(roll_die(), roll_die())
        print("  Roll:", current, "(last was " + str(previous) + ")")
        status = subsequent_roll_result(current, target)
    return status


def settle(account, risk, status):
    if status == "loss":
        account -= risk
    else:
        account += risk
    print("Account value".ljust(20, "."), account)
    return account


def main():
    display_game_rules()
    account = get_bank_balance()
    finished = False
    while not finished:
        risk = account + 1
        while not is_valid_wager_amount(risk, account):
            risk = get_wager_amount()
        opening = calculate_sum_dice(roll_die(), roll_die())
        print("  Roll:", opening)
        status = first_roll_result(opening)
        if status == "point":
            status = point_phase(opening)
        account = settle(account, risk, status)
        if continue_to():
            if input("Credit the account? ") in ("yes", "Yes", "YES"):
                account = add_to_bank_balance(account)
            if account == 0:
                print("The account is empty and has been closed.")
                finished = True
        else:
            finished = True


if __name__ == "__main__":
    main()
