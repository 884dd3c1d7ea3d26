"""What the table says about a move."""

from craps_course.harness.values import describe
from craps_course.play.tables import Table
from craps_course.units.craps.play.scene import Scene
from craps_course.units.craps.play.tables import plays_games
from craps_course.units.craps.play.throws import Throw, ruling

LARGE = 1e12


def dollars(amount: float) -> str:
    size = abs(amount)
    digits = f"{size:.2e}" if size >= LARGE else f"{size:,.2f}".removesuffix(".00")
    return f"{'-' if amount < 0 else ''}${digits}"


def call_out(throw: Throw, table: Table) -> str:
    """The student's verdict. The game's own names for it are kept for when the rules agree."""
    lawful = type(throw.total) is int and ruling(throw.total, throw.point) == throw.verdict
    first = throw.point is None
    match throw.verdict:
        case "win":
            return ("A natural! " if first else "Point made! ") * lawful + "You win."
        case "loss":
            return ("Craps. " if first else "Seven out. ") * lawful + "You lose."
        case "point_set":
            return "That is your point." if plays_games(table) else "That would be your point."
        case "neither":
            return "Nothing is decided." if first else f"You need {throw.point} before a 7."
        case "unclear":
            return "The table cannot read that result."
    return ""


def news(state: Scene, table: Table) -> str:
    """The last move in a sentence or two, which is also what a screen reader hears."""
    said = []
    if state.new_throws > 1:
        said.append(f"{state.new_throws} rolls. On the last,")
    if state.new_throws:
        throw = state.tally.throws[-1]
        dice = " and ".join(describe(die, 12) for die in throw.dice)
        said.append(f"{dice} make {describe(throw.total, 12)}. {call_out(throw, table)}".strip())
    if state.refused:
        said.append("Your program did not take that answer.")
    elif state.balance_changed and state.purse.balance is not None:
        said.append(f"You have {dollars(state.purse.balance)}.")
    elif state.answered == "wager" and state.at_stake and state.wager is not None:
        said.append(f"{dollars(state.wager)} is on the line.")
    if state.new_note:
        said.append("The referee has a note.")
    return " ".join(said)
