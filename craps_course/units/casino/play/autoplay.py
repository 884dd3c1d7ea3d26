"""Bets for the players while the table plays itself. Each seat has its own habits."""

from collections.abc import Iterator
from contextlib import suppress

from craps_course.errors import CourseError
from craps_course.units.casino.play.sitting import Bet, Refused, Scene, Sitting, Throw
from craps_course.units.casino.play.spots import Spot

_HABITS = (
    (Spot("pass_line"), Spot("come"), Spot("place", 6), Spot("hardway", 8)),
    (Spot("dont_pass_line"), Spot("dont_come"), Spot("lay", 4)),
    (Spot("pass_line"), Spot("field"), Spot("place", 5), Spot("place", 8)),
    (Spot("pass_line"), Spot("buy", 10), Spot("horn")),
)
_UNITS = {"hardway": 1, "horn": 1, "lay": 4, "buy": 4}
_MOST_STACKS = 5


def step(sitting: Sitting) -> None:
    """Put down the players' next bets or, if there are none, roll."""
    made = len(sitting.moves)
    for bet in list(_wishes(sitting.scene, sitting.rules.low_limit)):
        if bet.spot in sitting.engine.spots:
            with suppress(Refused, CourseError):  # Under some house rules, a habit is not allowed.
                sitting.play(bet)
    if len(sitting.moves) == made:
        sitting.play(Throw(sitting.next_dice()))


def _wishes(scene: Scene, unit: int) -> Iterator[Bet]:
    for pid, habits in enumerate(_HABITS[: len(scene.players)], start=1):
        mine = [stack for stack in scene.stacks if stack.pid == pid]
        for stack in mine:
            on_point = stack.spot.number or (scene.point and stack.spot == habits[0])
            if on_point and not stack.odds and stack.spot.key in (habits[0].key, "come"):
                yield Bet(pid, stack.spot.behind, 2 * stack.amount)
        side_bets = habits[1:] if len(mine) < _MOST_STACKS else ()
        for spot in side_bets if scene.point else habits[:1]:
            if not scene.stack(pid, spot):
                chips = unit * _UNITS.get(spot.key, 2)
                is_sixes = spot.key == "place" and spot.number in (6, 8)
                yield Bet(pid, spot, chips + -chips % 6 if is_sixes else chips)
