"""One run of a student's work, and what a check may expect of it."""

from dataclasses import dataclass
from typing import Any, NoReturn, Self

from craps_course.checking.explain import explain_ending, explain_value
from craps_course.checking.numbers import numbers_in
from craps_course.checking.problem import Fact, NotYet, Problem, Rank
from craps_course.harness import Place, Program, Request, Run
from craps_course.harness.values import describe, same

SHOWN_LINES = 6


@dataclass(frozen=True)
class Trial:
    shown: str
    request: Request
    run: Run
    program: Program

    @property
    def value(self) -> Any:
        return self.run.value

    @property
    def printed(self) -> str:
        return self.run.printed

    def __bool__(self) -> bool:
        return bool(self.value)

    def returned(self, expected: Any) -> bool:
        return self.run.outcome == "returned" and same(self.value, expected)

    def crashed(self, kind: str) -> bool:
        return self.run.crash is not None and self.run.crash.kind == kind

    def expect_finish(self) -> Self:
        """It must come back to its caller, with no error and nothing more asked for."""
        if self.run.outcome != "returned":
            mistake, advice = explain_ending(self.run, self.program)
            asking = self.run.outcome in ("wants_input", "wants_dice")
            rank = Rank.WRONG if asking else Rank.CRASH
            self.fail(advice=advice, mistake=mistake, rank=rank, place=self.run.place)
        return self

    def expect_return(self, expected: Any) -> Self:
        """It must return this value, of this type."""
        if not self.expect_finish().returned(expected):
            mistake, advice = explain_value(self.run, expected)
            self.fail(describe(expected), advice, mistake)
        return self

    def expect_error(self, kind: str) -> Self:
        """It must raise an exception of this name."""
        if not self.crashed(kind):
            self.expect_finish().fail(f"a {kind}")
        return self

    def expect_printed_number(self, number: int) -> Self:
        if number not in numbers_in(self.expect_finish().printed):
            self.fail(f"the number {number} in what it prints")
        return self

    def expect_all_typed(self) -> Self:
        """It must ask for every scripted answer."""
        if len(self.expect_finish().run.asked) < len(self.request.typed):
            self.fail(
                "it to ask the player",
                "It finished without waiting for an answer. Which built-in function asks for one?",
                "never_asks",
            )
        return self

    def fail(
        self,
        expected: str = "",
        advice: str = "",
        mistake: str | None = None,
        rank: Rank = Rank.WRONG,
        place: Place | None = None,
    ) -> NoReturn:
        """Fail the check, with this run as the example."""
        facts = self.facts() + ((Fact("We expected", expected),) if expected else ())
        raise NotYet(Problem("", facts, advice, mistake, rank, place, example=self.request))

    def facts(self) -> tuple[Fact, ...]:
        run = self.run
        facts = [Fact("We ran" if self.request.scenario else "We called", self.shown)]
        if run.asked:
            facts.append(Fact("We typed", ", then ".join(self.request.typed[: len(run.asked)])))
        if run.draws:
            drawn = (f"{each.call} gave {describe(each.value)}" for each in run.draws[:4])
            facts.append(Fact("Chance", ", ".join(drawn), quoted=True))
        if run.printed.strip():
            facts.append(Fact("It printed", excerpt(run.printed), quoted=True))
        if run.outcome == "returned":
            facts.append(Fact("It returned", describe(run.value), quoted=True))
        return (*facts, *ending_facts(run))


def ending_facts(run: Run) -> tuple[Fact, ...]:
    """What the program said as it crashed or stopped to ask."""
    if run.crash is not None:
        return (Fact("Python said", run.crash.text, quoted=True),)
    if run.question is not None:
        return (Fact("Then it asked", repr(run.question.prompt[-200:]), quoted=True),)
    return ()


def excerpt(text: str) -> str:
    """The last few lines of some output, each cut to a readable width."""
    lines = [line[:160] for line in text.strip("\n").splitlines() if line.strip()]
    return "\n".join(lines if len(lines) <= SHOWN_LINES else ["...", *lines[-SHOWN_LINES:]])
