"""Written from the lessons alone. It talks a lot, cheers at random and reports in columns."""
# ruff: noqa: F821

import random

from craps_course.card_shapes import (
    Drawing,
    caption,
    card_back,
    card_face,
    highlight,
    in_column,
    in_row,
    on_table,
)

SUITS = ["♥", "♦", "♣", "♠"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
HOLLOW_SUITS = ["♡", "♢", "♧", "♤"]
CHEERS = ["Good luck!", "Here we go!", "Eyes down!"]


def deck():
    cards = []
    for i in range(52):
        cards.append(SUITS[i // 13] + RANKS[i % 13])
    return cards


def value_card(card):
    if len(card) < 2 or card[0] not in SUITS + HOLLOW_SUITS or card[1:] not in RANKS:
        raise ValueError(card + " is no card of mine")
    place = RANKS.index(card[1:]) + 1
    if place == 1:
        return 11
    return min(place, 10)


def low_total(hand):
    total = 0
    for card in hand:
        total += 1 if card[1:] == "A" else value_card(card)
    return total


def is_soft(hand):
    return any(card[1:] == "A" for card in hand) and low_total(hand) <= 11


def calc_score(hand):
    if is_soft(hand):
        return low_total(hand) + 10
    return low_total(hand)


def is_blackjack(hand):
    if len(hand) != 2:
        return False
    return calc_score(hand) == 21


def init_stack(n, rng):
    if n not in [1, 2, 3, 4, 5]:
        raise ValueError("One to five decks, please")
    stack = deck() * n
    print("Shuffling", n, "decks...")
    rng.shuffle(stack)
    return stack


def draw_card(stack, n, rng, count=1):
    drawn = []
    while len(drawn) < count:
        if stack == []:
            stack += init_stack(n, rng)
        drawn.append(stack[0])
        del stack[0]
    return drawn


def ask_number(ask, question, lowest, highest):
    while True:
        print(question)
        try:
            number = int(ask("> "))
        except ValueError:
            print("That is not a number.")
            continue
        if number < lowest:
            print("Too small!")
        elif number > highest:
            print("Too big!")
        else:
            return number


def init_players(n, ask, balance=100):
    if n < 1 or n > 5:
        raise ValueError("bad number of seats")
    if balance < 5:
        raise ValueError("bad balance")
    players = {}
    while len(players) < n:
        print("What shall I call you?")
        name = ask("> ").strip()
        if name == "" or name in players:
            print("Pick another name.")
            continue
        kind = ""
        while kind != "HUMAN" and kind != "BOT":
            print("HUMAN or BOT?")
            kind = ask("> ").upper().strip()
        record = {"hand": [], "balance": balance, "still_playing": False, "playfulness": None}
        for key in ["score", "bet", "wins", "pushes", "losses", "blackjacks"]:
            record[key] = 0
        record["is_bot"] = kind == "BOT"
        if record["is_bot"]:
            record["playfulness"] = ask_number(ask, "How playful?", 0, 100)
        players[name] = record
        print(f"Welcome, {name.upper()}!")
    return players


def first_turn(players, stack, rng):
    naturals = 0
    for name in players:
        if players[name]["balance"] < 5:
            continue
        players[name]["hand"] = draw_card(stack, len(players), rng, count=2)
        players[name]["score"] = calc_score(players[name]["hand"])
        players[name]["still_playing"] = True
        print(name.upper(), "is dealt", players[name]["hand"])
        if is_blackjack(players[name]["hand"]):
            naturals += 1
    return naturals > 0


def init_croupier():
    return dict(score=0, down=None, up=[])


def croupier_first_turn(croupier, stack, n, rng):
    croupier["up"] += draw_card(stack, n, rng)
    croupier["down"] = draw_card(stack, n, rng).pop()
    croupier["score"] = value_card(croupier["up"][0])
    print("The croupier turns up", croupier["up"][0])


def croupier_play(croupier, stack, n, rng):
    print("The hidden card was", croupier["down"])
    croupier["up"] = croupier["up"] + [croupier["down"]]
    croupier["down"] = None
    while True:
        croupier["score"] = calc_score(croupier["up"])
        if croupier["score"] > 17 or (croupier["score"] == 17 and not is_soft(croupier["up"])):
            break
        croupier["up"] += draw_card(stack, n, rng)


def generate_gui(players, croupier, current=None):
    house = [card_face(card) for card in croupier["up"]]
    if croupier["down"] is not None:
        house.append(card_back())
    rows = [caption("THE HOUSE"), in_row(house)]
    for name, player in players.items():
        row = in_row([caption(f"* {name.upper()} *")] + [card_face(c) for c in player["hand"]])
        if name == current:
            money = f"${player['balance']:,}.00 / score={player['score']} / bet ${player['bet']}"
            row = highlight(in_column([row, caption(money)]))
        rows.append(row)
    return on_table(in_column(rows))


def bot_action(score, playfulness, rng):
    if playfulness > 75:
        return "hit"
    if playfulness == 0:
        return ["stand", "hit"][rng.randint(0, 1)]
    limit = 16 if playfulness > 50 else 13
    return "stand" if score >= limit else "hit"


def bot_bet(balance, playfulness, rng):
    if playfulness in range(76, 101):
        bet = balance
    elif playfulness in range(1, 26):
        bet = rng.randint(5, 50)
    else:
        bet = rng.randint(25, 75)
    if bet > balance:
        bet = balance
    return bet


def take_bets(players, rng, ask):
    for name, player in players.items():
        player.update(hand=[], score=0, bet=0)
        if player["balance"] < 5:
            print(name, "is broke and sits this one out.")
        elif player["is_bot"]:
            player["bet"] = bot_bet(player["balance"], player["playfulness"], rng)
        else:
            player["bet"] = ask_number(ask, f"{name}, your stake?", 5, player["balance"])


def player_action(player, can_double, rng, ask):
    if player["is_bot"]:
        return bot_action(player["score"], player["playfulness"], rng)
    print("[H]it, [S]tand or [D]ouble?" if can_double else "[H]it or [S]tand?")
    answer = ask("> ").lower().strip()
    if answer in ["h", "hit"]:
        return "hit"
    if answer in ["s", "stand"]:
        return "stand"
    if can_double and answer in ["d", "double", "double down"]:
        return "double"
    print("Sorry?")
    return player_action(player, can_double, rng, ask)


def player_turn(player, stack, n, rng, ask):
    can_double = len(player["hand"]) == 2 and player["bet"] <= player["balance"] / 2
    action = player_action(player, can_double, rng, ask)
    print(action.upper() + "!", random.choice(CHEERS))
    if action != "stand":
        player["hand"] = player["hand"] + draw_card(stack, n, rng)
    if action == "double":
        player["bet"] += player["bet"]
    player["score"] = calc_score(player["hand"])
    player["still_playing"] = action == "hit" and player["score"] < 21


def game_turn(players, stack, rng, ask):
    for name in [name for name in players if players[name]["still_playing"]]:
        print("-----", name.upper(), "-----")
        player_turn(players[name], stack, len(players), rng, ask)


def game_over(players):
    return True not in [player["still_playing"] for player in players.values()]


def winner(players, croupier):
    naturals = [name for name in players if is_blackjack(players[name]["hand"])]
    if naturals:
        return naturals
    to_beat = croupier["score"] if croupier["score"] <= 21 else 0
    return [name for name, p in players.items() if p["hand"] and to_beat < p["score"] <= 21]


def settle(players, croupier):
    winners = winner(players, croupier)
    natural = any(is_blackjack(player["hand"]) for player in players.values())
    outcomes = {}
    for name, player in players.items():
        if len(player["hand"]) == 0:
            continue
        if name in winners and natural:
            outcomes[name] = "blackjack"
            player["balance"] += int(player["bet"] * 1.5)
            player["wins"] += 1
            player["blackjacks"] += 1
        elif name in winners:
            outcomes[name] = "win"
            player["balance"] += player["bet"]
            player["wins"] += 1
        elif natural or 21 >= player["score"] == croupier["score"]:
            outcomes[name] = "push"
            player["pushes"] += 1
        else:
            outcomes[name] = "lose"
            player["balance"] -= player["bet"]
            player["losses"] += 1
    return outcomes


def show_table(players, croupier, no_gui):
    if no_gui:
        print("Croupier shows", " ".join(croupier["up"]) or "nothing", f"({croupier['score']})")
        for name, player in players.items():
            print(" ", name, "holds", " ".join(player["hand"]) or "nothing", f"({player['score']})")
    else:
        display(Drawing(generate_gui(players, croupier)))


def complete_game(players, stack, rng, ask, no_gui=True):
    print(CHEERS[random.randint(0, 2)])
    croupier = init_croupier()
    take_bets(players, rng, ask)
    if first_turn(players, stack, rng):
        print("BLACKJACK!")
        for name in players:
            players[name]["still_playing"] = False
        show_table(players, croupier, no_gui)
        return settle(players, croupier)
    croupier_first_turn(croupier, stack, len(players), rng)
    while True:
        show_table(players, croupier, no_gui)
        game_turn(players, stack, rng, ask)
        if game_over(players):
            break
    croupier_play(croupier, stack, len(players), rng)
    show_table(players, croupier, no_gui)
    return settle(players, croupier)


def end_statistics(players):
    rows = []
    for name in players:
        row = players[name].copy()
        for key in ["hand", "score", "bet", "still_playing", "is_bot", "playfulness"]:
            del row[key]
        row["name"] = name
        row["rounds"] = row["wins"] + row["pushes"] + row["losses"]
        row["broke"] = row["balance"] < 5
        rows.append(row)
    return rows


NEWS = {"win": "is in the money", "lose": "is out of luck", "push": "breaks even"}
NEWS["blackjack"] = "hits the jackpot"


def main(ask, rng, no_gui=False, balance=100):
    print("=" * 30, "WELCOME", "=" * 30)
    n = ask_number(ask, "How many of you are there?", 1, 5)
    players = init_players(n, ask, balance=balance)
    stack = init_stack(n, rng)
    again = "Y"
    while again in ["Y", "YES"]:
        for name, outcome in complete_game(players, stack, rng, ask, no_gui=no_gui).items():
            print(name.upper(), NEWS[outcome])
        if max(player["balance"] for player in players.values()) < 5:
            again = "N"
        else:
            print("Once more?")
            again = ask("> ").strip().upper()
    rows = end_statistics(players)
    for key in ["name", "rounds", "wins", "balance"]:
        print(f"{key:10}" + "".join(f"{str(row[key]).upper():>10}" for row in rows))
    print("Goodbye!")
    return rows


class Duel:
    def __init__(self, rng):
        self.generator = rng
        self.player_hand, self.dealer_hand = [], []
        self.phase, self.result = "idle", None

    def finish(self, result):
        print("You", result + "!")
        self.phase, self.result = "over", result

    def new_game(self):
        self.cards = deck()
        self.generator.shuffle(self.cards)
        self.player_hand, self.dealer_hand = self.cards[:2], self.cards[2:4]
        self.cards = self.cards[4:]
        self.phase, self.result = "player", None
        if is_blackjack(self.player_hand):
            self.finish("push" if is_blackjack(self.dealer_hand) else "win")

    def hit(self):
        if self.phase == "player":
            self.player_hand.append(self.cards.pop(0))
            if calc_score(self.player_hand) > 21:
                self.finish("lose")

    def stay(self):
        if self.phase == "player":
            while calc_score(self.dealer_hand) < 17 + is_soft(self.dealer_hand):
                self.dealer_hand.append(self.cards.pop(0))
            mine, theirs = calc_score(self.player_hand), calc_score(self.dealer_hand)
            if is_blackjack(self.dealer_hand) or mine < theirs <= 21:
                self.finish("lose")
            else:
                self.finish("push" if mine == theirs else "win")


def my_bot(score, soft, up_value, can_double):
    if can_double and not soft and score in [10, 11] and up_value < score:
        return "double"
    if soft:
        return "hit" if score < 18 else "stand"
    return "hit" if score < (13 if up_value < 7 else 17) else "stand"
