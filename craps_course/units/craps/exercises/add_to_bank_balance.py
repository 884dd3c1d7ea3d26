"""Lesson 5: a parameter and a question together."""

from craps_course.checking import Exercise, Subject, Trial
from craps_course.units.craps.judge.asking import answered

exercise = Exercise(
    "add_to_bank_balance",
    lesson=5,
    summary="Asks for more money and adds it",
    points=7,
    parameters=("balance",),
    diceless=True,
    hints=(
        "You hold $100 and type 25. What number should come back?",
        "input gives text, and Python will not add text to a number.",
        "Ask, turn the answer into a number with int, and return it added to the parameter.",
    ),
)


def _own_question(add: Subject) -> tuple[str, str] | None:
    """Its words for yes and no, if it asks "whether" itself, as the rules allow."""

    def find() -> tuple[str, str] | None:
        for yes, no in (("yes", "no"), ("y", "n")):
            agreed, declined = add(100, typed=[yes]).run, add(100, typed=[no]).run
            if agreed.outcome == "wants_input" and declined.outcome == "returned":
                return yes, no
        return None

    return add.keep("own question", find)


def top_up(add: Subject, balance: int, amount: int) -> Trial:
    """A run in which the player adds this amount."""
    if words := _own_question(add):
        return add(balance, typed=[words[0], str(amount)])
    return answered(add, str(amount), balance)


@exercise.check
def adds_the_typed_amount(add: Subject) -> None:
    """The new balance is the old one plus the amount that the player types."""
    top_up(add, 100, 25).expect_all_typed().expect_return(125)
    top_up(add, 0, 40).expect_return(40)


@exercise.check
def no_leaves_the_balance(add: Subject) -> None:
    """If the function asks whether to add, then no leaves the balance as it was."""
    if words := _own_question(add):
        add(100, typed=[words[1]]).expect_return(100)


@exercise.mistake
def input_used_as_number(add: Subject) -> bool:
    """The player typed digits, but what type of value does input give?
    It has to become a number before it can be added to one."""
    trial = top_up(add, 100, 25)
    mixed = trial.run.crash is not None and "str" in trial.run.crash.message
    return (trial.crashed("TypeError") and mixed) or trial.value in ("10025", 10025)


@exercise.mistake
def returns_only_the_amount(add: Subject) -> bool:
    """That is the amount added, and the player's old money has gone.
    What must the function return?"""
    return top_up(add, 100, 25).returned(25)


@exercise.mistake
def changes_only_the_parameter(add: Subject) -> bool:
    """Nothing came back. Giving a parameter a new value does not change the caller's variable,
    so how does the new balance get out?"""
    trial = top_up(add, 100, 25)
    return trial.returned(None) and "125" not in trial.printed


@exercise.mistake
def sum_thrown_away(add: Subject) -> bool:
    """That is the old balance. Is the sum kept anywhere before the return?"""
    trial = top_up(add, 100, 25)
    return trial.returned(100) and bool(trial.run.asked)
