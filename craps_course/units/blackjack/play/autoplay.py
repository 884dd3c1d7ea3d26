"""Answers for the humans during automatic play."""

from craps_course.harness import LocalRunner, Request
from craps_course.play.tables import Table
from craps_course.units.blackjack.play.scene import Scene, Seat
from craps_course.units.blackjack.play.tables import HIT, NEW_GAME, NEW_HAND, STAY
from craps_course.workbook import Work

USUAL_BET = 10
STANDS_ON = 17
_ASK_MY_BOT = """
def decide(work, hand, up, can_double):
    return work.my_bot(work.calc_score(hand), work.is_soft(hand), work.value_card(up), can_double)
"""


def next_answer(table: Table, scene: Scene, work: Work) -> str | None:
    """What to answer now, or None if the student's my_bot gives no allowed action."""
    seat = scene.player
    if scene.asking == "bet":
        return str(usual_bet(seat, USUAL_BET))
    if scene.asking == "action" and seat is not None:
        return _action(seat, scene, work)
    if table.name == "duel":
        mine = scene.seats[0]
        if mine.outcome or not mine.hand.cards:
            return NEW_GAME
        return HIT if (mine.hand.score or 0) < STANDS_ON else STAY
    if table.name == "score" and scene.seats and (scene.seats[0].hand.score or 0) >= STANDS_ON:
        return NEW_HAND
    return table.moves[0] if scene.asking == "move" else "yes"


def usual_bet(seat: Seat | None, wanted: int) -> int:
    return wanted if seat is None or seat.balance is None else min(wanted, seat.balance)


def _action(seat: Seat, scene: Scene, work: Work) -> str | None:
    if not work.has("my_bot") or not scene.croupier.cards:
        return "hit" if (seat.hand.score or 0) < STANDS_ON else "stand"
    args = (list(seat.hand.cards), scene.croupier.cards[0], scene.can_double)
    run = LocalRunner(work.program).run(Request(scenario=_ASK_MY_BOT, args=args, seed=0))
    allowed = ("hit", "stand", "double") if scene.can_double else ("hit", "stand")
    return str(run.value) if run.value in allowed else None
