"""Synthetic: dataclasses, classes made from tables, and rules written as methods, not lists."""

import functools
import math
from dataclasses import dataclass, field
from fractions import Fraction as F
from types import MethodType

CrapsError = type("CrapsError", (RuntimeError,), {})
DieValueError = type("DieValueError", (CrapsError, ValueError), {})
BetInvalidPointError = type("BetInvalidPointError", (CrapsError,), {})
GameBetNotAllowedError = type("GameBetNotAllowedError", (CrapsError,), {})
GameMinimumError = type("GameMinimumError", (CrapsError,), {})
GameMaximumError = type("GameMaximumError", (CrapsError,), {})
GameOddsMaximumError = type("GameOddsMaximumError", (CrapsError,), {})

WAYS = {4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3}


def require(condition, kind):
    if not condition:
        raise kind


def whole(value):
    return isinstance(value, int) and not isinstance(value, bool)


def check_face(value):
    require(whole(value) and value in range(1, 7), DieValueError)
    return value


def check_number(n, choices):
    require(n in choices, BetInvalidPointError)
    return n


def stickman_call(a, b):
    match a + b:
        case 2 | 3 | 12:
            words = ["is Craps"]
        case 7:
            words = []
        case 5 | 9 | 11:
            words = [{5: "No Field", 9: "Center Field", 11: "Yo"}[a + b]]
        case _:
            words = [("came Easy", "the Hardway")[a == b]]
    return " ".join([str(a + b), *words])


class DiceRoll:
    __slots__ = ("die1", "die2")

    def __init__(self, *faces):
        self.die2, self.die1 = sorted(map(check_face, faces))

    def roll_value(self):
        return self.die1 + self.die2

    def is_valid_point(self):
        return self.roll_value() * (self.roll_value() in WAYS)

    def __eq__(self, comp):
        if not isinstance(comp, DiceRoll):
            return NotImplemented
        return hash(self) == hash(comp)

    def __hash__(self):
        return 10 * self.die1 + self.die2

    def to_string(self):
        return stickman_call(self.die1, self.die2)

    is_equal, __str__ = __eq__, to_string

    @classmethod
    def get_rolls(cls, value, except_roll=None):
        totals = value if hasattr(value, "__iter__") else (value,)
        rolls = (cls(t - low, low) for t in totals for low in range(max(1, t - 6), t // 2 + 1))
        return [roll for roll in dict.fromkeys(rolls) if roll != except_roll]


def payout(stake, ratio):
    return math.floor(stake * ratio)


def true_odds(point):
    return F(6, WAYS[check_number(point, WAYS)])


class BaseBet:
    has_point = use_game_point = override_come_out = is_lose = is_center = has_vig = False

    def __init__(self, name="Bet", point_value=0, resolves=(), **options):
        self.name, self.point_value, self.resolves = name, point_value, list(resolves)
        for key, value in options.items():
            setattr(self, key, MethodType(value, self) if callable(value) else value)

    def ratio_for(self, roll):
        return next((ratio for rolls, ratio in self.resolves if roll in rolls), None)

    def evaluate_roll(self, table, player_bet, roll):
        if (ratio := self.ratio_for(roll)) is not None:
            return player_bet.pay(table, ratio)

    def point_marked(self, point_value, resolves=None, point_resolves=None):
        self.point_value = point_value and (self.point_value or point_value)
        choices = [point_resolves] if self.has_point and self.point_value else []
        self.resolves = next(c for c in (*choices, resolves, self.resolves) if c is not None)


@functools.lru_cache(maxsize=None)
def rolls_of(*totals):
    return (*DiceRoll.get_rolls(list(totals)),)


class OneRollBet(BaseBet):
    def __init__(self, pays, is_center=True):
        pairs = [(rolls_of(total), F(pays.get(total, -1))) for total in range(2, 13)]
        BaseBet.__init__(self, "Proposition", 0, pairs, override_come_out=True, is_center=is_center)


def proposition(row, center=True):
    pays = {int(total): F(ratio) for total, ratio in (cell.split(":") for cell in row.split())}

    class Proposition(OneRollBet):
        def __init__(self):
            super().__init__(pays, center)

    return Proposition


FieldBet = proposition("2:2 3:1 4:1 9:1 10:1 11:1 12:3", False)
StingyFieldBet = proposition("2:2 3:1 4:1 9:1 10:1 11:1 12:2", False)
AcesStraightBet = proposition("2:30")
AceDeuceStraightBet = proposition("3:15")
YoStraightBet = proposition("11:15")
TwelveStraightBet = proposition("12:30")
AnyCrapsBet = proposition("2:7 3:7 12:7")
AnySevenBet = proposition("7:4")
HiLoBet = proposition("2:29/2 12:29/2")
HiLoYoBet = proposition("2:28/3 11:13/3 12:28/3")
CAndEBet = proposition("2:3 3:3 11:7 12:3")
HornBet = proposition("2:27/4 3:3 11:3 12:27/4")
HornHighAcesBet = proposition("2:57/5 3:11/5 11:11/5 12:26/5")
HornHighAceDeuceBet = proposition("2:26/5 3:27/5 11:11/5 12:26/5")
HornHighYoBet = proposition("2:26/5 3:11/5 11:27/5 12:26/5")
HornHighTwelveBet = proposition("2:26/5 3:11/5 11:11/5 12:57/5")
WorldBet = proposition("2:26/5 3:11/5 7:0 11:11/5 12:26/5")


class Race(BaseBet):
    numbers = tuple(WAYS)

    def __init__(self, point_value):
        super().__init__("Race", check_number(point_value, self.numbers))

    def ratio_for(self, roll):
        good, bad = (7, self.point_value) if self.is_lose else (self.point_value, 7)
        return {good: self.prize(roll), bad: -1}.get(roll.roll_value())


class BigBet(Race):
    numbers, override_come_out = (6, 8), True

    def prize(self, roll):
        return 1


class PlaceBet(Race):
    def prize(self, roll):
        return {3: F(9, 5), 4: F(7, 5), 5: F(7, 6)}[WAYS[self.point_value]]


class BuyBet(Race):
    has_vig = True

    def prize(self, roll):
        return true_odds(self.point_value)


class LayBet(BuyBet):
    is_lose = override_come_out = True

    def prize(self, roll):
        return super().prize(roll) ** -1


class HardwayBet(Race):
    numbers, is_center = (4, 6, 8, 10), True

    def prize(self, roll):
        return WAYS[self.point_value] + 4 if roll.die1 == roll.die2 else -1


def vig(n):
    return math.floor(F(n) / 20) or 1


class ComeBet(BaseBet):
    has_point = True

    def __init__(self, point_value=0):
        super().__init__("Contract", check_number(point_value, [0, *WAYS]))

    def ratio_for(self, roll):
        if self.resolves:
            return super().ratio_for(roll)
        opening = {7: 1, 11: 1, 2: -1, 3: -1, 12: self.is_lose - 1}
        ratio = ({self.point_value: 1, 7: -1} if self.point_value else opening).get(
            roll.roll_value()
        )
        return -ratio if ratio and self.is_lose else ratio


class PassLineBet(ComeBet):
    use_game_point = True


class DontComeBet(ComeBet):
    is_lose = override_come_out = True


class DontPassLineBet(PassLineBet, DontComeBet):
    pass


def takes_odds(bet):
    return all((bet.has_point, bet.point_value))


def odds_ratio(bet):
    return true_odds(bet.point_value) ** (-1 if bet.is_lose else 1)


@dataclass
class Table:
    low_limit: int = 5
    high_limit: int = 10_000
    high_center: int = 100
    max_odds: int = -2
    vig_on_bet: bool = False
    point_value: int = 0
    player_bets: list = field(default_factory=list)

    def __post_init__(self):
        lowest = min(self.low_limit, self.high_limit, self.high_center)
        require(lowest >= 1 and (self.max_odds >= 0 or self.max_odds in (-1, -2)), ValueError)


class PlayerBet:
    override = None

    def __init__(self, pid, bet, amount, odds_amount=0):
        require(all(whole(n) and n >= 0 for n in (amount, odds_amount)), ValueError)
        self.pid, self.bet, self.odds_amount = pid, bet, odds_amount
        self.amount = self.pre_vig_amount = amount

    def set_override(self, value):
        self.override = value

    def set_normal_action(self):
        self.set_override(None)

    def is_on(self, table):
        usual = table.point_value or self.bet.override_come_out
        return usual if self.override is None else self.override

    def pay(self, table, ratio):
        bet, on = self.bet, self.is_on(table)
        flat = payout(self.amount, ratio) if on or bet.has_point else 0
        charged = flat > 0 and bet.has_vig and not table.vig_on_bet
        fee = charged * vig(flat if bet.is_lose else self.amount)
        if not (on and takes_odds(bet)):
            return flat - fee
        return flat - fee + payout(self.odds_amount, odds_ratio(bet) if ratio > 0 else ratio)


def action(bet, flat, odds):
    scale = odds_ratio(bet) if bet.is_lose and bet.point_value in WAYS else F(1)
    return flat + odds * scale if takes_odds(bet) else flat * scale


def check_minimum(table, bet, size):
    if size < (least := (table.low_limit, 1)[bet.is_center]):
        raise GameMinimumError(least)


def check_maximum(table, player_bet, added):
    mine = [w for w in table.player_bets if w.pid == player_bet.pid]
    limits = [(mine, table.high_limit)]
    if player_bet.bet.is_center:
        limits.append(([w for w in mine if w.bet.is_center], table.high_center))
    for wagers, limit in limits:
        used = sum(action(w.bet, w.amount, w.odds_amount) for w in wagers)
        require(added <= limit - used, GameMaximumError)


def odds_multiple(table, bet):
    if takes_odds(bet):
        ways = WAYS[bet.point_value]
        times = {-2: ways, -1: F(5, 2) if ways == 5 else 2}.get(table.max_odds, table.max_odds)
        return times * (F(6, ways) if bet.is_lose else 1)
    return F(0)


def fit_odds(table, bet, flat, odds, press):
    while odds > flat * odds_multiple(table, bet):
        require(press, GameOddsMaximumError)
        require(not (bet.is_lose and takes_odds(bet)), GameBetNotAllowedError)
        flat, odds = flat + 1, odds - 1
    return [flat, odds]


def check_allowed(table, wager, pressing):
    bet = wager.bet
    kinds = [{type(bet), type(other.bet)} for other in table.player_bets]
    reasons = [
        bet.has_point and not (bet.use_game_point or bet.point_value or table.point_value),
        bet.is_lose and takes_odds(bet) and (wager.amount or not pressing),
        {FieldBet, StingyFieldBet} in kinds,
    ]
    require(not any(reasons), GameBetNotAllowedError)


class BettingTable(Table):
    def _key(self, wager):
        bet = wager.bet
        point = self.point_value if bet.use_game_point else bet.point_value
        return wager.pid, bet.__class__, bet.name, point

    def find_bet(self, player_bet):
        return {self._key(w): w for w in self.player_bets}.get(self._key(player_bet))

    def make_bet(self, player_bet, can_press_main=False):
        bet, found = player_bet.bet, self.find_bet(player_bet)
        for point in (0, self.point_value) if bet.use_game_point else ():
            bet.point_marked(point)
        check_allowed(self, player_bet, bool(found))
        old = found or PlayerBet(player_bet.pid, bet, 0)
        sums = old.amount + player_bet.amount, old.odds_amount + player_bet.odds_amount
        check_minimum(self, bet, action(bet, *sums))
        flat, odds = fit_odds(self, bet, *sums, can_press_main)
        gross = old.pre_vig_amount + flat - old.amount
        if self.vig_on_bet and bet.has_vig:
            flat = gross - vig(action(bet, gross, odds))
        check_maximum(self, old, action(bet, flat, odds) - action(bet, old.amount, old.odds_amount))
        vars(old).update(amount=flat, odds_amount=odds, pre_vig_amount=gross)
        self.player_bets += [] if found else [old]
        return old


def next_point(puck, total):
    return {7: 0, puck: 0}.get(total, puck or total * (total in WAYS))


class Game(BettingTable):
    def roll_complete(self, roll, callback=None):
        tell = callback or (lambda wager, pay: None)
        if True not in [w.bet.use_game_point for w in self.player_bets]:
            return tell(None, 0)
        pays = [(w, w.bet.evaluate_roll(self, w, roll)) for w in self.player_bets]
        self.player_bets = [w for w, pay in pays if pay is None]
        for w, pay in pays:
            if pay is not None:
                tell(w, pay)
            elif w.bet.has_point and not w.bet.point_value and roll.is_valid_point():
                w.bet.point_marked(roll.is_valid_point())
        self.point_value = next_point(self.point_value, roll.roll_value())


class HopBet(OneRollBet):
    def __init__(self, a, b):
        super().__init__({})
        self.resolves.insert(0, ({DiceRoll(a, b)}, 15 + 15 * (a == b)))
        self.name = "Hop %d-%d" % (max(a, b), min(a, b))


class SmallBet(BaseBet):
    override_come_out = is_center = True
    seen = frozenset()

    def ratio_for(self, roll):
        self.seen |= {roll.roll_value()}
        return -1 if 7 in self.seen else 34 if self.seen >= set(range(2, 7)) else None
