"""Shows what stopped an experiment as a message, so that Run All reaches the lesson's end."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from craps_course.checking import CannotTell, NotYet
from craps_course.ui.messages import Message, P, T, shows_errors


@contextmanager
def explaining_problems() -> Iterator[None]:
    """Shows a problem with the student's work, without raising it."""
    try:
        yield
    except (NotYet, CannotTell) as failure:
        problem = failure.problems[0] if isinstance(failure, NotYet) else failure.problem
        Message(problem.rule, "not-yet").facts(problem).say(problem.advice).show()


def experiment(function: Callable[P, T]) -> Callable[P, T | None]:
    """Makes a lab's tool explain both a wrong argument and a problem with the student's work."""
    return shows_errors(explaining_problems()(function))
