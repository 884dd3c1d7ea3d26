"""One thing wrong with a student's work: the rule, the evidence and a next step."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from craps_course.harness import Place, Program, Request

Explanation = tuple[str | None, str]
"""A mistake's id, if one was recognised, and the advice."""


class Rank(IntEnum):
    """The most basic problem is the one shown."""

    MISSING = 0
    SHAPE = 1
    CRASH = 2
    MISTAKE = 3
    WRONG = 4
    CONSTRUCT = 5
    KNOCK_ON = 6
    """A rule that could not be tried because of some other problem."""


class Fact(NamedTuple):
    label: str
    text: str
    quoted: bool = False
    """Whether the text came out of the student's program, and not from our script or rules."""
    is_result: bool = False
    """Whether it is the value that the call gave."""

    @classmethod
    def returned(cls, text: str) -> Fact:
        return cls("It returned", text, quoted=True, is_result=True)


class Figure(NamedTuple):
    """A picture that we drew of a case. The facts must say the same in words."""

    label: str
    svg: str
    quoted: bool = False
    """Whether it shows anything that came out of the student's program."""

    @property
    def address(self) -> str:
        """For an `img`, in which nothing can run or be fetched."""
        return "data:image/svg+xml;base64," + b64encode(self.svg.encode(errors="replace")).decode()


@dataclass(frozen=True)
class Problem:
    rule: str
    """One sentence. It never quotes what the program printed, returned or raised."""
    facts: tuple[Fact, ...] = ()
    advice: str = ""
    mistake: str | None = None
    """The stable id of a recognised mistake."""
    rank: Rank = Rank.WRONG
    place: Place | None = None
    code: str | None = None
    """The student's line at `place`."""
    example: Request | None = None
    """Runs the failing case again."""
    part: str | None = None
    """The part of the exercise that it costs. None costs them all."""
    figures: tuple[Figure, ...] = ()
    ours: bool = False
    """Whether our own check broke, so that marking the same work again may go better."""

    def without_quotes(self) -> Problem:
        """Leaves out what the program produced, since it could quote a reference helper."""
        return replace(
            self,
            facts=tuple(fact for fact in self.facts if not fact.quoted),
            figures=tuple(figure for figure in self.figures if not figure.quoted),
            advice="" if self.rank == Rank.CRASH else self.advice,
        )


def located(problem: Problem, program: Program, name: str) -> Problem:
    """The problem with its line, or else with the first line of the function that has it."""
    piece, place = program.piece(name), problem.place
    if place is None and piece is not None:
        lines = piece.source.split("\n")
        place = Place(piece.origin, piece.first_line + lines[0].startswith("@"))
    return replace(problem, place=place, code=program.line(place))


class NotYet(Exception):
    """Raised by a check that has found the work wrong."""

    def __init__(self, *problems: Problem, others: Iterable[Problem] = ()) -> None:
        super().__init__(*(problem.rule for problem in problems))
        self.problems = problems
        self.others = others
        """Further failing cases of the same rule, which are run only if they are asked for."""


class CannotTell(Exception):
    """Raised by a check that cannot follow the work. A person must decide."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.rule)
        self.problem = problem
