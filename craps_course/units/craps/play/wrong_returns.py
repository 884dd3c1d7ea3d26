"""Spots a function's wrong answer as it is given, which is nearer the cause than a wrong game."""

from craps_course.harness import Called
from craps_course.harness.values import describe
from craps_course.units.craps.play.throws import DECIDERS, VERDICTS, point_of, ruling

_RETURN_DOLLARS = ("get_bank_balance", "get_wager_amount", "add_to_bank_balance")


def wrong_return(call: Called) -> str | None:
    """The referee's sentence, if this call was given whole numbers and broke a rule."""
    if not all(type(arg) is int for arg in call.args) or not (rule := _broken_rule(call)):
        return None
    given = ", ".join(describe(arg, 20) for arg in call.args)
    return f"{call.name}({given}) returned {describe(call.value, 40)}. {rule}."


def _broken_rule(call: Called) -> str | None:
    name, args, value = call.name, call.args, call.value
    if name == "roll_die" and not (type(value) is int and 1 <= value <= 6):
        return "A die shows 1 to 6"
    if name == "calculate_sum_dice" and value != sum(args):
        return f"Those dice total {sum(args)}"
    if name in DECIDERS and args:
        due = (name, ruling(args[0], point_of(call)))
        words = [word for (decider, word), verdict in VERDICTS.items() if (decider, verdict) == due]
        return f"The rules say {words[0]!r}" if words and value not in words else None
    if name in _RETURN_DOLLARS and type(value) is not int:
        return "Money is whole dollars, so the game needs an int"
    # The rules leave wagers under 1 free.
    if name == "is_valid_wager_amount" and len(args) == 2 and args[0] >= 1:
        covered = args[0] <= args[1]
        return f"The rules say {covered}" if value is not covered else None
    return None
