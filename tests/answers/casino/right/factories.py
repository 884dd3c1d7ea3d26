"""Written from the lessons alone. Its classes come from factories, and it has type hints."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from fractions import Fraction as F
from functools import cache, partial
from itertools import product


class CrapsError(Exception):
    pass


def refusal(name):
    return type(name, (CrapsError,), {})


DieValueError = refusal("DieValueError")
BetInvalidPointError = refusal("BetInvalidPointError")
GameBetNotAllowedError = refusal("GameBetNotAllowedError")
GameMinimumError = refusal("GameMinimumError")
GameMaximumError = refusal("GameMaximumError")
GameOddsMaximumError = refusal("GameOddsMaximumError")
POINTS = (4, 5, 6, 8, 9, 10)


def require(condition, error, message):
    if not condition:
        raise error(message)


def check_face(face: object) -> None:
    require(type(face) is int and face in range(1, 7), DieValueError, "No such face.")


def check_number(number, allowed) -> None:
    require(number in allowed, BetInvalidPointError, "No such bet.")


def stickman_call(die1: int, die2: int) -> str:
    match die1 + die2:
        case 2 | 3 | 12:
            words = " is Craps"
        case 5 | 7 | 9 | 11 as odd:
            words = {5: " No Field", 7: "", 9: " Center Field", 11: " Yo"}[odd]
        case _:
            words = " the Hardway" if die1 == die2 else " came Easy"
    return f"{die1 + die2}{words}"


@dataclass(unsafe_hash=True)
class DiceRoll:
    die1: int
    die2: int

    def __post_init__(self):
        check_face(self.die1)
        check_face(self.die2)
        self.die2, self.die1 = sorted((self.die1, self.die2))

    def roll_value(self) -> int:
        return self.die1 + self.die2

    def is_valid_point(self) -> int:
        return self.roll_value() * (self.roll_value() in POINTS)

    def is_equal(self, comp) -> bool:
        return self == comp

    def __str__(self) -> str:
        return stickman_call(self.die1, self.die2)

    to_string = __str__

    @classmethod
    def get_rolls(cls, value, except_roll=None) -> list[DiceRoll]:
        totals = [value] if isinstance(value, int) else value
        rolls = (cls(a, t - a) for t in totals for a in range(6, 0, -1) if 1 <= t - a <= 6)
        return [roll for roll in dict.fromkeys(rolls) if roll != except_roll]


def payout(amount: int, ratio) -> int:
    return math.floor(amount * ratio)


@cache
def true_odds(point: int) -> F:
    check_number(point, POINTS)
    return F(6, 6 - abs(7 - point))


class BaseBet:
    def __init__(
        self,
        name="Bet",
        point_value=0,
        resolves=None,
        has_point=False,
        use_game_point=False,
        override_come_out=False,
        is_lose=False,
        is_center=False,
        has_vig=False,
        point_marked=None,
        evaluate_roll=None,
    ):
        self.name, self.point_value, self.resolves = name, point_value, list(resolves or ())
        self.has_point, self.use_game_point = has_point, use_game_point
        self.override_come_out, self.is_lose = override_come_out, is_lose
        self.is_center, self.has_vig = is_center, has_vig
        for method, function in {
            "point_marked": point_marked,
            "evaluate_roll": evaluate_roll,
        }.items():
            if function:
                setattr(self, method, partial(function, self))

    def ratio_for(self, roll):
        return next((ratio for rolls, ratio in self.resolves if roll in rolls), None)

    def evaluate_roll(self, table, player_bet, roll):
        if (ratio := self.ratio_for(roll)) is not None:
            return player_bet.pay(table, ratio)

    def point_marked(self, point_value, resolves=None, point_resolves=None):
        if 0 in (point_value, self.point_value):
            self.point_value = point_value
        choices = [
            point_resolves if self.has_point and self.point_value else None,
            resolves,
            self.resolves,
        ]
        self.resolves = next(choice for choice in choices if choice is not None)


@cache
def rolls_of(*totals):
    return (*DiceRoll.get_rolls(totals),)


def pairs(ratios):
    return [(rolls_of(total), ratio) for total, ratio in ratios.items()]


class OneRollBet(BaseBet):
    def __init__(self, pays, is_center=True):
        everything = dict.fromkeys(range(2, 13), -1) | pays
        super().__init__(
            "One roll", resolves=pairs(everything), override_come_out=True, is_center=is_center
        )


def one_roll(name, pays, is_center=True):
    def start(self):
        OneRollBet.__init__(self, pays, is_center)

    return type(name, (OneRollBet,), {"__init__": start})


def split(name, *totals):
    straight = {2: 30, 3: 15, 7: 4, 11: 15, 12: 30}
    return one_roll(
        name, {t: F(totals.count(t) * (straight[t] + 1), len(totals)) - 1 for t in totals}
    )


EVEN = dict.fromkeys((3, 4, 9, 10, 11), 1)
HORN = (2, 3, 11, 12)
FieldBet = one_roll("FieldBet", EVEN | {2: 2, 12: 3}, False)
StingyFieldBet = one_roll("StingyFieldBet", EVEN | {2: 2, 12: 2}, False)
AcesStraightBet = split("AcesStraightBet", 2)
AceDeuceStraightBet = split("AceDeuceStraightBet", 3)
YoStraightBet = split("YoStraightBet", 11)
TwelveStraightBet = split("TwelveStraightBet", 12)
AnyCrapsBet = one_roll("AnyCrapsBet", {2: 7, 3: 7, 12: 7})
AnySevenBet = split("AnySevenBet", 7)
HiLoBet = split("HiLoBet", 2, 12)
HiLoYoBet = split("HiLoYoBet", 2, 11, 12)
CAndEBet = one_roll("CAndEBet", {2: 3, 3: 3, 11: 7, 12: 3})
HornBet = split("HornBet", *HORN)
HornHighAcesBet = split("HornHighAcesBet", 2, *HORN)
HornHighAceDeuceBet = split("HornHighAceDeuceBet", 3, *HORN)
HornHighYoBet = split("HornHighYoBet", 11, *HORN)
HornHighTwelveBet = split("HornHighTwelveBet", 12, *HORN)
WorldBet = split("WorldBet", 7, *HORN)


class Race(BaseBet):
    numbers = POINTS
    flags = ()

    def __init__(self, number):
        check_number(number, self.numbers)
        name = f"{type(self).__name__} {number}"
        super().__init__(name, number, self.rules(number), **dict.fromkeys(self.flags, True))


class BigBet(Race):
    numbers, flags = (6, 8), ("override_come_out",)

    def rules(self, number):
        return pairs({number: 1, 7: -1})


class PlaceBet(Race):
    def rules(self, number):
        return pairs({number: [F(7, 6), F(7, 5), F(9, 5)][abs(7 - number) - 1], 7: -1})


class BuyBet(Race):
    flags = ("has_vig",)

    def rules(self, number):
        return pairs({number: true_odds(number), 7: -1})


class LayBet(Race):
    flags = ("override_come_out", "is_lose", "has_vig")

    def rules(self, number):
        return pairs({7: true_odds(number) ** -1, number: -1})


class HardwayBet(Race):
    numbers, flags = (4, 6, 8, 10), ("is_center",)

    def rules(self, number):
        hard = DiceRoll(number // 2, number // 2)
        return [(DiceRoll.get_rolls([7, number], hard), -1), ([hard], 9 if number in (6, 8) else 7)]


def vig(chips) -> int:
    return int(chips // 20) or 1


class Contract(BaseBet):
    line = dont = False

    def __init__(self, point_value=0):
        check_number(point_value, (0, *POINTS))
        super().__init__(
            type(self).__name__,
            has_point=True,
            use_game_point=self.line,
            is_lose=self.dont,
            override_come_out=self.dont,
        )
        self.point_marked(point_value)

    def point_marked(self, point_value, resolves=None, point_resolves=None):
        super().point_marked(point_value, resolves, point_resolves)
        if resolves is None and point_resolves is None:
            point = self.point_value
            ratios = {point: 1, 7: -1} if point else {7: 1, 11: 1, 2: -1, 3: -1, 12: -1}
            if self.dont:
                ratios = {total: 0 if total == 12 else -ratio for total, ratio in ratios.items()}
            self.resolves = pairs(ratios)


class ComeBet(Contract):
    pass


class PassLineBet(ComeBet):
    line = True


class DontComeBet(ComeBet):
    dont = True


class DontPassLineBet(DontComeBet):
    line = True


def takes_odds(bet) -> bool:
    return bool(bet.has_point and bet.point_value)


def odds_ratio(bet) -> F:
    return true_odds(bet.point_value) ** (-1 if bet.is_lose else 1)


@dataclass
class Table:
    low_limit: int = 5
    high_limit: int = 10000
    high_center: int = 100
    max_odds: int = -2
    vig_on_bet: bool = False
    point_value: int = field(default=0, init=False)
    player_bets: list[PlayerBet] = field(default_factory=list, init=False)

    def __post_init__(self):
        require(min(self.low_limit, self.high_limit, self.high_center) >= 1, ValueError, "limit")
        require(self.max_odds >= 0 or self.max_odds in (-1, -2), ValueError, "odds")


@dataclass(eq=False)
class PlayerBet:
    pid: object
    bet: BaseBet
    amount: int
    odds_amount: int = 0

    def __post_init__(self):
        for chips in (self.amount, self.odds_amount):
            require(type(chips) is int and chips >= 0, ValueError, "chips")
        self.override, self.pre_vig_amount = None, self.amount

    def set_override(self, value):
        self.override = value

    def set_normal_action(self):
        self.set_override(None)

    def is_on(self, table) -> bool:
        usual = table.point_value != 0 or self.bet.override_come_out
        return usual if self.override is None else self.override

    def pay(self, table, ratio) -> int:
        bet, on = self.bet, self.is_on(table)
        chips = payout(self.amount, ratio) if on or bet.has_point else 0
        if chips > 0 and bet.has_vig and not table.vig_on_bet:
            chips -= vig(chips if bet.is_lose else self.amount)
        if on and self.odds_amount and ratio:
            chips += payout(self.odds_amount, odds_ratio(bet) if ratio > 0 else -1)
        return chips


def action(bet, amount, odds_amount):
    scale = odds_ratio(bet) if bet.is_lose and bet.point_value in POINTS else 1
    return amount + odds_amount * scale if takes_odds(bet) else amount * scale


def check_minimum(table, bet, size):
    least = 1 if bet.is_center else table.low_limit
    require(size >= least, GameMinimumError, f"MINIMUM: ${least:,.2f}")


def size_of(wager):
    return action(wager.bet, wager.amount, wager.odds_amount) if wager else 0


def check_maximum(table, player_bet, added):
    theirs = [wager for wager in table.player_bets if wager.pid == player_bet.pid]
    require(sum(map(size_of, theirs), added) <= table.high_limit, GameMaximumError, "Too much.")
    if player_bet.bet.is_center:
        center = sum(size_of(wager) for wager in theirs if wager.bet.is_center)
        require(center + added <= table.high_center, GameMaximumError, "Too much.")


def odds_multiple(table, bet):
    if not takes_odds(bet):
        return 0
    ways = 6 - abs(7 - bet.point_value)
    multiple = {-2: ways, -1: F(5, 2) if ways == 5 else 2}.get(table.max_odds, table.max_odds)
    return F(multiple) * (true_odds(bet.point_value) if bet.is_lose else 1)


def fit_odds(table, bet, amount, odds_amount, can_press_main):
    multiple = odds_multiple(table, bet)
    if odds_amount <= amount * multiple:
        return amount, odds_amount
    require(can_press_main, GameOddsMaximumError, "Too much odds.")
    require(not (bet.is_lose and takes_odds(bet)), GameBetNotAllowedError, "No.")
    flat = math.ceil(F(amount + odds_amount) / (multiple + 1))
    return flat, amount + odds_amount - flat


def check_allowed(table, player_bet, is_press):
    bet = player_bet.bet
    early = bet.has_point and not (bet.use_game_point or bet.point_value or table.point_value)
    late = bet.is_lose and takes_odds(bet) and not (is_press and player_bet.amount == 0)
    rival = {FieldBet: StingyFieldBet, StingyFieldBet: FieldBet}.get(type(bet))
    clash = any(type(wager.bet) is rival for wager in table.player_bets)
    require(not (early or late or clash), GameBetNotAllowedError, "Not now.")


class BettingTable(Table):
    def _key(self, wager):
        bet = wager.bet
        return (
            wager.pid,
            type(bet),
            bet.name,
            self.point_value if bet.use_game_point else bet.point_value,
        )

    def find_bet(self, player_bet):
        for wager in self.player_bets:
            if (wager.pid, type(wager.bet), wager.bet.name, wager.bet.point_value) == self._key(
                player_bet
            ):
                return wager

    def make_bet(self, player_bet, can_press_main=False):
        bet = player_bet.bet
        if bet.use_game_point:
            for point in (0, self.point_value):
                bet.point_marked(point)
        match = self.find_bet(player_bet)
        old = match or PlayerBet(None, bet, 0)
        amount, odds = player_bet.amount + old.amount, player_bet.odds_amount + old.odds_amount
        check_allowed(self, player_bet, is_press=match is not None)
        check_minimum(self, bet, action(bet, amount, odds))
        amount, odds = fit_odds(self, bet, amount, odds, can_press_main)
        handed = amount
        if bet.has_vig and self.vig_on_bet:
            handed += old.pre_vig_amount - old.amount
            amount = handed - vig(action(bet, handed, 0))
        check_maximum(self, player_bet, action(bet, amount, odds) - size_of(match))
        if match is None:
            self.player_bets = [*self.player_bets, player_bet]
        wager = match or player_bet
        wager.amount, wager.odds_amount, wager.pre_vig_amount = amount, odds, handed
        return wager


def next_point(point_value, total):
    if point_value:
        return 0 if total in (7, point_value) else point_value
    return total if total in POINTS else 0


class Game(BettingTable):
    def roll_complete(self, roll, callback=None):
        tell = callback or (lambda wager, pay: None)
        if not any(wager.bet.use_game_point for wager in self.player_bets):
            tell(None, 0)
            return
        for wager in tuple(self.player_bets):
            if (pay := wager.bet.evaluate_roll(self, wager, roll)) is not None:
                self.player_bets = [other for other in self.player_bets if other is not wager]
                tell(wager, pay)
        self.point_value = next_point(self.point_value, roll.roll_value())
        for wager in self.player_bets:
            if roll.is_valid_point() and wager.bet.has_point and not wager.bet.point_value:
                wager.bet.point_marked(roll.roll_value())


class HopBet(BaseBet):
    def __init__(self, die1, die2):
        roll = DiceRoll(die1, die2)
        rules = [((roll,), 30 if die1 == die2 else 15), (rolls_of(*range(2, 13)), -1)]
        super().__init__(
            f"Hop {roll.die1}-{roll.die2}", 0, rules, is_center=True, override_come_out=True
        )


class SmallBet(BaseBet):
    def __init__(self):
        super().__init__("Small", is_center=True, override_come_out=True)
        self.seen = frozenset()

    def evaluate_roll(self, table, player_bet, roll):
        self.seen |= {roll.roll_value()}
        if 7 in self.seen or self.seen >= {2, 3, 4, 5, 6}:
            return player_bet.pay(table, -1 if 7 in self.seen else 34)


def my_bet():
    return BaseBet(
        "Any pair",
        override_come_out=True,
        evaluate_roll=lambda bet, table, wager, roll: wager.pay(
            table, 4 if roll.die1 == roll.die2 else -1
        ),
    )


def throws():
    return [DiceRoll(*faces) for faces in product(range(1, 7), repeat=2)]


def house_edge(bet):
    ratios = [ratio for ratio in map(bet.ratio_for, throws()) if ratio is not None]
    return -F(sum(ratios)) / len(ratios)


def line_edge(kind):
    def loss(roll):
        return (
            house_edge(kind(roll.roll_value()))
            if roll.is_valid_point()
            else -kind().ratio_for(roll)
        )

    return F(sum(map(loss, throws()))) / 36


def six_and_eight(seat):
    for bet in map(PlaceBet, (6, 8)):
        if seat.point and not seat.find(bet):
            seat.bet(bet, 12)
