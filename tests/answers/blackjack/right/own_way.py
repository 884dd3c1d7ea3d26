"""Written from the lessons alone. It skips the helpers where it may, and reports in sentences."""
# ruff: noqa: F403, F405

import time

from craps_course.card_shapes import *

SUITS = ["♥", "♦", "♣", "♠"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
HOLLOW_SUITS = ["♡", "♢", "♧", "♤"]
rounds_played = 0


def deck():
    return [s + r for s in SUITS for r in RANKS]


def value_card(c):
    if c[:1] in SUITS or c[:1] in HOLLOW_SUITS:
        if c[1:] == "A":
            return 11
        elif c[1:] in ["J", "Q", "K"]:
            return 10
        elif c[1:] in RANKS:
            return int(c[1:])
    raise ValueError("no")


def calc_score(cards):
    values = sorted(value_card(c) for c in cards)
    while sum(values) > 21 and 11 in values:
        values[values.index(11)] = 1
    return sum(values)


def is_soft(cards):
    return calc_score(cards) != sum(1 if "A" in c else value_card(c) for c in cards)


def is_blackjack(cards):
    return sorted(value_card(c) for c in cards) == [10, 11]


def init_stack(decks, generator):
    if decks > 5 or decks < 1:
        raise ValueError("no")
    pile = []
    while len(pile) < 52 * decks:
        pile = pile + deck()
    generator.shuffle(pile)
    return pile[:]


def draw_card(pile, decks, generator, count=1):
    if count == 0:
        return []
    if len(pile) == 0:
        for c in init_stack(decks, generator):
            pile.append(c)
    return [pile.pop(0)] + draw_card(pile, decks, generator, count - 1)


def ask_number(ask, question, lowest, highest):
    while True:
        answer = ask(question).strip()
        if answer.isdecimal() and lowest <= int(answer) <= highest:
            return int(answer)
        print("Please type a whole number from", lowest, "to", highest)


def init_players(seats, ask, balance=100):
    if seats < 1 or seats > 5 or balance < 5:
        raise ValueError("no")
    table = {}
    for i in range(seats):
        who = ask("").strip()
        while len(who) == 0 or who in table.keys():
            who = ask("Another name: ").strip()
        kind = ask("Kind: ")
        while kind.lower().strip() not in ["bot", "human"]:
            kind = ask("Type bot or human: ")
        table[who] = {}
        table[who]["is_bot"] = "b" in kind.lower()
        table[who]["playfulness"] = None
        if table[who]["is_bot"]:
            table[who]["playfulness"] = ask_number(ask, "0-100: ", 0, 100)
        table[who]["hand"] = []
        table[who]["balance"] = balance
        table[who]["still_playing"] = False
        table[who]["score"] = table[who]["bet"] = table[who]["blackjacks"] = 0
        table[who]["wins"] = table[who]["pushes"] = table[who]["losses"] = 0
    return table


def first_turn(table, pile, generator):
    found = False
    for p in table.values():
        if p["balance"] > 4:
            first = draw_card(pile, len(table), generator)
            second = draw_card(pile, len(table), generator)
            p["hand"] = first + second
            p["score"] = calc_score(p["hand"])
            p["still_playing"] = True
            found = found or p["score"] == 21
        else:
            p["still_playing"] = False
    return found


def init_croupier():
    house = {}
    house["up"] = []
    house["down"] = None
    house["score"] = 0
    return house


def croupier_first_turn(house, pile, decks, generator):
    two = draw_card(pile, decks, generator, 2)
    house["down"] = two.pop()
    house["up"] = two
    house["score"] = calc_score(two)


def croupier_play(house, pile, decks, generator):
    if house["down"] is not None:
        house["up"].append(house["down"])
        house["down"] = None
    house["score"] = calc_score(house["up"])
    if house["score"] <= 16 or house["score"] == 17 and is_soft(house["up"]):
        house["up"].append(draw_card(pile, decks, generator)[0])
        croupier_play(house, pile, decks, generator)


def generate_gui(table, house, current=None):
    top = [card_face(c) for c in house["up"]]
    if house["down"] is not None:
        top.append(card_back())
    seats = []
    for who in table:
        p = table[who]
        label = caption(f"{who}'s hand")
        if who == current:
            label = highlight(label)
        seats.append(in_column([label, fan([card_face(c) for c in p["hand"]])]))
    everything = [in_row([caption("Croupier:", house["score"]), fan(top)]), in_row(seats)]
    if current is not None:
        p = table[current]
        everything.append(caption(f"Chips-{p['balance']}, Score-{p['score']}, Bet-{p['bet']}."))
    return on_table(in_column(everything))


def bot_action(score, playfulness, generator):
    coin = generator.randint(0, 1) if playfulness == 0 else 0
    if coin == 1 or playfulness >= 76:
        return "hit"
    if 1 <= playfulness <= 50 and score <= 12 or 51 <= playfulness <= 75 and score <= 15:
        return "hit"
    return "stand"


def bot_bet(balance, playfulness, generator):
    if playfulness >= 76:
        return balance
    if playfulness == 0 or playfulness >= 26:
        return min(generator.randint(a=25, b=75), balance)
    return min(generator.randint(a=5, b=50), balance)


def take_bets(table, generator, ask):
    for who, p in table.items():
        p["hand"] = []
        p["score"] = p["bet"] = 0
        if p["balance"] >= 5 and p["is_bot"]:
            p["bet"] = bot_bet(p["balance"], p["playfulness"], generator)
        elif p["balance"] >= 5:
            p["bet"] = ask_number(ask, who + " puts down: ", 5, p["balance"])


def player_action(p, can_double, generator, ask):
    if p["is_bot"] == True:
        time.sleep(0.01)
        return bot_action(calc_score(p["hand"]), p["playfulness"], generator)
    question = "Do you want another card (h) or are you done (s)? "
    if can_double:
        question += "Or twice the bet (d)? "
    while True:
        said = " ".join(ask(question).lower().split())
        for action, ways in [("hit", ["h"]), ("stand", ["s"]), ("double", ["d", "double down"])]:
            if said in ways + [action] and (can_double or action != "double"):
                return action
        print("You can't do that. You may only double on two cards, and with enough chips.")


def player_turn(p, pile, decks, generator, ask):
    action = player_action(
        p, len(p["hand"]) == 2 and p["balance"] - p["bet"] >= p["bet"], generator, ask
    )
    if action == "stand":
        p["still_playing"] = False
        return action
    p["hand"].append(draw_card(pile, decks, generator, 1)[0])
    p["score"] = calc_score(p["hand"])
    if action == "double":
        p["bet"] *= 2
    if action == "double" or p["score"] > 20:
        p["still_playing"] = False
    return action


def game_turn(table, pile, generator, ask):
    for who in list(table):
        if table[who]["still_playing"]:
            print(who, "chose to", player_turn(table[who], pile, len(table), generator, ask))


def game_over(table):
    for who in table:
        if table[who]["still_playing"]:
            return False
    return True


def winner(table, house):
    names = []
    for who, p in table.items():
        if is_blackjack(p["hand"]):
            names.append(who)
    if len(names) == 0:
        for who, p in table.items():
            if p["hand"] != [] and p["score"] < 22:
                if house["score"] > 21 or house["score"] < p["score"]:
                    names.append(who)
    return names


def settle(table, house):
    ends = {who: "lose" for who in table if table[who]["hand"]}
    for who in ends:
        if house["up"] == [] or table[who]["score"] == house["score"] < 22:
            ends[who] = "push"
    for who in winner(table, house):
        ends[who] = "blackjack" if is_blackjack(table[who]["hand"]) else "win"
    for who, end in ends.items():
        p = table[who]
        p["wins"] += end in ["win", "blackjack"]
        p["blackjacks"] += end == "blackjack"
        p["pushes"] += end == "push"
        p["losses"] += end == "lose"
        p["balance"] += {"win": p["bet"], "lose": -p["bet"], "push": 0}.get(end, p["bet"] * 3 // 2)
    return ends


def show_table(players, croupier, no_gui):
    if no_gui:
        print("Croupier shows", " ".join(croupier["up"]) or "nothing", f"({croupier['score']})")
        for name, player in players.items():
            print(" ", name, "holds", " ".join(player["hand"]) or "nothing", f"({player['score']})")
    else:
        display(Drawing(generate_gui(players, croupier)))


def complete_game(table, pile, generator, ask, no_gui=True):
    global rounds_played
    rounds_played += 1
    print("Round", rounds_played, "with", len(pile), "cards left")
    take_bets(table, generator, ask)
    house = init_croupier()
    if first_turn(table, pile, generator) == False:
        croupier_first_turn(house, pile, len(table), generator)
        show_table(table, house, no_gui)
        while game_over(table) == False:
            game_turn(table, pile, generator, ask)
            show_table(table, house, no_gui)
        croupier_play(house, pile, len(table), generator)
    else:
        for p in table.values():
            p["still_playing"] = False
    show_table(table, house, no_gui)
    return settle(table, house)


def end_statistics(table):
    report = []
    for who, p in table.items():
        report += [
            dict(
                name=who,
                rounds=p["wins"] + p["pushes"] + p["losses"],
                wins=p["wins"],
                pushes=p["pushes"],
                losses=p["losses"],
                blackjacks=p["blackjacks"],
                balance=p["balance"],
                broke=not p["balance"] >= 5,
            )
        ]
    return report


def play_on(table, pile, rng, ask, no_gui):
    ends = complete_game(table, pile, rng, ask, no_gui)
    for heading, end in [
        ("Naturals", "blackjack"),
        ("Winners", "win"),
        ("Level", "push"),
        ("Losers", "lose"),
    ]:
        names = [who for who in ends if ends[who] == end]
        if names:
            print(heading + ":")
            print("   " + ", ".join(names))
    if all(row["broke"] for row in end_statistics(table)):
        print("The house has it all.")
    elif ask("More? ").lower().strip() in ["yes", "y"]:
        play_on(table, pile, rng, ask, no_gui)


def main(ask, rng, no_gui=False, balance=100):
    seats = ask_number(ask, "Seats: ", 1, 5)
    pile = init_stack(seats, rng)
    table = init_players(seats, ask, balance)
    play_on(table, pile, rng, ask, no_gui)
    for row in sorted(end_statistics(table), key=lambda row: -row["balance"]):
        print(f"${row['balance']:.2f} goes home with")
        print(f"    {row['name']}, after {row['rounds']} rounds.")
    return end_statistics(table)


class Duel:
    phase = "idle"
    result = None

    def __init__(this, generator):
        this.generator = generator
        this.player_hand = []
        this.dealer_hand = []

    def new_game(this):
        this.pile = iter(init_stack(1, this.generator))
        this.player_hand.clear()
        this.dealer_hand.clear()
        for hand in [this.player_hand, this.player_hand, this.dealer_hand, this.dealer_hand]:
            hand.append(next(this.pile))
        this.phase = "player"
        this.result = None
        if calc_score(this.player_hand) == 21:
            this.phase = "over"
            this.result = "win" if calc_score(this.dealer_hand) < 21 else "push"

    def hit(this):
        if this.phase != "player":
            return
        this.player_hand.append(next(this.pile))
        if calc_score(this.player_hand) >= 22:
            this.phase = "over"
            this.result = "lose"

    def stay(this):
        if this.phase != "player":
            return
        this.phase = "over"
        if is_blackjack(this.dealer_hand):
            this.result = "lose"
            return
        while (
            calc_score(this.dealer_hand) < 17
            or calc_score(this.dealer_hand) == 17
            and is_soft(this.dealer_hand)
        ):
            this.dealer_hand.append(next(this.pile))
        gap = calc_score(this.player_hand) - calc_score(this.dealer_hand)
        if calc_score(this.dealer_hand) > 21 or gap > 0:
            this.result = "win"
        elif gap == 0:
            this.result = "push"
        else:
            this.result = "lose"


def my_bot(score, soft, up_value, can_double):
    if score == 11 and can_double:
        return "double"
    if score <= 11 or soft and score <= 17 or up_value >= 7 and score <= 16:
        return "hit"
    return "stand"
