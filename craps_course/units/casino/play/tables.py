"""The five small tables and the full one, and which of the student's classes each needs."""

from craps_course.play.tables import Table

_BETS = ("DiceRoll", "payout", "BaseBet")
_ENGINE = ("DiceRoll", "CrapsError", "BaseBet", "PassLineBet", "PlayerBet")
FULL = Table(None, (*_ENGINE, "Game"), "Place your bets. The dice need a line bet up.")
TABLES = (
    Table("dice", ("DiceRoll",), "Press Roll. Each throw becomes one of your DiceRoll objects."),
    Table("center", (*_BETS, "FieldBet"), "Bet on the field or in the center, then roll."),
    Table("numbers", (*_BETS, "PlaceBet"), "Bet on a number, then roll. Bets are always on here."),
    Table("line", (*_BETS, "PassLineBet"), "Bet on the line, then roll. Odds open in lesson 9."),
    Table("limits", (*_ENGINE, "BettingTable"), "Try to get a bet refused."),
    FULL,
)


def takes_bets(table: Table) -> bool:
    return "BaseBet" in table.needs


def game_class(table: Table) -> str:
    """The student's class that holds the wagers, if this table uses one."""
    return next((name for name in ("Game", "BettingTable") if name in table.needs), "")
