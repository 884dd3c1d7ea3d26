"""Turns submissions into jobs for the workers, and their outcomes into stored marks."""

import time
from collections.abc import Iterator
from dataclasses import replace

from craps_course.limits import Limits
from craps_course.teach.grade.metadata import Metadata
from craps_course.teach.grade.store import Store
from craps_course.teach.grade.task import Job, Outcome
from craps_course.teach.intake import Intake, Submission


class Jobs:
    """One for each submission. Where the best attempt counts, one for each attempt."""

    def __init__(
        self, intake: Intake, store: Store, tests: str, limits: Limits, keep: str, has_sheet: bool
    ) -> None:
        self.intake, self.store, self.tests, self.limits = intake, store, tests, limits
        self._best, self._has_sheet = keep == "best", has_sheet
        self._began, self._other_weeks = time.time(), store.others()
        self._pending: dict[str, Metadata] = {}

    def __len__(self) -> int:
        return sum(1 + self._best * len(one.earlier_times) for one in self.intake.submissions)

    def __iter__(self) -> Iterator[Job]:
        for submission in self.intake.submissions:
            student_id = submission.student_id
            if self._best:
                self.store.keep_attempt(student_id)
                for number, attempt in enumerate(submission.earlier_attempts()):
                    job = self._job(f"{student_id}/{number}", attempt)  # No id holds a slash.
                    known = self.store.known_attempt(self._pending[job.student_id], self.tests)
                    yield job._replace(known=known)
            elif count := len(submission.earlier_times):
                when = f"{submission.submitted_at:%Y-%m-%d %H:%M}"
                note = f"Of {count + 1} attempts the last counts, from {when}."
                submission = replace(submission, notes=(note, *submission.notes))
            job = self._job(student_id, submission)
            yield job._replace(known=self.store.known_work(student_id, self.tests))

    def save(self, outcome: Outcome) -> bool:
        """Gives whether it was a submission's last attempt."""
        metadata, record = self._pending.pop(outcome.student_id), outcome.record
        student_id, work = metadata.sender.student_id, outcome.fingerprint
        if outcome.student_id != student_id:
            if record is not None:
                own = replace(record, student_id=student_id)
                self.store.save_attempt(own, self.tests, work, metadata)
            return False
        metadata = self._with_earlier(metadata, work)
        if record is None:
            self.store.save_metadata(student_id, metadata)
        else:
            self.store.save(record, self.tests, work, metadata)
        return True

    def _job(self, name: str, submission: Submission) -> Job:
        job, notes = job_for(name, submission, self.limits)
        self._pending[name] = Metadata.of(submission, notes, self._began)
        return job

    def _with_earlier(self, metadata: Metadata, work: str) -> Metadata:
        sender, given = (
            metadata.sender,
            {"roster": self.intake.has_roster, "sheet": self._has_sheet},
        )
        if earlier := self.store.metadata(sender.student_id):
            same_work = self.store.work(sender.student_id) == work
            return (metadata.timed_as(earlier) if same_work else metadata).knowing(earlier, **given)
        # Brightspace's students meet a roster or a sheet by name, which may have changed.
        for week in self._other_weeks if sender.system == "Brightspace" else ():
            earlier = week.metadata(sender.student_id)
            if earlier and earlier.sender.system == sender.system:
                metadata = metadata.knowing(Metadata(earlier.sender), **given)
        return metadata


def job_for(name: str, submission: Submission, limits: Limits) -> tuple[Job, tuple[str, ...]]:
    """The job, and the notes that came of opening its files."""
    try:
        files = submission.files(limits)
        found, notes = files.found, files.notes
        refused = notes if files.refused or not found else ()
    except Exception as error:
        # Archives are damaged in more ways than anyone has listed.
        found = ()
        refused = notes = (f"The files could not be opened: {type(error).__name__}.",)
    return Job(name, found, refused=refused), notes
