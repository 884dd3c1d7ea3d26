"""Lesson 6, for practice: asking until the answer will do."""

from craps_course.checking import Exercise, Rank, Subject, Trial
from craps_course.checking.wording import MISSING_F, shows_placeholder
from craps_course.harness import Asked, Printed

exercise = Exercise(
    "get_valid_wager",
    lesson=6,
    summary="Asks until the player can cover the wager",
    parameters=("balance",),
    diceless=True,
    hints=(
        "A stubborn player with $50 bets 80, then 70, then 20. How many times do you ask?",
        "Ask once before the loop. The loop then runs for as long as the wager is not valid.",
        "Inside the loop, ask again and keep the answer in the same variable. "
        "Return it after the loop.",
    ),
)


@exercise.check
def takes_a_good_wager(get_wager: Subject) -> None:
    """A wager that the player can cover is taken at once."""
    get_wager(50, typed=["20"]).expect_all_typed().expect_return(20)
    get_wager(50, typed=["50"]).expect_return(50)


@exercise.check
def asks_until_valid(get_wager: Subject) -> None:
    """A wager above the balance is asked for again, however often it comes."""
    for typed in (["80", "20"], ["80", "70", "51", "20"]):
        trial = get_wager(50, typed=typed).expect_finish()
        if len(trial.run.asked) < len(typed):
            trial.fail("to be asked again")
        trial.expect_return(20)


@exercise.check
def says_why(get_wager: Subject) -> None:
    """Each time it refuses a wager, it tells the player why."""
    trial = get_wager(50, typed=["80", "70", "20"]).expect_finish()
    usual = get_wager(50, typed=["20"])
    if len(trial.run.asked) == 3 and not all(said - _said(usual)[0] for said in _said(trial)[1:3]):
        advice = "It only repeats the question. Would the player know what was wrong?"
        trial.fail("a reason after 80, and after 70", advice, "silent_refusal", Rank.CONSTRUCT)
    if shows_placeholder(trial.printed):
        trial.fail("no braces", MISSING_F, "missing_f", Rank.CONSTRUCT)


def _said(trial: Trial) -> list[set[str]]:
    """What it printed and asked before each answer."""
    turns: list[set[str]] = [set()]
    for event in trial.run.events:
        if isinstance(event, Printed) and event.text.strip():
            turns[-1].add(event.text)
        elif isinstance(event, Asked):
            turns[-1].add(event.prompt)
            turns.append(set())
    return turns


@exercise.mistake
def wager_checked_once(get_wager: Subject) -> bool:
    """The first large wager was refused, but the second got through.
    Which statement is like an if that keeps coming back to its question?"""
    return get_wager(50, typed=["80", "70", "51", "20"]).returned(70)


@exercise.mistake
def new_wager_thrown_away(get_wager: Subject) -> bool:
    """It asked again, but went on judging the first wager. Where is the new answer kept?"""
    trial = get_wager(50, typed=["80", "20"])
    stuck = get_wager(50, typed=["80", *["20"] * 5]).run.outcome == "wants_input"
    return len(trial.run.asked) == 2 and (stuck or trial.returned(80))


@exercise.mistake
def wager_changed(get_wager: Subject) -> bool:
    """It changed the wager without asking. The player decides how much to risk,
    so ask again for as long as it takes."""
    trial = get_wager(50, typed=["80", "20"])
    return len(trial.run.asked) == 1 and type(trial.value) is int and trial.value <= 50
