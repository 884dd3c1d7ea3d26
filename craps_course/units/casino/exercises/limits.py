"""Lesson 8: how much a player may bet."""

from fractions import Fraction

from craps_course.checking import Exercise
from craps_course.units.casino.judge.snippets import FINE, Raises, Saying, Trap, rule

BETS = ("PassLineBet", "PlaceBet")

action = Exercise(
    "action",
    lesson=8,
    summary="Measures a wager",
    points=2,
    parameters=("bet", "amount", "odds_amount"),
    uses=(*BETS, "BaseBet"),
    hints=(
        "The table in the lesson has four rows. Which function of yours picks out the first two?",
        "Nothing is rounded here, so multiply by odds_ratio and leave payout alone.",
        "if takes_odds(bet) has two cases inside it. Then comes an if for is_lose with a "
        "point_value in POINTS, and last of all the plain amount.",
    ),
)
rule(
    action,
    "Action counts the odds once there is a point, and a lay by what it would win.",
    {
        "action(PlaceBet(6), 12, 0)": Fraction(12),
        "action(ComeBet(6), 5, 25)": Fraction(30),
        "action(ComeBet(), 5, 25)": Fraction(5),
        "action(DontComeBet(4), 5, 30)": Fraction(20),
        "action(DontComeBet(), 5, 0)": Fraction(5),
        "action(LayBet(4), 9, 0)": Trap(
            Fraction(9, 2), 4, "action_rounded", "Action is only measured, so it is never rounded."
        ),
        "action(BaseBet(is_lose=True), 10, 0)": Fraction(10),
    },
)

minimum = Exercise(
    "check_minimum",
    lesson=8,
    summary="Refuses a wager that is too small",
    points=1,
    parameters=("table", "bet", "size"),
    uses=(*BETS, "Table"),
    hints=(
        "What is the least that a center bet may be? And any other?",
        "Put the right minimum in a variable first. Exactly the minimum is enough.",
        "An if on bet.is_center chooses between 1 and table.low_limit. A second if raises.",
    ),
)
rule(
    minimum,
    "Action under the table's low limit, or under 1 for a center bet, is refused.",
    {
        "check_minimum(Table(), PlaceBet(6), 4)": Raises("GameMinimumError"),
        "check_minimum(Table(), PlaceBet(6), 6)": FINE,
        "check_minimum(Table(), PlaceBet(6), 5)": Trap(
            FINE,
            Raises("GameMinimumError"),
            "minimum_itself_refused",
            "Exactly the minimum is enough. What does your comparison give for equal numbers?",
        ),
        "check_minimum(Table(low_limit=10), PlaceBet(6), 6)": Raises("GameMinimumError"),
        "check_minimum(Table(), HardwayBet(6), 1)": FINE,
        "check_minimum(Table(), HardwayBet(6), 0)": Raises("GameMinimumError"),
    },
)
rule(
    minimum,
    "The error's message says what the minimum is.",
    {"message": Saying(25)},
    given="message = None; try:\n    check_minimum(Table(low_limit=25), PlaceBet(6), 6)\n"
    "except GameMinimumError as error:\n    message = str(error)",
)

maximum = Exercise(
    "check_maximum",
    lesson=8,
    summary="Refuses too much action from one player",
    points=2,
    parameters=("table", "player_bet", "added"),
    uses=(*BETS, "Table", "PlayerBet"),
    hints=(
        "Whose wagers count? Which of those count toward the center limit as well?",
        "Keep two running totals, both starting at added, and go through table.player_bets.",
        "In the loop, skip other pids and call action. After it come two ifs, and the second "
        "applies only when player_bet.bet.is_center.",
    ),
)
TOO_MUCH = Raises("GameMaximumError")
rule(
    maximum,
    "One player's action may reach the high limit, and their center action the center limit.",
    {
        "check_maximum(table, PlayerBet(1, PlaceBet(8), 61), 61)": TOO_MUCH,
        "check_maximum(table, PlayerBet(1, PlaceBet(8), 60), 60)": FINE,
        "check_maximum(table, PlayerBet(1, HardwayBet(4), 11), 11)": TOO_MUCH,
        "check_maximum(table, PlayerBet(1, HardwayBet(4), 10), 10)": FINE,
        "check_maximum(table, PlayerBet(2, PlaceBet(8), 100), 100)": Trap(
            FINE,
            TOO_MUCH,
            "other_players_counted",
            "The wagers that are up belong to player 1, and this is player 2. Compare the pids.",
        ),
        "table.player_bets = [PlayerBet(1, LayBet(4), 80)]; "
        "check_maximum(table, PlayerBet(1, PlaceBet(8), 60), 60)": Trap(
            FINE,
            TOO_MUCH,
            "chips_counted_for_action",
            "The lay bet is 80 chips, but only 40 of action. Which function measures a wager?",
        ),
    },
    given="table = Table(high_limit=100, high_center=20); "
    "table.player_bets = [PlayerBet(1, ComeBet(6), 5, 25), PlayerBet(1, HardwayBet(8), 10)]",
)

multiple = Exercise(
    "odds_multiple",
    lesson=8,
    summary="How much odds the table allows",
    points=2,
    parameters=("table", "bet"),
    uses=(*BETS, "Table"),
    hints=(
        "Which bets get 0, whatever the table says? Deal with those first.",
        "-1 and -2 are not multiples. Each names a dictionary in which to look up the point.",
        "An if, an elif and an else choose the multiple. After them, multiply it by true_odds "
        "if the bet is_lose.",
    ),
)
rule(
    multiple,
    "The multiple follows max_odds, and is raised by the true odds for a don't bet.",
    {
        "odds_multiple(Table(max_odds=10), ComeBet(5))": Fraction(10),
        "odds_multiple(Table(max_odds=-2), ComeBet(5))": Fraction(4),
        "odds_multiple(Table(max_odds=-1), ComeBet(8))": Fraction(5, 2),
        "odds_multiple(Table(), ComeBet())": Fraction(0),
        "odds_multiple(Table(), PlaceBet(6))": Fraction(0),
        "odds_multiple(Table(), DontComeBet(4))": Trap(
            Fraction(6),
            Fraction(3, 2),
            "lay_multiple_shrunk",
            "A don't player may put up more, not less. odds_ratio is turned over for this bet: "
            "which function is not?",
        ),
    },
)

fit = Exercise(
    "fit_odds",
    lesson=8,
    summary="Makes the odds fit, or refuses them",
    points=3,
    parameters=("table", "bet", "amount", "odds_amount", "can_press_main"),
    uses=(*BETS, "Table"),
    hints=(
        "By how much are the odds too large? If by nothing, what is there to do?",
        "Work out the excess once. Then take the lesson's four rules in order, each with its own "
        "return or raise.",
        "The chips to move are ceil(Fraction(excess) / (multiple + 1)). Add them to one number, "
        "take them from the other, and return both.",
    ),
)
rule(
    fit,
    "Odds that fit are left alone. Larger ones are refused, or moved to the flat bet if allowed.",
    {
        "fit_odds(Table(), ComeBet(4), 5, 10, False)": (5, 10),
        "fit_odds(Table(), ComeBet(4), 5, 15, False)": (5, 15),
        "fit_odds(Table(), ComeBet(4), 5, 16, False)": Raises("GameOddsMaximumError"),
        "fit_odds(Table(), ComeBet(4), 5, 23, True)": (7, 21),
        "fit_odds(Table(), ComeBet(4), 5, 20, True)": Trap(
            (7, 18), (6, 19), "moved_too_few", "A flat bet of 6 takes only 18. Round the move up."
        ),
        "fit_odds(Table(), PlaceBet(6), 6, 6, True)": (12, 0),
        "fit_odds(Table(), DontComeBet(4), 5, 31, True)": Raises("GameBetNotAllowedError"),
        "fit_odds(Table(), DontComeBet(4), 5, 31, False)": Raises("GameOddsMaximumError"),
    },
)

EXERCISES = (action, minimum, maximum, multiple, fit)
