"""Lesson 2: one die. Every way that its chance can fall is tried, so luck plays no part."""

from fractions import Fraction
from typing import Any

from craps_course.checking import CannotTell, Exercise, Fact, NotYet, Problem, Rank, Subject, Trial
from craps_course.checking.chance import every_way, uses_other_chance

FACES = [1, 2, 3, 4, 5, 6]

exercise = Exercise(
    "roll_die",
    lesson=2,
    summary="Rolls one die",
    points=7,
    parameters=(),
    hints=(
        "What is the smallest number on a die, and the largest?",
        "randint takes two numbers and gives back one between them. Both ends are included.",
        "One line is enough: return, then a call to randint. There is nothing to print.",
    ),
)


def _roll_three_times(work: Any) -> list[Any]:
    return [work.roll_die() for _ in range(3)]


def _rolls(roll: Subject) -> list[tuple[Fraction, Trial]]:
    return roll.keep("rolls", lambda: every_way(roll))


def _results(roll: Subject) -> list[Any]:
    return sorted({trial.value for _, trial in _rolls(roll)})


def _expect_face(trial: Trial) -> None:
    if not any(map(trial.expect_finish().returned, FACES)):
        trial.fail("a whole number from 1 to 6", "What can one die show?", "die_range")


@exercise.check
def returns_a_whole_number(roll: Subject) -> None:
    """roll_die returns one whole number."""
    trial = roll(seed=1)
    if not trial.run.draws and uses_other_chance(roll):
        raise CannotTell(
            Problem(
                "We cannot load the dice that roll_die uses.",
                advice="It may be right, but we can only try chance that comes from the random "
                "module. Use randint, or ask your instructor to mark it.",
            )
        )
    if type(trial.expect_finish().value) is not int:
        trial.expect_return(trial.run.draws[0].face if trial.run.draws else 1)


@exercise.check
def shows_six_fair_faces(roll: Subject) -> None:
    """A die shows 1, 2, 3, 4, 5 or 6, and each is as likely as the others."""
    # The two extremes settle most wrong ranges, even those too wide to try in full.
    for extreme in (0.0, 0.999999):
        _expect_face(roll(dice=[extreme], seed=1))
    totals: dict[int, Fraction] = {}
    for chance, trial in _rolls(roll):
        _expect_face(trial)
        totals[trial.value] = totals.get(trial.value, Fraction()) + chance
    if set(totals.values()) != {Fraction(1, 6)}:
        seen = ", ".join(f"{face} ({chance})" for face, chance in sorted(totals.items()))
        facts = (
            Fact("We called", "roll_die(), with chance falling every way that it can"),
            Fact.returned(seen),
            Fact("We expected", "1, 2, 3, 4, 5 and 6 (1/6 each)"),
        )
        advice = "Some faces come up more often than others. One call to randint is fair as it is."
        raise NotYet(Problem("", facts, advice, "unfair_die", example=roll(seed=1).request))


@exercise.check
def rolls_afresh(roll: Subject) -> None:
    """Each call rolls the die again."""
    trial = roll.scenario(_roll_three_times, seed=1, shown="roll_die(), three times")
    draws = trial.expect_finish().run.draws
    if len(draws) == len(roll(seed=1).run.draws) > 0:
        trial.fail("three separate rolls", "Is the first result being remembered?", "rolled_once")
    seeded = [draw.seeded for draw in draws if draw.seeded]
    if len(set(seeded)) < len(seeded):
        # Our scripted chance ignores seeds, so the values returned here would mislead.
        facts = (
            Fact("We called", trial.shown),
            Fact("What happened", "It went back to the same seed, so its rolls would repeat."),
        )
        advice = (
            "The same seed always gives the same number. Python seeds itself when it starts. "
            "What happens if you take the seed out?"
        )
        place = draws[-1].place
        raise NotYet(Problem("", facts, advice, "dice_reseeded", Rank.MISTAKE, place))


@exercise.mistake
def die_never_changes(roll: Subject) -> bool:
    """This die gives the same number every time. Is randint called inside the function,
    with two different ends?"""
    face = roll(seed=1).value
    at_lowest = roll(dice=[0.0], seed=1)
    return type(face) is int and at_lowest.returned(face) and _results(roll) == [face]


@exercise.mistake
def die_range(roll: Subject) -> bool:
    """What can one die show? randint includes both of its ends. If you used randrange
    instead, that stops just short of its second number."""
    return _results(roll) != FACES and all(type(face) is int for face in _results(roll))
