"""Written from the lessons alone. Its rules are tables, filled in when the program starts."""
# ruff: noqa: F821

from __future__ import annotations

import copy
import itertools
from collections import Counter

from craps_course import card_shapes as shapes

SUITS = "♥♦♣♠"
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
WORTH = dict(zip(RANKS, [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]))
VALUES = {suit + rank: WORTH[rank] for suit in SUITS + "♡♢♧♤" for rank in RANKS}
BLANK = dict.fromkeys(["score", "bet", "wins", "pushes", "losses", "blackjacks"], 0) | {
    "hand": [],
    "still_playing": False,
}
BOTS = [(0, None, (25, 75)), (25, 13, (5, 50)), (50, 13, (25, 75)), (75, 16, (25, 75))]
SPELLINGS = {"h": "hit", "s": "stand", "d": "double", "double down": "double"}
EFFECTS = {
    "blackjack": (3, ["wins", "blackjacks"]),
    "win": (2, ["wins"]),
    "push": (0, ["pushes"]),
    "lose": (-2, ["losses"]),
}


def deck() -> list[str]:
    return ["".join(pair) for pair in itertools.product(SUITS, RANKS)]


def value_card(card: str) -> int:
    try:
        return VALUES[card]
    except KeyError:
        raise ValueError(f"{card!r}?") from None


def totals(hand):
    values = Counter(map(value_card, hand))
    top = sum(values.elements())
    return [top - 10 * lowered for lowered in range(values[11] + 1)]


def calc_score(hand: list[str]) -> int:
    return next((total for total in totals(hand) if total <= 21), totals(hand)[-1])


def is_soft(hand):
    return calc_score(hand) != totals(hand)[-1]


def is_blackjack(hand):
    return (len(hand), calc_score(hand)) == (2, 21)


def init_stack(n, rng):
    if not 1 <= n <= 5:
        raise ValueError(n)
    cards = [card for _ in range(n) for card in deck()]
    rng.shuffle(cards)
    return cards


def draw_card(stack, n, rng, count=1):
    while len(stack) < count:
        stack[len(stack) :] = init_stack(n, rng)
    drawn, stack[:] = stack[:count], stack[count:]
    return drawn


def insist(ask, question, good):
    while not good(answer := ask(question).strip()):
        pass
    return answer


def ask_number(ask, question, lowest, highest):
    return int(
        insist(ask, question, lambda text: text.isdecimal() and lowest <= int(text) <= highest)
    )


def init_players(n, ask, balance=100):
    if n not in range(1, 6) or balance < 5:
        raise ValueError
    table = {}
    for seat in range(n):
        name = insist(ask, f"Nom {seat + 1} ? ", lambda text: text and text not in table)
        kind = insist(ask, "human / bot ? ", lambda text: text.casefold() in {"human", "bot"})
        bot = kind.casefold() == "bot"
        mood = ask_number(ask, "Audace ? ", 0, 100) if bot else None
        table[name] = {
            **copy.deepcopy(BLANK),
            "balance": balance,
            "is_bot": bot,
            "playfulness": mood,
        }
    return table


def solvent(players):
    return {name: record for name, record in players.items() if record["balance"] >= 5}


def first_turn(players, stack, rng):
    for record in solvent(players).values():
        hand = draw_card(stack, len(players), rng, 2)
        record |= {"hand": hand, "score": calc_score(hand), "still_playing": True}
    return any(is_blackjack(record["hand"]) for record in solvent(players).values())


def init_croupier():
    return {"up": [], "down": None, "score": 0}


def croupier_first_turn(croupier, stack, n, rng):
    *up, down = draw_card(stack, n, rng, 2)
    croupier.update(up=up, down=down, score=calc_score(up))
    return croupier


def croupier_play(croupier, stack, n, rng):
    hand = [*croupier["up"], croupier["down"]]
    while (calc_score(hand), not is_soft(hand)) < (17, True):
        hand += draw_card(stack, n, rng)
    croupier.update(up=hand, down=None, score=calc_score(hand))


def generate_gui(players, croupier, current=None):
    def seat(name):
        record = players[name]
        parts = [
            shapes.fan(list(map(shapes.card_face, record["hand"]))),
            shapes.caption(name + ":"),
        ]
        if name != current:
            return shapes.in_column(parts)
        parts += [shapes.caption(record[key]) for key in ("bet", "score", "balance")]
        return shapes.highlight(shapes.in_column(parts))

    top = [shapes.card_back()] * bool(croupier["down"]) + list(
        map(shapes.card_face, croupier["up"])
    )
    return shapes.on_table(
        shapes.in_column([shapes.fan(top), shapes.in_row(list(map(seat, players)))])
    )


def bot_action(score, playfulness, rng):
    for most, limit, _ in BOTS:
        if playfulness <= most:
            return "hit" if (score < limit if limit else rng.randint(0, 1)) else "stand"
    return "hit"


def bot_bet(balance, playfulness, rng):
    ends = next((ends for most, _, ends in BOTS if playfulness <= most), None)
    return min(balance, rng.randint(*ends)) if ends else balance


def take_bets(players, rng, ask):
    for record in players.values():
        record |= {"hand": [], "score": 0, "bet": 0}
    for name, record in solvent(players).items():
        record["bet"] = (
            bot_bet(record["balance"], record["playfulness"], rng)
            if record["is_bot"]
            else ask_number(ask, f"Mise de {name} ? ", 5, record["balance"])
        )


def player_action(player, can_double, rng, ask):
    if player["is_bot"]:
        return bot_action(player["score"], player["playfulness"], rng)
    allowed = ["hit", "stand", "double"][: 2 + can_double]

    def meaning(text):
        return SPELLINGS.get(text.lower(), text.lower())

    return meaning(insist(ask, " / ".join(allowed) + " ? ", lambda text: meaning(text) in allowed))


def player_turn(player, stack, n, rng, ask):
    can_double = len(player["hand"]) == 2 and 2 * player["bet"] <= player["balance"]
    match player_action(player=player, can_double=can_double, rng=rng, ask=ask):
        case "hit":
            player["hand"].extend(draw_card(stack, n, rng))
            player["still_playing"] = calc_score(player["hand"]) < 21
        case "double":
            player["hand"].extend(draw_card(stack, n, rng))
            player |= {"bet": 2 * player["bet"], "still_playing": False}
        case _:
            player["still_playing"] = False
    player["score"] = calc_score(player["hand"])


def game_turn(players, stack, rng, ask):
    for record in filter(lambda record: record["still_playing"], players.values()):
        player_turn(record, stack, len(players), rng, ask)


def game_over(players):
    return not sum(record["still_playing"] for record in players.values())


def outcomes(players, croupier):
    house = calc_score(croupier["up"])
    found = {}
    for name, record in players.items():
        score = calc_score(record["hand"])
        rows = [
            (is_blackjack(record["hand"]), "blackjack"),
            (any(is_blackjack(other["hand"]) for other in players.values()), "push"),
            (score > 21, "lose"),
            (house > 21 or score > house, "win"),
            (score == house, "push"),
            (True, "lose"),
        ]
        if record["hand"]:
            found[name] = next(outcome for fits, outcome in rows if fits)
    return found


def winner(players, croupier):
    return [name for name, end in outcomes(players, croupier).items() if EFFECTS[end][0] > 0]


def settle(players, croupier):
    ends = outcomes(players, croupier)
    for name, end in ends.items():
        halves, counters = EFFECTS[end]
        players[name]["balance"] += players[name]["bet"] * halves // 2
        for counter in counters:
            players[name][counter] += 1
    return ends


def show_table(players, croupier, no_gui):
    if no_gui:
        print("Croupier shows", " ".join(croupier["up"]) or "nothing", f"({croupier['score']})")
        for name, player in players.items():
            print(" ", name, "holds", " ".join(player["hand"]) or "nothing", f"({player['score']})")
    else:
        display(shapes.Drawing(generate_gui(players, croupier)))


def complete_game(players, stack, rng, ask, no_gui=True):
    take_bets(players, rng, ask)
    croupier = init_croupier()
    house = (croupier, stack, len(players), rng)
    if not first_turn(players, stack, rng):
        croupier_first_turn(*house)
        while not game_over(players):
            show_table(players, croupier, no_gui)
            game_turn(players, stack, rng, ask)
        croupier_play(*house)
    for record in players.values():
        record["still_playing"] = False
    show_table(players, croupier, no_gui)
    return settle(players, croupier)


def end_statistics(players):
    kept = ("balance", "blackjacks", "losses", "pushes", "wins")
    return [
        {key: record[key] for key in kept}
        | {"name": name, "broke": name not in solvent(players)}
        | {"rounds": sum(record[key] for key in kept[2:])}
        for name, record in players.items()
    ]


def main(ask, rng, no_gui=False, balance=100):
    players = init_players(ask_number(ask, "Combien de joueurs ? ", 1, 5), ask, balance)
    stack = init_stack(len(players), rng)
    for _ in itertools.count():
        print(complete_game(players, stack, rng, ask, no_gui))
        if not solvent(players) or ask("Encore ? ").strip().lower() not in {"y", "yes"}:
            break
    print(report := end_statistics(players))
    return report


class Duel:
    def __init__(self, rng):
        self._rng, self._stack = rng, []
        self.player_hand, self.dealer_hand, self.result = [], [], None

    @property
    def phase(self):
        return "over" if self.result else "player" if self.player_hand else "idle"

    def _draw(self, count=1):
        return draw_card(self._stack, 1, self._rng, count)

    def _compare(self):
        def strength(hand):
            return 22 if is_blackjack(hand) else calc_score(hand) * (calc_score(hand) <= 21)

        mine, theirs = strength(self.player_hand), strength(self.dealer_hand)
        self.result = ["push", "win", "lose"][(mine > theirs) - (mine < theirs)]

    def new_game(self):
        self._stack.clear()
        self.player_hand, self.dealer_hand, self.result = self._draw(2), self._draw(2), None
        if is_blackjack(self.player_hand):
            self._compare()

    def hit(self):
        if self.phase == "player":
            self.player_hand += self._draw()
            self.result = "lose" if calc_score(self.player_hand) > 21 else None

    def stay(self):
        if self.phase == "player":
            dealer = {"up": self.dealer_hand[:1], "down": self.dealer_hand[1], "score": 0}
            croupier_play(dealer, self._stack, 1, self._rng)
            self.dealer_hand = dealer["up"]
            self._compare()


STOP_AT = {2: 13, 3: 13, 4: 12, 5: 12, 6: 12}


def my_bot(score, soft, up_value, can_double):
    if can_double and (score, soft) in [(11, False), (10, False)] and up_value <= 9:
        return "double"
    return "stand" if score >= (18 if soft else STOP_AT.get(up_value, 17)) else "hit"
