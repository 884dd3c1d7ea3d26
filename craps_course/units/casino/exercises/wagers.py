"""Lesson 7: the house rules, and a player's chips on a bet."""

from craps_course.checking import Exercise, Part
from craps_course.units.casino.judge.snippets import FINE, Raises, Trap, rule

REFUSED = Raises("ValueError")
SETTINGS = "table.low_limit, table.high_limit, table.high_center, table.max_odds, table.vig_on_bet"

table = Exercise(
    "Table",
    lesson=7,
    summary="Holds the house rules",
    points=2,
    hints=(
        "Which values would make no sense as a limit? Which negative max_odds mean something?",
        "Refuse first, with raise ValueError(...), and store afterwards.",
        "After two ifs come seven assignments: five settings, the point and an empty list.",
    ),
)
rule(
    table,
    "A new table keeps its settings, and has no point and no wagers.",
    {
        f"table = Table(); {SETTINGS}": (5, 10000, 100, -2, False),
        f"table = Table(10, 500, 50, 3, True); {SETTINGS}": (10, 500, 50, 3, True),
        "Table().point_value, Table().player_bets": (0, []),
        "Table().player_bets is Table().player_bets": Trap(
            False,
            True,
            "tables_share_a_list",
            "Every table has the same list, so a wager on one would be on them all. "
            "Make the list inside __init__.",
        ),
    },
)
rule(
    table,
    "A limit under 1, or a negative max_odds other than -1 and -2, raises ValueError.",
    {
        "Table(low_limit=0)": REFUSED,
        "Table(high_limit=0)": REFUSED,
        "Table(high_center=0)": REFUSED,
        "Table(max_odds=-3)": REFUSED,
        "Table(low_limit=1, max_odds=0)": FINE,
    },
)

wager = Exercise(
    "PlayerBet",
    lesson=7,
    summary="One player's chips on one bet",
    parts={
        "amounts": Part(1, "Keeps good amounts"),
        "on": Part(2, "Is on or off"),
        "flat": Part(1, "Pays the flat bet"),
        "vig": Part(2, "Takes the vig"),
        "odds": Part(2, "Pays the odds"),
    },
    uses=("Table", "PassLineBet", "PlaceBet"),
    hints=(
        "override has three values, and two of them are false in an if. How do you ask for None?",
        "Write pay in the lesson's four steps, keeping the chips so far in one variable. "
        "Check after each step.",
        "Step 1 returns early: off, and not has_point. Step 3 is one if with three conditions. "
        "Step 4 starts with: if the wager is on and has odds.",
    ),
)
rule(
    wager,
    "A wager keeps its values, and refuses an amount that is negative or not an int.",
    {
        "w = PlayerBet('Owl', ComeBet(6), 5, 10); w.pid, w.amount, w.odds_amount": ("Owl", 5, 10),
        "w = PlayerBet(1, ComeBet(), 5); w.odds_amount, w.pre_vig_amount, w.override": (0, 5, None),
        "PlayerBet(1, ComeBet(6), 0, 10)": Trap(
            FINE, REFUSED, "zero_refused", "An amount of 0 is how a player adds odds alone."
        ),
        "PlayerBet(1, ComeBet(), -5)": REFUSED,
        "PlayerBet(1, ComeBet(6), 5, 2.5)": REFUSED,
        "PlayerBet(1, ComeBet(), True)": REFUSED,
    },
    part="amounts",
)
POINT_ON = "table = Table(); table.point_value = 4"
rule(
    wager,
    "An override decides. Without one, a wager is on while there is a point, or by its flag.",
    {
        "bool(wager.is_on(table))": True,
        "bool(wager.is_on(Table()))": False,
        "bool(PlayerBet(1, LayBet(6), 6).is_on(Table()))": True,
        "wager.set_override(True); bool(wager.is_on(Table()))": True,
        "wager.set_override(False); bool(wager.is_on(table))": Trap(
            False,
            True,
            "off_taken_for_normal",
            "False means off and None means as usual. Does your if tell them apart?",
        ),
        "wager.set_override(False); wager.set_normal_action(); wager.override": None,
    },
    given=f"{POINT_ON}; wager = PlayerBet(1, PlaceBet(6), 6)",
    part="on",
)
rule(
    wager,
    "The flat bet is paid at the ratio. Off, it pays 0, unless it is a contract bet.",
    {
        "PlayerBet(1, PlaceBet(6), 10).pay(table, Fraction(7, 6))": 11,
        "PlayerBet(1, PlaceBet(6), 10).pay(table, -1)": -10,
        "PlayerBet(1, PlaceBet(6), 10).pay(Table(), -1)": 0,
        "PlayerBet(1, PassLineBet(), 10).pay(Table(), 1)": Trap(
            10,
            0,
            "contract_switched_off",
            "A contract bet's flat part always plays. Being off affects only its odds.",
        ),
    },
    given=POINT_ON,
    part="flat",
)
rule(
    wager,
    "A win pays the vig, unless the table took it when the bet was made.",
    {
        "PlayerBet(1, BuyBet(4), 25).pay(table, 2)": 49,
        "PlayerBet(1, LayBet(4), 40).pay(table, Fraction(1, 2))": Trap(
            19, 18, "lay_vig_on_stake", "A lay bet pays the vig on what it wins, not on its stake."
        ),
        "PlayerBet(1, BuyBet(4), 25).pay(table, -1)": Trap(
            -25, -26, "vig_on_a_loss", "The vig comes out of a win. A loser pays only the stake."
        ),
        "table.vig_on_bet = True; PlayerBet(1, BuyBet(4), 20).pay(table, 2)": 40,
    },
    given=POINT_ON,
    part="vig",
)
rule(
    wager,
    "Odds that are on win at the odds ratio, lose with the bet, and push with it.",
    {
        "PlayerBet(1, ComeBet(6), 5, 25).pay(table, 1)": 35,
        "PlayerBet(1, ComeBet(6), 5, 25).pay(table, -1)": -30,
        "PlayerBet(1, DontComeBet(5), 5, 10).pay(table, 1)": 11,
        "PlayerBet(1, ComeBet(6), 5, 25).pay(table, 0)": Trap(
            0, -25, "odds_lost_on_push", "A push is not a loss: the odds go back with the stake."
        ),
        "PlayerBet(1, ComeBet(6), 5, 25).pay(Table(), -1)": Trap(
            -5,
            -30,
            "odds_always_on",
            "The table has no point, so these odds are off. Only the flat bet is lost.",
        ),
    },
    given=POINT_ON,
    part="odds",
)
wager.stage("keep the chips", "amounts")
wager.stage("on or off", "on")
wager.stage("pay the flat bet", "flat")
wager.stage("take the vig", "vig")
wager.stage("pay the odds")

EXERCISES = (table, wager)
