"""Lesson 6: the bets that take a point, and their odds."""

from fractions import Fraction

from craps_course.checking import Exercise, Part
from craps_course.units.casino.exercises.outcomes import flags, ratios
from craps_course.units.casino.families import CONTRACTS
from craps_course.units.casino.judge.snippets import Raises, Trap, check_of, rule

family = Exercise(
    "contract_bets",
    lesson=6,
    summary="Pass, don't pass, come and don't come",
    parts={
        "flags": Part(2, "Flags and numbers"),
        "opening": Part(3, "Before the bet has a point"),
        "point": Part(3, "Once it has a point"),
    },
    names=CONTRACTS,
    uses=("DiceRoll", "BaseBet"),
    hints=(
        "Stages 1 and 2: which two columns of the table tell the four bets apart? Only those, and "
        "the point, have to travel from a child to the parent.",
        "Stage 3: keep the ratio of a 7 in a variable, as 1 or -1. Which totals pay its opposite? "
        "Which one needs an if of its own?",
        "Stage 4: the list has to be chosen at two moments, when the bet is made and when its "
        "point is marked. Go by self.point_value at both.",
        "Stage 4: in your point_marked, call super().point_marked with all three values. Then, if "
        "both lists are None, set self.resolves just as __init__ does.",
    ),
)
rule(
    family,
    "Each contract bet has the flags in its row, and starts with no point unless given one.",
    {
        **flags("PassLineBet()", "has_point", "use_game_point"),
        **flags("DontPassLineBet()", "has_point", "use_game_point", "is_lose", "override_come_out"),
        **flags("ComeBet()", "has_point"),
        **flags("DontComeBet()", "has_point", "is_lose", "override_come_out"),
        **{f"{name}().point_value, {name}(8).point_value": (0, 8) for name in CONTRACTS},
        "ComeBet(7)": Raises("BetInvalidPointError"),
    },
    part="flags",
)
rule(
    family,
    "Without a point, 7, 11, 2, 3 and 12 decide the bet.",
    {
        **ratios("PassLineBet()", {7: 1, 11: 1, 2: -1, 3: -1, 12: -1}),
        "DontPassLineBet().ratio_for(DiceRoll(6, 6))": Trap(
            Fraction(0),
            Fraction(1),
            "twelve_not_barred",
            "This is the one roll on which the don't bets do not mirror the others. It pushes.",
        ),
        **ratios("DontComeBet()", {7: -1, 11: -1, 2: 1, 3: 1, 12: 0}),
    },
    part="opening",
)
rule(
    family,
    "With a point, only that point and 7 decide the bet.",
    {
        "bet = PassLineBet(); bet.point_marked(6); bet.ratio_for(DiceRoll(6, 1))": Trap(
            Fraction(-1),
            Fraction(1),
            "rules_never_change",
            "The bet is still playing by its opening rules. Which method should change resolves?",
        ),
        "ComeBet(9).ratio_for(DiceRoll(6, 1))": Trap(
            Fraction(-1),
            Fraction(1),
            "built_with_opening_rules",
            "This bet was built with its point, so point_marked was never called. "
            "Does __init__ look at point_value when it chooses the list?",
        ),
        **ratios("ComeBet(5)", {5: 1, 7: -1}),
        **ratios("bet = DontPassLineBet(); bet.point_marked(4); bet", {4: -1, 7: 1}),
        "bet = ComeBet(9); bet.point_marked(5); bet.ratio_for(DiceRoll(5, 4))": Trap(
            Fraction(1),
            None,
            "rules_follow_ignored_point",
            "The bet rightly ignores the 5, but its list does not. Build the list from "
            "self.point_value, after the parent has had its say.",
        ),
        "bet = PassLineBet(6); bet.point_marked(0); bet.ratio_for(DiceRoll(6, 5))": Fraction(1),
        "yo = DiceRoll(6, 5); bet = ComeBet(); bet.point_marked(6, None, [([yo], 3)]); "
        "bet.ratio_for(yo)": Trap(
            3,
            None,
            "given_list_replaced",
            "point_marked was handed a list, but the bet did not end up with it. Pass both lists "
            "on to the parent, and build one of your own only when neither was given.",
        ),
    },
    part="point",
)
family.stage(
    "a parent and one child",
    check_of(
        "PassLineBet has the flags in its row, and takes 0 or a point. Left out, the point is 0.",
        {
            **flags("PassLineBet()", "has_point", "use_game_point"),
            "PassLineBet().point_value, PassLineBet(8).point_value": (0, 8),
            "PassLineBet(7)": Raises("BetInvalidPointError"),
        },
    ),
)
family.stage("the other three", "flags")
family.stage("the first roll", "opening", first_hint=2)
family.stage("the point", first_hint=3)

takes_odds = Exercise(
    "takes_odds",
    lesson=6,
    summary="Whether a bet can be backed with odds",
    points=1,
    parameters=("bet",),
    uses=("BaseBet",),
    hints=(
        "A place bet has a point_value too. Which flag marks a contract bet?",
        "The flag has_point says that a bet can take a point. What says that it has taken one?",
        "Return two conditions joined by and. The second compares point_value with 0.",
    ),
)
rule(
    takes_odds,
    "Only a contract bet that has its point takes odds.",
    {
        "takes_odds(BaseBet(has_point=True, point_value=6))": True,
        "takes_odds(BaseBet(point_value=6))": False,
        "takes_odds(BaseBet(has_point=True))": Trap(
            False,
            True,
            "flag_taken_for_point",
            "has_point is True from the start. It is point_value that says whether the bet "
            "has got its point yet.",
        ),
    },
)

odds_ratio = Exercise(
    "odds_ratio",
    lesson=6,
    summary="What the odds pay",
    points=1,
    parameters=("bet",),
    uses=("BaseBet",),
    hints=(
        "Odds on the 4 pay 2 to 1. What is fair for the player on the other side?",
        "You have a function for the true odds, and the bet has a flag for its side.",
        "Get true_odds of the bet's point_value. Return 1 divided by it if the bet is_lose.",
    ),
)
rule(
    odds_ratio,
    "The odds ratio is the true odds, turned over for a bet against the point.",
    {
        "odds_ratio(BaseBet(point_value=5))": Fraction(3, 2),
        "odds_ratio(BaseBet(point_value=5, is_lose=True))": Trap(
            Fraction(2, 3),
            Fraction(3, 2),
            "odds_not_inverted",
            "This bet is on the 7, which is the favorite. It should win less than it risks.",
        ),
    },
)

EXERCISES = (family, takes_odds, odds_ratio)
