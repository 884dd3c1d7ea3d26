"""Synthetic. Written without sight of the judge."""

import random as rd


def display_game_rules():
    print("Regeln: 7 oder 11 gewinnt, 2, 3 oder 12 verliert.")
    print("Sonst: Punkt nochmal würfeln, bevor die 7 kommt.")


def roll_die():
    return rd.randint(1, 6)


def calculate_sum_dice(w1, w2):
    return w1 + w2


def first_roll_result(summe):
    if (summe == 7) or (summe == 11):
        return "win"
    elif (summe == 2) or (summe == 3) or (summe == 12):
        return "loss"
    return "point"


def subsequent_roll_result(summe, punkt):
    if summe == 7:
        return "loss"
    elif summe == punkt:
        return "point"
    return "neither"


def get_bank_balance():
    return int(input("Startkapital: "))


def get_wager_amount():
    return int(input("Einsatz: "))


def is_valid_wager_amount(einsatz, konto):
    return konto >= einsatz


def add_to_bank_balance(konto):
    betrag = int(input("Betrag: "))
    return konto + betrag


def continue_to():
    antwort = input("Weiter (yes/no)? ")
    return antwort == "yes"


def einsatz_holen(limit):
    ok = False
    while ok == False:
        einsatz = get_wager_amount()
        ok = is_valid_wager_amount(einsatz, limit)
        if ok == False:
            print("Zu hoch!")
    return einsatz


def runde():
    erster = calculate_sum_dice(roll_die(), roll_die())
    print("Wurf:", erster)
    if first_roll_result(erster) == "win":
        return 1
    if first_roll_result(erster) == "loss":
        return -1
    while True:
        wurf = calculate_sum_dice(roll_die(), roll_die())
        print("Wurf:", wurf)
        if subsequent_roll_result(wurf, erster) == "point":
            return 1
        if subsequent_roll_result(wurf, erster) == "loss":
            return -1


def main():
    display_game_rules()
    konto = get_bank_balance()
    einsatz = einsatz_holen(konto)
    while True:
        konto = konto + runde() * einsatz
        print("Kontostand:", konto, "Dollar")
        if continue_to() == False:
            break
        vorher = konto
        if input("Geld einzahlen (yes/no)? ") == "yes":
            konto = add_to_bank_balance(konto)
            print("Vorher", vorher, "jetzt", konto)
        if konto == 0:
            print("Du bist pleite.")
            break
        einsatz = einsatz_holen(konto)
    print("Tschüss")


main()
