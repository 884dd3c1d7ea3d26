"""The seed of a sitting, as it is passed to a function or typed into a box."""

import random

from craps_course.errors import CourseError


def require_seed(seed: object) -> None:
    if seed is not None and type(seed) is not int:
        raise _not_a_seed(seed)


def new_seed() -> int:
    """Short enough to note down."""
    return random.SystemRandom().randrange(100_000)


def typed_seed(text: str) -> int:
    """An empty box gets a new seed."""
    text = text.strip()
    try:
        return int(text) if text else new_seed()
    except ValueError:
        raise _not_a_seed(text[:40]) from None


def _not_a_seed(given: object) -> CourseError:
    return CourseError(f"A seed is a whole number, such as 42, and not {given!r}.")
