"""Lesson 1: a first function, which only prints."""

from craps_course.checking import Exercise, Fact, NotYet, Problem, Subject, Trial
from craps_course.checking.numbers import numbers_in
from craps_course.checking.trial import excerpt
from craps_course.checking.wording import MISSING_F, shows_placeholder
from craps_course.harness.values import describe

DECIDING = (7, 11, 2, 3, 12)

exercise = Exercise(
    "display_game_rules",
    lesson=1,
    summary="Prints the rules",
    points=4,
    parameters=(),
    diceless=True,
    hints=(
        "What would you tell a friend before their first roll? Which totals win, and which lose?",
        "Each print shows one line. The words go between quotes, and the quotes between "
        "parentheses.",
        "Write three or four print lines under the def, each starting with four spaces. Between "
        "them they must mention 7, 11, 2, 3 and 12, in digits.",
    ),
)


def _facts(trial: Trial) -> list[Fact]:
    """What the call did, without "It returned None", which lesson 1 has not explained."""
    facts = [Fact("We called", trial.shown)]
    if trial.printed.strip():
        facts.append(Fact("It printed", excerpt(trial.printed), quoted=True))
    if trial.value is not None:
        facts.append(Fact.returned(describe(trial.value)))
    return facts


@exercise.check
def names_the_deciding_totals(display: Subject) -> None:
    """The rules name the totals 7, 11, 2, 3 and 12."""
    trial = display()
    if trial.run.outcome == "wants_input":
        trial = display(typed=[""] * 5)  # A "press Enter" pause is welcome.
    printed = {abs(number) for number in numbers_in(trial.expect_finish().printed)}
    if missing := [str(total) for total in DECIDING if total not in printed]:
        facts = _facts(trial)
        facts.append(Fact("We expected", f"to see {', '.join(missing)}"))
        advice = "Use any words you like, but write the totals in digits."
        mistake = "rules_incomplete"
        if shows_placeholder(trial.printed):
            mistake, advice = "missing_f", MISSING_F
        raise NotYet(Problem("", tuple(facts), advice, mistake, example=trial.request))


@exercise.check
def returns_nothing(display: Subject) -> None:
    """display_game_rules prints the rules and returns nothing."""
    trial = display(typed=[""] * 5).expect_finish()
    if trial.value is not None:
        trial.fail("None", "This function needs no return.", "returns_needlessly")


@exercise.mistake
def returns_instead_of_printing(display: Subject) -> bool:
    """The rules were handed back to the caller, so the player never saw them.
    Which function puts text on the screen?"""
    trial = display()
    return isinstance(trial.value, str) and not trial.printed
