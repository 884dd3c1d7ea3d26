"""One run of a student's work, and what a check may expect of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NoReturn, Self

from craps_course.checking.explain import explain_ending, explain_value
from craps_course.checking.numbers import is_number, matches, numbers_in
from craps_course.checking.problem import Explanation, Fact, Figure, NotYet, Problem, Rank
from craps_course.checking.wording import LACKS_F, lacking_f
from craps_course.harness import Place, Program, Request, Run
from craps_course.harness.values import describe

SHOWN_LINES = 6
# What Python calls our stand-ins, and what the student knows them as.
_STAND_INS = (
    (r"<bound method ScriptedRandom\.(\w+) of <module 'random'>>", r"<function \1>"),
    (r"<bound method Recorder\.ask of <[\w.]+ object>>", "<function input>"),
    (r"'ScriptedRandom' object", "'module' object"),
    (r"(craps_course\.harness\.chance\.)?ScriptedRandom", "random"),
    (r"Recorder\.ask", "input"),
    (r"make_builtins\.<locals>\.scripted_|\b(call_each|_bets_made)\.<locals>\.", ""),
    (r"<bound method Rng\.ask of <rng>>", "<function ask>"),
    (r"Rng\.ask", "ask"),
    (r"\bRng\b", "Random"),
    (r"(?<=[<'])(work|scenario)\.(?=[A-Z])", ""),
    (r"(craps_course\.)units\.\w+\.(\w+')( \([^)]*\))?", r"\1\2"),
    (r"'types\.SimpleNamespace' object has no attribute", "your code has nothing called"),
)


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

    def returned(self, expected: Any, *, within: float | None = None) -> bool:
        return self.run.outcome == "returned" and matches(self.value, expected, within)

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

    def expect_return(self, expected: Any, *, within: float | None = None) -> Self:
        """It must return this value, of this type.

        With `within`, each number may be out by that much, and an int will do for a float.
        """
        if self.expect_finish().returned(expected, within=within):
            return self
        mistake, advice = explain_value(self.run, expected)
        if within is None:
            self.fail(describe(expected), advice, mistake)
        if is_number(self.value) and is_number(expected):
            mistake, advice = None, ""
        self.fail(f"{describe(expected)}, give or take {within}", advice, mistake)

    def expect_error(self, kind: str) -> Self:
        """It must raise an exception of this name."""
        if not self.crashed(kind):
            self.expect_finish().fail(f"a {kind}")
        return self

    def expect_printed_number(self, number: int) -> Self:
        if number not in numbers_in(self.expect_finish().printed):
            place = lacking_f(self.program, self.printed)
            mistake, advice = LACKS_F if place else (None, "")
            self.fail(f"the number {number} in what it prints", advice, mistake, place=place)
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
        self.fail_with(facts, (mistake, advice), rank, place)

    def fail_with(
        self,
        facts: Sequence[Fact],
        why: Explanation,
        rank: Rank,
        place: Place | None = None,
        figures: Sequence[Figure] = (),
    ) -> NoReturn:
        """As `fail`, for a unit that describes its cases in its own way."""
        mistake, advice = why
        problem = Problem("", tuple(facts), advice, mistake, rank, place, example=self.request)
        raise NotYet(replace(problem, figures=tuple(figures)))

    def facts(self) -> tuple[Fact, ...]:
        run = self.run
        facts = [Fact("We ran" if self.request.scenario else "We called", self.shown)]
        if run.asked:
            facts.append(Fact("We typed", ", then ".join(self.request.typed[: len(run.asked)])))
        if run.draws:
            drawn = (f"{draw.call} gave {describe(draw.value)}" for draw in run.draws[:4])
            facts.append(Fact("Chance", ", ".join(drawn), quoted=True))
        if run.printed.strip():
            facts.append(Fact("It printed", excerpt(run.printed), quoted=True))
        if run.outcome == "returned":
            facts.append(Fact.returned(describe(run.value)))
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


def without_inner_names(text: str) -> str:
    """An error or a value, with our stand-ins and modules named as the student knows them."""
    for inner, known in _STAND_INS:
        text = re.sub(inner, known, text)
    return text
