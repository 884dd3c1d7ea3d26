"""How one student did, as plain data that can be stored, sent and shown."""

import hashlib
import json
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from craps_course.checking import Exercise, Figure, PartResult, Result, Status
from craps_course.checking.result import shown_facts
from craps_course.harness import Place

Kind = Literal["code", "answer", "task", "quiz"]
"""What is marked. An answer and a task are nbgrader's two manually graded cells."""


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

    @classmethod
    def of(cls, part: PartResult) -> "PartMark":
        lost = (part.problem.rule, part.problem.mistake) if part.problem else ("", None)
        return cls(part.id, part.title, tidy(part.score), tidy(part.points), *lost)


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
    rule: str = ""
    """The rule that was broken, or what else kept the checks from passing."""
    line: tuple[tuple[str, str], ...] = ()
    """One more fact, the student's line, for where their code is not listed."""
    behaviour: tuple[str, ...] = ()
    """The failing call and its result, which unlike printed words can be alike across a class."""
    ours: bool = False
    """Whether our own check broke."""
    auto_status: Status | None = None
    """The checks' status, once a person has overruled it."""
    manual_score: float | None = None
    extra_credit: float = 0
    comment: str = ""
    """The instructor's. Like the two fields above, it comes from the gradebook."""
    outdated: bool = False
    """Whether the work or its points have changed since the manual score was given."""
    kind: Kind = "code"
    answer: str = ""
    """What the student wrote for a written question."""

    @classmethod
    def of(cls, exercise: Exercise, result: Result, code: tuple[Excerpt, ...]) -> "Mark":
        mark = cls(
            exercise.id,
            exercise.summary,
            exercise.lesson,
            result.status,
            tidy(result.score),
            tidy(result.max_score),
            result.message,
            result.headline,
            notes=result.notes,
            parts=tuple(map(PartMark.of, result.parts)),
            code=code,
        )
        if (problem := result.problem) is None:
            return mark
        facts = tuple((fact.label, fact.text) for fact in shown_facts(problem))
        call = [fact.text for fact in problem.facts[:1] if not fact.quoted]
        return replace(
            mark,
            behaviour=(*call, *(fact.text for fact in problem.facts if fact.is_result)),
            facts=facts[: len(problem.facts)],
            line=facts[len(problem.facts) :],
            advice=problem.advice,
            mistake=problem.mistake,
            place=problem.place,
            figures=problem.figures,
            rule=problem.rule,
            ours=problem.ours,
        )

    @property
    def score(self) -> float:
        if self.status == "needs_review":
            return 0
        given = self.auto_score if self.manual_score is None else self.manual_score
        return tidy(given + self.extra_credit)

    @property
    def is_routine(self) -> bool:
        """Whether it goes to a person as a matter of course, and not because of some fault."""
        return self.kind in ("task", "quiz") or bool(self.answer)

    @property
    def is_unscored(self) -> bool:
        return self.is_routine and self.status == "needs_review"

    @property
    def version(self) -> str:
        """Names what a person marks. It starts with a letter, so no spreadsheet rounds it."""
        marked = ([excerpt.source for excerpt in self.code], self.answer, self.max_score)
        return f"v{hashlib.sha256(ascii(marked).encode()).hexdigest()[:12]}"

    def scaled_to(self, exercise: Exercise) -> "Mark | None":
        """The mark at the exercise's present points, or None if its parts have changed too."""
        if self.max_score == tidy(exercise.points):
            return self
        if self.kind != "code":
            return replace(self, max_score=tidy(exercise.points))
        if [part.id for part in self.parts] != list(exercise.parts):
            return None
        worth = [part.points for part in exercise.parts.values()]
        earned = [points * bool(part.score) for part, points in zip(self.parts, worth, strict=True)]
        parts = tuple(
            part._replace(score=tidy(score), max_score=tidy(points))
            for part, score, points in zip(self.parts, earned, worth, strict=True)
        )
        return replace(self, auto_score=tidy(sum(earned)), max_score=tidy(sum(worth)), parts=parts)

    def overruled(self, manual_score: float) -> "Mark":
        """The mark once a person has given it a score, which also ends any review."""
        status: Status = "passed" if manual_score >= self.max_score else "failed"
        mark = replace(
            self, status=status, auto_status=self.status, manual_score=tidy(manual_score)
        )
        if self.status != "needs_review" and self.kind == "code":
            return mark
        # Its words were about why it had no score.
        said = "Your instructor has marked this."
        return replace(mark, message=said, headline=said, rule="", advice="", facts=(), line=())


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

    @property
    def in_doubt(self) -> tuple[Mark, ...]:
        """Those under review because the work could not be read or followed."""
        return tuple(m for m in self.marks if m.status == "needs_review" and not m.is_unscored)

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
    fields = fields if "rule" in fields else _upgraded(fields)
    nested = {
        "line": tuple(map(tuple, fields["line"])),
        "facts": tuple(map(tuple, fields["facts"])),
        "parts": tuple(PartMark(*part) for part in fields["parts"]),
        "code": tuple(Excerpt(*excerpt) for excerpt in fields["code"]),
        "figures": tuple(Figure(*figure) for figure in fields.get("figures", ())),
        "place": fields["place"] and Place(*fields["place"]),
    }
    return Mark(**{**_frozen(fields), **nested})


def _upgraded(fields: dict[str, Any]) -> dict[str, Any]:
    """Release 0.1.0 stored the rule only inside the headline, and the rest among the facts."""
    rule = "" if fields["status"] == "passed" else fields["headline"].partition(": ")[2]
    if (first := rule.partition(" ")[0]).rstrip(",").isalpha() and first != fields["exercise"]:
        rule = rule[0].upper() + rule[1:]
    line = [fact for fact in fields["facts"] if fact[0] == "Your line"]
    facts = [fact for fact in fields["facts"] if fact not in line]
    behaviour = [text for label, text in facts if label in ("We called", "We ran", "It returned")]
    return {**fields, "rule": rule, "line": line, "facts": facts, "behaviour": behaviour}
