"""What a program did, in order. These are tuples because a long sitting has thousands."""

from typing import Any, NamedTuple

from craps_course.harness.program import Place


class Printed(NamedTuple):
    text: str
    place: Place | None


class Asked(NamedTuple):
    prompt: str
    answer: str | None
    """None for the question that the run stopped at."""
    site: str
    """The same whenever this question is asked from this spot in the program."""
    callers: tuple[str, ...]
    """The program's functions that were running, outermost first."""
    place: Place | None


class Drew(NamedTuple):
    call: str
    """Such as `randint(1, 6)`."""
    options: int
    """How many equally likely results the call had."""
    value: Any
    face: int
    """The sixth of the options that the result came from: 1 to 6, as a die would show."""
    place: Place | None
    seeded: str = ""
    """If the generator was seeded: its seed, and how many draws ago. Outside the harness, two
    draws with the same text here would come out the same."""


class Called(NamedTuple):
    """A watched function that has returned."""

    name: str
    args: tuple[Any, ...]
    value: Any
    place: Place | None


class Stepped(NamedTuple):
    """A line about to run or, with `returning` set, a function about to hand back a value."""

    function: str
    depth: int
    variables: dict[str, str]
    returning: str | None
    place: Place | None


Event = Printed | Asked | Drew | Called | Stepped
