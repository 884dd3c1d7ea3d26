"""Synthetic. Written without sight of the judge."""

from random import choice

FACES = range(1, 7)


def display_game_rules():
    texte = "Au premier lancer, 7 ou 11 gagne et 2, 3 ou 12 perd.\n"
    texte += "Sinon il faut refaire le point avant un 7."
    print(texte)


def roll_die():
    return choice(FACES)


def calculate_sum_dice(de1, de2):
    return de1 + de2


def first_roll_result(somme):
    if somme == 7 or somme == 11:
        return "win"
    for perdant in [2, 3, 12]:
        if somme == perdant:
            return "loss"
    return "point"


def subsequent_roll_result(somme, point):
    if somme not in (point, 7):
        return "neither"
    if somme == point:
        return "point"
    return "loss"


def demander(question):
    print(question)
    return input("> ").strip()


def get_bank_balance():
    return int(demander("Cagnotte de départ ?"))


def get_wager_amount():
    return int(demander("Votre mise ?"))


def is_valid_wager_amount(mise, cagnotte):
    if mise < 1:
        return False
    return mise <= cagnotte


def add_to_bank_balance(cagnotte):
    return cagnotte + int(demander("Combien ?"))


def continue_to():
    return demander("On rejoue ? (yes/no)") != "no"


def jusqu_au_bout(point):
    # on relance tant que rien n'est décidé
    somme = calculate_sum_dice(roll_die(), roll_die())
    print("Lancer :", somme)
    if subsequent_roll_result(somme, point) == "neither":
        return jusqu_au_bout(point)
    return somme == point


def main():
    display_game_rules()
    historique = [get_bank_balance()]
    encore = True
    while encore:
        mise = get_wager_amount()
        while not is_valid_wager_amount(mise, sum(historique)):
            print("Mise impossible.")
            mise = get_wager_amount()
        somme = calculate_sum_dice(roll_die(), roll_die())
        print("Lancer :", somme)
        r = first_roll_result(somme)
        if r == "win" or (r == "point" and jusqu_au_bout(somme)):
            historique.append(mise)
        else:
            historique.append(-mise)
        print("Il vous reste", sum(historique), "$")
        encore = continue_to()
        if encore and demander("Remettre de l'argent ? (yes/no)") == "yes":
            avant = sum(historique)
            historique.append(add_to_bank_balance(avant) - avant)
        if encore and sum(historique) == 0:
            print("Plus un sou, au revoir.")
            encore = False
    print("Mouvements :", historique)


if __name__ == "__main__":
    main()
