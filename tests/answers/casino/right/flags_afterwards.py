"""Written from the lessons alone. Its bets set their flags afterwards, and it loops by hand."""
# ruff: noqa: E711, E721

import types
from fractions import Fraction
from functools import cache

POINTS = (4, 5, 6, 8, 9, 10)


class CrapsError(Exception):
    def __init__(self, why="The dealer says no."):
        super().__init__(why)
        self.why = why


class DieValueError(CrapsError):
    pass


class BetInvalidPointError(CrapsError):
    pass


class GameBetNotAllowedError(CrapsError):
    pass


class GameMinimumError(CrapsError):
    pass


class GameMaximumError(CrapsError):
    pass


class GameOddsMaximumError(CrapsError):
    pass


def check_face(value):
    if isinstance(value, bool) or not isinstance(value, int):
        raise DieValueError()
    if value < 1 or value > 6:
        raise DieValueError()


def check_number(n, choices):
    for choice in choices:
        if choice == n:
            return
    raise BetInvalidPointError


def stickman_call(a, b):
    names = [
        "is Craps",
        "is Craps",
        "",
        "No Field",
        "",
        "",
        "",
        "Center Field",
        "",
        "Yo",
        "is Craps",
    ]
    name = names[a + b - 2]
    if a + b in [4, 6, 8, 10]:
        name = ["came Easy", "the Hardway"][a == b]
    return (str(a + b) + " " + name).strip()


class DiceRoll:
    def __init__(self, a, b):
        for face in [a, b]:
            check_face(face)
        if a < b:
            a, b = b, a
        self.die1 = a
        self.die2 = b
        self.total = a + b

    def roll_value(self):
        return self.total

    def is_valid_point(self):
        if self.total in POINTS:
            return self.total
        return 0

    def is_equal(self, other):
        if type(other) != DiceRoll:
            return False
        return [self.die1, self.die2] == [other.die1, other.die2]

    def __eq__(self, other):
        return self.is_equal(other)

    def to_string(self):
        return stickman_call(self.die1, self.die2)

    def __str__(self):
        return self.to_string()

    @staticmethod
    def get_rolls(value, except_roll=None):
        if type(value) == int:
            return DiceRoll.get_rolls([value], except_roll)
        found = []
        for total in value:
            for high in [6, 5, 4, 3, 2, 1]:
                for low in range(1, high + 1):
                    if high + low == total and DiceRoll(high, low) not in found + [except_roll]:
                        found.append(DiceRoll(high, low))
        return found


def payout(chips, price):
    return chips * price.numerator // price.denominator


@cache
def true_odds(number):
    if number == 4 or number == 10:
        return Fraction(2)
    if number == 5 or number == 9:
        return Fraction(3, 2)
    if number == 6 or number == 8:
        return Fraction(6, 5)
    raise BetInvalidPointError(f"{number} is not a point")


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
        self.resolves = [] if resolves == None else resolves
        self.has_point = has_point
        self.use_game_point = use_game_point
        self.override_come_out = override_come_out
        self.is_lose = is_lose
        self.is_center = is_center
        self.has_vig = has_vig
        if point_marked != None:
            self.point_marked = types.MethodType(point_marked, self)
        if evaluate_roll != None:
            self.evaluate_roll = lambda table, wager, roll: evaluate_roll(self, table, wager, roll)

    def ratio_for(self, throw):
        answer = None
        for pair in reversed(self.resolves):
            for listed in pair[0]:
                if listed.is_equal(throw):
                    answer = pair[1]
        return answer

    def evaluate_roll(self, table, wager, throw):
        if self.ratio_for(throw) == None:
            return None
        return wager.pay(table, self.ratio_for(throw))

    def point_marked(self, point_value, resolves=None, point_resolves=None):
        if point_value * self.point_value == 0:
            self.point_value = point_value
        if resolves != None:
            self.resolves = resolves
        if self.has_point and self.point_value > 0 and point_resolves != None:
            self.resolves = point_resolves


@cache
def rolls_of(*numbers):
    return tuple(DiceRoll.get_rolls(list(numbers)))


class OneRollBet(BaseBet):
    def __init__(self, pays, is_center=True):
        BaseBet.__init__(self)
        for total in pays:
            self.resolves.append((DiceRoll.get_rolls(total), pays[total]))
        self.resolves.append((rolls_of(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12), -1))
        self.override_come_out = True
        self.is_center = is_center


class FieldBet(OneRollBet):
    def __init__(self):
        OneRollBet.__init__(
            self,
            {
                2: Fraction("2"),
                3: Fraction("1"),
                4: Fraction("1"),
                9: Fraction("1"),
                10: Fraction("1"),
                11: Fraction("1"),
                12: Fraction("3"),
            },
            is_center=False,
        )


class StingyFieldBet(OneRollBet):
    def __init__(self):
        OneRollBet.__init__(
            self,
            {
                2: Fraction("2"),
                3: Fraction("1"),
                4: Fraction("1"),
                9: Fraction("1"),
                10: Fraction("1"),
                11: Fraction("1"),
                12: Fraction("2"),
            },
            is_center=False,
        )


class AcesStraightBet(OneRollBet):
    def __init__(self):
        OneRollBet.__init__(self, {2: Fraction("30")})


class AceDeuceStraightBet(OneRollBet):
    def __init__(self):
        OneRollBet.__init__(self, {3: Fraction("15")})


class YoStraightBet(OneRollBet):
    def __init__(self):
        OneRollBet.__init__(self, {11: Fraction("15")})


class TwelveStraightBet(OneRollBet):
    def __init__(self):
        OneRollBet.__init__(self, {12: Fraction("30")})


class AnyCrapsBet(OneRollBet):
    def __init__(self):
        OneRollBet.__init__(self, {2: Fraction("7"), 3: Fraction("7"), 12: Fraction("7")})


class AnySevenBet(OneRollBet):
    def __init__(self):
        OneRollBet.__init__(self, {7: Fraction("4")})


class HiLoBet(OneRollBet):
    def __init__(self):
        OneRollBet.__init__(self, {2: Fraction("29/2"), 12: Fraction("29/2")})


class HiLoYoBet(OneRollBet):
    def __init__(self):
        OneRollBet.__init__(self, {2: Fraction("28/3"), 11: Fraction("13/3"), 12: Fraction("28/3")})


class CAndEBet(OneRollBet):
    def __init__(self):
        OneRollBet.__init__(
            self, {2: Fraction("3"), 3: Fraction("3"), 11: Fraction("7"), 12: Fraction("3")}
        )


class HornBet(OneRollBet):
    def __init__(self):
        OneRollBet.__init__(
            self, {2: Fraction("27/4"), 3: Fraction("3"), 11: Fraction("3"), 12: Fraction("27/4")}
        )


class HornHighAcesBet(OneRollBet):
    def __init__(self):
        OneRollBet.__init__(
            self,
            {2: Fraction("57/5"), 3: Fraction("11/5"), 11: Fraction("11/5"), 12: Fraction("26/5")},
        )


class HornHighAceDeuceBet(OneRollBet):
    def __init__(self):
        OneRollBet.__init__(
            self,
            {2: Fraction("26/5"), 3: Fraction("27/5"), 11: Fraction("11/5"), 12: Fraction("26/5")},
        )


class HornHighYoBet(OneRollBet):
    def __init__(self):
        OneRollBet.__init__(
            self,
            {2: Fraction("26/5"), 3: Fraction("11/5"), 11: Fraction("27/5"), 12: Fraction("26/5")},
        )


class HornHighTwelveBet(OneRollBet):
    def __init__(self):
        OneRollBet.__init__(
            self,
            {2: Fraction("26/5"), 3: Fraction("11/5"), 11: Fraction("11/5"), 12: Fraction("57/5")},
        )


class WorldBet(OneRollBet):
    def __init__(self):
        OneRollBet.__init__(
            self,
            {
                2: Fraction("26/5"),
                3: Fraction("11/5"),
                7: Fraction("0"),
                11: Fraction("11/5"),
                12: Fraction("26/5"),
            },
        )


class BigBet(BaseBet):
    def __init__(self, n):
        check_number(n, [6, 8])
        BaseBet.__init__(self, "Big", n, [(rolls_of(7), -1), (rolls_of(n), 1)])
        self.override_come_out = True


class PlaceBet(BaseBet):
    def __init__(self, n):
        check_number(n, POINTS)
        price = Fraction(9 if n in [4, 10] else 7, 6 if n in [6, 8] else 5)
        BaseBet.__init__(self, "Place", n, [(rolls_of(7), -1), (rolls_of(n), price)])


class BuyBet(PlaceBet):
    def __init__(self, n):
        PlaceBet.__init__(self, n)
        self.resolves[1] = (rolls_of(n), true_odds(n))
        self.has_vig = True


class LayBet(BuyBet):
    def __init__(self, n):
        BuyBet.__init__(self, n)
        self.resolves = [(rolls_of(7), 1 / true_odds(n)), (rolls_of(n), -1)]
        self.is_lose = self.override_come_out = True


class HardwayBet(BaseBet):
    def __init__(self, n):
        check_number(n, [4, 6, 8, 10])
        BaseBet.__init__(self, "Hard", n)
        self.resolves += [
            ([DiceRoll(n // 2, n // 2)], 7 if n in [4, 10] else 9),
            (rolls_of(n, 7), -1),
        ]
        self.is_center = True


def vig(size):
    owed = 1
    while (owed + 1) * 20 <= size:
        owed += 1
    return owed


class PassLineBet(BaseBet):
    def __init__(self, point_value=0):
        if point_value != 0:
            check_number(point_value, POINTS)
        BaseBet.__init__(self, "Contract", point_value)
        self.has_point = self.use_game_point = True
        self.resolves = self.rules()

    def rules(self):
        if self.point_value == 0:
            return [(rolls_of(7, 11), 1), (rolls_of(2, 3, 12), -1)]
        return [(rolls_of(self.point_value), 1), (rolls_of(7), -1)]

    def point_marked(self, point_value, resolves=None, point_resolves=None):
        if resolves != None or point_resolves != None:
            BaseBet.point_marked(self, point_value, resolves, point_resolves)
        else:
            BaseBet.point_marked(self, point_value)
            self.resolves = self.rules()


class DontPassLineBet(PassLineBet):
    def __init__(self, point_value=0):
        PassLineBet.__init__(self, point_value)
        self.is_lose = self.override_come_out = True

    def rules(self):
        turned = [(rolls, -price) for rolls, price in PassLineBet.rules(self)]
        return turned if self.point_value else [(rolls_of(12), 0)] + turned


class ComeBet(PassLineBet):
    def __init__(self, point_value=0):
        PassLineBet.__init__(self, point_value)
        self.use_game_point = False


class DontComeBet(DontPassLineBet):
    def __init__(self, point_value=0):
        DontPassLineBet.__init__(self, point_value)
        self.use_game_point = False


def takes_odds(b):
    if b.has_point and b.point_value in POINTS:
        return True
    return False


def odds_ratio(b):
    fair = true_odds(b.point_value)
    if b.is_lose:
        return Fraction(fair.denominator, fair.numerator)
    return fair


class Table:
    def __init__(
        self, low_limit=5, high_limit=10000, high_center=100, max_odds=-2, vig_on_bet=False
    ):
        if low_limit < 1 or high_limit < 1 or high_center < 1 or max_odds < -2:
            raise ValueError
        self.low_limit = low_limit
        self.high_limit = high_limit
        self.high_center = high_center
        self.max_odds = max_odds
        self.vig_on_bet = vig_on_bet
        self.point_value = 0
        self.player_bets = list()


class PlayerBet:
    def __init__(self, pid, bet, amount, odds_amount=0):
        if type(amount) != int or type(odds_amount) != int or min(amount, odds_amount) < 0:
            raise ValueError
        self.pid = pid
        self.bet = bet
        self.amount = self.pre_vig_amount = amount
        self.odds_amount = odds_amount
        self.set_normal_action()

    def set_override(self, on):
        self.override = on

    def set_normal_action(self):
        self.override = None

    def is_on(self, t):
        if self.override in [True, False]:
            return self.override
        if t.point_value or self.bet.override_come_out:
            return True
        return False

    def pay(self, t, price):
        if not self.is_on(t) and not self.bet.has_point:
            return 0
        won = payout(self.amount, price)
        if self.bet.has_vig and t.vig_on_bet == False and won > 0:
            if self.bet.is_lose:
                won = won - vig(won)
            else:
                won = won - vig(self.amount)
        if self.is_on(t) and self.odds_amount > 0:
            if price > 0:
                won = won + payout(self.odds_amount, odds_ratio(self.bet))
            if price < 0:
                won = won - self.odds_amount
        return won


def action(b, flat, odds):
    size = Fraction(flat)
    if takes_odds(b):
        size += odds * odds_ratio(b) if b.is_lose else odds
    elif b.is_lose and b.point_value in POINTS:
        size *= odds_ratio(b)
    return size


def check_minimum(t, b, size):
    if b.is_center and size < 1:
        raise GameMinimumError("The minimum in the center is one chip.")
    if not b.is_center and size < t.low_limit:
        raise GameMinimumError("Bet at least " + str(t.low_limit) + ".")


def check_maximum(t, wager, more):
    room = t.high_limit
    center_room = t.high_center
    for up in t.player_bets:
        if up.pid == wager.pid:
            room -= action(up.bet, up.amount, up.odds_amount)
            if up.bet.is_center:
                center_room -= action(up.bet, up.amount, up.odds_amount)
    if more > room or wager.bet.is_center and more > center_room:
        raise GameMaximumError


FULL_DOUBLE = {4: 2, 5: 2, 6: Fraction(5, 2), 8: Fraction(5, 2), 9: 2, 10: 2}
THREE_FOUR_FIVE = {4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3}


def odds_multiple(t, b):
    times = 0
    if takes_odds(b):
        times = t.max_odds
        if times < 0:
            times = [THREE_FOUR_FIVE, FULL_DOUBLE][times][b.point_value]
        if b.is_lose:
            times = times / odds_ratio(b)
    return times


def fit_odds(t, b, flat, odds, may_move):
    while odds > flat * odds_multiple(t, b):
        if not may_move:
            raise GameOddsMaximumError
        if b.is_lose and takes_odds(b):
            raise GameBetNotAllowedError
        flat += 1
        odds -= 1
    return flat, odds


def check_allowed(t, wager, pressing):
    b = wager.bet
    if b.has_point and not b.use_game_point and b.point_value + t.point_value == 0:
        raise GameBetNotAllowedError("Too early")
    if b.is_lose and takes_odds(b):
        if wager.amount > 0 or not pressing:
            raise GameBetNotAllowedError("Too late")
    for up in t.player_bets:
        if {type(up.bet), type(b)} == {FieldBet, StingyFieldBet}:
            raise GameBetNotAllowedError("Wrong field")


class BettingTable(Table):
    def find_bet(self, wager):
        point = wager.bet.point_value
        if wager.bet.use_game_point:
            point = self.point_value
        same = [
            up
            for up in self.player_bets
            if up.pid == wager.pid and up.bet.__class__ == wager.bet.__class__
        ]
        same = [up for up in same if up.bet.name == wager.bet.name and up.bet.point_value == point]
        return same[0] if same else None

    def make_bet(self, wager, can_press_main=False):
        if wager.bet.use_game_point and wager.bet.point_value != self.point_value:
            wager.bet.point_marked(0)
            wager.bet.point_marked(self.point_value)
        up = self.find_bet(wager)
        flat, odds, before, paid = wager.amount, wager.odds_amount, 0, 0
        if up != None:
            flat += up.amount
            odds += up.odds_amount
            before = action(up.bet, up.amount, up.odds_amount)
            paid = up.pre_vig_amount - up.amount
        check_allowed(self, wager, up != None)
        check_minimum(self, wager.bet, action(wager.bet, flat, odds))
        flat, odds = fit_odds(self, wager.bet, flat, odds, can_press_main)
        charged = wager.bet.has_vig and self.vig_on_bet
        if charged:
            handed = flat + paid
            flat = handed - vig(action(wager.bet, handed, odds))
        check_maximum(self, wager, action(wager.bet, flat, odds) - before)
        if up == None:
            up = wager
            self.player_bets.append(up)
        up.amount = flat
        up.odds_amount = odds
        if charged:
            up.pre_vig_amount = handed
        return up


def next_point(puck, total):
    if puck == 0 and total in POINTS:
        puck = total
    elif total == 7 or total == puck:
        puck = 0
    return puck


class Game(BettingTable):
    def roll_complete(self, throw, callback=None):
        lines = [up for up in self.player_bets if up.bet.use_game_point]
        if len(lines) == 0:
            if callback:
                callback(None, 0)
            return
        i = 0
        while i < len(self.player_bets):
            up = self.player_bets[i]
            won = up.bet.evaluate_roll(self, up, throw)
            if won == None:
                i += 1
            else:
                del self.player_bets[i]
                if callback:
                    callback(up, won)
        self.point_value = next_point(self.point_value, throw.roll_value())
        if throw.is_valid_point() > 0:
            for up in self.player_bets:
                if up.bet.has_point and not takes_odds(up.bet):
                    up.bet.point_marked(throw.roll_value())


class HopBet(BaseBet):
    def __init__(self, a, b):
        BaseBet.__init__(self)
        self.resolves.append(([DiceRoll(a, b)], 15 + 15 * (a == b)))
        self.resolves.append((DiceRoll.get_rolls(list(range(2, 13)), DiceRoll(a, b)), -1))
        self.name = "Hop " + str(max(a, b)) + "-" + str(min(a, b))
        self.is_center = self.override_come_out = True


class SmallBet(BaseBet):
    def __init__(self):
        BaseBet.__init__(self, resolves=[(rolls_of(7), -1)], is_center=True, override_come_out=True)
        self.left = [2, 3, 4, 5, 6]

    def evaluate_roll(self, t, wager, throw):
        self.left = [total for total in self.left if total != throw.roll_value()]
        if self.left == []:
            return wager.pay(t, 34)
        return BaseBet.evaluate_roll(self, t, wager, throw)


def my_bet():
    bet = OneRollBet({5: 3, 9: 3})
    bet.name = "Five or nine"
    return bet


def house_edge(b):
    lost = Fraction(0)
    decided = 0
    for i in range(36):
        price = b.ratio_for(DiceRoll(i // 6 + 1, i % 6 + 1))
        if price != None:
            lost -= price
            decided += 1
    return lost / decided


def line_edge(kind):
    edge = Fraction(0)
    for total in range(2, 13):
        chance = Fraction(6 - abs(7 - total), 36)
        if total in POINTS:
            edge += chance * house_edge(kind(total))
        else:
            edge -= chance * kind().ratio_for(rolls_of(total)[0])
    return edge


def six_and_eight(me):
    if me.point == 0:
        return
    if me.find(PlaceBet(8)) == None:
        me.bet(PlaceBet(8), 12)
    if me.find(PlaceBet(6)) == None:
        me.bet(PlaceBet(6), 12)
