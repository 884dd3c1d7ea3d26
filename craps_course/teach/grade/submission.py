"""Grades one student's files."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from craps_course.checking import Exercise, Marker, Problem, Result, Unit
from craps_course.checking.attempt import nothing_for
from craps_course.errors import CourseError
from craps_course.limits import Limits
from craps_course.teach.grade.record import Excerpt, Mark, Record
from craps_course.workbook import Document, Work, arrange, parse_document

File = tuple[str, bytes, float]
"""A name with forward slashes, the content, and when it was last changed."""

ASK_A_PERSON = "It scores 0 only until your instructor has looked at it."


@dataclass(frozen=True)
class ReadSubmission:
    """What could be read of a submission."""

    documents: tuple[Document, ...]
    notes: tuple[str, ...]
    unreadable: tuple[str, ...]
    """Why anything that may hold work was not read."""
    unreadable_names: tuple[str | None, ...] = ()
    """The files that were not read. None is one that intake refused, such as an archive."""

    @property
    def fingerprint(self) -> str:
        """Changes only with what is graded, so not with outputs, prose or a fresh download."""
        cells = [(document.name, document.cells) for document in self.documents]
        return hashlib.sha256(ascii((cells, self.notes, self.unreadable)).encode()).hexdigest()


def read_submission(
    files: Iterable[File],
    unit: Unit,
    limits: Limits,
    refused: Iterable[str] = (),
    lessons: Sequence[Document] = (),
) -> ReadSubmission:
    documents, unreadable = [], list(refused)
    names: list[str | None] = [None] if unreadable else []
    for name, data, modified in sorted(files):
        try:
            documents.append(parse_document(name, data, modified, limits))
        except CourseError as error:
            unreadable.append(str(error))
            names.append(name)
    ordered, notes = arrange(documents, unit.name, lessons)
    if documents and not ordered:
        unreadable.append(f"The notebooks are for the {documents[0].unit} unit, not {unit.name}.")
    elif not documents and not unreadable:
        unreadable.append("No notebook or .py file was handed in.")
    return ReadSubmission(tuple(ordered), tuple(notes), tuple(unreadable), tuple(names))


def mark_work(
    student_id: str,
    submission: ReadSubmission,
    marker: Marker,
    exercises: Sequence[Exercise] | None = None,
) -> Record:
    unit, work = marker.unit, marker.work
    marks = []
    with marker:
        for exercise in unit.graded if exercises is None else exercises:
            result = marker.result(exercise.id)
            if result.status == "not_started" and _may_be_lost(exercise, unit, work, submission):
                rule = f"We did not find {exercise.id}, but some of the work could not be read."
                result = _undecided(exercise, rule)
            marks.append(Mark.of(exercise, result, _code(exercise, unit, work)))
    notes = (*submission.unreadable, *submission.notes, *work.notes)
    return Record(student_id, tuple(marks), notes, submission.unreadable)


def ungraded(student_id: str, exercises: Sequence[Exercise], cause: str) -> Record:
    """The record of a submission that could not be graded at all."""
    marks = tuple(
        Mark.of(exercise, _undecided(exercise, "This submission could not be graded."), ())
        for exercise in exercises
    )
    return Record(student_id, marks, (cause,), (cause,))


def _may_be_lost(exercise: Exercise, unit: Unit, work: Work, submission: ReadSubmission) -> bool:
    """Whether the answer could be in an unreadable file. A stub tells us that it is not,
    unless that file may be another copy of the stub's lesson."""
    if work.stubs.isdisjoint(exercise.names):
        return bool(submission.unreadable)
    lesson = PurePosixPath(unit.lesson(exercise.lesson).file).stem
    return any(name is None or lesson in name for name in submission.unreadable_names)


def _undecided(exercise: Exercise, rule: str) -> Result:
    return nothing_for(exercise, "needs_review", Problem(rule, advice=ASK_A_PERSON))


def _code(exercise: Exercise, unit: Unit, work: Work) -> tuple[Excerpt, ...]:
    others = {name for other in unit.graded for name in other.names} - set(exercise.names)
    pieces = work.program.needed_by(*exercise.names, without=frozenset(others)).pieces
    wanted = {*exercise.names, *(name for piece in pieces for name in piece.needs)} - others
    pieces += tuple(piece for name, (piece, _) in work.broken.items() if name in wanted)
    return tuple(Excerpt(piece.origin, piece.first_line, piece.source) for piece in pieces)
