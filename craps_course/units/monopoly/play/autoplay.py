"""The automatic player."""

from craps_course.units.monopoly.play.position import Position
from craps_course.units.monopoly.play.record import Question

RESERVE = 30
"""The sanity that it keeps back when buying: enough for the worst of the small cards."""


def decide(question: Question, position: Position, reserve: int = RESERVE) -> str:
    """It buys whatever leaves it `reserve`, and gives up as little as it can."""
    if question.kind in ("buy", "upgrade"):
        return "y" if position.players[question.player].sanity - question.amount >= reserve else "n"
    held = position.holdings(question.player)
    if question.kind != "give" or not held:
        return "y"
    enough = [tile for tile, plot in held.items() if plot.value >= question.amount]
    return str(min(enough or held, key=lambda tile: held[tile].value))
