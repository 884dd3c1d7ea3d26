"""Synthetic. Written without sight of the judge."""

from random import randint


# function 1
def display_game_rules():
    print("Rules: sum 7, 11 is win. Sum 2, 3, 12 is lose. Other sum is point.")


# function 2
def roll_die():
    return randint(1, 6)


# function 3
def calculate_sum_dice(num1, num2):
    return num1 + num2


# function 4
def first_roll_result(num):
    if num == 7 or num == 11:
        return "win"
    elif num <= 3 or num >= 12:
        return "loss"
    return "point"


# function 5
def subsequent_roll_result(num, num_point):
    if num == 7:
        return "loss"
    elif num == num_point:
        return "point"
    return "neither"


# function 6
def get_bank_balance():
    return int(input("Please input your total money:"))


# function 7
def get_wager_amount():
    return int(input("Please input money for this game:"))


# function 8
def is_valid_wager_amount(num1, num2):
    return bool(num1 <= num2)


# function 9
def add_to_bank_balance(num):
    flag = input("Do you need recharge:")
    if flag == "yes":
        num = num + int(input("Please input recharge number:"))
    return num


# function 10
def continue_to():
    flag = input("Do you play next one:")
    return flag == "yes"


def main():
    display_game_rules()
    money = get_bank_balance()
    flag_ok = 0
    count = 0
    while True:
        count += 1
        flag_ok = 0
        print("------ Game", count, "------")
        while True:
            wager = get_wager_amount()
            if is_valid_wager_amount(wager, money):
                flag_ok = 1
            if flag_ok == 1:
                break
            print("Money is not enough, input again")
        num = calculate_sum_dice(roll_die(), roll_die())
        print("Sum is", num)
        res1 = first_roll_result(num)
        res2 = ""
        while res1 == "point" and res2 != "point" and res2 != "loss":
            num_new = calculate_sum_dice(roll_die(), roll_die())
            print("Sum is", num_new)
            res2 = subsequent_roll_result(num_new, num)
        if res1 == "win" or res2 == "point":
            money += wager
        else:
            money -= wager
        print("Now money is", money)
        if not continue_to():
            break
        money = add_to_bank_balance(money)
        if money <= 0:
            print("Money is finish")
            break


main()
