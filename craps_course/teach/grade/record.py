"""How one student did, as plain data that can be stored, sent and shown."""

import json
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from craps_course.checking import Figure, Status
from craps_course.harness import Place


class Excerpt(NamedTuple):
    """One of the student's definitions, with where they would find it."""

    origin: str
    first_line: int
    source: str


class PartMark(NamedTuple):
    id: str
    title: str
    score: float
    max_score: float
    rule: str = ""
    """The rule that was broken, if the part was lost."""
    mistake: str | None = None


@dataclass(frozen=True)
class Mark:
    """One exercise. Everything in it may be shown to its student."""

    exercise: str
    summary: str
    lesson: int
    status: Status
    auto_score: float
    max_score: float
    message: str
    """The headline, facts, advice and notes together, as plain text."""
    headline: str = ""
    facts: tuple[tuple[str, str], ...] = ()
    advice: str = ""
    notes: tuple[str, ...] = ()
    mistake: str | None = None
    parts: tuple[PartMark, ...] = ()
    code: tuple[Excerpt, ...] = ()
    """The answer, with the helpers that are not exercises themselves."""
    place: Place | None = None
    figures: tuple[Figure, ...] = ()
    manual_score: float | None = None
    extra_credit: float = 0
    comment: str = ""
    """The instructor's. Like the two fields above, it comes from the gradebook."""

    @property
    def score(self) -> float:
        if self.status == "needs_review":
            return 0
        given = self.auto_score if self.manual_score is None else self.manual_score
        return tidy(given + self.extra_credit)

    def overruled(self, manual_score: float) -> "Mark":
        """The mark once a person has given it a score, which also ends any review."""
        status: Status = "passed" if manual_score >= self.max_score else "failed"
        return replace(self, status=status, manual_score=tidy(manual_score))


@dataclass(frozen=True)
class Record:
    student_id: str
    marks: tuple[Mark, ...]
    notes: tuple[str, ...] = ()
    unreadable: tuple[str, ...] = ()
    """Why each unreadable file was so. These are among the notes too."""
    name: str = ""
    roster_id: str = ""
    submitted_at: str | None = None
    """ISO 8601."""
    late_penalty: float = 0

    @property
    def score(self) -> float:
        return tidy(max(0, sum(mark.score for mark in self.marks) - self.late_penalty))

    @property
    def max_score(self) -> float:
        return tidy(sum(mark.max_score for mark in self.marks))

    @property
    def needs_review(self) -> tuple[str, ...]:
        """The exercises that score 0 until a person decides."""
        return tuple(mark.exercise for mark in self.marks if mark.status == "needs_review")

    def to_json(self) -> str:
        return json.dumps(self, default=vars)

    @classmethod
    def from_json(cls, text: str) -> "Record":
        fields = _frozen(json.loads(text))
        return cls(**{**fields, "marks": tuple(map(_mark, fields["marks"]))})


def tidy(score: float) -> float:
    """A score without rounding dust, which prints as 88 and not 88.0."""
    rounded = round(score, 4)
    return int(rounded) if rounded == int(rounded) else rounded


def _frozen(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if type(value) is list else value for key, value in fields.items()}


def _mark(fields: dict[str, Any]) -> Mark:
    nested = {
        "facts": tuple(map(tuple, fields["facts"])),
        "parts": tuple(PartMark(*part) for part in fields["parts"]),
        "code": tuple(Excerpt(*excerpt) for excerpt in fields["code"]),
        "figures": tuple(Figure(*figure) for figure in fields.get("figures", ())),
        "place": fields["place"] and Place(*fields["place"]),
    }
    return Mark(**{**_frozen(fields), **nested})
