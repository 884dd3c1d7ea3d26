"""What the harness is asked and what it answers. Both are plain data, so a pipe can carry them."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from craps_course.harness.events import Asked, Drew, Event, Printed
from craps_course.harness.program import Place, Program

Outcome = Literal[
    "returned",
    "exited",
    "crashed",
    "wants_input",
    "wants_dice",
    "endless",
    "flooded",
    "out_of_time",
    "out_of_memory",
    "lost",  # The process that ran it died, or broke the protocol.
]


class Reply(NamedTuple):
    """How to answer one question: take the next item of a plan, in this question's words."""

    plan: str
    words: Mapping[str, str]


@dataclass(frozen=True)
class Request:
    """One call of the program as it was loaded, with every keystroke and die decided beforehand."""

    function: str = ""
    args: tuple[Any, ...] = ()
    scenario: str = ""
    """Source of a function to call instead. It gets the program's names, then `args`."""
    typed: tuple[str, ...] = ()
    replies: Mapping[str, Reply] = field(default_factory=dict)
    """Once `typed` is used up: a reply for each known `Asked.site`."""
    plans: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    dice: tuple[float, ...] = ()
    """One for each draw: an `int` is a die's face, a `float` in [0, 1) picks among any options."""
    seed: int | None = None
    """Once `dice` is used up: draw from this seed, or stop if it is None."""
    watch: tuple[str, ...] = ()
    """Functions whose calls become `Called` events."""
    trace: bool = False
    """Whether lines become `Stepped` events."""
    trace_in: tuple[str, ...] = ()
    """The origins whose lines to trace, if not all of the student's."""
    skip: int = 0
    """Record nothing until this many of `typed` and `dice` together are used, and the next asked
    for. A replay passes the length of its last script, and so pays only for what is new."""
    look_past: tuple[str, ...] = ()
    """Helpers whose events are placed at the line that called them."""
    die: str = ""
    """The function that rolls a die. Outside it, a draw that is nothing like a die, such as the
    choice of a cheerful message, takes nothing from `dice` and is not recorded."""
    plain_die: bool = False
    """Whether to replace that function with one that returns the scripted face."""
    only_die: bool = False
    """Whether every draw outside that function is for show, however like a die it is."""
    allowances: int = 1
    """How many times the limit on steps, for a scenario that plays a long game in one call."""
    reaches: tuple[str, ...] = ()
    """The only names that the scenario takes from the program, if it can say. That makes it
    quick: the program need not be loaded afresh, and a return brings no arguments back."""
    traceless: bool = False
    """With `reaches`: the value is None if the call may have changed the program, or has drawn."""


class Crash(NamedTuple):
    kind: str
    message: str
    name: str | None = None
    """The name that a NameError could not find."""

    @property
    def text(self) -> str:
        """As the last line of a traceback has it."""
        return f"{self.kind}: {self.message}".removesuffix(": ")


@dataclass(frozen=True)
class Run:
    """All that one request did."""

    outcome: Outcome
    value: Any = None
    events: tuple[Event, ...] = ()
    args: tuple[Any, ...] = ()
    """The arguments as the call left them."""
    crash: Crash | None = None
    place: Place | None = None
    """The student's line where it crashed or was stopped. For `endless`, the loop's head."""
    loop: Place | None = None
    """The head of the loop that turned last."""
    question: Asked | None = None
    """For `wants_input`, the question left unanswered."""
    numbers: Mapping[str, float] = field(default_factory=dict)
    """The numeric variables at a stop or a crash, keyed like `main.balance` or `.global_name`."""

    @property
    def printed(self) -> str:
        return "".join(event.text for event in self.events if isinstance(event, Printed))

    @property
    def asked(self) -> list[Asked]:
        return [event for event in self.events if isinstance(event, Asked)]

    @property
    def draws(self) -> list[Drew]:
        return [event for event in self.events if isinstance(event, Drew)]


class Runner(Protocol):
    """Runs requests against one program, in this process or another."""

    def run(self, request: Request) -> Run: ...


Harness = Callable[[Program], AbstractContextManager[Runner]]
"""Opens a runner. A confining harness gives each program a process of its own."""
