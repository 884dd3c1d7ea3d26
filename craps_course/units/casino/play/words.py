"""What the dealer says after a move."""

from collections import Counter
from fractions import Fraction

from craps_course.units.casino.play.payouts import dollars
from craps_course.units.casino.play.sitting import Bet, Join, Move, Payout, Rolled, Scene, Switch
from craps_course.units.casino.play.spots import Spot

OVERRIDES = {None: "normal", False: "off", True: "on"}
PAYOUTS_NAMED = 2
"""A roll that settles more bets than this is told as a sum for each player."""


def percent(edge: Fraction | None) -> str:
    if edge is None:
        return "unknown"
    return f"{float(edge):.2%}" if edge else "0%"


def result(pay: int) -> str:
    if pay == 0:
        return "goes back"
    return f"wins {dollars(pay)}" if pay > 0 else f"loses {dollars(-pay)}"


def payout(scene: Scene, paid: Payout) -> str:
    owner = f"{scene.player(paid.stack.pid).name}: " if len(scene.players) > 1 else ""
    return f"{owner}{paid.stack.spot.title} {result(paid.pay)}"


def point_news(rolled: Rolled) -> str:
    if rolled.stalled:
        return "Nobody has a line bet up, so the roll does not count."
    if rolled.point == rolled.old_point:
        return ""
    if rolled.point:
        return f"The point is {rolled.point}."
    return "Seven out." if sum(rolled.faces) == 7 else "The point is made."


def news(move: Move, before: Scene, scene: Scene) -> str:
    if isinstance(move, Join):
        return f"{scene.players[-1].name} sits down with {dollars(scene.players[-1].rack)}."
    if isinstance(move, Bet):
        return _bet_news(move, before, scene)
    if isinstance(move, Switch):
        stack = next(stack for stack in scene.stacks if stack.serial == move.serial)
        return f"{stack.spot.title} is set to {OVERRIDES.get(stack.override, 'something odd')}."
    rolled, was = scene.rolls[0], {stack.serial: stack.spot for stack in before.stacks}
    moved = (
        stack.spot for stack in scene.stacks if stack.spot != was.get(stack.serial, stack.spot)
    )
    sentences = (
        f"{rolled.call}.",
        rolled.readings or point_news(rolled),
        *_results(scene, rolled.payouts),
        *dict.fromkeys(f"{Spot(spot.key).title} travels to {spot.number}." for spot in moved),
    )
    return " ".join(filter(None, sentences))


def _results(scene: Scene, payouts: tuple[Payout, ...]) -> list[str]:
    if len(payouts) <= PAYOUTS_NAMED:
        return [f"{payout(scene, paid)}." for paid in payouts]
    sums: Counter[int] = Counter()
    for paid in payouts:
        sums[paid.stack.pid] += paid.pay
    return [
        f"{scene.player(pid).name} {result(pay) if pay else 'breaks even'}."
        for pid, pay in sorted(sums.items())
    ]


def _bet_news(move: Bet, before: Scene, scene: Scene) -> str:
    said = f"{scene.player(move.pid).name} puts {dollars(move.chips)} on {move.spot.title}."
    stack = scene.stack(move.pid, move.spot.flat)
    if stack is None or (not before.stack(move.pid, stack.spot) and stack.amount == move.chips):
        return said
    odds = f" with {dollars(stack.odds)} odds" if stack.odds else ""
    return f"{said} It stands at {dollars(stack.amount)}{odds}."
