"""What a check is handed: a way to run the student's work, and never the work itself."""

import inspect
import textwrap
from collections.abc import Callable, Iterable
from functools import lru_cache
from types import ModuleType
from typing import Any, TypeVar

from craps_course.checking.batches import expect_batch
from craps_course.checking.numbers import matches
from craps_course.checking.trial import Trial
from craps_course.harness import Program, Request, Runner

T = TypeVar("T")


class Subject:
    """Call it as you would the student's function, adding what to type and what to roll."""

    def __init__(self, name: str, program: Program, runner: Runner) -> None:
        self.name, self.program, self.runner = name, program, runner
        self.trials: list[Trial] = []
        self.postponed: dict[Callable[[Subject, list[Any]], bool], list[Any]] | None = None
        """For `batches.postpone` alone."""
        self._kept: dict[str, Any] = {}

    def __call__(
        self,
        *args: Any,
        typed: Iterable[str] = (),
        dice: Iterable[float] = (),
        seed: int | None = None,
    ) -> Trial:
        request = Request(self.name, args, typed=tuple(typed), dice=tuple(dice), seed=seed)
        return self.trial(request, f"{self.name}({', '.join(map(repr, args))})")

    def scenario(
        self,
        function: Callable[..., Any],
        *args: Any,
        typed: Iterable[str] = (),
        dice: Iterable[float] = (),
        seed: int | None = None,
        shown: str = "",
        reaches: Iterable[str] = (),
    ) -> Trial:
        """Run `function(work, *args)` beside the student's code, whose names `work` holds.

        It travels as source, so it can use nothing from around it, and it must only report:
        compare its result with the right one here. `shown` describes it to the student.
        It runs sooner if `reaches` lists every name that it takes from `work`.
        """
        request = Request(
            scenario=source_of(function),
            reaches=tuple(reaches),
            args=args,
            typed=tuple(typed),
            dice=tuple(dice),
            seed=seed,
        )
        return self.trial(request, shown or _about(function) or self.name)

    def expect_returns(
        self, cases: Iterable[tuple[tuple[Any, ...], Any]], *, within: float | None = None
    ) -> None:
        """Try many `(arguments, expected)` cases in one run, and show the first that fails."""
        cases = list(cases)
        expect_batch(
            self.scenario(_call_each, self.name, [args for args, _ in cases], reaches=[self.name]),
            cases,
            lambda case, value: matches(value, case[1], within),
            lambda case: self(*case[0]).expect_return(case[1], within=within),
        )

    def trial(self, request: Request, shown: str) -> Trial:
        self.trials.append(Trial(shown, request, self.runner.run(request), self.program))
        return self.trials[-1]

    def keep(self, key: str, make: Callable[[], T]) -> T:
        """Work something out once for all of this exercise's checks."""
        if key not in self._kept:
            self._kept[key] = make()
        kept: T = self._kept[key]
        return kept

    @property
    def own_code(self) -> Program:
        """The student's pieces that this exercise uses."""
        return self.program.needed_by(self.name)


def _call_each(work: Any, name: str, calls: list[tuple[Any, ...]]) -> list[Any]:
    return [getattr(work, name)(*args) for args in calls]


_about = lru_cache(maxsize=512)(inspect.getdoc)


@lru_cache(maxsize=512)
def source_of(function: Callable[..., Any] | ModuleType) -> str:
    """For a request that `Subject.scenario` cannot make. A module stands for its last function."""
    return textwrap.dedent(inspect.getsource(function))
