"""Synthetic: everything spelt out, with few shared parents, and with prints left in."""

# ruff: noqa: E711, E721

import fractions


class CrapsError(Exception):
    pass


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


POINTS = [4, 5, 6, 8, 9, 10]
ALL_TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]


def frac(top, bottom):
    return fractions.Fraction(top, bottom)


def check_face(face):
    if type(face) != int:
        raise DieValueError("not a number")
    elif face not in [1, 2, 3, 4, 5, 6]:
        raise DieValueError("out of range")


def check_number(number, allowed):
    for each in allowed:
        if each == number:
            return True
    raise BetInvalidPointError("bad number")


def stickman_call(die1, die2):
    total = die1 + die2
    text = str(total)
    if total == 2 or total == 3 or total == 12:
        text = text + " is Craps"
    elif total == 11:
        text = text + " Yo"
    elif total == 5:
        text = text + " No Field"
    elif total == 9:
        text = text + " Center Field"
    elif die1 == die2:
        text = text + " the Hardway"
    elif total != 7:
        text = text + " came Easy"
    return text


class DiceRoll:
    def __init__(self, die1, die2):
        check_face(die1)
        check_face(die2)
        self.die1 = max(die1, die2)
        self.die2 = min(die1, die2)

    def roll_value(self):
        return self.die1 + self.die2

    def is_valid_point(self):
        if self.roll_value() in POINTS:
            return self.roll_value()
        else:
            return 0

    def is_equal(self, comp):
        try:
            return [self.die1, self.die2] == [comp.die1, comp.die2]
        except AttributeError:
            return False

    def __eq__(self, comp):
        return self.is_equal(comp)

    def to_string(self):
        return stickman_call(self.die1, self.die2)

    def __str__(self):
        return self.to_string()

    @staticmethod
    def get_rolls(value, except_roll=None):
        if type(value) == int:
            value = [value]
        found = []
        for total in value:
            for first in range(6, 0, -1):
                for second in range(1, 7):
                    if first + second == total:
                        roll = DiceRoll(first, second)
                        if roll not in found and not roll.is_equal(except_roll):
                            found.append(roll)
        return found


def payout(amount, ratio):
    return int(amount * ratio)


def true_odds(point):
    if point == 4 or point == 10:
        return frac(2, 1)
    if point == 5 or point == 9:
        return frac(3, 2)
    if point == 6 or point == 8:
        return frac(6, 5)
    raise BetInvalidPointError("not a point")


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
        self.resolves = []
        if resolves != None:
            self.resolves = resolves
        self.has_point = has_point
        self.use_game_point = use_game_point
        self.override_come_out = override_come_out
        self.is_lose = is_lose
        self.is_center = is_center
        self.has_vig = has_vig
        self.own_marker = point_marked
        self.own_judge = evaluate_roll

    def ratio_for(self, roll):
        for pair in self.resolves:
            for other in pair[0]:
                if other.is_equal(roll):
                    return pair[1]
        return None

    def evaluate_roll(self, table, player_bet, roll):
        if self.own_judge != None:
            return self.own_judge(self, table, player_bet, roll)
        if self.ratio_for(roll) == None:
            return None
        return player_bet.pay(table, self.ratio_for(roll))

    def point_marked(self, point_value, resolves=None, point_resolves=None):
        if self.own_marker != None:
            return self.own_marker(self, point_value, resolves, point_resolves)
        if point_value == 0:
            self.point_value = 0
        elif self.point_value == 0:
            self.point_value = point_value
        if resolves != None:
            self.resolves = resolves
        if self.has_point and self.point_value > 0 and point_resolves != None:
            self.resolves = point_resolves


def rolls_of(*totals):
    return tuple(DiceRoll.get_rolls(list(totals)))


class OneRollBet(BaseBet):
    def __init__(self, pays, is_center=True):
        super().__init__()
        self.override_come_out = True
        self.is_center = is_center
        for total in ALL_TOTALS:
            if total in pays:
                self.resolves.append([rolls_of(total), pays[total]])
            else:
                self.resolves.append([rolls_of(total), -1])


class FieldBet(OneRollBet):
    def __init__(self, twelve=3):
        super().__init__({3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 2: 2, 12: twelve}, False)


class StingyFieldBet(FieldBet):
    def __init__(self):
        super().__init__(2)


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


class HiLoBet(OneRollBet):
    def __init__(self):
        super().__init__({2: frac(29, 2), 12: frac(29, 2)})


class HiLoYoBet(OneRollBet):
    def __init__(self):
        super().__init__({2: frac(28, 3), 11: frac(13, 3), 12: frac(28, 3)})


class CAndEBet(OneRollBet):
    def __init__(self):
        super().__init__({2: 3, 3: 3, 11: 7, 12: 3})


class HornBet(OneRollBet):
    def __init__(self):
        super().__init__({2: frac(27, 4), 3: 3, 11: 3, 12: frac(27, 4)})


class HornHighAcesBet(OneRollBet):
    def __init__(self):
        super().__init__({2: frac(57, 5), 3: frac(11, 5), 11: frac(11, 5), 12: frac(26, 5)})


class HornHighAceDeuceBet(OneRollBet):
    def __init__(self):
        super().__init__({2: frac(26, 5), 3: frac(27, 5), 11: frac(11, 5), 12: frac(26, 5)})


class HornHighYoBet(OneRollBet):
    def __init__(self):
        super().__init__({2: frac(26, 5), 3: frac(11, 5), 11: frac(27, 5), 12: frac(26, 5)})


class HornHighTwelveBet(OneRollBet):
    def __init__(self):
        super().__init__({2: frac(26, 5), 3: frac(11, 5), 11: frac(11, 5), 12: frac(57, 5)})


class WorldBet(OneRollBet):
    def __init__(self):
        super().__init__({2: frac(26, 5), 3: frac(11, 5), 7: 0, 11: frac(11, 5), 12: frac(26, 5)})


class BigBet(BaseBet):
    def __init__(self, n):
        check_number(n, [6, 8])
        super().__init__("Big", n, [(rolls_of(n), 1), (rolls_of(7), -1)], override_come_out=True)


class PlaceBet(BaseBet):
    def __init__(self, n):
        check_number(n, POINTS)
        ratios = {4: frac(9, 5), 5: frac(7, 5), 6: frac(7, 6)}
        super().__init__("Place", n, [(rolls_of(7), -1), (rolls_of(n), ratios[min(n, 14 - n)])])


class BuyBet(BaseBet):
    def __init__(self, n):
        super().__init__("Buy", n, [(rolls_of(n), true_odds(n)), (rolls_of(7), -1)], has_vig=True)


class LayBet(BaseBet):
    def __init__(self, n):
        odds = true_odds(n)
        super().__init__("Lay", n, has_vig=True, is_lose=True, override_come_out=True)
        self.resolves = [(rolls_of(7), frac(odds.denominator, odds.numerator)), (rolls_of(n), -1)]


class HardwayBet(BaseBet):
    def __init__(self, n):
        check_number(n, [4, 6, 8, 10])
        hard = DiceRoll(int(n / 2), int(n / 2))
        ratio = 7
        if n == 6 or n == 8:
            ratio = 9
        losers = DiceRoll.get_rolls([n, 7], hard)
        super().__init__("Hard", n, [(losers, -1), ([hard], ratio)], is_center=True)


def vig(chips):
    if chips < 20:
        return 1
    return int(chips / 20)


def contract_list(point, dont):
    if point == 0 and dont:
        return [(rolls_of(2, 3), 1), (rolls_of(12), 0), (rolls_of(7, 11), -1)]
    if point == 0:
        return [(rolls_of(7, 11), 1), (rolls_of(2, 3, 12), -1)]
    if dont:
        return [(rolls_of(7), 1), (rolls_of(point), -1)]
    return [(rolls_of(point), 1), (rolls_of(7), -1)]


class PassLineBet(BaseBet):
    def __init__(self, point_value=0, line=True, dont=False):
        if point_value != 0:
            check_number(point_value, POINTS)
        super().__init__("Contract", 0, None, True, line, dont, dont)
        self.point_marked(point_value)

    def point_marked(self, point_value, resolves=None, point_resolves=None):
        BaseBet.point_marked(self, point_value)
        self.resolves = contract_list(self.point_value, self.is_lose)
        BaseBet.point_marked(self, point_value, resolves, point_resolves)


class DontPassLineBet(PassLineBet):
    def __init__(self, point_value=0):
        super().__init__(point_value, True, True)


class ComeBet(PassLineBet):
    def __init__(self, point_value=0):
        super().__init__(point_value, False, False)


class DontComeBet(PassLineBet):
    def __init__(self, point_value=0):
        super().__init__(point_value, False, True)


def takes_odds(bet):
    if bet.has_point == True and bet.point_value > 0:
        return True
    return False


def odds_ratio(bet):
    if bet.is_lose == False:
        return true_odds(bet.point_value)
    return frac(1, true_odds(bet.point_value))


class Table:
    def __init__(
        self, low_limit=5, high_limit=10000, high_center=100, max_odds=-2, vig_on_bet=False
    ):
        self.player_bets = list()
        self.point_value = 0
        self.low_limit, self.high_limit, self.high_center = low_limit, high_limit, high_center
        self.max_odds, self.vig_on_bet = max_odds, vig_on_bet
        for value in [low_limit, high_limit, high_center]:
            if value < 1:
                raise ValueError("bad setting")
        if max_odds < 0 and max_odds != -1 and max_odds != -2:
            raise ValueError("bad odds")


class PlayerBet:
    def __init__(self, pid, bet, amount, odds_amount=0):
        if type(amount) != int or type(odds_amount) != int:
            raise ValueError("not whole")
        if amount < 0 or odds_amount < 0:
            raise ValueError("negative")
        self.pid, self.bet, self.amount, self.odds_amount = pid, bet, amount, odds_amount
        self.pre_vig_amount = amount
        self.set_normal_action()

    def set_override(self, value):
        self.override = value

    def set_normal_action(self):
        self.override = None

    def is_on(self, table):
        if self.override == True:
            return True
        if self.override == False:
            return False
        if table.point_value > 0:
            return True
        return self.bet.override_come_out

    def pay(self, table, ratio):
        odds = self.odds_amount
        if self.is_on(table) == False:
            odds = 0
            if self.bet.has_point == False:
                return 0
        if ratio == 0:
            return 0
        if ratio < 0:
            return -self.amount - odds
        won = payout(self.amount, ratio)
        if won > 0 and self.bet.has_vig and table.vig_on_bet == False:
            if self.bet.is_lose:
                won = won - vig(won)
            else:
                won = won - vig(self.amount)
        if odds > 0:
            won = won + payout(odds, odds_ratio(self.bet))
        return won


def action(bet, amount, odds_amount):
    size = amount
    if takes_odds(bet) and bet.is_lose:
        size += odds_amount * odds_ratio(bet)
    elif takes_odds(bet):
        size += odds_amount
    elif bet.point_value in POINTS and bet.is_lose:
        size *= odds_ratio(bet)
    return size


def check_minimum(table, bet, size):
    if bet.is_center and size >= 1:
        return "ok"
    if size >= table.low_limit:
        return "ok"
    raise GameMinimumError("too small: 1 in the center, else", table.low_limit)


def check_maximum(table, player_bet, added):
    middle = 0
    rest = 0
    for w in table.player_bets:
        if w.pid != player_bet.pid:
            continue
        if w.bet.is_center:
            middle += action(w.bet, w.amount, w.odds_amount)
        else:
            rest += action(w.bet, w.amount, w.odds_amount)
    if (
        middle + rest + added > table.high_limit
        or player_bet.bet.is_center
        and middle + added > table.high_center
    ):
        raise GameMaximumError("too big")


def odds_multiple(table, bet):
    m = 0
    if takes_odds(bet):
        m = table.max_odds
        if m == -2:
            m = 6 / true_odds(bet.point_value)
        elif m == -1 and bet.point_value in [6, 8]:
            m = frac(5, 2)
        elif m == -1:
            m = 2
        if bet.is_lose:
            m = m / odds_ratio(bet)
    return m


def fit_odds(table, bet, amount, odds_amount, can_press_main):
    m = odds_multiple(table, bet)
    if odds_amount > amount * m:
        if can_press_main:
            if takes_odds(bet) and bet.is_lose:
                raise GameBetNotAllowedError("no")
            chips = amount + odds_amount
            amount = -(-chips // (m + 1))
            odds_amount = chips - amount
        else:
            raise GameOddsMaximumError("too much odds")
    return amount, odds_amount


def check_allowed(table, player_bet, is_press):
    bet = player_bet.bet
    if bet.has_point:
        if bet.point_value == 0:
            if bet.use_game_point == False and table.point_value == 0:
                raise GameBetNotAllowedError("too early")
        elif bet.is_lose:
            if is_press == False or player_bet.amount > 0:
                raise GameBetNotAllowedError("too late")
    for w in table.player_bets:
        if type(bet) == FieldBet and type(w.bet) == StingyFieldBet:
            raise GameBetNotAllowedError("wrong field")
        if type(bet) == StingyFieldBet and type(w.bet) == FieldBet:
            raise GameBetNotAllowedError("wrong field")


class BettingTable(Table):
    def find_bet(self, player_bet):
        for i in range(len(self.player_bets)):
            w = self.player_bets[i]
            if (
                w.pid == player_bet.pid
                and type(w.bet) == type(player_bet.bet)
                and w.bet.name == player_bet.bet.name
            ):
                if w.bet.use_game_point or w.bet.point_value == player_bet.bet.point_value:
                    return w
        return None

    def make_bet(self, player_bet, can_press_main=False):
        bet = player_bet.bet
        if bet.use_game_point:
            bet.point_marked(0)
            bet.point_marked(self.point_value)
        old = self.find_bet(player_bet)
        if old == None:
            check_allowed(self, player_bet, False)
            before = [0, 0, 0]
        else:
            check_allowed(self, player_bet, True)
            before = [old.amount, old.odds_amount, old.pre_vig_amount]
        amount = before[0] + player_bet.amount
        odds = before[1] + player_bet.odds_amount
        print("betting", amount, odds)
        check_minimum(self, bet, action(bet, amount, odds))
        amount, odds = fit_odds(self, bet, amount, odds, can_press_main)
        given = amount + before[2] - before[0]
        if self.vig_on_bet and bet.has_vig:
            amount = given - vig(action(bet, given, 0))
        check_maximum(
            self, player_bet, action(bet, amount, odds) - action(bet, before[0], before[1])
        )
        if old == None:
            self.player_bets.append(player_bet)
            old = player_bet
        old.amount = amount
        old.odds_amount = odds
        old.pre_vig_amount = given
        return old


def next_point(point_value, total):
    if total == 7 or total == point_value:
        return 0
    elif point_value == 0 and total in POINTS:
        return total
    else:
        return point_value


class Game(BettingTable):
    def roll_complete(self, roll, callback=None):
        lines = 0
        for w in self.player_bets:
            if w.bet.use_game_point:
                lines = lines + 1
        if lines == 0:
            if callback:
                callback(None, 0)
        else:
            i = 0
            while i < len(self.player_bets):
                w = self.player_bets[i]
                pay = w.bet.evaluate_roll(self, w, roll)
                if pay == None:
                    i = i + 1
                else:
                    del self.player_bets[i]
                    if callback:
                        callback(w, pay)
            self.point_value = next_point(self.point_value, roll.roll_value())
            for w in self.player_bets:
                if roll.is_valid_point() > 0 and w.bet.has_point:
                    w.bet.point_marked(roll.roll_value())


class HopBet(BaseBet):
    def __init__(self, die1, die2):
        mine = DiceRoll(die1, die2)
        ratio = 15
        if die1 == die2:
            ratio = 30
        name = "Hop " + str(mine.die1) + "-" + str(mine.die2)
        others = DiceRoll.get_rolls(ALL_TOTALS, mine)
        super().__init__(
            name, 0, [(others, -1), ([mine], ratio)], override_come_out=True, is_center=True
        )


class SmallBet(BaseBet):
    def __init__(self):
        super().__init__("Small", override_come_out=True, is_center=True)
        self.seen = []

    def evaluate_roll(self, table, player_bet, roll):
        total = roll.roll_value()
        if total < 7 and total not in self.seen:
            self.seen.append(total)
        if len(self.seen) == 5:
            return player_bet.pay(table, 34)
        if total == 7:
            return player_bet.pay(table, -1)
