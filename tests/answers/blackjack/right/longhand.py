"""Synthetic. Everything spelt out, in French, with recursion, indexes and slow searches."""

import time

from IPython.display import display

from craps_course import card_shapes as formes

RANGS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
POINTS = [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]


def deck():
    jeu = []
    i = 0
    while i < 52:
        jeu = jeu + ["♥♦♣♠"[i // 13] + RANGS[i % 13]]
        i = i + 1
    return jeu


class CarteInconnue(ValueError):
    pass


def value_card(carte):
    if len(carte) > 1 and carte[0] in "♥♦♣♠♡♢♧♤":
        for i in range(13):
            if carte[1:] == RANGS[i]:
                return POINTS[i]
    raise CarteInconnue(carte)


def valeurs(cartes):
    liste = []
    for carte in cartes:
        liste.append(value_card(carte))
    while sum(liste) > 21 and 11 in liste:
        liste[liste.index(11)] = 1
    return liste


def calc_score(cartes):
    return sum(valeurs(cartes))


def is_soft(cartes):
    if 11 in valeurs(cartes):
        return True
    else:
        return False


def is_blackjack(cartes):
    if len(cartes) != 2:
        return False
    return value_card(cartes[0]) + value_card(cartes[1]) == 21


def init_stack(nombre, hasard):
    if nombre >= 1 and nombre <= 5:
        sabot = []
        for i in range(nombre):
            for carte in deck():
                sabot.append(carte)
        hasard.shuffle(sabot)
        return sabot
    raise ValueError("De 1 à 5 jeux")


def draw_card(sabot, nombre, hasard, count=1):
    if count == 0:
        return []
    if sabot == []:
        sabot[:] = init_stack(nombre, hasard)
    carte = sabot[0]
    del sabot[0]
    return [carte] + draw_card(sabot, nombre, hasard, count - 1)


def entier(demander, bas, haut):
    print("Un nombre entre", bas, "et", haut)
    try:
        nombre = int(demander(""))
    except:
        return entier(demander, bas, haut)
    if nombre < bas or nombre > haut:
        return entier(demander, bas, haut)
    return nombre


def init_players(nombre, demander, balance=100):
    if nombre < 1:
        raise ValueError("Personne")
    if nombre > 5:
        raise ValueError("Trop de monde")
    if balance < 5:
        raise ValueError("Trop pauvre")
    joueurs = {}
    for place in range(nombre):
        nom = ""
        while nom == "" or nom in joueurs.keys():
            nom = demander("Nom ? ").strip()
        genre = ""
        while genre != "HUMAN" and genre != "BOT":
            genre = demander("human / bot ? ").upper().strip()
        joueur = {"is_bot": False, "playfulness": None, "still_playing": False}
        if genre == "BOT":
            joueur["is_bot"] = True
            joueur["playfulness"] = entier(demander, 0, 100)
        for cle in ["wins", "losses", "pushes", "blackjacks", "score", "bet"]:
            joueur[cle] = 0
        joueur["hand"] = list()
        joueur["balance"] = balance
        joueurs[nom] = joueur
    return joueurs


def first_turn(joueurs, sabot, hasard):
    combien = 0
    for nom in joueurs:
        if joueurs[nom]["balance"] < 5:
            joueurs[nom]["still_playing"] = False
            continue
        for i in range(2):
            joueurs[nom]["hand"].append(draw_card(sabot, len(joueurs), hasard)[0])
        joueurs[nom]["still_playing"] = True
        joueurs[nom]["score"] = calc_score(joueurs[nom]["hand"])
        if joueurs[nom]["score"] == 21:
            combien = combien + 1
    return combien > 0


def init_croupier():
    banque = {}
    banque["score"] = 0
    banque["up"] = []
    banque["down"] = None
    return banque


def croupier_first_turn(banque, sabot, nombre, hasard):
    banque["up"] = draw_card(sabot, nombre, hasard)
    banque["score"] = calc_score(banque["up"])
    banque["down"] = draw_card(sabot, nombre, hasard).pop()


def croupier_play(banque, sabot, nombre, hasard):
    carte = banque["down"]
    banque["down"] = None
    while True:
        banque["up"].append(carte)
        banque["score"] = calc_score(banque["up"])
        time.sleep(1)
        if banque["score"] > 17:
            break
        if banque["score"] == 17 and is_soft(banque["up"]) == False:
            break
        carte = draw_card(sabot, nombre, hasard, 1)[0]


def generate_gui(joueurs, banque, current=None):
    haut = [formes.card_face(carte) for carte in banque["up"]]
    if banque["down"] is not None:
        haut = haut + [formes.card_back()]
    lignes = [formes.in_row(haut), formes.caption("La banque a", banque["score"])]
    for nom in joueurs:
        j = joueurs[nom]
        ligne = [formes.caption(f"{nom} : {j['score']} points, {j['bet']}€ sur {j['balance']}€")]
        ligne = formes.in_row(ligne + [formes.card_face(carte) for carte in j["hand"]])
        lignes.append(formes.highlight(ligne) if nom == current else ligne)
    return formes.on_table(formes.in_column(lignes))


def bot_action(score, audace, hasard):
    if audace >= 76:
        return "hit"
    if audace >= 51 and score <= 15:
        return "hit"
    if audace >= 1 and score <= 12:
        return "hit"
    if audace == 0 and hasard.randint(0, 1) == 1:
        return "hit"
    return "stand"


def bot_bet(solde, audace, hasard):
    mise = solde
    if audace in range(1, 26):
        mise = hasard.randint(5, 50)
    elif audace < 76:
        mise = hasard.randint(25, 75)
    if mise > solde:
        mise = solde
    return mise


def player_action(joueur, permis, hasard, demander):
    if joueur["is_bot"] == True:
        return bot_action(joueur["score"], joueur["playfulness"], hasard)
    mot = demander("Que faire ? ").lower().strip()
    if mot == "h" or mot == "hit":
        return "hit"
    elif mot == "s" or mot == "stand":
        return "stand"
    elif (mot == "d" or mot == "double" or mot == "double down") and permis:
        return "double"
    return player_action(joueur, permis, hasard, demander)


def player_turn(joueur, sabot, nombre, hasard, demander):
    permis = False
    if len(joueur["hand"]) == 2:
        if joueur["balance"] - joueur["bet"] >= joueur["bet"]:
            permis = True
    choix = player_action(joueur, permis, hasard, demander)
    joueur["last_action"] = choix
    if choix == "hit" or choix == "double":
        joueur["hand"] += draw_card(sabot, nombre, hasard)
    joueur["score"] = calc_score(joueur["hand"])
    if choix == "double":
        joueur["bet"] = joueur["bet"] * 2
    if choix == "stand" or choix == "double" or joueur["score"] >= 21:
        joueur["still_playing"] = False
    return choix


def game_turn(joueurs, sabot, hasard, demander):
    noms = list(joueurs)
    for i in range(len(noms)):
        if joueurs[noms[i]]["still_playing"] == True:
            player_turn(joueurs[noms[i]], sabot, len(noms), hasard, demander)


def game_over(joueurs):
    fini = True
    for nom in joueurs:
        if joueurs[nom]["still_playing"]:
            fini = False
    return fini


def issue(nom, joueurs, banque):
    if is_blackjack(joueurs[nom]["hand"]):
        return "blackjack"
    for autre in joueurs:
        if is_blackjack(joueurs[autre]["hand"]):
            return "push"
    score = calc_score(joueurs[nom]["hand"])
    if score > 21:
        return "lose"
    if calc_score(banque["up"]) > 21 or score > calc_score(banque["up"]):
        return "win"
    if score == calc_score(banque["up"]):
        return "push"
    return "lose"


def winner(joueurs, banque):
    gagnants = []
    for nom in joueurs:
        if len(joueurs[nom]["hand"]) > 0 and issue(nom, joueurs, banque) in ("win", "blackjack"):
            gagnants.append(nom)
    return gagnants


def montrer(joueurs, banque):
    print("La banque a", banque["score"])
    for nom in joueurs:
        print(nom, "a", joueurs[nom]["score"])


def complete_game(joueurs, sabot, hasard, demander):
    presents = []
    for nom, joueur in joueurs.items():
        joueur["hand"].clear()
        joueur["score"] = joueur["bet"] = 0
        if joueur["balance"] >= 5:
            presents.append(nom)
            if joueur["is_bot"]:
                joueur["bet"] = bot_bet(joueur["balance"], joueur["playfulness"], hasard)
            else:
                joueur["bet"] = entier(demander, 5, joueur["balance"])
    banque = init_croupier()
    if first_turn(joueurs, sabot, hasard) == False:
        croupier_first_turn(banque, sabot, len(joueurs), hasard)
        while game_over(joueurs) == False:
            montrer(joueurs, banque)
            game_turn(joueurs, sabot, hasard, demander)
        croupier_play(banque, sabot, len(joueurs), hasard)
    montrer(joueurs, banque)
    resultats = {}
    for nom in presents:
        joueur = joueurs[nom]
        resultats[nom] = issue(nom, joueurs, banque)
        if resultats[nom] == "lose":
            joueur["losses"] += 1
            joueur["balance"] -= joueur["bet"]
        elif resultats[nom] == "push":
            joueur["pushes"] += 1
        else:
            joueur["wins"] += 1
            joueur["balance"] += joueur["bet"]
        if resultats[nom] == "blackjack":
            joueur["blackjacks"] += 1
            joueur["balance"] += joueur["bet"] // 2
        joueur["still_playing"] = False
        joueur["bet"] = 0
    return resultats


def end_statistics(joueurs):
    lignes = []
    for nom in joueurs:
        ligne = joueurs[nom].copy()
        for cle in list(ligne):
            if cle not in ["wins", "pushes", "losses", "blackjacks", "balance"]:
                del ligne[cle]
        ligne["name"] = nom
        ligne["rounds"] = ligne["losses"] + ligne["wins"] + ligne["pushes"]
        ligne["broke"] = not ligne["balance"] >= 5
        lignes.append(ligne)
    return lignes


def main(demander, hasard, no_gui=False, balance=100):
    nombre = entier(demander, 1, 5)
    joueurs = init_players(nombre, demander, balance=balance)
    sabot = init_stack(nombre, hasard)
    encore = "y"
    while encore == "y" or encore == "yes":
        for nom in complete_game(joueurs, sabot, hasard, demander):
            print("Il reste", joueurs[nom]["balance"], "jetons à « " + nom + " »")
        if not no_gui:
            display(formes.Drawing(generate_gui(joueurs, init_croupier())))
        encore = "n"
        if max(joueur["balance"] for joueur in joueurs.values()) >= 5:
            encore = ""
            while encore not in ["y", "yes", "n", "no"]:
                encore = demander("Encore ? ").strip().lower()
    for ligne in end_statistics(joueurs):
        print(ligne["name"], "repart avec", str(ligne["balance"]) + "€.")
    return end_statistics(joueurs)


class Duel:
    def __init__(self, hasard):
        self.hasard = hasard
        self.finir(None)
        self.phase = "idle"
        self.player_hand = []
        self.dealer_hand = []

    def finir(self, resultat):
        self.result = resultat
        self.phase = "over"

    def new_game(self):
        self.__init__(self.hasard)
        self.sabot = []
        self.player_hand = draw_card(self.sabot, 1, self.hasard, 2)
        self.dealer_hand = draw_card(self.sabot, 1, self.hasard, 2)
        if calc_score(self.player_hand) < 21:
            self.phase = "player"
        elif calc_score(self.dealer_hand) < 21:
            self.finir("win")
        else:
            self.finir("push")

    def hit(self):
        if self.phase == "idle" or self.phase == "over":
            return
        self.player_hand.extend(draw_card(self.sabot, 1, self.hasard))
        if calc_score(self.player_hand) >= 22:
            self.finir("lose")

    def stay(self):
        if self.phase == "idle" or self.phase == "over":
            return
        banque = {"up": [self.dealer_hand[0]], "down": self.dealer_hand[1], "score": 0}
        croupier_play(banque, self.sabot, 1, self.hasard)
        self.dealer_hand = banque["up"]
        if is_blackjack(banque["up"]):
            self.finir("lose")
        elif banque["score"] > 21 or banque["score"] < calc_score(self.player_hand):
            self.finir("win")
        elif banque["score"] > calc_score(self.player_hand):
            self.finir("lose")
        else:
            self.finir("push")
