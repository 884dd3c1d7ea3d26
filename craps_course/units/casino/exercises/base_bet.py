"""Lesson 3: exact ratios, and the parent of every bet."""

from fractions import Fraction

from craps_course.checking import Exercise, Part
from craps_course.units.casino.exercises.outcomes import FLAGS, flags
from craps_course.units.casino.judge.snippets import Raises, Trap, rule

true_odds = Exercise(
    "true_odds",
    lesson=3,
    summary="The fair ratio for a point",
    points=2,
    hints=(
        "How many of the 36 throws make a 7? How many make a 4? What is the ratio of the two?",
        "Each step away from 7 is one way fewer. abs gives the distance in either direction.",
        "Call check_number with POINTS, work out the ways, and return Fraction(6, ways).",
    ),
)
rule(
    true_odds,
    "The true odds are the ways to roll a 7 over the ways to roll the point, as a Fraction.",
    {
        "true_odds(6)": Trap(
            Fraction(6, 5),
            Fraction(5, 6),
            "odds_upside_down",
            "A 7 is likelier than a 6, so a fair bet on the 6 wins more than it risks. "
            "Which count goes on top?",
        ),
        "true_odds(9)": Fraction(3, 2),
        "true_odds(4)": Fraction(2),
        "isinstance(true_odds(4), Fraction)": True,
    },
)
rule(true_odds, "Only a point has true odds.", {"true_odds(7)": Raises("BetInvalidPointError")})

payout = Exercise(
    "payout",
    lesson=3,
    summary="Turns a ratio into whole chips",
    points=1,
    parameters=("amount", "ratio"),
    hints=(
        "5 chips at 7 to 6 is 35/6. How many whole chips is that, and who keeps the rest?",
        "// divides and rounds down. Multiply first, or you will round too soon.",
        "Multiply the amount by ratio.numerator, then use // with ratio.denominator.",
    ),
)
rule(
    payout,
    "The pay is the amount times the ratio, rounded down to an int.",
    {
        "payout(10, 2)": 20,
        "payout(10, -1)": -10,
        "payout(12, Fraction(7, 6))": Trap(
            14, 12, "rounded_too_soon", "The ratio was rounded down to 1 before it was used."
        ),
        "payout(5, Fraction(7, 6))": Trap(
            5, 6, "rounded_to_nearest", "35/6 is nearly 6, but the house always rounds down."
        ),
        "payout(45, Fraction(7, 5))": Trap(
            63, 62, "float_loses_a_chip", "A float lost a chip here. Keep to ints and Fractions."
        ),
    },
)

base_bet = Exercise(
    "BaseBet",
    lesson=3,
    summary="The parent of every bet",
    parts={
        "keywords": Part(2, "Keeps its name, point and flags"),
        "rolls": Part(3, "Judges a roll"),
        "point": Part(2, "Takes a point"),
        "hooks": Part(1, "Lets a function replace a method"),
    },
    uses=("DiceRoll",),
    hints=(
        "Stage 1: a parameter is gone when __init__ ends. Where must each value go, for the bet "
        "to keep it?",
        "Stage 2: a push is the ratio 0, and 0 is false in an if. Ask is None when you mean "
        "undecided.",
        "Stage 3: point_marked is two separate decisions. First: is the new value 0, or the old "
        "one? Then an if and an elif choose the list.",
        "Stage 4: at the end of __init__, if evaluate_roll is not None, store "
        "partial(evaluate_roll, self) under the method's name. Do the same for point_marked.",
    ),
)
rule(
    base_bet,
    "A bet keeps each keyword under its own name.",
    {
        "BaseBet().name, BaseBet().point_value": ("Bet", 0),
        "bet = BaseBet(name='Six', point_value=6); bet.name, bet.point_value": ("Six", 6),
        **flags("BaseBet()"),
        **{f"BaseBet({flag}=True).{flag}": True for flag in FLAGS},
    },
    part="keywords",
)
BET = (
    "yo, aces = DiceRoll(6, 5), DiceRoll(1, 1); "
    "bet = BaseBet(resolves=[([yo], 15), ([yo, aces], 0)])"
)
rule(
    base_bet,
    "ratio_for gives the ratio of the first pair that lists the roll, or None.",
    {
        "bet.ratio_for(DiceRoll(6, 5))": Trap(
            15, 0, "last_match_counts", "Two pairs list this roll. Return at the first of them."
        ),
        "bet.ratio_for(aces)": Trap(
            0,
            None,
            "gives_up_early",
            "This roll is in the second pair. Does your loop get that far before it returns?",
        ),
        "bet.ratio_for(DiceRoll(4, 3))": None,
        "BaseBet().ratio_for(yo)": None,
    },
    given=BET,
    part="rolls",
)
WAGER = "class TenChips:\n    def pay(self, table, ratio):\n        return 10 * ratio"
rule(
    base_bet,
    "evaluate_roll asks the wager for its pay, or gives None if the bet stays up.",
    {
        "bet.evaluate_roll(None, TenChips(), yo)": 150,
        "bet.evaluate_roll(None, TenChips(), DiceRoll(4, 3))": None,
        "bet.evaluate_roll(None, TenChips(), aces)": Trap(
            0,
            None,
            "push_taken_for_nothing",
            "A push decides the bet, at the ratio 0. Does your if treat 0 as it treats None?",
        ),
    },
    given=f"{WAGER}; {BET}",
    part="rolls",
)
rule(
    base_bet,
    "point_marked sets a point if there is none, and 0 clears it.",
    {
        "bet = BaseBet(); bet.point_marked(6); bet.point_value": 6,
        "bet = BaseBet(point_value=6); bet.point_marked(8); bet.point_value": Trap(
            6, 8, "point_overwritten", "A bet that has a point keeps it until it is cleared."
        ),
        "bet = BaseBet(point_value=6); bet.point_marked(0); bet.point_value": 0,
    },
    part="point",
)
LISTS = "yo = DiceRoll(6, 5); pays_1, pays_2, pays_3 = [([yo], 1)], [([yo], 2)], [([yo], 3)]"
rule(
    base_bet,
    "A bet with has_point and a point takes point_resolves. Failing that, it takes resolves. "
    "An empty list counts as a list.",
    {
        f"bet = BaseBet(resolves=pays_1, has_point={contract}); bet.point_marked({values}); "
        "bet.ratio_for(yo)": ratio
        for contract, values, ratio in (
            (True, "6, pays_2, pays_3", 3),
            (True, "6, pays_2", 2),
            (True, "6", 1),
            (True, "0, pays_2, pays_3", 2),
            (False, "6, pays_2, pays_3", 2),
            (True, "6, []", None),
            (True, "6, pays_2, []", None),
        )
    },
    given=LISTS,
    part="point",
)
rule(
    base_bet,
    "A function given as a keyword replaces that method, and is handed the bet first.",
    {
        "def judge(bet, table, player_bet, roll):\n    return bet.name; "
        "BaseBet(name='Mine', evaluate_roll=judge).evaluate_roll(None, None, DiceRoll(1, 1))": Trap(
            "Mine",
            Raises("TypeError"),
            "hook_without_the_bet",
            "A function stored on an object is not handed self. What does partial do?",
        ),
        "def mark(bet, point_value, resolves=None, point_resolves=None):\n"
        "    bet.point_value = 10; "
        "bet = BaseBet(point_marked=mark); bet.point_marked(6); bet.point_value": 10,
    },
    part="hooks",
)
base_bet.stage("keep the values", "keywords")
base_bet.stage("judge a roll", "rolls", first_hint=2)
base_bet.stage("take a point", "point", first_hint=3)
base_bet.stage("replace a method", first_hint=4)

EXERCISES = (payout, true_odds, base_bet)
