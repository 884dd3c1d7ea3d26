"""Lesson 6, for practice: asking until the answer will do."""

from craps_course.checking import Exercise, Subject

exercise = Exercise(
    "get_valid_wager",
    lesson=6,
    summary="Asks until the player can cover the wager",
    parameters=("balance",),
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
    get_wager(50, typed=["80", "20"]).expect_return(20)
    get_wager(50, typed=["80", "70", "51", "20"]).expect_return(20)


@exercise.mistake
def wager_checked_once(get_wager: Subject) -> bool:
    """The first large wager was refused, but the second got through.
    Which statement is like an if that keeps coming back to its question?"""
    return get_wager(50, typed=["80", "70", "51", "20"]).returned(70)


@exercise.mistake
def new_wager_thrown_away(get_wager: Subject) -> bool:
    """It asked again, but went on judging the first wager. Where is the new answer kept?"""
    trial = get_wager(50, typed=["80", "20"])
    return len(trial.run.asked) == 2 and not trial.returned(20)
