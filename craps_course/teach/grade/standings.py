"""How each student stands in each week or unit of a folder, worked out afresh for the totals."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from craps_course.lesson_lists import parse_lessons
from craps_course.settings import Settings
from craps_course.teach.deadlines import load_deadline
from craps_course.teach.grade.attempts import Attempts, Counted
from craps_course.teach.grade.record import Mark, tidy
from craps_course.teach.grade.sharing import share_out
from craps_course.teach.grade.store import Store
from craps_course.teach.grade.summary import TOTAL
from craps_course.teach.grade.task import Task
from craps_course.teach.gradebook.manual import ManualMarks
from craps_course.teach.marking.questions import NO_LESSON, read_questions
from craps_course.teach.people import Student
from craps_course.teach.unit_settings import edition_of


class Standing(NamedTuple):
    lessons: dict[int, float]
    """The score after any penalty, for each lesson that was started."""
    open_because: str = ""

    @property
    def score(self) -> float:
        return tidy(max(0, sum(self.lessons.values())))


@dataclass
class Week:
    """One unit, or some lessons of it, that was graded into the folder."""

    label: str
    unit: str
    lessons: tuple[int, ...]
    """Empty for the whole unit."""
    points: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    """By lesson."""
    standings: dict[int, Standing] = field(default_factory=dict)
    """By each person's number in the register."""
    moved: int = 0
    """How many scores are no longer those that its own last run gave."""


def week_of(store: Store) -> Week:
    unit, _, lessons = store.label.partition("-")
    return Week(store.label, unit, parse_lessons(lessons) if lessons else ())


def standings(
    week: Week, store: Store, manual: ManualMarks, settings: Settings, solutions: Path
) -> Iterator[tuple[Student, Standing]]:
    """With today's points, extensions and manual scores. Fills in the week's other fields."""
    edition = edition_of(settings, week.unit, solutions)
    unit = Task(week.unit, solutions, edition=edition).load_unit()
    asked = [q for q in read_questions(solutions, unit, edition.by_hand) if q.points]
    exercises = [e for e in (*unit.graded, *asked) if e.lesson in week.lessons or not week.lessons]
    for exercise in exercises:
        week.points[exercise.lesson] += exercise.points
    deadline = load_deadline(settings, week.unit, week.lessons, solutions)
    attempts = Attempts(store, exercises, deadline, settings.keep)
    known = ((name, store.metadata(name)) for name in store.students() if name in manual.students)
    shares = share_out({name: metadata for name, metadata in known if metadata})
    for student_id, owners in shares.owners.items():
        counted = attempts.counted(student_id)
        theirs = [_standing(counted, owner, manual) for owner in owners]
        published = store.published(student_id)
        week.moved += published is not None and published[TOTAL] != theirs[0].score
        yield from zip(owners, theirs, strict=True)
    yield from ((student, Standing({}, "in doubt")) for student in shares.undecided)


def _standing(counted: Counted, owner: Student, manual: ManualMarks) -> Standing:
    record = counted.record
    marks = tuple(
        manual.applied((owner if mark.kind == "quiz" else record).student_id, mark)
        for mark in record.marks
    )
    by_lesson: dict[int, list[Mark]] = defaultdict(list)
    for mark in marks:
        by_lesson[mark.lesson].append(mark)
    submitted = datetime.fromisoformat(record.submitted_at) if record.submitted_at else None
    scores = {
        lesson: sum(mark.score for mark in own)
        for lesson, own in by_lesson.items()
        if any(mark.score or mark.status != "not_started" for mark in own)
    }
    net = {
        lesson: score - (0 if lesson == NO_LESSON else counted.deadline.penalty(score, submitted))
        for lesson, score in scores.items()
    }
    if replace(record, marks=marks).needs_review:
        return Standing(net, "needs review")
    return Standing(net, "in doubt" if counted.doubt else "")
