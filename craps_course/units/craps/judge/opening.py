"""Gets past a question of the program's own before the first game, such as "See the rules?"."""

from craps_course.checking.numbers import numbers_in
from craps_course.checking.questions import DICE, LOOK_AHEAD, Path, Prober
from craps_course.harness import Asked, Printed
from craps_course.units.craps.judge.question import Question
from craps_course.units.craps.rules import OPENING_ENDINGS


def as_pause(prober: Prober, answers: list[str]) -> Question:
    """The question as a pause, answered in the way that shows the player most."""

    def shows(answer: str) -> tuple[bool, int]:
        return _shows_rules(prober, answer), prober.path(answer).questions_before_dice

    return Question("pause", max(answers, key=shows))


def side_question(prober: Prober, answers: list[str]) -> Question:
    """A pause if every answer that goes on leads to the same game, and otherwise unknown."""
    going_on = [answer for answer in answers if _goes_on(prober.path(answer))]
    later = [set(prober.path(answer).steps) - {DICE} for answer in going_on]
    if not later or not set.intersection(*later) or prober.question.site in set.union(*later):
        return Question("unknown")
    return as_pause(prober, going_on)


def _goes_on(path: Path) -> bool:
    """Whether it neither ends nor sticks at one question, as `while reply != "yes":` would."""
    sticks = len(path.steps) > LOOK_AHEAD and len(set(path.steps)) == 1
    return not path.ends_at_once and not sticks


def _shows_rules(prober: Prober, answer: str) -> bool:
    numbers: set[int] = set()
    for event in prober.run(answer).events:
        if isinstance(event, Printed):
            numbers.update(map(abs, numbers_in(event.text)))
        elif not isinstance(event, Asked):
            break
    return numbers >= OPENING_ENDINGS.keys()
