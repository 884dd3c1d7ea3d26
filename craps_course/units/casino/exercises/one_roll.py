"""Lesson 4: the bets that one roll decides."""

from fractions import Fraction

from craps_course.checking import Exercise, Part
from craps_course.units.casino.exercises.outcomes import Ratio, flags, ratios
from craps_course.units.casino.families import FIELDS, ONE_ROLL, SPLITS, STRAIGHTS
from craps_course.units.casino.judge.snippets import Cases, Raises, Trap, check_of, rule

rolls_of = Exercise(
    "rolls_of",
    lesson=4,
    summary="Remembers the rolls for some totals",
    points=1,
    uses=("DiceRoll",),
    hints=(
        "Which method of DiceRoll already lists the rolls for several totals?",
        "Inside the function, totals is a tuple. Hand it on as it is, without the star.",
        "One line: call DiceRoll.get_rolls, and pass its list to tuple.",
    ),
)
rule(
    rolls_of,
    "rolls_of gives a tuple of the rolls that make its totals.",
    {
        "[(roll.die1, roll.die2) for roll in rolls_of(11, 4)]": [(6, 5), (3, 1), (2, 2)],
        "type(rolls_of(7)).__name__": Trap(
            "tuple",
            "list",
            "cached_list",
            "Every caller gets this very list, so one append would change every bet. "
            "Which kind of sequence cannot be changed?",
        ),
    },
)

parent = Exercise(
    "OneRollBet",
    lesson=4,
    summary="The parent of the one-roll bets",
    points=2,
    uses=("DiceRoll",),
    hints=(
        "BaseBet wants a list of (rolls, ratio) pairs. What pair does each item of pays become?",
        "The first match counts, so a last pair that lists every roll catches all the rest.",
        "Loop over pays.items() to build the list, append the losing pair, then call "
        "super().__init__ with resolves, override_come_out and is_center.",
    ),
)
rule(
    parent,
    "A one-roll bet pays on its totals and loses on all the others.",
    {
        "OneRollBet({5: 8}).ratio_for(DiceRoll(4, 1))": Trap(
            Fraction(8),
            Raises("AttributeError"),
            "parent_not_started",
            "The bet lacks something that BaseBet's __init__ gives it. Your __init__ replaces "
            "that one: does it call super().__init__, and is BaseBet its parent?",
        ),
        "OneRollBet({5: 8}).ratio_for(DiceRoll(4, 2))": Trap(
            Fraction(-1),
            None,
            "one_roll_stays_up",
            "None would leave the bet up for another roll. Which pair says that the rest lose?",
        ),
        **ratios("OneRollBet({5: 8, 7: 0})", {5: 8, 7: 0}, -1),
    },
)
rule(
    parent,
    "It is on at the come-out, and is a center bet unless told otherwise.",
    {
        **flags("OneRollBet({5: 8})", "override_come_out", "is_center"),
        "OneRollBet({5: 8}, is_center=False).is_center": False,
    },
)

family = Exercise(
    "one_roll_bets",
    lesson=4,
    summary="The seventeen one-roll bets",
    parts={
        "fields": Part(2, "The two fields"),
        "straights": Part(2, "The six simple center bets"),
        "splits": Part(3, "The nine split bets"),
    },
    names=ONE_ROLL,
    uses=("DiceRoll", "BaseBet"),
    hints=(
        "What is the only thing that differs between YoStraightBet and AnySevenBet?",
        "Each class needs an __init__ that takes only self, and hands a dictionary to its parent.",
        "Write one class and check it. Then copy it, changing the name and the dictionary. "
        "A ratio of 27 to 4 is Fraction(27, 4), and the two fields pass is_center=False.",
    ),
)

_FIELD = dict.fromkeys((3, 4, 9, 10, 11), 1)
_HORN: dict[int, Ratio] = {**dict.fromkeys((2, 12), "26/5"), **dict.fromkeys((3, 11), "11/5")}
OUTCOMES: dict[str, dict[int, Ratio]] = {
    "FieldBet": {**_FIELD, 2: 2, 12: 3},
    "StingyFieldBet": {**_FIELD, 2: 2, 12: 2},
    "AcesStraightBet": {2: 30},
    "AceDeuceStraightBet": {3: 15},
    "YoStraightBet": {11: 15},
    "TwelveStraightBet": {12: 30},
    "AnyCrapsBet": dict.fromkeys((2, 3, 12), 7),
    "AnySevenBet": {7: 4},
    "HiLoBet": {2: "29/2", 12: "29/2"},
    "HiLoYoBet": {2: "28/3", 12: "28/3", 11: "13/3"},
    "CAndEBet": {**dict.fromkeys((2, 3, 12), 3), 11: 7},
    "HornBet": {2: "27/4", 12: "27/4", 3: 3, 11: 3},
    "HornHighAcesBet": {**_HORN, 2: "57/5"},
    "HornHighAceDeuceBet": {**_HORN, 3: "27/5"},
    "HornHighYoBet": {**_HORN, 11: "27/5"},
    "HornHighTwelveBet": {**_HORN, 12: "57/5"},
    "WorldBet": {**_HORN, 7: 0},
}

rule(
    family,
    "The field is not a center bet.",
    {
        "FieldBet().is_center": Trap(
            False,
            True,
            "field_in_the_center",
            "The field lies in front of the players. What do you tell OneRollBet about that?",
        )
    },
    part="fields",
)
world_pushes = rule(
    family,
    "The world bet pushes on a 7.",
    {
        "WorldBet().ratio_for(DiceRoll(6, 1))": Trap(
            Fraction(0),
            Fraction(-1),
            "world_loses_on_seven",
            "A total that is left out loses. What ratio hands the stake back?",
        )
    },
    part="splits",
)
AS_ITS_ROW = "Each bet is on at the come-out, pays as its row says, and loses on any other total."


def _rows(*names: str) -> Cases:
    cases: dict[str, object] = {}
    for name in names:
        center = () if name in FIELDS else ("is_center",)
        cases.update(ratios(f"{name}()", OUTCOMES[name], -1))
        cases.update(flags(f"{name}()", "override_come_out", *center))
    return cases


for part, names in (("fields", FIELDS), ("straights", STRAIGHTS), ("splits", SPLITS)):
    rule(family, AS_ITS_ROW, _rows(*names), part=part)

family.stage("the fields", "fields")
family.stage("the straight bets", check_of(AS_ITS_ROW, _rows(*STRAIGHTS[:4])))
family.stage("any craps and any seven", "straights")
family.stage("the hi-los", check_of(AS_ITS_ROW, _rows("HiLoBet", "HiLoYoBet")))
family.stage(
    "C and E, the horn and the world",
    world_pushes,
    check_of(AS_ITS_ROW, _rows("CAndEBet", "HornBet", "WorldBet")),
)
family.stage("the horn highs")

EXERCISES = (rolls_of, parent, family)
