"""A submission's automatic marks as they count today: the right attempt, at the present points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import NamedTuple

from craps_course.checking import Exercise
from craps_course.teach.deadlines import Deadline
from craps_course.teach.grade.metadata import Metadata
from craps_course.teach.grade.record import Mark, Record, tidy
from craps_course.teach.grade.store import Store
from craps_course.teach.grade.submission import ungraded
from craps_course.teach.marking.answers import unread_mark
from craps_course.teach.marking.questions import Question

_NO_TIME = datetime.min.replace(tzinfo=UTC)


class Counted(NamedTuple):
    record: Record
    deadline: Deadline
    """With the student's extension."""
    doubt: str
    runner_up: float = 0
    """The most that an attempt which was passed over is sure to score."""


@dataclass(frozen=True)
class Attempts:
    store: Store
    exercises: Sequence[Exercise]
    deadline: Deadline
    keep: str = "latest"

    def counted(self, student_id: str) -> Counted:
        stored, latest = self.store.load(student_id)
        deadline = latest.deadline(self.deadline)
        attempts = [Counted(self._record(stored, latest, latest), deadline, latest.doubt)]
        for other, metadata, current in self.store.other_attempts(latest) if self._best else ():
            record = self._record(other, metadata, latest)
            if not current:
                note = "This attempt is no longer in the download, so its marks stand as they were."
                record = replace(record, notes=(*record.notes, note))
            attempts.append(Counted(record, deadline, metadata.doubt))
        if len(attempts) == 1:
            return attempts[0]
        best, *rest = sorted(attempts, key=_merit, reverse=True)
        when = _moment(best.record)
        since = f", from {deadline.shown(when)}" if when else ""
        note = f"Of {len(attempts)} attempts the best counts{since}."
        return best._replace(
            record=replace(best.record, notes=(note, *best.record.notes)),
            runner_up=max(_merit(attempt)[1] for attempt in rest),
        )

    @property
    def _best(self) -> bool:
        return self.keep == "best"

    def _record(self, record: Record, attempt: Metadata, latest: Metadata) -> Record:
        moment, sender = self.deadline.placed(attempt.submitted_at), latest.sender
        team = f"This is team work from {latest.team}, graded as {sender.student_id}."
        notes = (*([team] if latest.members else ()), *attempt.notes, *record.notes)
        return replace(
            record,
            marks=self._current(record),
            name=sender.name,
            roster_id=sender.roster_id,
            submitted_at=moment.isoformat() if moment else None,
            notes=tuple(dict.fromkeys(notes)),
        )

    def _current(self, record: Record) -> tuple[Mark, ...]:
        """A student who was graded earlier may lack an exercise that is new or has new points."""
        known = {mark.exercise: mark for mark in record.marks}
        return tuple(
            (known[exercise.id].scaled_to(exercise) if exercise.id in known else None)
            or _unmarked(exercise)
            for exercise in self.exercises
        )


def _unmarked(exercise: Exercise) -> Mark:
    if isinstance(exercise, Question):
        return unread_mark(exercise)
    return ungraded("", [exercise], "").marks[0]


def _merit(attempt: Counted) -> tuple[float, float, datetime]:
    """What needs review counts in full at first, so that a person sees what could be the best."""
    record, when = attempt.record, _moment(attempt.record)
    kept = 1 - attempt.deadline.percent_off(when) / 100
    handed_in = (mark for mark in record.marks if mark.kind != "quiz")
    open_points = sum(mark.max_score for mark in handed_in if mark.status == "needs_review")
    return tidy((record.score + open_points) * kept), tidy(record.score * kept), when or _NO_TIME


def _moment(record: Record) -> datetime | None:
    return datetime.fromisoformat(record.submitted_at) if record.submitted_at else None
