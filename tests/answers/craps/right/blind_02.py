"""Synthetic. Written without sight of the judge."""

import sys
from random import randrange

# Juego de dados - práctica 4
GANADORES = (7, 11)


def display_game_rules():
    print("""Reglas:
  Con 7 u 11 en la primera tirada ganas.
  Con 2, 3 o 12 pierdes.
  Otro número es tu punto: repítelo antes de sacar 7.""")


def roll_die():
    return randrange(1, 7)


def calculate_sum_dice(dado1, dado2):
    return sum([dado1, dado2])


def first_roll_result(suma):
    if suma in GANADORES:
        return "win"
    elif suma < 4 or suma > 11:
        return "loss"
    else:
        return "point"


def subsequent_roll_result(suma, punto):
    if suma != 7 and suma != punto:
        return "neither"
    return "loss" if suma == 7 else "point"


def pedir_numero(texto):
    while True:
        try:
            return int(input(texto))
        except ValueError:
            print("Eso no es un número.")


def preguntar(texto):
    r = ""
    while r == "":
        r = input(texto + " (yes/no) ").strip().lower()
    return r in ("yes", "si", "sí")


def get_bank_balance():
    return pedir_numero("¿Con cuánto empiezas? ")


def get_wager_amount():
    return pedir_numero("¿Cuánto apuestas? ")


def is_valid_wager_amount(apuesta, saldo):
    return 0 < apuesta <= saldo


def add_to_bank_balance(saldo):
    if preguntar("¿Quieres recargar?"):
        saldo += pedir_numero("¿Cuánto metes? ")
        print("Saldo:", saldo)
    return saldo


def continue_to():
    return preguntar("¿Otra partida?")


def tirar():
    input("Pulsa Intro para tirar...")
    a, b = roll_die(), roll_die()
    print("Dados:", a, "y", b, "=", a + b)
    return calculate_sum_dice(a, b)


def main():
    display_game_rules()
    saldo = get_bank_balance()
    while True:
        apuesta = get_wager_amount()
        if not is_valid_wager_amount(apuesta, saldo):
            print("Apuesta no válida")
            continue
        punto = tirar()
        estado = first_roll_result(punto)
        if estado == "point":
            estado = "neither"
            while estado == "neither":
                estado = subsequent_roll_result(tirar(), punto)
        saldo += -apuesta if estado == "loss" else apuesta
        print("Saldo:", saldo)
        if not continue_to():
            sys.exit()
        saldo = add_to_bank_balance(saldo)
        if saldo == 0:
            print("Te has quedado sin dinero.")
            sys.exit()


if __name__ == "__main__":
    main()
