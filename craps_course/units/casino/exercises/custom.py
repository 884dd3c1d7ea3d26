"""Lesson 11: bets that the engine has never heard of."""

from fractions import Fraction

from craps_course.checking import Exercise
from craps_course.units.casino.exercises.outcomes import flags, ratios
from craps_course.units.casino.judge.snippets import Raises, Trap, rule

hop = Exercise(
    "HopBet",
    lesson=11,
    summary="A bet on two exact faces",
    points=2,
    uses=("DiceRoll",),
    hints=(
        "Which bet of lesson 5 also wins on one exact roll? How did its list begin?",
        "Make the winning DiceRoll first. It checks the faces, and orders them for the name.",
        "resolves has two pairs: a list of that one roll with its ratio, then every roll with -1.",
    ),
)
rule(
    hop,
    "A hop pays 15 to 1 on its faces, or 30 to 1 if they are a pair. Any other roll loses.",
    {
        "HopBet(3, 1).ratio_for(DiceRoll(1, 3))": Fraction(15),
        "HopBet(2, 2).ratio_for(DiceRoll(2, 2))": Fraction(30),
        **ratios("HopBet(2, 2)", {}, -1),
        **flags("HopBet(3, 1)", "override_come_out", "is_center"),
        "HopBet(7, 1)": Raises("DieValueError"),
    },
)
rule(
    hop,
    "A hop is named for its faces, the higher first.",
    {
        "HopBet(3, 1).name": "Hop 3-1",
        "HopBet(2, 5).name": Trap(
            "Hop 5-2",
            "Hop 2-5",
            "one_hop_two_names",
            "HopBet(2, 5) and HopBet(5, 2) are the same bet, so find_bet needs the same name.",
        ),
    },
)

small = Exercise(
    "SmallBet",
    lesson=11,
    summary="A bet that remembers",
    points=2,
    uses=("DiceRoll", "PlayerBet", "Table"),
    hints=(
        "What does this bet have to remember between rolls? Where does each bet get its own?",
        "Keep a set of the totals still to come. discard removes one, and ignores any other.",
        "In evaluate_roll, a 7 returns player_bet.pay(table, -1). Otherwise cross the total off, "
        "and if none are left return the pay at 34.",
    ),
)
WATCH = (
    "def pays(*rolls):\n    wager = PlayerBet(1, SmallBet(), 2)\n"
    "    return [wager.bet.evaluate_roll(Table(), wager, DiceRoll(*roll)) for roll in rolls]"
)
rule(
    small,
    "The small bet pays 34 to 1 once 2, 3, 4, 5 and 6 have all come, and loses on a 7.",
    {
        "pays((1, 1), (5, 4), (6, 1))": [None, None, -2],
        "pays((1, 1), (2, 1), (2, 2), (4, 1), (3, 3))": [None, None, None, None, 68],
        "pays((1, 1), (1, 1), (1, 1), (1, 1), (1, 1))": Trap(
            [None] * 5,
            Raises("KeyError"),
            "total_removed_twice",
            "The second 2 had been crossed off already. Which method of a set does not mind?",
        ),
    },
    given=WATCH,
)
rule(
    small,
    "It is a center bet, and is on at the come-out.",
    flags("SmallBet()", "override_come_out", "is_center"),
)

mine = Exercise(
    "my_bet",
    lesson=11,
    summary="A bet of your own design",
    parameters=(),
    uses=("BaseBet", "DiceRoll", "PlayerBet", "Table"),
    hints=(
        "Say your bet aloud. When does it win, when does it lose, and what does it pay?",
        "If each roll can be judged by itself, BaseBet with a name and resolves is enough.",
        "Build the bet inside the function and return it, so that each call makes a new one.",
    ),
)
AN_OBJECT = {
    "isinstance(my_bet(), type)": Trap(
        False,
        True,
        "class_for_object",
        "my_bet returns the class itself, and not a bet made from it. "
        "Is a pair of parentheses missing?",
    )
}
rule(
    mine,
    "my_bet returns a new bet each time, with a name of its own.",
    {
        **AN_OBJECT,
        "isinstance(my_bet(), BaseBet)": True,
        "my_bet() is my_bet()": False,
        "my_bet().name == 'Bet'": False,
    },
)
FIRST_ROLLS = {
    f"wager = PlayerBet(1, my_bet(), 5); "
    f"pay = wager.bet.evaluate_roll(Table(), wager, DiceRoll({high}, {low})); "
    "pay is None or type(pay) is int": True
    for high in range(1, 7)
    for low in range(1, high + 1)
}
rule(
    mine,
    "Whatever the first roll, the bet pays a whole number of chips or stays up.",
    # A class would crash here, and a crash would outrank the advice that names the slip.
    {**AN_OBJECT, **FIRST_ROLLS},
)

EXERCISES = (hop, small, mine)
