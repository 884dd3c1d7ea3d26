"""Lesson 5: the bets on a number, and the house's commission."""

from fractions import Fraction

from craps_course.checking import Exercise, Part
from craps_course.units.casino.exercises.outcomes import flags, ratios
from craps_course.units.casino.families import NUMBERS
from craps_course.units.casino.judge.snippets import Raises, Trap, rule

REFUSED = Raises("BetInvalidPointError")

family = Exercise(
    "number_bets",
    lesson=5,
    summary="The five bets on a number",
    parts={
        "big": Part(1, "Big 6 and Big 8"),
        "place": Part(2, "Place"),
        "buy": Part(1, "Buy"),
        "lay": Part(2, "Lay"),
        "hardway": Part(2, "The hardways"),
    },
    names=NUMBERS,
    uses=("DiceRoll", "BaseBet"),
    hints=(
        "For each bet: which numbers does it allow, which rolls win, which lose, and which "
        "flags are True?",
        "Each __init__ has three steps: check_number, find the ratio, then super().__init__ "
        "with point_value, resolves and the flags.",
        "Four of them resolve on two pairs: rolls_of(point_value) and rolls_of(7). The hardway "
        "puts a list holding its one winning DiceRoll ahead of those. Use // to halve the number.",
    ),
)
rule(
    family,
    "Big 6 and Big 8 pay even money, and are on at the come-out.",
    {
        "BigBet(6).point_value": Trap(
            6,
            0,
            "number_not_kept",
            "The table tells Big 6 from Big 8 by point_value. Does it reach super().__init__?",
        ),
        **ratios("BigBet(6)", {6: 1, 7: -1}),
        **flags("BigBet(6)", "override_come_out"),
        "BigBet(5)": REFUSED,
    },
    part="big",
)
rule(
    family,
    "A place bet pays the place ratio on its point, and loses on a 7.",
    {
        "PlaceBet(8).ratio_for(DiceRoll(6, 2))": Trap(
            Fraction(7, 6),
            Fraction(6, 5),
            "place_at_true_odds",
            "Those are the true odds. A place bet pays a little less: see the table of ratios.",
        ),
        **ratios("PlaceBet(4)", {4: "9/5", 7: -1}),
        "PlaceBet(9).ratio_for(DiceRoll(5, 4))": Fraction(7, 5),
        "PlaceBet(9).point_value": 9,
        **flags("PlaceBet(9)"),
        "PlaceBet(7)": Trap(
            REFUSED,
            Raises("KeyError"),
            "looked_up_before_checked",
            "The ratio was looked up before the number was checked. Which comes first?",
        ),
    },
    part="place",
)
rule(
    family,
    "A buy bet pays true odds on its point, and has a vig.",
    {
        **ratios("BuyBet(5)", {5: "3/2", 7: -1}),
        "BuyBet(5).point_value": 5,
        **flags("BuyBet(5)", "has_vig"),
        "BuyBet(11)": REFUSED,
    },
    part="buy",
)
rule(
    family,
    "A lay bet wins on a 7 at the true odds turned over, and loses on its point.",
    {
        "LayBet(4).ratio_for(DiceRoll(6, 1))": Trap(
            Fraction(1, 2),
            Fraction(2),
            "lay_not_inverted",
            "This player is on the likely side, so a win is smaller than the stake. "
            "What is 1 divided by the true odds?",
        ),
        **ratios("LayBet(6)", {6: -1, 7: "5/6"}),
        "LayBet(6).point_value": 6,
        **flags("LayBet(6)", "override_come_out", "is_lose", "has_vig"),
        "LayBet(7)": REFUSED,
    },
    part="lay",
)
rule(
    family,
    "A hardway wins on its pair, and loses on a 7 or on its total made the easy way.",
    {
        "HardwayBet(8).ratio_for(DiceRoll(4, 4))": Trap(
            Fraction(9),
            Fraction(-1),
            "pair_among_the_losers",
            "4 and 4 is one of the rolls of 8, and the first match counts. Which pair is first?",
        ),
        "HardwayBet(8).ratio_for(DiceRoll(5, 3))": Trap(
            Fraction(-1), None, "easy_way_ignored", "An easy 8 ends this bet, just as a 7 does."
        ),
        **ratios("HardwayBet(8)", {8: -1, 7: -1}),
        "HardwayBet(4).ratio_for(DiceRoll(2, 2))": Fraction(7),
        "HardwayBet(4).point_value": 4,
        **flags("HardwayBet(4)", "is_center"),
        "HardwayBet(5)": REFUSED,
    },
    part="hardway",
)
family.stage("big", "big")
family.stage("place", "place")
family.stage("buy and lay", "buy", "lay")
family.stage("the hardways")

vig = Exercise(
    "vig",
    lesson=5,
    summary="The house's commission",
    points=1,
    parameters=("chips",),
    hints=(
        "How many whole twenties are there in 39? In 40? In 5?",
        "// counts the whole twenties, and gives an int even when chips is a Fraction.",
        "max of two numbers keeps the answer from falling below 1.",
    ),
)
rule(
    vig,
    "The vig is one chip for each whole twenty, and at least one.",
    {
        "vig(40)": 2,
        "vig(59)": 2,
        "vig(Fraction(121, 2))": 3,
        "vig(19)": Trap(1, 0, "vig_of_nothing", "The house never works for nothing."),
    },
)

EXERCISES = (family, vig)
