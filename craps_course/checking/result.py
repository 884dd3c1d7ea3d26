"""How one exercise did, and that told as plain text."""

from dataclasses import dataclass
from typing import Literal

from craps_course.checking.problem import Fact, Problem

Status = Literal["passed", "failed", "not_started", "needs_review", "waiting"]
"""Only visible checks say `waiting`. A grader puts in the reference helper and carries on."""

STATUS_WORDS: dict[Status, str] = {
    "passed": "Passed",
    "failed": "Not yet",
    "not_started": "Not started",
    "needs_review": "Needs review",
    "waiting": "Waiting",
}


@dataclass(frozen=True)
class PartResult:
    id: str
    title: str
    points: float
    problem: Problem | None

    @property
    def score(self) -> float:
        return 0 if self.problem else self.points


@dataclass(frozen=True)
class Result:
    exercise: str
    status: Status
    parts: tuple[PartResult, ...]
    problem: Problem | None = None
    """The one to show first."""
    notes: tuple[str, ...] = ()
    """Things worth knowing that cost nothing."""
    waiting_on: tuple[str, ...] = ()

    @property
    def score(self) -> float:
        return sum(part.score for part in self.parts)

    @property
    def max_score(self) -> float:
        return sum(part.points for part in self.parts)

    @property
    def standing(self) -> tuple[bool, float, int]:
        """Greater for the better of two results, even where the exercise has no points."""
        return self.status == "passed", self.score, sum(not part.problem for part in self.parts)

    @property
    def mistake(self) -> str | None:
        return self.problem.mistake if self.problem else None

    @property
    def headline(self) -> str:
        if self.problem is None:
            return f"Passed: {self.exercise} does everything we tried."
        return f"{STATUS_WORDS[self.status]}: {after_colon(self.problem.rule, self.exercise)}"

    @property
    def details(self) -> list[str]:
        """The lines of the message below its headline."""
        lines = [*table(shown_facts(self.problem)), self.problem.advice] if self.problem else []
        return [line for line in (*lines, *self.notes) if line]

    @property
    def message(self) -> str:
        return "\n".join([self.headline, *self.details])


def after_colon(sentence: str, *names: str) -> str:
    """The sentence without its opening capital, unless its first word is a name."""
    first = sentence.partition(" ")[0]
    ordinary = first.rstrip(",").isalpha() and first[1:] == first[1:].lower()
    keep = first in ("Python", "True", "False", "None", *names) or not ordinary
    return sentence if keep else sentence[0].lower() + sentence[1:]


def shown_facts(problem: Problem) -> tuple[Fact, ...]:
    """The evidence, ending with the student's line if there is one."""
    if problem.place is None or problem.code is None:
        return problem.facts
    where = f"line {problem.place.line} of {problem.place.origin}"
    return (*problem.facts, Fact("Your line", f"{problem.code.strip()}\n({where})"))


def table(facts: tuple[Fact, ...]) -> list[str]:
    width = max((len(fact.label) for fact in facts), default=0) + 2
    return [
        f"  {fact.label if index == 0 else '':{width}}{line}"
        for fact in facts
        for index, line in enumerate(fact.text.split("\n"))
    ]
