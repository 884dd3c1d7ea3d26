"""Lesson 12: practice with edges and strategies."""

from fractions import Fraction
from typing import Any

from craps_course.checking import Exercise, Subject
from craps_course.units.casino.judge.snippets import Trap, rule

house_edge = Exercise(
    "house_edge",
    lesson=12,
    summary="Works out a bet's exact edge",
    parameters=("bet",),
    uses=("AnySevenBet", "FieldBet", "HornBet", "WorldBet", "PlaceBet", "HardwayBet"),
    hints=(
        "A place bet on 6 ignores 25 of the 36 rolls. How many rolls should its average be over?",
        "Keep two running totals as you try the 36 rolls: the ratios, and the rolls that decide.",
        "Skip a roll whose ratio is None. At the end, make a Fraction of the two totals, and "
        "change its sign.",
    ),
)
rule(
    house_edge,
    "The edge is the share of each chip that the house keeps, on average.",
    {
        "house_edge(AnySevenBet())": Trap(
            Fraction(1, 6),
            Fraction(-1, 6),
            "players_side",
            "That is the player's average result. What the player loses, the house gains.",
        ),
        "house_edge(FieldBet())": Fraction(1, 36),
        "house_edge(HornBet())": Fraction(1, 8),
    },
)
rule(
    house_edge,
    "A roll that leaves the bet up is not counted, but a push is.",
    {
        "house_edge(PlaceBet(6))": Trap(
            Fraction(1, 66),
            Fraction(1, 216),
            "edge_per_roll",
            "That is the loss on each roll. How many of the 36 rolls decide this bet?",
        ),
        "house_edge(HardwayBet(4))": Fraction(1, 9),
        "house_edge(WorldBet())": Trap(
            Fraction(2, 15),
            Fraction(4, 25),
            "push_left_out",
            "A push has a ratio of 0, and an if treats 0 as it treats None. Compare with None.",
        ),
    },
)

line_edge = Exercise(
    "line_edge",
    lesson=12,
    summary="Works out a contract bet's exact edge",
    parameters=("kind",),
    uses=("PassLineBet", "DontPassLineBet", "ComeBet"),
    hints=(
        "The first roll is a 4. What bet are you holding now, and what is it worth on average?",
        "kind() is the bet before its first roll, and kind(4) is the same bet with a point of 4.",
        "Add up 36 results. Where the ratio is None, use the opposite of house_edge of the bet "
        "on that total.",
    ),
)
rule(
    line_edge,
    "A first roll that sets a point is worth what the bet on that point is worth.",
    {
        "line_edge(PassLineBet)": Fraction(7, 495),
        "line_edge(DontPassLineBet)": Fraction(3, 220),
        "line_edge(ComeBet)": Fraction(7, 495),
    },
)

six_and_eight = Exercise(
    "six_and_eight",
    lesson=12,
    summary="A strategy that keeps the 6 and the 8 placed",
    parameters=("seat",),
    uses=("PlaceBet",),
    hints=(
        "Your function runs before every roll. When should it do nothing at all?",
        "seat.find(PlaceBet(6)) is None when you have no such bet up.",
        "If there is a point, loop over the two numbers, and bet on each one that find misses.",
    ),
)


def _bets_made(work: Any, point: int, up: list[int]) -> list[tuple[str, int, int]]:
    class Seat:
        def __init__(self, **values: Any) -> None:
            vars(self).update(values)

    class Wager(Seat):
        pass

    made = []

    def find(bet: Any) -> Any:
        is_up = isinstance(bet, work.PlaceBet) and bet.point_value in up
        return Wager(bet=bet, amount=12, odds_amount=0) if is_up else None

    def bet(bet: Any, amount: int, odds: int = 0) -> None:
        made.append((type(bet).__name__, bet.point_value, amount + odds))

    work.six_and_eight(Seat(point=point, chips=200, last_pay=0, find=find, bet=bet))
    return sorted(made)


def _expect_bets(strategy: Subject, point: int, up: list[int], numbers: list[int]) -> None:
    placed = " and ".join(map(str, up)) or "nothing"
    shown = f"six_and_eight(seat) with seat.point {point} and {placed} placed, and listed its bets"
    trial = strategy.scenario(_bets_made, point, up, shown=shown).expect_finish()
    wanted = [("PlaceBet", number, 12) for number in numbers]
    if not trial.returned(wanted):
        trial.fail(repr(wanted), "Follow your function with this seat. Which bets does it reach?")


@six_and_eight.check
def places_both(strategy: Subject) -> None:
    """While there is a point, it places the 6 and the 8 for 12 each."""
    _expect_bets(strategy, 4, [], [6, 8])
    _expect_bets(strategy, 6, [], [6, 8])


@six_and_eight.check
def waits_for_a_point(strategy: Subject) -> None:
    """It makes no bet on a come-out."""
    _expect_bets(strategy, 0, [], [])


@six_and_eight.check
def never_presses(strategy: Subject) -> None:
    """It leaves alone a bet that is already up."""
    _expect_bets(strategy, 9, [6, 8], [])
    _expect_bets(strategy, 9, [6], [8])
    _expect_bets(strategy, 9, [8], [6])


EXERCISES = (house_edge, line_edge, six_and_eight)
