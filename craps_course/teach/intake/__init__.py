"""Finds who handed in what, in a folder or a learning system's download."""

from craps_course.teach.intake.files import Files, WorkFile
from craps_course.teach.intake.find import find_submissions
from craps_course.teach.intake.joining import enrolled
from craps_course.teach.intake.submission import Intake, Submission

__all__ = ["Files", "Intake", "Submission", "WorkFile", "enrolled", "find_submissions"]
