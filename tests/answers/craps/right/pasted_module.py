"""Synthetic. A course's stand-in for random is pasted into the file."""

SEQUENCE = [3, 4, 1, 1, 5, 2, 6]
position = 0


def display_game_rules():
    print("First roll: 7 or 11 wins; 2, 3 or 12 loses. Anything else is your point.")


def roll_die():
    return randint(1, 6)


def calculate_sum_dice(die1_value, die2_value):
    total = die1_value + die2_value
    return total


def first_roll_result(sum_dice):
    if sum_dice == 7 or sum_dice == 11:
        return "win"
    if sum_dice == 2 or sum_dice == 3 or sum_dice == 12:
        return "loss"
    return "point"


def subsequent_roll_result(sum_dice, point_value):
    if sum_dice == 7:
        return "loss"
    if sum_dice == point_value:
        return "point"
    return "neither"


def get_bank_balance():
    return int(input("Starting balance? "))


def get_wager_amount():
    return int(input("Wager? "))


def is_valid_wager_amount(wager, balance):
    if wager <= balance:
        return True
    return False


def add_to_bank_balance(balance):
    amount = int(input("How much? "))
    return balance + amount


def continue_to():
    return input("Continue? ") == "yes"


def throw():
    return calculate_sum_dice(roll_die(), roll_die())


def player_wins():
    point = throw()
    result = first_roll_result(point)
    if result != "point":
        return result == "win"
    result = "neither"
    while result == "neither":
        result = subsequent_roll_result(throw(), point)
    return result == "point"


def randint(low, high):
    global position
    position += 1
    return SEQUENCE[position % len(SEQUENCE)]


def one_round(balance):
    wager = get_wager_amount()
    if not is_valid_wager_amount(wager, balance):
        return one_round(balance)
    return balance + wager if player_wins() else balance - wager


def main():
    display_game_rules()
    balance = one_round(get_bank_balance())
    print(balance)
    while continue_to():
        if input("Add? ") == "yes":
            balance = add_to_bank_balance(balance)
        if balance == 0:
            print("Nothing left.")
            break
        balance = one_round(balance)
        print(balance)
