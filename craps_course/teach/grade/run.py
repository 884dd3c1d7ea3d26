"""One run of `grade`: from the download to everything in the output folder."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from tqdm import tqdm

from craps_course.checking import load_answers
from craps_course.errors import CourseError
from craps_course.settings import Settings
from craps_course.teach.answer_dates import dates_file, read_dates
from craps_course.teach.deadlines import Deadline
from craps_course.teach.grade.finalize import Finalizer
from craps_course.teach.grade.jobs import Jobs
from craps_course.teach.grade.outputs import REPORT, REPORT_PAGE
from craps_course.teach.grade.returns import short_feedback
from craps_course.teach.grade.rises import Rises
from craps_course.teach.grade.store import Store, open_store
from craps_course.teach.grade.summary import Summary
from craps_course.teach.grade.task import Executor, Task
from craps_course.teach.grade.writing import writing
from craps_course.teach.gradebook import read_layout
from craps_course.teach.gradebook.location import GRADEBOOK, find_gradebook
from craps_course.teach.intake import Intake
from craps_course.teach.marking.marks_file import MarksFiles
from craps_course.teach.marking.page import MarkingPages
from craps_course.teach.report.page import ClassReport
from craps_course.teach.sheets import Mark, Sheet, fill_sheet


@dataclass(frozen=True)
class Run:
    task: Task
    intake: Intake
    out: Path
    deadline: Deadline
    sheet: Sheet | None = None
    replace_marks: bool = False
    similarity: bool = False
    settings: Settings = field(default_factory=Settings)
    marks: MarksFiles = field(default_factory=MarksFiles)
    marking: MarkingPages | None = None

    def grade(self, execute: Executor) -> Summary:
        """Grade what has changed, then write every output afresh. It is safe to kill."""
        task, unit = self.task, self.task.load_unit()
        exercises = task.graded(unit)
        answers = load_answers(task.solutions, unit)
        tests = task.fingerprint(answers)
        page = ClassReport(task, unit, exercises)
        if self.similarity:
            page.look_for_copies(answers)
        layout = read_layout(task.solutions, unit, task.lessons, task.questions)
        title = task.title(unit)
        summary = Summary(title, task.edition.title)
        summary.unassigned = self.intake.unassigned
        summary.notes += [*self.intake.notes, *self._deadline_notes()]
        gradebook, usual = find_gradebook(self.out), self.out / GRADEBOOK
        if usual.exists() and usual.resolve() != gradebook.resolve():
            summary.notes.append(f"The course's db_url is {gradebook}, so {usual} was not read.")
        published = read_dates(dates_file(self.settings, task.solutions)).get(task.unit, {})
        with open_store(self.out, task.label, self._say_waiting) as store:
            self._mark(execute, store, tests, summary)
            finalizer = Finalizer(
                task,
                exercises,
                layout,
                self.out,
                self.deadline,
                store,
                summary,
                page,
                self.settings,
                self.marks,
                gradebook,
                Rises(store, task.unit, published),
            )
            with finalizer.finalizing(self.intake):
                if self.sheet is not None:
                    self._fill(self.sheet, finalizer, summary)
                else:
                    summary.notes += [f"{who} {why}." for who, why in finalizer.doubts.items()]
                if self.marking is not None:
                    for record in finalizer.records():
                        owners = finalizer.shares.owners[record.student_id]
                        self.marking.add(record, [owner.student_id for owner in owners])
                    summary.written += self.marking.write(self.out, title)
                with writing(self.out / REPORT) as file:
                    file.write(summary.text())
                with writing(self.out / REPORT_PAGE) as file:
                    file.write(page.page(summary))
        return summary

    def _mark(self, execute: Executor, store: Store, tests: str, summary: Summary) -> None:
        limits, has_sheet = self.task.limits, self.sheet is not None
        jobs = Jobs(self.intake, store, tests, limits, self.settings.keep, has_sheet)
        outcomes = execute(self.task, iter(jobs))
        for outcome in tqdm(outcomes, "Grading", len(jobs), leave=False, disable=None, unit=""):
            summary.missing.update(outcome.missing)
            if jobs.save(outcome):
                summary.unchanged += outcome.record is None
                summary.graded += outcome.record is not None
        if self.intake.has_roster:
            store.save_absent(self.intake.absent)

    def _deadline_notes(self) -> Iterator[str]:
        """Raises if the times cannot be read, and so before any grading."""
        submissions, deadline = self.intake.submissions, self.deadline
        untimed = [
            submission
            for submission in submissions
            if deadline.placed(submission.submitted_at) is None
        ]
        if untimed and deadline.due is not None:
            yield f"{len(untimed)} of the submissions carry no time, so get no late penalty here."
        times = (submission.submitted_at for submission in submissions if submission.submitted_at)
        if deadline.time_zone and any(moment.tzinfo is None for moment in times):
            yield f"The submissions' times name no zone, and were read in {deadline.time_zone}."
        if late := [submission.student_id for submission in untimed if submission.late]:
            yield f"{self.intake.system} marked these late, but gives no time: {', '.join(late)}."

    def _fill(self, sheet: Sheet, finalizer: Finalizer, summary: Summary) -> None:
        """For the whole class, and not only those in this download."""
        marks = [
            Mark(
                student,
                theirs.score,
                theirs.max_score,
                bool(theirs.needs_review),
                finalizer.doubts.get(record.student_id, ""),
                short_feedback(theirs),
            )
            for record in finalizer.records()
            for student in finalizer.shares.owners[record.student_id]
            for theirs in [finalizer.as_theirs(record, student)]
        ]
        filled = fill_sheet(sheet, marks, self.out, replace=self.replace_marks)
        summary.notes += filled.notes
        count = f"{filled.written} mark{'s' * (filled.written != 1)}"
        summary.written.append(f"{filled.path}, to upload, with {count}")

    def _say_waiting(self) -> None:
        print(f"Another run is using {self.out}. Waiting for it to end.", file=sys.stderr)


def refuse_file(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise CourseError(f"--out {out} is a file. It must be a folder.")


def refuse_nested(submissions: Path, out: Path, intake: Intake) -> None:
    """The next run would take our outputs for a student's work. A course folder is apart."""
    course = intake.system == "nbgrader" and (submissions / "submitted").is_dir()
    if out.resolve().is_relative_to(submissions.resolve()) and not course:
        raise CourseError(f"--out {out} is inside the submissions. Choose a folder outside them.")
