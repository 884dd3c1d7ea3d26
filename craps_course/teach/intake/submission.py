"""What intake hands to the grader."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from craps_course.limits import DEFAULT_LIMITS, Limits
from craps_course.teach.intake.files import Files, Upload, read_files
from craps_course.teach.people import Person

System = Literal["Canvas", "Moodle", "Blackboard", "Brightspace", "nbgrader", "folder"]


@dataclass(frozen=True, slots=True)
class Submission:
    """One student's work, not yet read. It is small, and can be sent to another process."""

    student_id: str
    """Safe as a file name, and distinct from the others even where letter case is ignored."""
    name: str = ""
    submitted_at: datetime | None = None
    """Without a zone if the system gave none."""
    notes: tuple[str, ...] = ()
    late: bool = False
    """Whether the system marked it late."""
    system: System = "folder"
    system_id: str = ""
    """The id as the system or the folder spells it."""
    roster_ids: tuple[str, ...] = ()
    uploads: tuple[Upload, ...] = ()

    @property
    def roster_id(self) -> str:
        return self.roster_ids[0] if self.roster_ids else ""

    @property
    def person(self) -> Person:
        """What to look for in a roster or a sheet."""
        # These systems' numbers appear in no roster, so a match with one would be an accident.
        private = self.system in ("Moodle", "Brightspace")
        own = () if private else (self.system_id or self.student_id,)
        return Person((*own, *self.roster_ids), self.name)

    def files(self, limits: Limits = DEFAULT_LIMITS) -> Files:
        """Reads the work files. Whatever cannot be read is named in the result's notes."""
        return read_files(self.uploads, limits)


@dataclass(frozen=True)
class Intake:
    submissions: tuple[Submission, ...]
    unassigned: tuple[str, ...] = ()
    """Each file that belongs to no student, with the reason."""
    absent: tuple[Person, ...] = ()
    """Those on the roster who handed in nothing."""
    notes: tuple[str, ...] = ()
    system: System = "folder"
