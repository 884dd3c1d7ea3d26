"""Lesson 5: the croupier's fixed way of playing."""

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.blackjack.judge.call_cases import Case
from craps_course.units.blackjack.judge.call_checks import expect, see, watch_for_appended_list
from craps_course.units.blackjack.judge.scenarios import RNG
from craps_course.units.blackjack.judge.seats import SPARE, cards, croupier

exercise = Exercise(
    "croupier_play",
    lesson=5,
    summary="Plays out the croupier's hand",
    parameters=("croupier", "stack", "n", "rng"),
    parts={
        "draws": Part(3, "Turns the card over and draws to 17"),
        "soft": Part(2, "Draws on a soft 17, and only then"),
    },
    hints=(
        "The croupier holds 2 3. How many cards might it take to finish? Which statement repeats "
        "for as long as it must?",
        "First append the down card to 'up', and set 'down' to None. The loop's condition has two "
        "halves: under 17, or exactly 17 and soft.",
        "In the loop, extend 'up' with draw_card's result. Make sure that the condition sees the "
        "new score, and that 'score' is right at the end even if no card was drawn.",
    ),
)


def plays(up: str, showing: int, down: str, drawn: str, score: int) -> Case:
    given = {
        "croupier": croupier(up, showing, down),
        "stack": cards(f"{drawn} {SPARE}"),
        "n": 1,
        "rng": RNG,
    }
    return Case(
        given, after={"croupier": croupier(f"{up} {down} {drawn}", score), "stack": cards(SPARE)}
    )


HARD_17, LOW = plays("K", 10, "7", "", 17), plays("2", 2, "3", "4 6 5", 20)
SIXTEEN, SOFT_17 = plays("K", 10, "6", "Q", 26), plays("A", 11, "6", "2", 19)


@exercise.check(part="draws")
def draws_to_seventeen(play: Subject) -> None:
    """The down card moves to the end of 'up', and the croupier draws while under 17."""
    expect(play, plays("K", 10, "9", "", 19), HARD_17, SIXTEEN, LOW)


@exercise.check(part="soft")
def draws_on_soft_seventeen(play: Subject) -> None:
    """The croupier draws on a soft 17, but stops on a hard 17 or a soft 18."""
    expect(
        play,
        SOFT_17,
        plays("A", 11, "7", "", 18),
        plays("A", 11, "6", "K", 17),
        plays("A", 11, "♥A", "5 3", 20),
    )


watch_for_appended_list(exercise, SIXTEEN)


@exercise.mistake
def down_card_left_behind(play: Subject) -> bool:
    """The card is now face up and face down at once. What should 'down' hold
    when there is no such card?"""
    after = see(play, plays("K", 10, "9", "", 19))["croupier"]
    return after["down"] is not None and after["down"] in after["up"]


@exercise.mistake
def draws_only_once(play: Subject) -> bool:
    """The croupier took one card and stopped, still under 17.
    Which statement tests its condition again after each card?"""
    return bool(see(play, LOW)["croupier"]["up"] == cards("2 3 4"))


@exercise.mistake
def stops_under_17(play: Subject) -> bool:
    """The croupier stopped under 17. The croupier has no choice, and takes no notice of what
    the players hold. Which scores must always draw?"""
    return bool(see(play, SIXTEEN)["croupier"]["up"] == cards("K 6"))


@exercise.mistake
def draws_on_hard_17(play: Subject) -> bool:
    """The croupier drew on a hard 17. That would be chasing a better hand, and the rules
    allow no choice. Which kind of 17 draws?"""
    return len(see(play, HARD_17)["croupier"]["up"]) > 2


@exercise.mistake
def stops_on_soft_17(play: Subject) -> bool:
    """This 17 is soft, so one more card cannot bust it. Which function of yours can tell?"""
    return bool(see(play, SOFT_17)["croupier"]["up"] == cards("A 6"))
