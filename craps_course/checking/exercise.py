"""One function or class that a student writes, with its checks, mistakes and hints."""

from __future__ import annotations

import copy
import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, overload

from craps_course.errors import CourseError

if TYPE_CHECKING:
    from craps_course.checking.subject import Subject

Probe = Callable[["Subject"], Any]
WHOLE = "whole"


class Part(NamedTuple):
    """A share of an exercise's marks, won or lost as one."""

    points: float
    title: str


class Stage(NamedTuple):
    """A few lines of a long answer, after which a student can see something pass."""

    title: str
    needs: tuple[str | Probe, ...]
    """The parts whose visible checks must pass, and any checks of the stage's own."""
    first_hint: int = 1
    """The number of the hint that `hint` skips to, for a student who has come this far."""


@dataclass(frozen=True)
class Check:
    """One rule. Its function's docstring is the sentence that students read."""

    function: Probe
    part: str | None = None

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def sentence(self) -> str:
        return " ".join((inspect.getdoc(self.function) or self.name.replace("_", " ")).split())


@dataclass(eq=False)
class Exercise:
    """A function or class to write. Its id is a gradebook key, so it never changes."""

    id: str
    lesson: int
    summary: str
    hints: tuple[str, ...]
    points: float = 0
    """For an exercise without `parts`. With no points it is practice, and is never graded."""
    parts: Mapping[str, Part] = field(default_factory=dict)
    parameters: tuple[str, ...] | None = None
    """Suggested names. Only their number is checked, and None checks nothing."""
    names: tuple[str, ...] = ()
    """The definitions that it judges, if they differ from its id. The first is the one called."""
    extra: bool = False
    """Whether it judges the work with its ungraded improvements."""
    uses: tuple[str, ...] = ()
    """Earlier definitions that its checks call, to set up a case. They count as its helpers."""
    diceless: bool = False
    """Whether its job needs no chance, so that a draw which changes no result is let through."""
    tries_its_helpers: bool = field(default=False, init=False)
    """Whether its own checks find a faulty practice helper, so that the marker need not."""
    checks: list[Check] = field(default_factory=list, init=False)
    mistakes: list[Check] = field(default_factory=list, init=False)
    stages: list[Stage] = field(default_factory=list, init=False)
    original: Exercise | None = field(default=None, init=False, repr=False)
    """The exercise as it was declared, if a course has changed its points or added to it."""

    def __post_init__(self) -> None:
        self.names = self.names or (self.id.partition(".")[0],)
        self.parts = self.parts or {WHOLE: Part(self.points, self.summary)}
        self.points = sum(part.points for part in self.parts.values())

    @property
    def is_practice(self) -> bool:
        """One that a course has dropped is not: our version still stands in for a faulty one."""
        return not (self.original or self).points

    @property
    def worth(self) -> str:
        """Its points, in a word or two."""
        if not self.points:
            return "practice" if self.is_practice else "no points"
        return f"{self.points:g} point{'s' * (self.points != 1)}"

    def changed(self, **values: Any) -> Exercise:
        """A copy, since one process may load a unit for several courses."""
        other = copy.copy(self)
        vars(other).update(values, original=self.original or self)
        return other

    @overload
    def check(self, function: Probe, /) -> Probe: ...
    @overload
    def check(self, /, *, part: str) -> Callable[[Probe], Probe]: ...
    def check(self, function: Probe | None = None, /, *, part: str | None = None) -> Any:
        """Add a visible check. Failing it costs its part, or every part if it names none."""
        return self._add(self.checks, function, part)

    @overload
    def mistake(self, function: Probe) -> Probe: ...
    @overload
    def mistake(self, *, part: str) -> Callable[[Probe], Probe]: ...
    def mistake(self, function: Probe | None = None, *, part: str | None = None) -> Any:
        """Add a test for a known mistake. Its name is the id and its docstring the message.

        With `part`, the message goes only beside a failure of that part.
        """
        return self._add(self.mistakes, function, part)

    def stage(self, title: str, *needs: str | Probe, first_hint: int = 1) -> None:
        """Add the next stage. The last one needs nothing, since it ends when every check passes."""
        if self.stages and not self.stages[-1].needs:
            raise CourseError(
                f"Stage {len(self.stages)} of {self.id} needs a part or a check, as it is not the "
                "last."
            )
        for need in needs:
            if not callable(need):
                self.require_part(str(need))
        if first_hint != 1 and first_hint not in range(1, len(self.hints) + 1):
            raise CourseError(f'{self.id} has no hint {first_hint!r} for the stage "{title}".')
        self.stages.append(Stage(title, needs, first_hint))

    def _add(self, checks: list[Check], function: Probe | None, part: str | None) -> Any:
        self.require_part(part)

        def add(function: Probe) -> Probe:
            checks.append(Check(function, part))
            return function

        return add if function is None else add(function)

    def require_part(self, part: str | None) -> None:
        if part is not None and part not in self.parts:
            raise CourseError(f"{self.id} has no part {part!r}. It has: {', '.join(self.parts)}.")
