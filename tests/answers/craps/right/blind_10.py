"""Synthetic. Written without sight of the judge."""

from random import randint


def display_game_rules():
    print("RULES")
    print("IF YOU ROLL 7 OR 11 YOU WIN")
    print("IF YOU ROLL 2 OR 3 OR 12 YOU LOSE")
    print("IF NOT KEEP ROLLING TILL SAME NUMBER (WIN) OR 7 (LOSE)")
    return


def roll_die():
    Die = randint(1, 6)
    return Die


def calculate_sum_dice(Die1, Die2):
    Total = 0
    Total = Total + Die1
    Total = Total + Die2
    return Total


def first_roll_result(Total):
    if Total == 2:
        return "loss"
    elif Total == 3:
        return "loss"
    elif Total == 12:
        return "loss"
    elif Total == 7 or Total == 11:
        return "win"
    else:
        return "point"


def subsequent_roll_result(Total, Point):
    if Total == Point:
        return "point"
    elif Total == 7:
        return "loss"
    elif Total != 7 and Total != Point:
        return "neither"


def get_bank_balance():
    Bank = input("TYPE BANK:")
    Bank = int(Bank)
    return Bank


def get_wager_amount():
    Wager = input("TYPE WAGER:")
    Wager = int(Wager)
    return Wager


def is_valid_wager_amount(Wager, Bank):
    if Wager < Bank or Wager == Bank:
        return True
    else:
        return False


def add_to_bank_balance(Bank):
    More = input("TYPE AMOUNT:")
    More = int(More)
    return Bank + More


def continue_to():
    Ans = input("NEW GAME?")
    if Ans == "yes" or Ans == "YES":
        return True
    elif Ans == "no" or Ans == "NO":
        return False


def main():
    display_game_rules()
    Bank = get_bank_balance()
    while 1 == 1:
        Wager = get_wager_amount()
        while is_valid_wager_amount(Wager, Bank) != True:
            print("ERROR")
            Wager = get_wager_amount()
        Die1 = roll_die()
        Die2 = roll_die()
        Point = calculate_sum_dice(Die1, Die2)
        print(Die1, "+", Die2, "=", Point)
        if first_roll_result(Point) == "win":
            Bank = Bank + Wager
            print("YOU WIN", Wager, "BANK IS", Bank)
            if continue_to() == False:
                quit()
            if input("ADD MONEY?").upper() == "YES":
                Bank = add_to_bank_balance(Bank)
        if first_roll_result(Point) == "loss":
            Bank = Bank - Wager
            print("YOU LOSE", Wager, "BANK IS", Bank)
            if continue_to() == False:
                quit()
            if input("ADD MONEY?").upper() == "YES":
                Bank = add_to_bank_balance(Bank)
            if Bank == 0:
                print("NO MONEY GAME OVER")
                quit()
        if first_roll_result(Point) == "point":
            Total = 0
            while Total != 7 and Total != Point:
                Die1 = roll_die()
                Die2 = roll_die()
                Total = calculate_sum_dice(Die1, Die2)
                print(Die1, "+", Die2, "=", Total)
            if subsequent_roll_result(Total, Point) == "point":
                Bank = Bank + Wager
                print("YOU WIN", Wager, "BANK IS", Bank)
                if continue_to() == False:
                    quit()
                if input("ADD MONEY?").upper() == "YES":
                    Bank = add_to_bank_balance(Bank)
            else:
                Bank = Bank - Wager
                print("YOU LOSE", Wager, "BANK IS", Bank)
                if continue_to() == False:
                    quit()
                if input("ADD MONEY?").upper() == "YES":
                    Bank = add_to_bank_balance(Bank)
                if Bank == 0:
                    print("NO MONEY GAME OVER")
                    quit()


main()
