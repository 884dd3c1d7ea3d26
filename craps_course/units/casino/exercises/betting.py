"""Lesson 9: taking a bet."""

from craps_course.checking import Exercise, Part
from craps_course.units.casino.judge.snippets import FINE, Raises, Trap, check_of, rule

USES = ("Table", "PlayerBet", "PassLineBet", "PlaceBet", "FieldBet", "BaseBet")
NOT_NOW = Raises("GameBetNotAllowedError")

allowed = Exercise(
    "check_allowed",
    lesson=9,
    summary="Refuses a bet that cannot be made now",
    parts={
        "come": Part(1, "Come bets wait for a point"),
        "dont": Part(1, "No late don't bets"),
        "field": Part(1, "One kind of field"),
    },
    parameters=("table", "player_bet", "is_press"),
    uses=USES,
    hints=(
        "Which two flags make a bet a come-type bet? Which two points must both be 0?",
        "Write three separate ifs, each with its own raise. takes_odds helps with the second.",
        "For the fields, work out which class is the rival of type(bet). Then look through "
        "table.player_bets for a wager whose bet has exactly that type.",
    ),
)
POINT_ON = "table = Table(); table.point_value = 6"
rule(
    allowed,
    "A come-type bet with no point of its own needs the table to have one.",
    {
        "check_allowed(Table(), PlayerBet(1, ComeBet(), 5), False)": NOT_NOW,
        f"{POINT_ON}; check_allowed(table, PlayerBet(1, ComeBet(), 5), False)": FINE,
        "check_allowed(Table(), PlayerBet(1, ComeBet(8), 5), False)": FINE,
        "check_allowed(Table(), PlayerBet(1, PassLineBet(), 5), False)": Trap(
            FINE,
            NOT_NOW,
            "line_taken_for_come",
            "A line bet is a contract bet too. Which flag sets it apart from a come bet?",
        ),
    },
    part="come",
)
rule(
    allowed,
    "A don't bet with a point can only be pressed, and only with odds.",
    {
        "check_allowed(table, PlayerBet(1, DontPassLineBet(6), 5), False)": NOT_NOW,
        "check_allowed(table, PlayerBet(1, DontPassLineBet(6), 5), True)": NOT_NOW,
        "check_allowed(table, PlayerBet(1, DontPassLineBet(6), 0, 6), True)": FINE,
        "check_allowed(table, PlayerBet(1, DontPassLineBet(6), 0, 6), False)": NOT_NOW,
        "check_allowed(table, PlayerBet(1, DontComeBet(), 5), False)": FINE,
        "check_allowed(table, PlayerBet(1, LayBet(4), 20), False)": Trap(
            FINE,
            NOT_NOW,
            "lay_taken_for_dont",
            "A lay bet is_lose and has a number, but it is not a contract bet.",
        ),
    },
    given=POINT_ON,
    part="dont",
)
rule(
    allowed,
    "One kind of field is refused while anyone has the other up.",
    {
        "check_allowed(table, PlayerBet(2, StingyFieldBet(), 5), False)": NOT_NOW,
        "check_allowed(table, PlayerBet(2, FieldBet(), 5), False)": FINE,
        "check_allowed(table, PlayerBet(2, PlaceBet(6), 6), False)": FINE,
    },
    given="table = Table(); table.player_bets = [PlayerBet(1, FieldBet(), 5)]",
    part="field",
)

betting = Exercise(
    "BettingTable",
    lesson=9,
    summary="Finds and takes bets",
    parts={
        "find": Part(2, "find_bet finds a match"),
        "place": Part(1, "make_bet puts a wager up"),
        "press": Part(2, "A press adds to its match"),
        "limits": Part(2, "A refusal changes nothing"),
        "vig": Part(1, "The vig can be paid up front"),
    },
    uses=USES,
    hints=(
        "Stages 1 and 2: which point does a line bet go by? The class to compare is "
        "type(wager.bet), and point_marked(0) clears a point.",
        "Stage 3: if there is no match, append the new wager and call it the match from then on. "
        "The last lines are then the same for both.",
        "Stage 4: all four calls go above the lines that append or store. check_maximum wants "
        "only what is added, so keep the match's action in a variable that starts at 0.",
        "Stage 5: the vig paid so far is match.pre_vig_amount - match.amount, or 0 with no match. "
        "Add it to amount to get all the chips handed over.",
    ),
)
TABLE = "table = BettingTable()"
rule(
    betting,
    "find_bet gives the wager with the same pid, class, name and point, or None.",
    {
        "table.find_bet(PlayerBet(1, PlaceBet(8), 0)) is place": True,
        "table.find_bet(PlayerBet(2, PlaceBet(8), 0))": None,
        "table.find_bet(PlayerBet(1, PlaceBet(5), 0))": None,
        "table.find_bet(PlayerBet(1, BuyBet(8), 0))": None,
        "table.find_bet(PlayerBet(1, line_bet(0), 0)) is line": Trap(
            True,
            False,
            "line_bet_not_found",
            "A line bet is looked for on the table's point, whatever it was built with.",
        ),
        "table.player_bets = [PlayerBet(1, BaseBet('Pairs'), 5)]; "
        "table.find_bet(PlayerBet(1, BaseBet('Sixes'), 0))": None,
        "class Copy(BaseBet):\n    pass; table.player_bets = [PlayerBet(1, BaseBet(), 5)]; "
        "table.find_bet(PlayerBet(1, Copy(), 0))": None,
    },
    given=f"{TABLE}; table.point_value = 6; "
    "def line_bet(point):\n    return BaseBet('Line', point, has_point=True, use_game_point=True); "
    "line = PlayerBet(1, line_bet(6), 5); "
    "place = PlayerBet(1, PlaceBet(8), 6); table.player_bets = [line, place]",
    part="find",
)
rule(
    betting,
    "make_bet puts a new wager last and returns it. A line bet takes the table's point.",
    {
        "wager = table.make_bet(PlayerBet(1, PlaceBet(8), 6)); table.player_bets == [wager]": True,
        "table.make_bet(PlayerBet(1, PassLineBet(), 5)).bet.point_value": 6,
        "table.make_bet(PlayerBet(1, PassLineBet(8), 5)).bet.point_value": Trap(
            6,
            8,
            "old_point_not_cleared",
            "point_marked ignores a new point while the bet has one. What clears it?",
        ),
    },
    given=f"{TABLE}; table.point_value = 6",
    part="place",
)
PRESSED = "wager.amount, wager.odds_amount"
PRESSES = {
    f"table.make_bet(PlayerBet(1, ComeBet(4), 5, 10)); {PRESSED}": (15, 20),
    "table.make_bet(PlayerBet(1, ComeBet(4), 0, 1)) is wager": True,
    "table.make_bet(PlayerBet(1, ComeBet(4), 5)); len(table.player_bets)": 1,
}
WAGER_UP = (
    "table = BettingTable(high_limit=100); wager = table.make_bet(PlayerBet(1, ComeBet(4), 10, 10))"
)
rule(
    betting,
    "A press adds to the wager that is up, and the limits measure the sums.",
    {
        **PRESSES,
        f"table.make_bet(PlayerBet(1, ComeBet(4), 0, 28), True); {PRESSED}": (12, 36),
        "table.make_bet(PlayerBet(1, ComeBet(4), 80)).amount": Trap(
            90,
            Raises("GameMaximumError"),
            "match_counted_twice",
            "This comes to exactly 100. check_maximum counts the match already, so tell it only "
            "how much the press adds.",
        ),
    },
    given=WAGER_UP,
    part="press",
)
REFUSE = "try:\n    table.make_bet(PlayerBet(1, PlaceBet(8), 50))\nexcept Exception:\n    pass"
rule(
    betting,
    "make_bet takes its steps in order, and a refusal leaves the table as it was.",
    {
        "table.make_bet(PlayerBet(1, ComeBet(), 1))": NOT_NOW,
        "table.make_bet(PlayerBet(1, ComeBet(4), 1, 3))": Raises("GameMinimumError"),
        "table.make_bet(PlayerBet(1, ComeBet(4), 5, 99))": Raises("GameOddsMaximumError"),
        "table.make_bet(PlayerBet(1, ComeBet(4), 51))": Raises("GameMaximumError"),
        f"wager = table.make_bet(PlayerBet(1, PlaceBet(8), 6)); {REFUSE}; wager.amount": Trap(
            6,
            56,
            "changed_before_checked",
            "The press was refused, but its chips stayed. Change the wager after the last check.",
        ),
    },
    given="table = BettingTable(high_limit=50)",
    part="limits",
)
STANDS = "wager.amount, wager.pre_vig_amount"
rule(
    betting,
    "With vig_on_bet, the vig comes out of all the chips handed over for the wager.",
    {
        f"wager = table.make_bet(PlayerBet(1, BuyBet(10), 21)); {STANDS}": (20, 21),
        f"wager = table.make_bet(PlayerBet(1, LayBet(4), 41)); {STANDS}": (40, 41),
        f"wager = table.make_bet(PlayerBet(1, PlaceBet(4), 20)); {STANDS}": (20, 20),
        "table.make_bet(PlayerBet(1, BuyBet(10), 10)); "
        "table.make_bet(PlayerBet(1, BuyBet(10), 11)).amount": Trap(
            20,
            19,
            "vig_charged_twice",
            "The player has handed over 21 in all, and the vig on 21 is one chip. "
            "Start again from everything handed over.",
        ),
        "BettingTable().make_bet(PlayerBet(1, BuyBet(10), 21)).amount": 21,
    },
    given="table = BettingTable(vig_on_bet=True)",
    part="vig",
)
betting.stage("find a match", "find")
betting.stage("put up a wager", "place")
betting.stage(
    "press",
    check_of("A press adds to the wager that is up.", PRESSES, given=WAGER_UP),
    first_hint=2,
)
betting.stage("refuse", "limits", "press", first_hint=3)
betting.stage("take the vig", first_hint=4)

EXERCISES = (allowed, betting)
