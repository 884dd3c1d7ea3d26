"""Synthetic. In French, with oui and non."""

from random import randint


def display_game_rules():
    print("Au premier lancer, 7 ou 11 gagne ; 2, 3 ou 12 perd.")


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
    return int(input("Votre capital : "))


def get_wager_amount():
    return int(input("Votre mise : "))


def is_valid_wager_amount(wager, balance):
    if wager <= balance:
        return True
    return False


def add_to_bank_balance(solde):
    return solde + int(input("Combien ? "))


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


def accepte(question):
    réponse = input(question)
    while réponse != "oui" and réponse != "non":
        réponse = input("oui ou non ? ")
    return réponse == "oui"


def main():
    display_game_rules()
    solde = get_bank_balance()
    while solde > 0:
        mise = get_wager_amount()
        while not is_valid_wager_amount(mise, solde):
            mise = get_wager_amount()
        solde += mise if player_wins() else -mise  # gagné ou perdu
        print(f"Solde : {solde},00 €")
        if not accepte("Rejouer ? "):
            return
        if accepte("Recharger le compte ? "):
            solde = add_to_bank_balance(solde)
    print("Vous êtes ruiné.")
