"""One run of `grade`: from the download to everything in the output folder."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from craps_course.checking import load_answers
from craps_course.errors import CourseError
from craps_course.lesson_lists import name_lessons
from craps_course.teach.deadlines import Deadline
from craps_course.teach.grade.finalize import Finalizer
from craps_course.teach.grade.outputs import REPORT, REPORT_PAGE
from craps_course.teach.grade.store import Metadata, Store, open_store
from craps_course.teach.grade.summary import Summary
from craps_course.teach.grade.task import Executor, Job, Task
from craps_course.teach.grade.writing import writing
from craps_course.teach.gradebook import read_layout
from craps_course.teach.intake import Intake, Submission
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

    def grade(self, execute: Executor) -> Summary:
        """Grade what has changed, then write every output afresh. It is safe to kill."""
        task, unit = self.task, self.task.load_unit()
        exercises = task.exercises(unit)
        answers = load_answers(task.solutions, unit)
        tests = task.fingerprint(answers)
        page = ClassReport(task, unit, exercises)
        if self.similarity:
            page.look_for_copies(answers)
        layout = read_layout(task.solutions, unit, task.lessons)
        lessons = f", lesson{'s' * (len(task.lessons) > 1)} {name_lessons(task.lessons)}"
        title = unit.title + (lessons if task.lessons else "")
        summary = Summary(title, task.edition.title)
        summary.unassigned, summary.absent = self.intake.unassigned, [*map(str, self.intake.absent)]
        summary.notes += [*self.intake.notes, *self._deadline_notes()]
        with open_store(self.out, task.label, self._say_waiting) as store:
            self._mark(execute, store, tests, summary)
            finalizer = Finalizer(
                task, exercises, layout, self.out, self.deadline, store, summary, page
            )
            with finalizer.finalizing(
                {submission.student_id for submission in self.intake.submissions}
            ):
                if self.sheet is not None:
                    self._fill(self.sheet, finalizer, summary)
                with writing(self.out / REPORT) as file:
                    file.write(summary.text())
                with writing(self.out / REPORT_PAGE) as file:
                    file.write(page.page(summary))
        return summary

    def _mark(self, execute: Executor, store: Store, tests: str, summary: Summary) -> None:
        pending: dict[str, Metadata] = {}

        def jobs() -> Iterator[Job]:
            for submission in self.intake.submissions:
                known = store.known_work(submission.student_id, tests)
                job, pending[submission.student_id] = self._job(submission, known)
                yield job

        count = len(self.intake.submissions)
        outcomes = execute(self.task, jobs())
        for outcome in tqdm(outcomes, "Grading", count, leave=False, disable=None, unit=""):
            metadata = pending.pop(outcome.student_id)
            summary.missing.update(outcome.missing)
            if outcome.record is None:
                store.save_metadata(outcome.student_id, metadata)
                summary.unchanged += 1
            else:
                store.save(outcome.record, tests, outcome.fingerprint, metadata)
                summary.graded += 1

    def _job(self, submission: Submission, known: str) -> tuple[Job, Metadata]:
        try:
            files = submission.files(self.task.limits)
            found, notes = files.found, files.notes
            refused = notes if files.refused or not found else ()
        except Exception as error:
            # Archives are damaged in more ways than anyone has listed.
            found = ()
            refused = notes = (f"The files could not be opened: {type(error).__name__}.",)
        moment = submission.submitted_at.isoformat() if submission.submitted_at else None
        metadata = Metadata(
            submission.name, submission.roster_ids, moment, (*submission.notes, *notes)
        )
        return Job(submission.student_id, found, known, refused), metadata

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
        ids = {
            name
            for submission in submissions
            for name in (submission.student_id, *submission.roster_ids)
        }
        for student_id in sorted(deadline.extensions.keys() - ids):
            yield f"{student_id} has an extension, but no submission has that id."

    def _fill(self, sheet: Sheet, finalizer: Finalizer, summary: Summary) -> None:
        by_id = {submission.student_id: submission for submission in self.intake.submissions}
        marks = [
            Mark(
                by_id[record.student_id], record.score, record.max_score, bool(record.needs_review)
            )
            for record in finalizer.records()
            if record.student_id in by_id
        ]
        filled = fill_sheet(sheet, marks, self.out, replace=self.replace_marks)
        summary.notes += filled.notes
        summary.written.append(f"{filled.path}, to upload, with {filled.written} marks")

    def _say_waiting(self) -> None:
        print(f"Another run is using {self.out}. Waiting for it to end.", file=sys.stderr)


def refuse_nested(submissions: Path, out: Path, intake: Intake) -> None:
    """The next run would take our outputs for a student's work. A course folder is apart."""
    course = intake.system == "nbgrader" and (submissions / "submitted").is_dir()
    if out.resolve().is_relative_to(submissions.resolve()) and not course:
        raise CourseError(f"--out {out} is inside the submissions. Choose a folder outside them.")
