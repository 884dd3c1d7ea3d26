"""Written from the lessons alone. It guards what it can, and names each bet for the player."""

import fractions
import functools
import math

Fraction = fractions.Fraction
POINTS = (4, 5, 6, 8, 9, 10)
FLAGS = ("has_point", "use_game_point", "override_come_out", "is_lose", "is_center", "has_vig")


class CrapsError(Exception):
    """The rules do not allow this."""


class DieValueError(CrapsError):
    """A refusal."""


class BetInvalidPointError(CrapsError):
    """A refusal."""


class GameBetNotAllowedError(CrapsError):
    """A refusal."""


class GameMinimumError(CrapsError):
    """A refusal."""


class GameMaximumError(CrapsError):
    """A refusal."""


class GameOddsMaximumError(CrapsError):
    """A refusal."""


def check_face(face):
    if repr(face) not in ("1", "2", "3", "4", "5", "6"):
        raise DieValueError(f"No die shows {face!r}.")


def check_number(number, allowed):
    if number not in set(allowed):
        raise BetInvalidPointError(f"Choose one of {sorted(allowed)}.")


def stickman_call(die1, die2):
    check_face(die1)
    check_face(die2)
    total = die1 + die2
    if total == 7:
        return "7"
    if total % 2 == 0 and 2 < total < 12:
        return "%d %s" % (total, "the Hardway" if die1 == die2 else "came Easy")
    return "%d %s" % (total, {5: "No Field", 9: "Center Field", 11: "Yo"}.get(total, "is Craps"))


class DiceRoll:
    def __init__(self, die1, die2):
        check_face(die1)
        check_face(die2)
        self._faces = (max(die1, die2), min(die1, die2))

    die1 = property(lambda self: self._faces[0])
    die2 = property(lambda self: self._faces[1])

    def roll_value(self):
        return sum(self._faces)

    def is_valid_point(self):
        return next((point for point in POINTS if point == self.roll_value()), 0)

    def __eq__(self, comp):
        return isinstance(comp, DiceRoll) and self._faces == comp._faces

    def __hash__(self):
        return hash(self._faces)

    def __repr__(self):
        return "DiceRoll(%d, %d)" % self._faces

    def __str__(self):
        return stickman_call(*self._faces)

    def is_equal(self, comp):
        return self.__eq__(comp)

    def to_string(self):
        return f"{self}"

    @staticmethod
    def get_rolls(value, except_roll=None):
        rolls = []
        for total in dict.fromkeys(value if isinstance(value, (list, tuple)) else (value,)):
            high = min(6, total - 1)
            while high >= total - high and high >= 1:
                rolls.append(DiceRoll(high, total - high))
                high -= 1
        if except_roll in rolls:
            rolls.remove(except_roll)
        return rolls


def payout(amount, ratio):
    return Fraction(amount) * ratio // 1


def ways(total):
    return sum(1 if roll.die1 == roll.die2 else 2 for roll in DiceRoll.get_rolls(total))


@functools.cache
def true_odds(point):
    check_number(point, POINTS)
    return Fraction(ways(7), ways(point))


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
        given = locals()
        for key in ("name", "point_value", *FLAGS):
            setattr(self, key, given[key])
        self.resolves = resolves if resolves is not None else []
        self._marker, self._judge = point_marked, evaluate_roll

    def __repr__(self):
        return f"<{self.name}>"

    def ratio_for(self, roll):
        ratios = [ratio for rolls, ratio in self.resolves if roll in rolls]
        return ratios[0] if ratios else None

    def evaluate_roll(self, table, player_bet, roll):
        if self._judge is not None:
            return self._judge(self, table, player_bet, roll)
        ratio = self.ratio_for(roll)
        return None if ratio is None else player_bet.pay(table=table, ratio=ratio)

    def point_marked(self, point_value, *lists, **named):
        if self._marker is not None:
            return self._marker(self, point_value, *lists, **named)
        self._mark(point_value, *lists, **named)

    def _mark(self, point_value, resolves=None, point_resolves=None):
        if not (point_value and self.point_value):
            self.point_value = point_value
        if self.has_point and self.point_value and point_resolves is not None:
            self.resolves = list(point_resolves)
        elif resolves is not None:
            self.resolves = list(resolves)


@functools.cache
def rolls_of(*totals):
    return tuple(DiceRoll.get_rolls(value=totals))


class OneRollBet(BaseBet):
    def __init__(self, pays, is_center=True):
        losers = [total for total in range(2, 13) if total not in pays]
        resolves = [[rolls_of(*losers), -1]] + [
            [rolls_of(total), pays[total]] for total in sorted(pays)
        ]
        name = "/".join(map(str, sorted(pays)))
        super().__init__(name=name, resolves=resolves, override_come_out=True, is_center=is_center)


class Listed(OneRollBet):
    CENTER = True

    def __init__(self):
        super().__init__(self.PAYS, self.CENTER)


class FieldBet(Listed):
    PAYS = {2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 3}
    CENTER = False


class StingyFieldBet(FieldBet):
    PAYS = {2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 2}


class AcesStraightBet(Listed):
    PAYS = {2: 30}


class AceDeuceStraightBet(Listed):
    PAYS = {3: 15}


class YoStraightBet(Listed):
    PAYS = {11: 15}


class TwelveStraightBet(Listed):
    PAYS = {12: 30}


class AnyCrapsBet(Listed):
    PAYS = {2: 7, 3: 7, 12: 7}


class AnySevenBet(Listed):
    PAYS = {7: 4}


class HiLoBet(Listed):
    PAYS = {2: Fraction(29, 2), 12: Fraction(29, 2)}


class HiLoYoBet(Listed):
    PAYS = {2: Fraction(28, 3), 11: Fraction(13, 3), 12: Fraction(28, 3)}


class CAndEBet(Listed):
    PAYS = {2: 3, 3: 3, 11: 7, 12: 3}


class HornBet(Listed):
    PAYS = {2: Fraction(27, 4), 3: 3, 11: 3, 12: Fraction(27, 4)}


class HornHighAcesBet(Listed):
    PAYS = {2: Fraction(57, 5), 3: Fraction(11, 5), 11: Fraction(11, 5), 12: Fraction(26, 5)}


class HornHighAceDeuceBet(Listed):
    PAYS = {2: Fraction(26, 5), 3: Fraction(27, 5), 11: Fraction(11, 5), 12: Fraction(26, 5)}


class HornHighYoBet(Listed):
    PAYS = {2: Fraction(26, 5), 3: Fraction(11, 5), 11: Fraction(27, 5), 12: Fraction(26, 5)}


class HornHighTwelveBet(Listed):
    PAYS = {2: Fraction(26, 5), 3: Fraction(11, 5), 11: Fraction(11, 5), 12: Fraction(57, 5)}


class WorldBet(Listed):
    PAYS = {2: Fraction(26, 5), 3: Fraction(11, 5), 7: 0, 11: Fraction(11, 5), 12: Fraction(26, 5)}


class NumberBet(BaseBet):
    def __init__(self, word, number, ratios, wins=None, **flags):
        check_number(number, ratios)
        resolves = [(wins or rolls_of(number), ratios[number]), (rolls_of(number, 7), -1)]
        super().__init__(f"{word} the {number}", number, resolves, **flags)


class BigBet(NumberBet):
    def __init__(self, point_value):
        super().__init__("Big", point_value, {6: 1, 8: 1}, override_come_out=True)


class PlaceBet(NumberBet):
    def __init__(self, point_value):
        low = {4: Fraction(9, 5), 5: Fraction(7, 5), 6: Fraction(7, 6)}
        super().__init__("Place", point_value, {n: low[min(n, 14 - n)] for n in POINTS})


class BuyBet(NumberBet):
    def __init__(self, point_value):
        super().__init__("Buy", point_value, {n: true_odds(n) for n in POINTS}, has_vig=True)


class LayBet(NumberBet):
    def __init__(self, point_value):
        ratios = {n: 1 / true_odds(n) for n in POINTS}
        super().__init__(
            "Lay",
            point_value,
            ratios,
            rolls_of(7),
            has_vig=True,
            is_lose=True,
            override_come_out=True,
        )


class HardwayBet(NumberBet):
    def __init__(self, point_value):
        pair = [
            roll for roll in rolls_of(*range(2, 13)) if roll.die1 == roll.die2 == point_value / 2
        ]
        super().__init__("Hard", point_value, {4: 7, 6: 9, 8: 9, 10: 7}, pair, is_center=True)


def vig(chips):
    return max(math.floor(Fraction(chips) / 20), 1)


def follow_point(bet, point_value, resolves=None, point_resolves=None):
    bet._mark(point_value, resolves, point_resolves)
    if resolves is None and point_resolves is None:
        sign = -1 if bet.is_lose else 1
        if bet.point_value:
            bet.resolves = [(rolls_of(bet.point_value), sign), (rolls_of(7), -sign)]
        else:
            bet.resolves = [
                (rolls_of(7, 11), sign),
                (rolls_of(2, 3), -sign),
                (rolls_of(12), min(0, -sign)),
            ]


class ContractBet(BaseBet):
    def __init__(self, name, point_value, line, dont):
        check_number(point_value, POINTS + (0,))
        super().__init__(name, 0, None, True, line, dont, dont, point_marked=follow_point)
        self.point_marked(point_value)


class PassLineBet(ContractBet):
    def __init__(self, point_value=0):
        super().__init__("Pass line", point_value, True, False)


class DontPassLineBet(ContractBet):
    def __init__(self, point_value=0):
        super().__init__("Don't pass", point_value, True, True)


class ComeBet(ContractBet):
    def __init__(self, point_value=0):
        super().__init__("Come", point_value, False, False)


class DontComeBet(ContractBet):
    def __init__(self, point_value=0):
        super().__init__("Don't come", point_value, False, True)


def takes_odds(bet):
    return all([bet.has_point, bet.point_value])


def odds_ratio(bet):
    odds = true_odds(bet.point_value)
    return 1 / odds if bet.is_lose else odds


class Table:
    def __init__(
        self, low_limit=5, high_limit=10000, high_center=100, max_odds=-2, vig_on_bet=False
    ):
        limits = {"low_limit": low_limit, "high_limit": high_limit, "high_center": high_center}
        for key, limit in limits.items():
            if limit < 1:
                raise ValueError(f"{key} is under 1.")
        if max_odds < 0 and max_odds not in {-1, -2}:
            raise ValueError("max_odds is negative.")
        vars(self).update(
            limits, max_odds=max_odds, vig_on_bet=vig_on_bet, point_value=0, player_bets=[]
        )


class PlayerBet:
    def __init__(self, pid, bet, amount, odds_amount=0):
        if {type(amount), type(odds_amount)} != {int}:
            raise ValueError("Chips are whole.")
        if amount < 0 or odds_amount < 0:
            raise ValueError("Chips are not negative.")
        self.pid, self.bet, self.amount, self.odds_amount = pid, bet, amount, odds_amount
        self.override, self.pre_vig_amount = None, amount

    @property
    def size(self):
        return action(self.bet, self.amount, self.odds_amount)

    def set_override(self, value):
        self.override = value

    def set_normal_action(self):
        self.override = None

    def is_on(self, table):
        if self.override is not None:
            return self.override
        return table.point_value in POINTS or self.bet.override_come_out

    def _flat_pay(self, table, ratio):
        pay = payout(self.amount, ratio)
        if pay <= 0 or table.vig_on_bet or not self.bet.has_vig:
            return pay
        return pay - vig(pay if self.bet.is_lose else self.amount)

    def _odds_pay(self, ratio):
        if ratio == 0 or self.odds_amount == 0:
            return 0
        return -self.odds_amount if ratio < 0 else payout(self.odds_amount, odds_ratio(self.bet))

    def pay(self, table, ratio):
        if self.is_on(table):
            return self._flat_pay(table, ratio) + self._odds_pay(ratio)
        return self._flat_pay(table, ratio) if self.bet.has_point else 0


def action(bet, amount, odds_amount):
    if not takes_odds(bet):
        against = bet.is_lose and bet.point_value in POINTS
        return amount / true_odds(bet.point_value) if against else amount
    return amount + (odds_amount / true_odds(bet.point_value) if bet.is_lose else odds_amount)


def check_minimum(table, bet, size):
    minimum = {True: 1, False: table.low_limit}[bet.is_center]
    if size < minimum:
        raise GameMinimumError(
            f"{bet.name} needs {minimum} or more, and you offered {float(size):.1f}."
        )


def check_maximum(table, player_bet, added):
    limits = [(table.high_limit, False)] + [(table.high_center, True)] * player_bet.bet.is_center
    for limit, center_only in limits:
        up = [
            w.size
            for w in table.player_bets
            if w.pid == player_bet.pid and w.bet.is_center >= center_only
        ]
        if sum(up) + added > limit:
            raise GameMaximumError(
                f"{player_bet.pid} may have {limit} up on {player_bet.bet.name}."
            )


def odds_multiple(table, bet):
    if not takes_odds(bet):
        return 0
    if table.max_odds == -2:
        return 6 if bet.is_lose else ways(bet.point_value)
    multiple = table.max_odds
    if multiple == -1:
        multiple = Fraction(5, 2) if bet.point_value in (6, 8) else 2
    return multiple * true_odds(bet.point_value) if bet.is_lose else multiple


def fit_odds(table, bet, amount, odds_amount, can_press_main):
    multiple = odds_multiple(table, bet)
    moved = max(0, -((amount * multiple - odds_amount) // (multiple + 1)))
    if moved and not can_press_main:
        raise GameOddsMaximumError(f"{bet.name} takes {multiple} times odds.")
    if moved and bet.is_lose and takes_odds(bet):
        raise GameBetNotAllowedError(f"{bet.name} cannot grow.")
    return amount + moved, odds_amount - moved


def check_allowed(table, player_bet, is_press):
    bet = player_bet.bet
    if bet.has_point and not bet.use_game_point and not bet.point_value and not table.point_value:
        raise GameBetNotAllowedError("Use the line.")
    if bet.is_lose and takes_odds(bet) and (player_bet.amount, is_press) != (0, True):
        raise GameBetNotAllowedError("Too late.")
    fields = {type(w.bet) for w in [*table.player_bets, player_bet] if isinstance(w.bet, FieldBet)}
    if isinstance(bet, FieldBet) and len(fields) > 1:
        raise GameBetNotAllowedError("One field at a time.")


class BettingTable(Table):
    def find_bet(self, player_bet):
        bet = player_bet.bet
        point = self.point_value if bet.use_game_point else bet.point_value
        for wager in self.player_bets:
            if wager.pid != player_bet.pid or type(wager.bet) is not type(bet):
                continue
            if wager.bet.name == bet.name and wager.bet.point_value == point:
                return wager
        return None

    def _trial(self, player_bet, match, can_press_main):
        trial = PlayerBet(player_bet.pid, player_bet.bet, player_bet.amount, player_bet.odds_amount)
        if match:
            trial.amount += match.amount
            trial.odds_amount += match.odds_amount
        check_allowed(self, player_bet, bool(match))
        check_minimum(self, trial.bet, trial.size)
        trial.amount, trial.odds_amount = fit_odds(
            self, trial.bet, trial.amount, trial.odds_amount, can_press_main
        )
        trial.pre_vig_amount = trial.amount
        if trial.bet.has_vig and self.vig_on_bet:
            trial.amount += match.pre_vig_amount - match.amount if match else 0
            trial.pre_vig_amount = trial.amount
            trial.amount -= vig(trial.size)
        check_maximum(self, trial, trial.size - (match.size if match else 0))
        return trial

    def make_bet(self, player_bet, can_press_main=False):
        if player_bet.bet.use_game_point:
            player_bet.bet.point_marked(0)
            player_bet.bet.point_marked(self.point_value)
        match = self.find_bet(player_bet)
        trial = self._trial(player_bet, match, can_press_main)
        if not match:
            self.player_bets += [player_bet]
        for key in ("amount", "odds_amount", "pre_vig_amount"):
            setattr(match or player_bet, key, getattr(trial, key))
        return match or player_bet


def next_point(point_value, total):
    moves = {7: 0, point_value: 0} if point_value else dict(zip(POINTS, POINTS))
    return moves.get(total, point_value)


class Game(BettingTable):
    def _settle(self, roll):
        for wager in self.player_bets[:]:
            pay = wager.bet.evaluate_roll(self, wager, roll)
            if pay is not None:
                self.player_bets.remove(wager)
                yield wager, pay

    def roll_complete(self, roll, callback=None):
        counts = any(wager.bet.use_game_point for wager in self.player_bets)
        for news in self._settle(roll) if counts else [(None, 0)]:
            if callback is not None:
                callback(*news)
        if counts:
            total = roll.roll_value()
            self.point_value = next_point(self.point_value, total)
            for bet in (wager.bet for wager in self.player_bets if total in POINTS):
                if bet.has_point and bet.point_value == 0:
                    bet.point_marked(total)


class HopBet(BaseBet):
    def __init__(self, die1, die2):
        self.roll = DiceRoll(die1, die2)
        super().__init__(
            "Hop {0.die1}-{0.die2}".format(self.roll), override_come_out=True, is_center=True
        )
        self.resolves = [
            ([roll], -1 if roll != self.roll else 30 if die1 == die2 else 15)
            for roll in rolls_of(*range(2, 13))
        ]


class SmallBet(BaseBet):
    def __init__(self):
        super().__init__(name="All small", override_come_out=True, is_center=True)
        self.hits = {total: False for total in range(2, 7)}

    def evaluate_roll(self, table, player_bet, roll):
        total = roll.roll_value()
        if total in self.hits:
            self.hits[total] = True
        ratio = -1 if total == 7 else 34 if all(self.hits.values()) else None
        return ratio and player_bet.pay(table, ratio)


class LongRun(BaseBet):
    def __init__(self):
        super().__init__("Ten rolls", override_come_out=True)
        self.rolls = 0

    def evaluate_roll(self, table, player_bet, roll):
        self.rolls += 1
        if roll.roll_value() == 7:
            return player_bet.pay(table, -1)
        return player_bet.pay(table, 4) if self.rolls == 10 else None


def my_bet():
    return LongRun()


def house_edge(bet):
    weights = {roll: 1 + (roll.die1 != roll.die2) for roll in rolls_of(*range(2, 13))}
    weights = {roll: weight for roll, weight in weights.items() if bet.ratio_for(roll) is not None}
    return Fraction(
        -sum(weight * bet.ratio_for(roll) for roll, weight in weights.items()),
        sum(weights.values()),
    )


def line_edge(kind):
    first = house_edge(kind()) * (36 - sum(map(ways, POINTS)))
    return (first + sum(ways(point) * house_edge(kind(point_value=point)) for point in POINTS)) / 36


def six_and_eight(seat):
    wanted = [PlaceBet(6), PlaceBet(8)] if seat.point in POINTS else []
    for bet in wanted:
        if seat.find(bet) is None and seat.chips >= 12:
            seat.bet(bet, 12)
