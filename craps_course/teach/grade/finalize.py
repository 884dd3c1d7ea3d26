"""Turns stored marks into the gradebook, the results and the feedback."""

from collections.abc import Iterator, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryFile

from tqdm import tqdm

from craps_course.checking import Exercise
from craps_course.teach.deadlines import Deadline
from craps_course.teach.feedback import feedback_page
from craps_course.teach.grade import outputs
from craps_course.teach.grade.record import Mark, Record
from craps_course.teach.grade.store import STORE, Store
from craps_course.teach.grade.submission import ungraded
from craps_course.teach.grade.summary import Summary, scores_of
from craps_course.teach.grade.task import Task
from craps_course.teach.grade.writing import on_disk, refuse_if_open, write_file
from craps_course.teach.gradebook import Course, Gradebook, Layout, open_gradebook
from craps_course.teach.report.page import ClassReport

GRADEBOOK = "gradebook.db"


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

    @contextmanager
    def finalizing(self, present: Set[str]) -> Iterator[None]:
        """Write the outputs. Scores count as told only once the block has ended, so the run
        after a killed one still lists those that moved."""
        # First, since what the gradebook has to say of a change is said only once.
        tables = (self.out / outputs.GRADES, self.out / "totals.csv")
        refuse_if_open(*tables, *self.out.glob("*-filled.*"))
        # Final records wait on disk: memory stays flat, and the gradebook is soon unlocked.
        with TemporaryFile("w+", encoding="ascii", dir=self.out / STORE.parent) as self._spool:
            self._enter(present)
            self._make_way()
            self._write_tables()
            self._write_pages()
            yield
            self.store.publish((record.student_id, scores_of(record)) for record in self.records())

    def records(self) -> Iterator[Record]:
        """The final records, in order of id."""
        self._spool.seek(0)
        return map(Record.from_json, self._spool)

    def _enter(self, present: Set[str]) -> None:
        path, due = self.out / GRADEBOOK, self.deadline.due
        with open_gradebook(path, self.task.unit, self.layout, due) as gradebook:
            for student_id in self.store.students():
                if student_id not in present:
                    if not gradebook.has(student_id):
                        continue
                    self.summary.kept.append(student_id)
                record = self._final(student_id, gradebook)
                self.summary.add(record, self.store.published(student_id))
                self.class_report.add(record)
                print(record.to_json(), file=self._spool)
        self.summary.notes += gradebook.notes

    def _final(self, student_id: str, gradebook: Gradebook) -> Record:
        record, metadata = self.store.load(student_id)
        given = datetime.fromisoformat(metadata.submitted_at) if metadata.submitted_at else None
        moment = self.deadline.placed(given)
        record = replace(
            record,
            marks=self._current(record),
            name=metadata.name,
            roster_id="".join(metadata.roster_ids[:1]),
            submitted_at=moment.isoformat() if moment else None,
            notes=tuple(dict.fromkeys((*metadata.notes, *record.notes))),
        )
        return gradebook.enter(
            record, self.deadline.for_student((student_id, *metadata.roster_ids))
        )

    def _current(self, record: Record) -> tuple[Mark, ...]:
        """A student who was graded earlier may lack an exercise that is new or has new points."""
        known = {mark.exercise: mark for mark in record.marks}
        return tuple(
            (known[exercise.id].scaled_to(exercise) if exercise.id in known else None)
            or ungraded(record.student_id, [exercise], "").marks[0]
            for exercise in self.exercises
        )

    def _make_way(self) -> None:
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
        outputs.write_results(self.out, heading, self.records())
        outputs.write_grades(self.out, exercises, self.records())
        names = (outputs.GRADES, outputs.RESULTS, outputs.REPORT, outputs.REPORT_PAGE, GRADEBOOK)
        self.summary.written.append(f"{self.out}: {', '.join(names)} and {outputs.FEEDBACK}/")

    def _write_pages(self) -> None:
        course = Course(self.out, self.task.unit, self.layout)
        course.set_up(self.task.solutions)
        count = len(self.summary.totals)
        for record in tqdm(self.records(), "Feedback", count, leave=False, disable=None, unit=""):
            page = self.out / outputs.FEEDBACK / f"{on_disk(record.student_id)}.html"
            html = feedback_page(record, self.summary.title, self.summary.course)
            write_file(page, html.encode(errors="replace"))
            course.add(record)
