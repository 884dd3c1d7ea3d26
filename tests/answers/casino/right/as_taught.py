"""Synthetic: follows the lessons and their hints step by step."""

from fractions import Fraction
from functools import cache, partial
from math import ceil


class CrapsError(Exception):
    """Something was asked for that the rules of the table do not allow."""


class DieValueError(CrapsError):
    """No die has that face."""


class BetInvalidPointError(CrapsError):
    """That bet cannot be made on that number."""


class GameBetNotAllowedError(CrapsError):
    """That bet cannot be made just now."""


class GameMinimumError(CrapsError):
    """The wager is too small for this table."""


class GameMaximumError(CrapsError):
    """The player would have too much on the table."""


class GameOddsMaximumError(CrapsError):
    """The odds are too large for the bet that they back."""


def check_face(face):
    if type(face) is not int or face < 1 or face > 6:
        raise DieValueError(f"A die shows a whole number from 1 to 6, not {face!r}.")


def check_number(number, allowed):
    if number not in allowed:
        raise BetInvalidPointError(f"This bet takes one of {allowed}, not {number!r}.")


def stickman_call(die1, die2):
    total = die1 + die2
    if total in (2, 3, 12):
        return f"{total} is Craps"
    if total in (4, 6, 8, 10):
        return f"{total} the Hardway" if die1 == die2 else f"{total} came Easy"
    return {5: "5 No Field", 7: "7", 9: "9 Center Field", 11: "11 Yo"}[total]


POINTS = (4, 5, 6, 8, 9, 10)


class DiceRoll:
    def __init__(self, die1, die2):
        check_face(die1)
        check_face(die2)
        if die1 < die2:
            die1, die2 = die2, die1
        self.die1 = die1
        self.die2 = die2

    def roll_value(self):
        return self.die1 + self.die2

    def is_valid_point(self):
        total = self.roll_value()
        return total if total in POINTS else 0

    def __eq__(self, comp):
        return isinstance(comp, DiceRoll) and self.die1 == comp.die1 and self.die2 == comp.die2

    def is_equal(self, comp):
        return self == comp

    def __str__(self):
        return stickman_call(self.die1, self.die2)

    def to_string(self):
        return str(self)

    @staticmethod
    def get_rolls(value, except_roll=None):
        totals = [value] if isinstance(value, int) else value
        rolls = []
        for total in totals:
            for high in (6, 5, 4, 3, 2, 1):
                if 1 <= total - high <= 6:
                    roll = DiceRoll(high, total - high)
                    if roll != except_roll and roll not in rolls:
                        rolls.append(roll)
        return rolls


@cache
def true_odds(point):
    check_number(point, POINTS)
    ways = 6 - abs(7 - point)
    return Fraction(6, ways)


def payout(amount, ratio):
    return amount * ratio.numerator // ratio.denominator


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
        self.name = name
        self.point_value = point_value
        self.resolves = resolves or []
        self.has_point = has_point
        self.use_game_point = use_game_point
        self.override_come_out = override_come_out
        self.is_lose = is_lose
        self.is_center = is_center
        self.has_vig = has_vig
        if point_marked is not None:
            self.point_marked = partial(point_marked, self)
        if evaluate_roll is not None:
            self.evaluate_roll = partial(evaluate_roll, self)

    def ratio_for(self, roll):
        for rolls, ratio in self.resolves:
            if roll in rolls:
                return ratio

    def evaluate_roll(self, table, player_bet, roll):
        ratio = self.ratio_for(roll)
        return None if ratio is None else player_bet.pay(table, ratio)

    def point_marked(self, point_value, resolves=None, point_resolves=None):
        if point_value == 0 or self.point_value == 0:
            self.point_value = point_value
        if point_resolves is not None and self.has_point and self.point_value != 0:
            self.resolves = point_resolves
        elif resolves is not None:
            self.resolves = resolves


@cache
def rolls_of(*totals):
    return tuple(DiceRoll.get_rolls(totals))


class OneRollBet(BaseBet):
    def __init__(self, pays, is_center=True):
        resolves = [(rolls_of(total), ratio) for total, ratio in pays.items()]
        resolves.append((rolls_of(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12), -1))
        super().__init__(
            name=type(self).__name__, resolves=resolves, override_come_out=True, is_center=is_center
        )


class FieldBet(OneRollBet):
    def __init__(self):
        super().__init__({2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 3}, is_center=False)


class StingyFieldBet(OneRollBet):
    def __init__(self):
        super().__init__({2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 2}, is_center=False)


class AcesStraightBet(OneRollBet):
    def __init__(self):
        super().__init__({2: 30})


class AceDeuceStraightBet(OneRollBet):
    def __init__(self):
        super().__init__({3: 15})


class YoStraightBet(OneRollBet):
    def __init__(self):
        super().__init__({11: 15})


class TwelveStraightBet(OneRollBet):
    def __init__(self):
        super().__init__({12: 30})


class AnyCrapsBet(OneRollBet):
    def __init__(self):
        super().__init__({2: 7, 3: 7, 12: 7})


class AnySevenBet(OneRollBet):
    def __init__(self):
        super().__init__({7: 4})


def split_pays(shares):
    straight = {2: 30, 3: 15, 11: 15, 12: 30}
    stake = len(shares)
    return {
        total: Fraction(shares.count(total) * (straight[total] + 1), stake) - 1 for total in shares
    }


class HiLoBet(OneRollBet):
    def __init__(self):
        super().__init__(split_pays([2, 12]))


class HiLoYoBet(OneRollBet):
    def __init__(self):
        super().__init__(split_pays([2, 11, 12]))


class CAndEBet(OneRollBet):
    def __init__(self):
        super().__init__({2: 3, 3: 3, 11: 7, 12: 3})


class HornBet(OneRollBet):
    def __init__(self):
        super().__init__(split_pays([2, 3, 11, 12]))


class HornHighAcesBet(OneRollBet):
    def __init__(self):
        super().__init__(split_pays([2, 2, 3, 11, 12]))


class HornHighAceDeuceBet(OneRollBet):
    def __init__(self):
        super().__init__(split_pays([2, 3, 3, 11, 12]))


class HornHighYoBet(OneRollBet):
    def __init__(self):
        super().__init__(split_pays([2, 3, 11, 11, 12]))


class HornHighTwelveBet(OneRollBet):
    def __init__(self):
        super().__init__(split_pays([2, 3, 11, 12, 12]))


class WorldBet(OneRollBet):
    def __init__(self):
        outer, inner = Fraction(26, 5), Fraction(11, 5)
        super().__init__({2: outer, 3: inner, 7: 0, 11: inner, 12: outer})


class NumberBet(BaseBet):
    def __init__(self, number, on_number, on_seven, **flags):
        resolves = [(rolls_of(number), on_number), (rolls_of(7), on_seven)]
        super().__init__(name=type(self).__name__, point_value=number, resolves=resolves, **flags)


class BigBet(NumberBet):
    def __init__(self, point_value):
        check_number(point_value, (6, 8))
        super().__init__(point_value, 1, -1, override_come_out=True)


class PlaceBet(NumberBet):
    def __init__(self, point_value):
        check_number(point_value, POINTS)
        if point_value in (4, 10):
            ratio = Fraction(9, 5)
        elif point_value in (5, 9):
            ratio = Fraction(7, 5)
        else:
            ratio = Fraction(7, 6)
        super().__init__(point_value, ratio, -1)


class BuyBet(NumberBet):
    def __init__(self, point_value):
        super().__init__(point_value, true_odds(point_value), -1, has_vig=True)


class LayBet(NumberBet):
    def __init__(self, point_value):
        ratio = 1 / true_odds(point_value)
        super().__init__(point_value, -1, ratio, override_come_out=True, is_lose=True, has_vig=True)


class HardwayBet(NumberBet):
    def __init__(self, point_value):
        check_number(point_value, (4, 6, 8, 10))
        super().__init__(point_value, -1, -1, is_center=True)
        pair = DiceRoll(point_value // 2, point_value // 2)
        # The first match counts, so the pair goes ahead of the rolls that lose.
        self.resolves = [([pair], 7 if point_value in (4, 10) else 9), *self.resolves]


def vig(chips):
    return max(1, chips // 20)


class ContractBet(BaseBet):
    def __init__(self, point_value, is_line, is_lose):
        check_number(point_value, (0, *POINTS))
        super().__init__(
            name=type(self).__name__,
            point_value=point_value,
            has_point=True,
            use_game_point=is_line,
            override_come_out=is_lose,
            is_lose=is_lose,
        )
        self.resolves = self.usual_resolves()

    def usual_resolves(self):
        win = -1 if self.is_lose else 1
        if self.point_value != 0:
            return [(rolls_of(self.point_value), win), (rolls_of(7), -win)]
        twelve = 0 if self.is_lose else -1
        return [(rolls_of(7, 11), win), (rolls_of(2, 3), -win), (rolls_of(12), twelve)]

    def point_marked(self, point_value, resolves=None, point_resolves=None):
        super().point_marked(point_value, resolves, point_resolves)
        if resolves is None and point_resolves is None:
            self.resolves = self.usual_resolves()


class PassLineBet(ContractBet):
    def __init__(self, point_value=0):
        super().__init__(point_value, is_line=True, is_lose=False)


class DontPassLineBet(ContractBet):
    def __init__(self, point_value=0):
        super().__init__(point_value, is_line=True, is_lose=True)


class ComeBet(ContractBet):
    def __init__(self, point_value=0):
        super().__init__(point_value, is_line=False, is_lose=False)


class DontComeBet(ContractBet):
    def __init__(self, point_value=0):
        super().__init__(point_value, is_line=False, is_lose=True)


def takes_odds(bet):
    return bet.has_point and bet.point_value != 0


def odds_ratio(bet):
    odds = true_odds(bet.point_value)
    return 1 / odds if bet.is_lose else odds


class Table:
    def __init__(
        self, low_limit=5, high_limit=10000, high_center=100, max_odds=-2, vig_on_bet=False
    ):
        if low_limit < 1 or high_limit < 1 or high_center < 1:
            raise ValueError("A table limit must be at least 1.")
        if max_odds < 0 and max_odds not in (-1, -2):
            raise ValueError("max_odds is a multiple from 0 up, -1 for full double, or -2.")
        self.low_limit = low_limit
        self.high_limit = high_limit
        self.high_center = high_center
        self.max_odds = max_odds
        self.vig_on_bet = vig_on_bet
        self.point_value = 0
        self.player_bets = []


class PlayerBet:
    def __init__(self, pid, bet, amount, odds_amount=0):
        for chips in (amount, odds_amount):
            if type(chips) is not int or chips < 0:
                raise ValueError(f"Chips come in whole numbers from 0 up, not {chips!r}.")
        self.pid = pid
        self.bet = bet
        self.amount = amount
        self.odds_amount = odds_amount
        self.pre_vig_amount = amount
        self.override = None

    def set_override(self, value):
        self.override = value

    def set_normal_action(self):
        self.override = None

    def is_on(self, table):
        if self.override is not None:
            return self.override
        return table.point_value != 0 or self.bet.override_come_out

    def pay(self, table, ratio):
        is_on = self.is_on(table)
        if not is_on and not self.bet.has_point:
            return 0
        chips = payout(self.amount, ratio)
        if self.bet.has_vig and not table.vig_on_bet and chips > 0:
            chips -= vig(chips if self.bet.is_lose else self.amount)
        if is_on and self.odds_amount:
            if ratio > 0:
                chips += payout(self.odds_amount, odds_ratio(self.bet))
            elif ratio == -1:
                chips -= self.odds_amount
        return chips


def action(bet, amount, odds_amount):
    if takes_odds(bet):
        return amount + (odds_amount * odds_ratio(bet) if bet.is_lose else odds_amount)
    if bet.is_lose and bet.point_value in POINTS:
        return amount * odds_ratio(bet)
    return amount


def check_minimum(table, bet, size):
    least = 1 if bet.is_center else table.low_limit
    if size < least:
        raise GameMinimumError(f"This bet needs an action of at least {least}, and has {size}.")


def check_maximum(table, player_bet, added):
    total = center = added
    for wager in table.player_bets:
        if wager.pid == player_bet.pid:
            size = action(wager.bet, wager.amount, wager.odds_amount)
            total += size
            if wager.bet.is_center:
                center += size
    if total > table.high_limit:
        raise GameMaximumError(f"One player's action may not pass {table.high_limit}.")
    if player_bet.bet.is_center and center > table.high_center:
        raise GameMaximumError(f"One player's center action may not pass {table.high_center}.")


FULL_DOUBLE = {4: 2, 5: 2, 6: Fraction(5, 2), 8: Fraction(5, 2), 9: 2, 10: 2}
THREE_FOUR_FIVE = {4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3}


def odds_multiple(table, bet):
    if not takes_odds(bet):
        return 0
    if table.max_odds == -2:
        multiple = THREE_FOUR_FIVE[bet.point_value]
    elif table.max_odds == -1:
        multiple = FULL_DOUBLE[bet.point_value]
    else:
        multiple = table.max_odds
    return multiple * true_odds(bet.point_value) if bet.is_lose else multiple


def fit_odds(table, bet, amount, odds_amount, can_press_main):
    multiple = odds_multiple(table, bet)
    excess = odds_amount - amount * multiple
    if excess <= 0:
        return amount, odds_amount
    if not can_press_main:
        raise GameOddsMaximumError(f"A bet of {amount} takes odds up to {amount * multiple // 1}.")
    if bet.is_lose and takes_odds(bet):
        raise GameBetNotAllowedError("A don't bet cannot be raised once it has its point.")
    moved = ceil(Fraction(excess) / (multiple + 1))
    return amount + moved, odds_amount - moved


def check_allowed(table, player_bet, is_press):
    bet = player_bet.bet
    is_come = bet.has_point and not bet.use_game_point
    if is_come and bet.point_value == 0 and table.point_value == 0:
        raise GameBetNotAllowedError("Come bets open once the table has a point.")
    if bet.is_lose and takes_odds(bet) and not (is_press and player_bet.amount == 0):
        raise GameBetNotAllowedError("A don't bet cannot be made or raised once it has its point.")
    rival = {FieldBet: StingyFieldBet, StingyFieldBet: FieldBet}.get(type(bet))
    for wager in table.player_bets:
        if type(wager.bet) is rival:
            raise GameBetNotAllowedError("The other kind of field bet is on the table.")


class BettingTable(Table):
    def find_bet(self, player_bet):
        bet = player_bet.bet
        point = self.point_value if bet.use_game_point else bet.point_value
        for wager in self.player_bets:
            other = wager.bet
            is_alike = type(other) is type(bet) and other.name == bet.name
            if is_alike and wager.pid == player_bet.pid and other.point_value == point:
                return wager

    def make_bet(self, player_bet, can_press_main=False):
        bet = player_bet.bet
        if bet.use_game_point and bet.point_value != self.point_value:
            bet.point_marked(0)  # A point that is set has to be cleared before it can change.
            bet.point_marked(self.point_value)
        match = self.find_bet(player_bet)
        check_allowed(self, player_bet, match is not None)

        amount, odds = player_bet.amount, player_bet.odds_amount
        old_action = vig_paid = 0
        if match is not None:
            amount += match.amount
            odds += match.odds_amount
            old_action = action(bet, match.amount, match.odds_amount)
            vig_paid = match.pre_vig_amount - match.amount
        check_minimum(self, bet, action(bet, amount, odds))
        amount, odds = fit_odds(self, bet, amount, odds, can_press_main)
        handed_over = amount + vig_paid
        if bet.has_vig and self.vig_on_bet:
            amount = handed_over - vig(action(bet, handed_over, odds))
        check_maximum(self, player_bet, action(bet, amount, odds) - old_action)

        # Nothing can be refused from here on, so now it is safe to change the table.
        if match is None:
            match = player_bet
            self.player_bets.append(match)
        match.amount, match.odds_amount, match.pre_vig_amount = amount, odds, handed_over
        return match


def next_point(point_value, total):
    if point_value == 0:
        return total if total in POINTS else 0
    return 0 if total in (7, point_value) else point_value


class Game(BettingTable):
    def roll_complete(self, roll, callback=None):
        if not any(wager.bet.use_game_point for wager in self.player_bets):
            if callback is not None:
                callback(None, 0)
            return
        for wager in list(self.player_bets):
            pay = wager.bet.evaluate_roll(self, wager, roll)
            if pay is not None:
                self.player_bets.remove(wager)
                if callback is not None:
                    callback(wager, pay)
        total = roll.roll_value()
        self.point_value = next_point(self.point_value, total)
        if total in POINTS:
            for wager in self.player_bets:
                if wager.bet.has_point and wager.bet.point_value == 0:
                    wager.bet.point_marked(total)


class HopBet(BaseBet):
    def __init__(self, die1, die2):
        hop = DiceRoll(die1, die2)
        every_roll = rolls_of(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)
        super().__init__(
            name=f"Hop {hop.die1}-{hop.die2}",
            resolves=[([hop], 30 if die1 == die2 else 15), (every_roll, -1)],
            override_come_out=True,
            is_center=True,
        )


class SmallBet(BaseBet):
    def __init__(self):
        super().__init__(name=type(self).__name__, override_come_out=True, is_center=True)
        self.to_come = {2, 3, 4, 5, 6}

    def evaluate_roll(self, table, player_bet, roll):
        if roll.roll_value() == 7:
            return player_bet.pay(table, -1)
        self.to_come.discard(roll.roll_value())
        return None if self.to_come else player_bet.pay(table, 34)


def my_bet():
    pairs = [DiceRoll(face, face) for face in range(1, 7)]
    return BaseBet(
        name="Any Pair",
        resolves=[(pairs, 4), (rolls_of(*range(2, 13)), -1)],
        override_come_out=True,
        is_center=True,
    )


def house_edge(bet):
    ratios = [bet.ratio_for(DiceRoll(a, b)) for a in range(1, 7) for b in range(1, 7)]
    decided = [each for each in ratios if each is not None]
    return -Fraction(sum(decided), len(decided))
