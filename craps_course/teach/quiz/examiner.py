"""Makes papers in a grading process, where reading and running have a grader's limits."""

from craps_course.harness.confined import Sandbox
from craps_course.questions.paper import make_paper
from craps_course.teach.grade.record import Record
from craps_course.teach.grade.submission import ReadSubmission
from craps_course.teach.grade.task import Job, Outcome, Task
from craps_course.teach.grade.worker import Grader
from craps_course.workbook import Work


class Examiner(Grader):
    def __init__(self, task: Task, sandbox: Sandbox, *, seed: int, count: int) -> None:
        super().__init__(task, sandbox)
        self._seed, self._count = seed, count
        self._asked_about = [
            exercise
            for exercise in self.unit.exercises
            if not task.lessons or exercise.lesson in task.lessons
            if exercise.points or exercise.is_practice
        ]

    def judge(self, job: Job, submission: ReadSubmission, work: Work) -> Outcome:
        paper = make_paper(
            self.unit,
            work,
            self._asked_about,
            f"{self._seed} {self.unit.name} {job.student_id}",
            self._count,
            harness=self.sandbox.submission(),
        )
        record = Record(job.student_id, (), unreadable=submission.unreadable)
        return Outcome(job.student_id, record, missing=self.sandbox.missing, paper=tuple(paper))
