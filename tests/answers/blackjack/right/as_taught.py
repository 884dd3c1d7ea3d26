"""Synthetic. The program that the lessons lead to."""

from craps_course.card_shapes import (
    Drawing,
    caption,
    card_back,
    card_face,
    fan,
    highlight,
    in_column,
    in_row,
    on_table,
)
from IPython.display import display

SUITS = ["♥", "♦", "♣", "♠"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
HOLLOW_SUITS = ["♡", "♢", "♧", "♤"]


def deck():
    cards = []
    for suit in SUITS:
        for rank in RANKS:
            cards.append(suit + rank)
    return cards


def value_card(card):
    suit = card[:1]
    rank = card[1:]
    if suit not in SUITS + HOLLOW_SUITS or rank not in RANKS:
        raise ValueError("That is not a card.")
    if rank == "A":
        return 11
    if rank in ["J", "Q", "K"]:
        return 10
    return int(rank)


def calc_score(hand):
    score = 0
    aces = 0
    for card in hand:
        score += value_card(card)
        if "A" in card:
            aces += 1
    for _ in range(aces):
        if score > 21:
            score -= 10
    return score


def is_soft(hand):
    lowest = 0
    for card in hand:
        if "A" in card:
            lowest += 1
        else:
            lowest += value_card(card)
    return calc_score(hand) != lowest


def is_blackjack(hand):
    return len(hand) == 2 and calc_score(hand) == 21


def init_stack(n, rng):
    if n < 1 or n > 5:
        raise ValueError("A stack has 1 to 5 decks.")
    stack = deck() * n
    rng.shuffle(stack)
    return stack


def draw_card(stack, n, rng, count=1):
    drawn = []
    for _ in range(count):
        if len(stack) == 0:
            stack.extend(init_stack(n, rng))
        drawn.append(stack.pop(0))
    return drawn


def ask_number(ask, question, lowest, highest):
    while True:
        answer = ask(question).strip()
        if answer.isdecimal() and lowest <= int(answer) <= highest:
            return int(answer)
        print("Please type a whole number from", lowest, "to", highest)


def init_players(n, ask, balance=100):
    if n < 1 or n > 5 or balance < 5:
        raise ValueError("A table has 1 to 5 players, with at least 5 chips each.")
    players = {}
    while len(players) < n:
        name = ask(f"Name of player {len(players) + 1}? ").strip()
        if name == "" or name in players:
            print("Each player needs a name of their own.")
        else:
            kind = ask(f"Is {name} a human or a bot? ").strip().lower()
            while kind not in ["human", "bot"]:
                kind = ask("Please type human or bot: ").strip().lower()
            playfulness = None
            if kind == "bot":
                playfulness = ask_number(ask, "Playfulness, from 0 to 100? ", 0, 100)
            players[name] = {
                "hand": [],
                "score": 0,
                "bet": 0,
                "balance": balance,
                "still_playing": False,
                "is_bot": kind == "bot",
                "playfulness": playfulness,
                "wins": 0,
                "pushes": 0,
                "losses": 0,
                "blackjacks": 0,
            }
    return players


def first_turn(players, stack, rng):
    found = False
    for player in players.values():
        if player["balance"] >= 5:
            player["hand"] = draw_card(stack, len(players), rng, 2)
            player["score"] = calc_score(player["hand"])
            player["still_playing"] = True
            if is_blackjack(player["hand"]):
                found = True
    return found


def init_croupier():
    return {"up": [], "down": None, "score": 0}


def croupier_first_turn(croupier, stack, n, rng):
    first, second = draw_card(stack, n, rng, 2)
    croupier["up"].append(first)
    croupier["down"] = second
    croupier["score"] = calc_score(croupier["up"])


def croupier_play(croupier, stack, n, rng):
    hand = croupier["up"]
    hand.append(croupier["down"])
    croupier["down"] = None
    while calc_score(hand) < 17 or (calc_score(hand) == 17 and is_soft(hand)):
        hand.extend(draw_card(stack, n, rng))
    croupier["score"] = calc_score(hand)


def faces(cards):
    shapes = []
    for card in cards:
        shapes.append(card_face(card))
    return shapes


def generate_gui(players, croupier, current=None):
    top = faces(croupier["up"])
    if croupier["down"] is not None:
        top.append(card_back())
    seats = []
    for name, player in players.items():
        seat = in_column([caption(name), fan(faces(player["hand"]))])
        if name == current:
            money = caption(f"Bet {player['bet']} of {player['balance']}")
            seat = highlight(in_column([seat, caption(f"Score {player['score']}"), money]))
        seats.append(seat)
    return on_table(in_column([caption("Croupier"), fan(top), in_row(seats)]))


def bot_action(score, playfulness, rng):
    if playfulness == 0:
        hits = rng.randint(0, 1) == 1
    elif playfulness <= 50:
        hits = score < 13
    elif playfulness <= 75:
        hits = score < 16
    else:
        hits = True
    if hits:
        return "hit"
    return "stand"


def bot_bet(balance, playfulness, rng):
    if playfulness > 75:
        return balance
    if 1 <= playfulness <= 25:
        return min(rng.randint(5, 50), balance)
    return min(rng.randint(25, 75), balance)


def take_bets(players, rng, ask):
    for name, player in players.items():
        player["hand"] = []
        player["score"] = 0
        balance = player["balance"]
        if balance < 5:
            player["bet"] = 0
        elif player["is_bot"]:
            player["bet"] = bot_bet(balance, player["playfulness"], rng)
        else:
            player["bet"] = ask_number(ask, f"{name}, you have {balance}. Your bet? ", 5, balance)


def player_action(player, can_double, rng, ask):
    if player["is_bot"]:
        return bot_action(player["score"], player["playfulness"], rng)
    while True:
        answer = ask("Hit, stand or double? " if can_double else "Hit or stand? ").strip().lower()
        if answer in ["hit", "h"]:
            return "hit"
        if answer in ["stand", "s"]:
            return "stand"
        if can_double and answer in ["double", "double down", "d"]:
            return "double"


def player_turn(player, stack, n, rng, ask):
    can_double = len(player["hand"]) == 2 and 2 * player["bet"] <= player["balance"]
    action = player_action(player, can_double, rng, ask)
    if action == "double":
        player["bet"] *= 2
    if action != "stand":
        player["hand"].extend(draw_card(stack, n, rng))
        player["score"] = calc_score(player["hand"])
    player["still_playing"] = action == "hit" and player["score"] < 21


def game_turn(players, stack, rng, ask):
    for name, player in players.items():
        if player["still_playing"]:
            print(f"{name} to play, on {player['score']}")
            player_turn(player, stack, len(players), rng, ask)


def game_over(players):
    return not any(player["still_playing"] for player in players.values())


def winner(players, croupier):
    blackjacks = []
    ahead = []
    for name, player in players.items():
        if is_blackjack(player["hand"]):
            blackjacks.append(name)
        in_the_game = player["hand"] and player["score"] <= 21
        if in_the_game and (croupier["score"] > 21 or player["score"] > croupier["score"]):
            ahead.append(name)
    return blackjacks or ahead


def settle(players, croupier):
    winners = winner(players, croupier)
    any_blackjack = any(is_blackjack(player["hand"]) for player in players.values())
    outcomes = {}
    for name, player in players.items():
        if not player["hand"]:
            continue
        if is_blackjack(player["hand"]):
            outcomes[name] = "blackjack"
            player["balance"] += player["bet"] * 3 // 2
            player["blackjacks"] += 1
            player["wins"] += 1
        elif name in winners:
            outcomes[name] = "win"
            player["balance"] += player["bet"]
            player["wins"] += 1
        elif any_blackjack or croupier["score"] == player["score"] <= 21:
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
    take_bets(players, rng, ask)
    croupier = init_croupier()
    if first_turn(players, stack, rng):
        for player in players.values():
            player["still_playing"] = False
    else:
        croupier_first_turn(croupier, stack, len(players), rng)
        while not game_over(players):
            show_table(players, croupier, no_gui)
            game_turn(players, stack, rng, ask)
        croupier_play(croupier, stack, len(players), rng)
    show_table(players, croupier, no_gui)
    return settle(players, croupier)


def end_statistics(players):
    rows = []
    for name, player in players.items():
        row = {"name": name, "rounds": player["wins"] + player["pushes"] + player["losses"]}
        for key in ["wins", "pushes", "losses", "blackjacks", "balance"]:
            row[key] = player[key]
        row["broke"] = player["balance"] < 5
        rows.append(row)
    return rows


def main(ask, rng, no_gui=False, balance=100):
    n = ask_number(ask, "How many players, from 1 to 5? ", 1, 5)
    players = init_players(n, ask, balance)
    stack = init_stack(n, rng)
    while True:
        outcomes = complete_game(players, stack, rng, ask, no_gui)
        for name in outcomes:
            print(f"{name}: {outcomes[name]}, leaving {players[name]['balance']} chips")
        if all(player["balance"] < 5 for player in players.values()):
            break
        if ask("Another round? ").strip().lower() not in ["y", "yes"]:
            break
    rows = end_statistics(players)
    for row in rows:
        print(f"{row['name']} won {row['wins']} of {row['rounds']}, and has {row['balance']} chips")
    return rows


class Duel:
    def __init__(self, rng):
        self.rng = rng
        self.player_hand = []
        self.dealer_hand = []
        self.phase = "idle"
        self.result = None

    def new_game(self):
        cards = init_stack(1, self.rng)
        self.player_hand = cards[:2]
        self.dealer_hand = cards[2:4]
        self.stack = cards[4:]
        self.phase = "player"
        self.result = None
        if is_blackjack(self.player_hand):
            self.phase = "over"
            self.result = "push" if is_blackjack(self.dealer_hand) else "win"

    def hit(self):
        if self.phase == "player":
            self.player_hand.append(self.stack.pop(0))
            if calc_score(self.player_hand) > 21:
                self.phase = "over"
                self.result = "lose"

    def stay(self):
        if self.phase != "player":
            return
        hand = self.dealer_hand
        while calc_score(hand) < 17 or (calc_score(hand) == 17 and is_soft(hand)):
            hand.append(self.stack.pop(0))
        mine = calc_score(self.player_hand)
        theirs = calc_score(hand)
        self.phase = "over"
        if theirs > 21 or mine > theirs:
            self.result = "win"
        elif mine == theirs and not is_blackjack(hand):
            self.result = "push"
        else:
            self.result = "lose"
