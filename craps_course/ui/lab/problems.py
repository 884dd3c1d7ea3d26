"""Shows what stopped an experiment as a message, so that Run All reaches the lesson's end."""

import functools
import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from craps_course.checking import CannotTell, Fact, NotYet, Problem
from craps_course.errors import CourseError
from craps_course.harness.local import is_loading
from craps_course.ui.lab.suspects import Suspect
from craps_course.ui.messages import Message, P, T, shows_errors

find_suspect: ContextVar[Callable[[], Suspect | None]] = ContextVar("find_suspect")
"""Set once the running experiment has the student's work, and called when it has ended."""


@contextmanager
def explaining_problems() -> Iterator[None]:
    """Shows a problem with the student's work, without raising it."""
    outer = find_suspect.set(lambda: None)
    problem = None
    try:
        yield
    except (NotYet, CannotTell) as failure:
        problem = failure.problems[0] if isinstance(failure, NotYet) else failure.problem
    except CourseError:
        raise
    except Exception as error:
        problem = _unexpected(error, find_suspect.get()())
    finally:
        find = find_suspect.get()
        find_suspect.reset(outer)
    if problem:
        Message(problem.rule, "not-yet").facts(problem).say(problem.advice).show()
    suspect = find()
    if suspect and not (problem and suspect.holds(problem.place)):
        _accusation(suspect, stopped=problem is not None).show()


def _unexpected(error: Exception, suspect: Suspect | None) -> Problem:
    if suspect:
        return Problem("The experiment could not use what your functions gave it.")
    advice = "The fault may be ours. Show this to your teacher."
    fact = Fact("Python said", f"{type(error).__name__}: {error}"[:200], quoted=True)
    return Problem("The experiment broke.", (fact,), advice)


def _accusation(suspect: Suspect, stopped: bool) -> Message:
    exercise, problem = suspect.exercise, suspect.problem
    lead = "The likely cause:" if stopped else "These figures may be wrong:"
    headline = f"{lead} {exercise.id}, from lesson {exercise.lesson}, does not pass its check yet."
    message = Message(headline, "not-yet").say(problem.rule).facts(problem).say(problem.advice)
    return message.small_print("Mend it in that lesson, save, then run this cell again.")


def checks_arguments(function: Callable[P, T]) -> Callable[P, T | None]:
    """Explains a wrong argument, where Python would show a traceback through our code."""
    signature = inspect.signature(function)

    @functools.wraps(function)
    def call(*args: P.args, **keywords: P.kwargs) -> T | None:
        if is_loading.get():
            # A cell of the student's own may hold this call, and each experiment loads their cells.
            return None
        try:
            signature.bind(*args, **keywords)
        except TypeError as error:
            raise CourseError(
                f"That call does not fit {function.__name__}: {error}. "
                f"Its parameters are {', '.join(signature.parameters)}."
            ) from None
        return function(*args, **keywords)

    return shows_errors(call)


def experiment(function: Callable[P, T]) -> Callable[P, T | None]:
    """Makes a lab's tool explain both a wrong argument and a problem with the student's work."""
    return checks_arguments(explaining_problems()(function))
