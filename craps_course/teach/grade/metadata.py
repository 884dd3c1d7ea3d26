"""What we know of a submission apart from its files. It never causes a regrade."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from typing import Any

from craps_course.teach.deadlines import Deadline
from craps_course.teach.intake import Submission
from craps_course.teach.people import Student


@dataclass(frozen=True, slots=True)
class Metadata:
    sender: Student
    submitted_at: datetime | None = None
    notes: Sequence[str] = ()
    extended_to: datetime | None = None
    doubt: str = ""
    team: str = ""
    members: Sequence[Student] = ()
    graded_at: float = 0
    """When the run that last saw this submission began."""

    @classmethod
    def of(cls, sent: Submission, notes: Sequence[str], graded_at: float) -> "Metadata":
        shared = (sent.extended_to, sent.doubt, sent.team, sent.members)
        return cls(sent.sender, sent.submitted_at, (*sent.notes, *notes), *shared, graded_at)

    @property
    def owners(self) -> Sequence[Student]:
        return self.members or (self.sender,)

    @property
    def ids(self) -> Iterator[str]:
        """Each id by which the settings may grant it an extension."""
        for student in (self.sender, *self.members):
            yield from (student.student_id, *student.roster_ids, *student.sheet_ids)

    def deadline(self, usual: Deadline) -> Deadline:
        return usual.for_student(self.ids, self.extended_to)

    def knowing(self, earlier: "Metadata", *, roster: bool, sheet: bool) -> "Metadata":
        """With the ids and team of an earlier run, where this one could not find them.

        That is so if it was given no roster or sheet, or if the student's name has changed.
        """
        now, then = self.sender, earlier.sender
        if then.system not in (now.system, ""):
            return self
        renamed = now.name != then.name
        if not now.roster_ids and then.roster_ids and (renamed or not roster):
            now = replace(now, roster_ids=then.roster_ids, name=now.name or then.name)
        if not now.sheet_ids and (renamed or not sheet):
            now = replace(now, sheet_ids=then.sheet_ids)
        told = sheet if then.system == "Moodle" and not then.system_id else roster
        if self.members or (told and not (renamed and not self.sender.roster_ids)):
            return replace(self, sender=now)
        now = replace(now, system_id=then.system_id) if earlier.members else now
        members = tuple(now if member == then else member for member in earlier.members)
        return replace(self, sender=now, team=earlier.team, members=members)

    def timed_as(self, earlier: "Metadata") -> "Metadata":
        """With what an earlier run's Moodle worksheet said of this same work."""
        if self.sender.system != "Moodle" or self.submitted_at or not earlier.submitted_at:
            return self
        return replace(
            self,
            submitted_at=earlier.submitted_at,
            extended_to=earlier.extended_to,
            doubt=earlier.doubt,
        )

    def to_json(self) -> str:
        return json.dumps(asdict(self), default=datetime.isoformat)

    @classmethod
    def from_json(cls, student_id: str, text: str) -> "Metadata":
        stored = json.loads(text)
        if isinstance(stored, list):  # The store's format 1.
            name, roster_ids, submitted_at, notes = stored
            sender = Student(student_id, name, roster_ids=tuple(roster_ids))
            return cls(sender, _time(submitted_at), notes)
        nested = {
            "sender": _student(stored["sender"]),
            "members": tuple(map(_student, stored["members"])),
            **{key: _time(stored[key]) for key in ("submitted_at", "extended_to")},
        }
        return cls(**stored | nested)


def _time(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None


def _student(stored: dict[str, Any]) -> Student:
    stored |= {key: tuple(stored[key]) for key in ("roster_ids", "sheet_ids")}
    return Student(**stored)
