"""Counts a class's results a student at a time, keeping one example of each wrong behaviour."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import quote

from craps_course.checking import Exercise
from craps_course.teach.grade.outputs import FEEDBACK
from craps_course.teach.grade.record import Mark, Record


class Student(NamedTuple):
    id: str
    name: str
    roster_id: str

    @classmethod
    def of(cls, record: Record) -> "Student":
        return cls(record.student_id, record.name, record.roster_id)

    @property
    def feedback(self) -> str:
        return f"{FEEDBACK}/{quote(self.id, safe='', errors='replace')}.html"


@dataclass
class Group:
    """Students who went wrong in one way. The example is the shortest, to suit a projector."""

    example: Mark
    author: Student
    students: list[Student] = field(default_factory=list)

    def add(self, student: Student, mark: Mark) -> None:
        self.students.append(student)
        if _length(mark) < _length(self.example):
            self.example, self.author = mark, student


@dataclass
class Tally:
    """How one exercise went."""

    exercise: Exercise
    statuses: Counter[str] = field(default_factory=Counter)
    points: float = 0
    mistakes: dict[Hashable, Group] = field(default_factory=dict)
    behaviours: dict[Hashable, Group] = field(default_factory=dict)

    def add(self, student: Student, mark: Mark) -> None:
        self.statuses[mark.status] += 1
        self.points += mark.score
        # A score that a person gave may fail an answer in which the checks found nothing.
        if mark.status != "failed" or mark.auto_status not in (None, "failed"):
            return
        lost = tuple(part.title for part in mark.parts if part.score < part.max_score)
        mistake = mark.mistake or mark.rule
        # A recognised mistake is one behaviour, whatever words each student's program used.
        evidence = () if mark.mistake else mark.behaviour
        for groups, key in ((self.mistakes, mistake), (self.behaviours, (mistake, lost, evidence))):
            groups.setdefault(key, Group(mark, student)).add(student, mark)


class Doubt(NamedTuple):
    """Something that a person must look at."""

    student: Student
    exercises: tuple[str, ...]
    reason: str


class Findings:
    def __init__(self, exercises: Sequence[Exercise]) -> None:
        self.tallies = {exercise.id: Tally(exercise) for exercise in exercises}
        self.doubts: list[Doubt] = []
        self.waiting = 0
        """How many students have something that a person must still look at."""

    def add(self, record: Record) -> None:
        student = Student.of(record)
        for mark in record.marks:
            self.tallies[mark.exercise].add(student, mark)
        # Whoever settled a review has seen why it arose.
        seen = any(m.auto_status == "needs_review" and not m.is_routine for m in record.marks)
        if record.in_doubt or (record.unreadable and not seen):
            rules = dict.fromkeys(mark.rule for mark in record.in_doubt)
            exercises = tuple(mark.exercise for mark in record.in_doubt)
            self.doubts.append(Doubt(student, exercises, " ".join(record.unreadable or rules)))
            self.waiting += 1
        elif record.needs_review:
            self.waiting += 1

    @property
    def mistakes(self) -> list[Group]:
        return largest_first(
            [g for tally in self.tallies.values() for g in tally.mistakes.values()]
        )


def largest_first(groups: list[Group]) -> list[Group]:
    return sorted(groups, key=lambda group: -len(group.students))


def _length(mark: Mark) -> float:
    return sum(len(excerpt.source) for excerpt in mark.code) or float("inf")
