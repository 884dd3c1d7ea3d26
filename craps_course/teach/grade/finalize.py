"""Turns stored marks into the gradebook, the results and the feedback."""

import pickle
from collections.abc import Iterator, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryFile

from tqdm import tqdm

from craps_course.checking import Exercise
from craps_course.settings import Settings
from craps_course.teach.deadlines import Deadline
from craps_course.teach.feedback import feedback_page
from craps_course.teach.grade import outputs
from craps_course.teach.grade.attempts import Attempts, Counted
from craps_course.teach.grade.record import Mark, Record
from craps_course.teach.grade.returns import write_uploads
from craps_course.teach.grade.rises import Rises
from craps_course.teach.grade.sharing import Shares, share_out
from craps_course.teach.grade.store import STORE, Store
from craps_course.teach.grade.summary import Summary, scores_of
from craps_course.teach.grade.task import Task
from craps_course.teach.grade.totals import TOTALS, Totals
from craps_course.teach.grade.writing import on_disk, refuse_if_open, write_file
from craps_course.teach.gradebook import Course, Gradebook, Layout, open_gradebook
from craps_course.teach.gradebook.database import transaction
from craps_course.teach.intake import Intake, enrolled
from craps_course.teach.marking.marks_file import MarksFiles
from craps_course.teach.people import Person, Student
from craps_course.teach.register import Register
from craps_course.teach.report.page import ClassReport


@dataclass
class Finalizer:
    task: Task
    exercises: Sequence[Exercise]
    layout: Layout
    out: Path
    deadline: Deadline
    store: Store
    summary: Summary
    class_report: ClassReport
    settings: Settings
    marks: MarksFiles
    gradebook_file: Path
    rises: Rises
    shares: Shares = field(init=False)
    doubts: dict[str, str] = field(default_factory=dict)
    """Why a submission's mark must stay out of the sheet, if not for a review."""
    _quizzes: dict[str, Mark] = field(default_factory=dict)
    """By student, since each member of a team sits their own."""

    @contextmanager
    def finalizing(self, intake: Intake) -> Iterator[None]:
        """Write the outputs. Scores count as told only once the block has ended, so the run
        after a killed one still lists those that moved."""
        # First, since what the gradebook has to say of a change is said only once.
        tables = (self.out / outputs.GRADES, self.out / TOTALS)
        refuse_if_open(*tables, *self.out.glob("*-filled.*"))
        # Final records wait on disk: memory stays flat, and the gradebook is soon unlocked.
        with TemporaryFile(dir=self.out / STORE.parent) as self._spool:
            self._enter({submission.student_id for submission in intake.submissions})
            self._note_missing(intake.absent)
            self._make_way()
            self._write_tables()
            self._write_pages()
            self._write_totals()
            yield
            self.store.publish((record.student_id, scores_of(record)) for record in self.records())

    def records(self) -> Iterator[Record]:
        """The final record of each submission, in order of id. A team has one."""
        return map(self._record, self._offsets)

    def _record(self, student_id: str) -> Record:
        self._spool.seek(self._offsets[student_id])
        record: Record = pickle.load(self._spool)
        return record

    def as_theirs(self, record: Record, student: Student) -> Record:
        """A submission's record, for one of those who get its mark."""
        quiz = self._quizzes.get(student.student_id)
        return replace(
            record,
            marks=(*record.marks[:-1], quiz) if quiz else record.marks,
            student_id=student.student_id,
            name=student.name,
            roster_id=student.roster_id,
        )

    def _students(self) -> Iterator[Record]:
        """The final record of each student, in order of id."""
        owners = self.shares.owners.items()
        listed = [(student, sent_as) for sent_as, students in owners for student in students]
        for student, sent_as in sorted(listed, key=lambda pair: pair[0].student_id):
            yield self.as_theirs(self._record(sent_as), student)

    def _enter(self, present: Set[str]) -> None:
        path, due = self.gradebook_file, self.deadline.due
        attempts = Attempts(self.store, self.exercises, self.deadline, self.settings.keep)
        self._offsets: dict[str, int] = {}
        with open_gradebook(path, self.task.unit, self.layout, due) as gradebook:
            self._submissions = {
                student_id: metadata
                for student_id in self.store.students()
                if student_id in present or gradebook.has(student_id)
                if (metadata := self.store.metadata(student_id))
            }
            self.shares = share_out(self._submissions)
            self.summary.notes += self.shares.notes
            gradebook.ledger.take(self.marks.for_class(self.shares.owners))
            for student_id in self.shares.owners:
                if student_id not in present:
                    self.summary.kept.append(student_id)
                counted = attempts.counted(student_id)
                record = self._final(counted, gradebook)
                risen = self.rises.of(counted.record)
                self.summary.add(record, self.store.published(student_id), risen)
                self.class_report.add(record)
                self._offsets[student_id] = self._spool.tell()
                pickle.dump(record, self._spool)
        self.summary.notes += gradebook.notes

    def _final(self, counted: Counted, gradebook: Gradebook) -> Record:
        record = gradebook.enter(counted.record, counted.deadline)
        # The quiz is in no notebook, and is never late.
        for quiz in (mark for mark in counted.record.marks if mark.kind == "quiz"):
            first, *others = (one.student_id for one in self.shares.owners[record.student_id])
            for student_id in (first, *others):
                self._quizzes[student_id] = gradebook.ledger.quiz(student_id, quiz)
            for student_id in others:
                self.summary.add_unscored(student_id, [self._quizzes[student_id]])
            record = replace(record, marks=(*record.marks, self._quizzes[first]))
        if counted.doubt:
            self.doubts[record.student_id] = counted.doubt
        elif not record.needs_review and record.score < counted.runner_up - 0.05:
            self.summary.notes.append(
                f"{record.student_id} has {record.score} with your manual scores, but another "
                f"attempt earned {counted.runner_up} without any. Raise yours if that should count."
            )
        return record

    def _note_missing(self, absent: Sequence[Person]) -> None:
        """Someone who is not in this download may have been in an earlier one."""
        known = {given for metadata in self._submissions.values() for given in metadata.ids}
        for student_id in sorted(self.deadline.extensions.keys() - known):
            self.summary.notes.append(
                f"{student_id} has an extension, but no submission has that id."
            )
        register = Register()
        register.place_class([one for sent in self._submissions.values() for one in sent.owners])
        graded = len(register.people)
        numbers = register.place_class([enrolled(person) for person in absent])
        pairs = zip(absent, numbers, strict=True)
        self.summary.absent = [str(person) for person, number in pairs if number >= graded]

    def _make_way(self) -> None:
        outputs.seal_unedited(self.out)
        latest = self.store.latest
        if latest not in (None, self.task.label):
            home = outputs.set_aside(self.out, str(latest))
            self.summary.notes.append(f"The results and feedback for {latest} are now in {home}.")
        self.store.become_latest()

    def _write_tables(self) -> None:
        heading = {
            "unit": self.task.unit,
            "lessons": self.task.lessons or None,
            "absent": self.summary.absent,
            "unassigned": self.summary.unassigned,
            "protections_off": sorted(self.summary.missing),
        }
        exercises = [exercise.id for exercise in self.exercises]
        outputs.write_results(self.out, heading, self._students())
        self.summary.notes += outputs.write_grades(self.out, exercises, self._students())
        names = (outputs.GRADES, outputs.RESULTS, outputs.REPORT, outputs.REPORT_PAGE)
        book = self.gradebook_file
        listed = ", ".join((*names, book.name if book.parent == self.out else str(book)))
        self.summary.written.append(f"{self.out}: {listed} and {outputs.FEEDBACK}/")

    def _write_pages(self) -> None:
        course = Course(self.out, self.task.unit, self.layout)
        course.set_up(self.task.solutions)
        count = len(self.summary.totals)
        for record in tqdm(self.records(), "Feedback", count, leave=False, disable=None, unit=""):
            for student in self.shares.owners[record.student_id]:
                page = self.out / outputs.FEEDBACK / f"{on_disk(student.student_id)}.html"
                theirs = self.as_theirs(record, student)
                html = feedback_page(theirs, self.summary.title, self.summary.course)
                write_file(page, html.encode(errors="replace"))
            course.add(record)
        written, notes = write_uploads(self.out, self.shares, self._submissions)
        self.summary.written += written
        self.summary.notes += notes

    def _write_totals(self) -> None:
        totals = Totals(self.store, self.settings, self.task.solutions)
        with transaction(self.gradebook_file) as gradebook:
            written, notes = totals.write(self.out, gradebook)
        self.summary.written += filter(None, [written])
        self.summary.notes += notes
