"""Lesson 2: a roll of the dice."""

from craps_course.checking import Exercise, Part
from craps_course.units.casino.judge.snippets import Raises, Trap, rule

call = Exercise(
    "stickman_call",
    lesson=2,
    summary="Calls a roll",
    points=3,
    parameters=("die1", "die2"),
    hints=(
        "Which calls depend on the total alone? Which also depend on the two faces?",
        "1 and 1 is a pair, but it is craps. Deal with 2, 3 and 12 before you look for pairs.",
        "Work out the total, then use one if for each row of the table. "
        'An f-string such as f"{total} Yo" puts the number in front.',
    ),
)
rule(
    call,
    "The call is the total, followed by its nickname.",
    {
        "stickman_call(6, 5)": "11 Yo",
        "stickman_call(1, 4)": "5 No Field",
        "stickman_call(5, 4)": "9 Center Field",
        "stickman_call(2, 1)": "3 is Craps",
        "stickman_call(5, 3)": "8 came Easy",
        "stickman_call(4, 4)": "8 the Hardway",
        "stickman_call(6, 6)": Trap(
            "12 is Craps",
            "12 the Hardway",
            "every_pair_is_hard",
            "Only 4, 6, 8 and 10 have a hard way. Which of your tests does 6 and 6 meet first?",
        ),
        "stickman_call(4, 3)": Trap(
            "7", "7 ", "space_after_seven", "A 7 has no nickname, so it has no space after it."
        ),
    },
)

dice = Exercise(
    "DiceRoll",
    lesson=2,
    summary="One throw of two dice",
    parts={
        "faces": Part(2, "Keeps and adds up good faces"),
        "equality": Part(2, "Knows an equal roll"),
        "call": Part(1, "Prints as its call"),
        "rolls": Part(2, "Lists the rolls for a total"),
    },
    hints=(
        "If __init__ always keeps the higher face as die1, how much is left for __eq__ to do?",
        "Let methods lean on each other: is_equal can use ==, and to_string can use str.",
        "In get_rolls, first wrap a lone int in a list. Then, for each total, count die1 down "
        "from 6. The other die is total - die1: keep the roll if that is from 1 to die1, "
        "unless it is except_roll or is in your list already.",
    ),
)
rule(
    dice,
    "A roll keeps its higher face as die1, and refuses a bad one.",
    {
        "roll = DiceRoll(5, 2); roll.die1, roll.die2": (5, 2),
        "roll = DiceRoll(2, 5); roll.die1, roll.die2": Trap(
            (5, 2), (2, 5), "faces_not_ordered", "Which face should die1 hold, however they came?"
        ),
        "DiceRoll(7, 1)": Raises("DieValueError"),
        "DiceRoll(1, 0)": Raises("DieValueError"),
        "DiceRoll(3, '4')": Trap(
            Raises("DieValueError"),
            Raises("TypeError"),
            "ordered_before_checked",
            "The faces were compared before they were checked. Which has to come first?",
        ),
    },
    part="faces",
)
rule(
    dice,
    "roll_value is the total, and is_valid_point is the total or 0.",
    {
        "DiceRoll(5, 3).roll_value()": 8,
        "DiceRoll(5, 3).is_valid_point()": Trap(
            8, True, "point_as_bool", "Despite its name, this method returns the point, or 0."
        ),
        "DiceRoll(5, 2).is_valid_point()": 0,
    },
    part="faces",
)
rule(
    dice,
    "Two rolls are equal when they show the same two faces.",
    {
        "DiceRoll(4, 2) == DiceRoll(4, 2)": True,
        "DiceRoll(4, 2) == DiceRoll(4, 1)": False,
        "DiceRoll(4, 2) == DiceRoll(3, 3)": Trap(
            False,
            True,
            "equal_by_total",
            "Both make 6, but only one is the hard way. Compare faces.",
        ),
        "DiceRoll(4, 2).is_equal(DiceRoll(4, 2))": True,
        "DiceRoll(4, 2).is_equal(DiceRoll(3, 3))": False,
        "DiceRoll(4, 2) == None": Trap(
            False,
            Raises("AttributeError"),
            "equal_assumes_a_roll",
            "None has no die1. Ask whether comp is a DiceRoll before you look inside it.",
        ),
    },
    part="equality",
)
rule(
    dice,
    "str and to_string both give the stickman's call.",
    {"str(DiceRoll(3, 3))": "6 the Hardway", "DiceRoll(5, 6).to_string()": "11 Yo"},
    part="call",
)
FACES = "[(roll.die1, roll.die2) for roll in rolls]"
rule(
    dice,
    "get_rolls lists each different roll once, highest die1 first.",
    {
        f"rolls = DiceRoll.get_rolls(4); {FACES}": Trap(
            [(3, 1), (2, 2)],
            [(3, 1), (2, 2), (3, 1)],
            "roll_listed_twice",
            "3 and 1 is the same roll as 1 and 3. How low does the first die need to go?",
        ),
        f"rolls = DiceRoll.get_rolls([12, 3]); {FACES}": [(6, 6), (2, 1)],
        f"rolls = DiceRoll.get_rolls((2, 9)); {FACES}": [(1, 1), (6, 3), (5, 4)],
        f"rolls = DiceRoll.get_rolls(6, DiceRoll(3, 3)); {FACES}": [(5, 1), (4, 2)],
        f"rolls = DiceRoll.get_rolls([3, 3]); {FACES}": Trap(
            [(2, 1)],
            [(2, 1), (2, 1)],
            "total_listed_twice",
            "No roll appears twice, even when its total does. Is this one in your list already?",
        ),
    },
    part="rolls",
)
dice.stage("the faces", "faces")
dice.stage("equal rolls", "equality")
dice.stage("the call", "call")
dice.stage("the rolls for a total")

EXERCISES = (call, dice)
