"""What intake hands to the grader."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from datetime import datetime
from typing import Literal

from craps_course.limits import DEFAULT_LIMITS, Limits
from craps_course.teach.intake.files import Files, Upload, read_files
from craps_course.teach.people import Person, Student

System = Literal["Canvas", "Moodle", "Blackboard", "Brightspace", "nbgrader", "folder"]


@dataclass(frozen=True, slots=True)
class Submission(Student):
    """One student's or team's work, not yet read. It is small, and can be pickled."""

    system: System = "folder"
    submitted_at: datetime | None = None
    """Without a zone if the system gave none."""
    notes: tuple[str, ...] = ()
    late: bool = False
    """Whether the system marked it late."""
    uploads: tuple[Upload, ...] = ()
    earlier_times: tuple[datetime, ...] = ()
    """When each attempt before the last was made."""
    extended_to: datetime | None = None
    """An extension that was granted in the learning system."""
    doubt: str = ""
    """Why its mark must not go into a sheet, as the rest of a sentence about the student."""
    team: str = ""
    members: tuple[Student, ...] = ()
    """Everyone in the team."""

    @property
    def sender(self) -> Student:
        return Student(*(getattr(self, field.name) for field in fields(Student)))

    @property
    def owners(self) -> tuple[Student, ...]:
        """Everyone who gets its mark."""
        return self.members or (self.sender,)

    def files(self, limits: Limits = DEFAULT_LIMITS) -> Files:
        """Reads the work files. Whatever cannot be read is named in the result's notes."""
        return read_files(self.uploads, limits)

    def earlier_attempts(self) -> Iterator["Submission"]:
        """The submission as it stood after each attempt before the last."""
        for number, time in enumerate(self.earlier_times):
            uploads = tuple(upload for upload in self.uploads if upload.attempt <= number)
            yield replace(self, submitted_at=time, uploads=uploads, earlier_times=())


@dataclass(frozen=True)
class Intake:
    submissions: tuple[Submission, ...]
    unassigned: tuple[str, ...] = ()
    """Each file that belongs to no student, with the reason."""
    absent: tuple[Person, ...] = ()
    """Those on the roster who handed in nothing."""
    notes: tuple[str, ...] = ()
    system: System = "folder"
    has_roster: bool = False
