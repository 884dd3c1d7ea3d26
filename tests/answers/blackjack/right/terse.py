"""Synthetic. Comprehensions and tables, SVG written by hand, and none of the lessons' helpers."""

import itertools
import re
from html import escape

from IPython.display import display

VALUES = {"A": 11, **{str(k): k for k in range(2, 11)}, "J": 10, "Q": 10, "K": 10}
WORDS = {"h": "hit", "hit": "hit", "s": "stand", "stand": "stand"}
DOUBLES = dict.fromkeys(("d", "double", "double down"), "double")
TALLY = ("wins", "pushes", "losses", "blackjacks")


def deck():
    return ["".join(pair) for pair in itertools.product("♥♦♣♠", VALUES)]


def value_card(c):
    if not (m := re.fullmatch("[♥♦♣♠♡♢♧♤](10|[2-9AJQK])", c)):
        raise ValueError(c)
    return VALUES[m[1]]


def hard(h):
    return sum(value_card(c) % 11 or 1 for c in h)


def calc_score(h):
    return hard(h) + 10 * is_soft(h)


def is_soft(h):
    return any(c.endswith("A") for c in h) and hard(h) < 12


def is_blackjack(h):
    return sorted(map(value_card, h)) == [10, 11]


def init_stack(k, r):
    if k not in range(1, 6):
        raise ValueError(k)
    s = [c for _ in range(k) for c in deck()]
    r.shuffle(s)
    return s


def draw_card(s, k, r, count=1):
    while len(s) < count:
        s += init_stack(k, r)
    top, s[:] = s[:count], s[count:]
    return top


def until(ask, read):
    while True:
        try:
            return read(ask("> ").strip())
        except (ValueError, KeyError, IndexError):
            print("?")


def between(ask, a, b):
    return until(ask, lambda t: range(a, b + 1).index(int(t)) + a)


def init_players(k, ask, balance=100):
    if not (0 < k < 6 and balance > 4):
        raise ValueError
    table = {}
    for _ in range(k):
        name = until(ask, lambda t: [x for x in [t] if x and x not in table][0])
        bot = until(ask, lambda t: {"bot": True, "human": False}[t.casefold()])
        table[name] = dict.fromkeys(("score", "bet", *TALLY), 0)
        table[name].update(hand=[], balance=balance, still_playing=False, is_bot=bot)
        table[name]["playfulness"] = between(ask, 0, 100) if bot else None
    return table


def solvent(table):
    return [p for p in table.values() if p["balance"] > 4]


def give(p, new):
    p["hand"] = p["hand"] + new
    p["score"] = calc_score(p["hand"])


def first_turn(table, s, r):
    for p in solvent(table):
        give(p, draw_card(s, len(table), r, count=2))
    over = any(p["score"] == 21 for p in solvent(table))
    for p in solvent(table):
        p["still_playing"] = not over
    return over


def init_croupier():
    return dict(down=None, score=0, up=[])


def croupier_first_turn(c, s, k, r):
    (up,), (down,) = draw_card(s, k, r), draw_card(s, k, r)
    c.update(up=[up], down=down, score=value_card(up))
    return c


def must_draw(h):
    return calc_score(h) < 17 + is_soft(h)


def croupier_play(c, s, k, r):
    h = [*c["up"], c["down"]]
    while must_draw(h):
        h += draw_card(s, k, r)
    c.update(up=h, down=None, score=calc_score(h))


def generate_gui(table, c, current=None):
    def line(y, title, h, colour):
        out = f'<text x="10" y="{y}" fill="{colour}">{escape(title)}</text>'
        for i, card in enumerate(h):
            out += f'<rect x="{300 + 50 * i}" y="{y - 20}" width="44" height="40" fill="white"/>'
            out += f'<text x="{305 + 50 * i}" y="{y}">{card[1:]}{card[0]}</text>'
        return out

    body = line(30, "House", c["up"] + ["?"] * bool(c["down"]), "white")
    for row, (name, p) in enumerate(table.items(), 2):
        more = " {balance}/{score}/{bet}".format(**p) * (name == current)
        body += line(50 * row, name + more, p["hand"], "gold" if more else "white")
    return f'<svg viewBox="0 0 800 360"><rect width="800" height="360" fill="green"/>{body}</svg>'


def bot_action(score, p, r):
    if not p:
        return r.choice(["stand", "hit"])
    return "hit" if score < (13, 13, 16, 99)[(p - 1) // 25] else "stand"


def bot_bet(money, p, r):
    wish = r.randrange(5, 51) if 0 < p < 26 else r.randrange(25, 76)
    return money if p > 75 or wish > money else wish


def player_action(p, may, r, ask):
    if p["playfulness"] is not None:
        return bot_action(calc_score(p["hand"]), p["playfulness"], r)
    return until(ask, lambda t: (WORDS | DOUBLES if may else WORDS)[t.lower()])


def player_turn(p, s, k, r, ask):
    match player_action(p, len(p["hand"]) < 3 and p["bet"] <= p["balance"] / 2, r, ask):
        case "hit":
            give(p, draw_card(s, k, r))
            if p["score"] <= 20:
                return
        case "double":
            p["bet"] += p["bet"]
            give(p, draw_card(s, k, r))
    p["still_playing"] = False


def game_turn(table, s, r, ask):
    [player_turn(p, s, len(table), r, ask) for p in table.values() if p["still_playing"]]


def game_over(table):
    return True not in {p["still_playing"] for p in table.values()}


def winner(table, c):
    bar = c["score"] if c["score"] < 22 else 0
    naturals = [name for name in table if is_blackjack(table[name]["hand"])]
    return naturals or [name for name in table if bar < table[name]["score"] < 22]


def complete_game(table, s, r, ask):
    for p in table.values():
        p.update(hand=[], score=0, bet=0)
    for p in solvent(table):
        money = p["balance"]
        p["bet"] = bot_bet(money, p["playfulness"], r) if p["is_bot"] else between(ask, 5, money)
    c = init_croupier()
    if not (early := first_turn(table, s, r)):
        croupier_first_turn(c, s, len(table), r)
        while not game_over(table):
            print(c["up"], [p["hand"] for p in table.values()])
            game_turn(table, s, r, ask)
        croupier_play(c, s, len(table), r)
    print(c["up"], [p["hand"] for p in table.values()])
    won, out = winner(table, c), {}
    for name, p in [(name, p) for name, p in table.items() if p["bet"]]:
        p["still_playing"] = False
        tied = early or p["score"] == c["score"] < 22
        out[name] = ("win", "blackjack")[early] if name in won else ("lose", "push")[tied]
        p["balance"] += int(p["bet"] * dict(blackjack=1.5, win=1, push=0, lose=-1)[out[name]])
        p["wins" if name in won else ("losses", "pushes")[tied]] += 1
        p["blackjacks"] += out[name] == "blackjack"
    return out


def end_statistics(table):
    return [
        dict(name=name, broke=p["balance"] < 5, rounds=sum(p[k] for k in TALLY[:3]))
        | {k: p[k] for k in (*TALLY, "balance")}
        for name, p in table.items()
    ]


def main(ask, r, no_gui=False, balance=100):
    table = init_players(between(ask, 1, 5), ask, balance)
    s = init_stack(len(table), r)
    print(complete_game(table, s, r, ask))
    while solvent(table) and re.fullmatch(r"\s*y(es)?\s*", ask("More?"), re.I):
        print(complete_game(table, s, r, ask))
    if not no_gui:
        display(generate_gui(table, init_croupier()))
    print(*end_statistics(table), sep="\n")
    return end_statistics(table)


class Duel:
    def __init__(self, r):
        self.r, self.player_hand, self.dealer_hand, self.result = r, [], [], None

    @property
    def phase(self):
        return "over" if self.result else "player" if self.player_hand else "idle"

    def new_game(self):
        self.r.shuffle(pile := deck())
        self.take = pile.pop
        self.player_hand, self.dealer_hand = ([self.take(), self.take()] for _ in "12")
        self.result = self.compare() if is_blackjack(self.player_hand) else None

    def compare(self):
        a, b = (
            (is_blackjack(h), calc_score(h) * (calc_score(h) < 22))
            for h in (self.player_hand, self.dealer_hand)
        )
        return ("push", "win", "lose")[(a > b) - (a < b)]

    def hit(self):
        if self.phase == "player":
            self.player_hand += [self.take()]
            self.result = "lose" if calc_score(self.player_hand) > 21 else None

    def stay(self):
        if self.phase == "player":
            while must_draw(self.dealer_hand):
                self.dealer_hand += [self.take()]
            self.result = self.compare()
