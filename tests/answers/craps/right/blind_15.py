"""Synthetic. Written without sight of the judge."""

from random import randint


def display_game_rules():
    print("Regras: 7 ou 11 ganha. 2, 3 ou 12 perde. O resto vira ponto.")


def roll_die():
    dado = randint(1, 6)
    return dado


def calculate_sum_dice(d1, d2):
    soma = d1 + d2
    return soma


def first_roll_result(soma):
    if soma == 7 or soma == 11:
        return "win"
    elif soma in (2, 3, 12):
        return "loss"
    else:
        return "point"


def subsequent_roll_result(soma, ponto):
    if soma == ponto:
        return "point"
    elif soma == 7:
        return "loss"
    else:
        return "neither"


def get_bank_balance():
    return int(input("Banca inicial: "))


def get_wager_amount():
    return int(input("Valor da aposta: "))


def is_valid_wager_amount(aposta, banca):
    valida = False
    if aposta <= banca:
        valida = True
    return valida


def add_to_bank_balance(banca):
    banca += int(input("Valor do depósito: "))
    return banca


def continue_to():
    resp = " "
    while resp not in ["yes", "no"]:
        resp = str(input("Jogar de novo? [yes/no] ")).strip().lower()
    return resp == "yes"


def main():
    display_game_rules()
    banca = get_bank_balance()
    vitorias = derrotas = 0
    while True:
        print("-=" * 20)
        while True:
            aposta = get_wager_amount()
            if is_valid_wager_amount(aposta, banca):
                break
            print("\033[31mAposta inválida!\033[m")
        ponto = calculate_sum_dice(roll_die(), roll_die())
        print(f"Saiu {ponto}")
        ganhou = first_roll_result(ponto) == "win"
        while first_roll_result(ponto) == "point":
            soma = calculate_sum_dice(roll_die(), roll_die())
            print(f"Saiu {soma}")
            if subsequent_roll_result(soma, ponto) != "neither":
                ganhou = soma == ponto
                break
        if ganhou:
            vitorias += 1
            banca += aposta
        else:
            derrotas += 1
            banca -= aposta
        print(f"Você tem {banca} dólares")
        if not continue_to():
            break
        if input("Quer depositar? [yes/no] ").strip().lower() == "yes":
            banca = add_to_bank_balance(banca)
        if banca == 0:
            print("Acabou o dinheiro!")
            break
    print(f"{vitorias} vitórias e {derrotas} derrotas")


main()
