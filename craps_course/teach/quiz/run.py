"""One run of `quiz`: from the submissions to the papers, the key and `quiz.json`."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from craps_course.questions.question import Question
from craps_course.teach.feedback import load_template
from craps_course.teach.grade.jobs import job_for
from craps_course.teach.grade.pool import core_count, in_processes
from craps_course.teach.grade.task import Job, Task
from craps_course.teach.grade.writing import move, writing
from craps_course.teach.intake import Intake
from craps_course.teach.people import Student
from craps_course.teach.quiz.examiner import Examiner

FORMAT = 1
PAPERS, KEY, DATA = "papers.html", "key.html", "quiz.json"


class Paper(NamedTuple):
    student: Student
    questions: tuple[Question, ...]
    trouble: tuple[str, ...]
    """Why any of the work was not read."""


@dataclass(frozen=True)
class Quiz:
    task: Task
    intake: Intake
    seed: int
    count: int

    def write(self, out: Path) -> list[str]:
        """Gives the lines to show the instructor."""
        out.mkdir(parents=True, exist_ok=True)
        papers, missing = self._papers()
        data = self._data(papers)
        kept = _keep_earlier_key(out, data)
        values = {"title": self._title, "papers": papers, "seed": self.seed, "count": self.count}
        for name in (PAPERS, KEY):
            with writing(out / name) as file:
                template = load_template(name, "quiz.css", name.replace(".html", ".css"))
                file.writelines(template.generate(values))
        with writing(out / DATA) as file:
            json.dump(data, file, indent=1)
        return [*self._summary(papers, missing, out), *kept]

    def _papers(self) -> tuple[list[Paper], set[str]]:
        """In order of id, and the protections that were off."""
        owners = (owner for submission in self.intake.submissions for owner in submission.owners)
        students = {student.student_id: student for student in owners}
        examiner = partial(Examiner, seed=self.seed, count=self.count)
        execute = in_processes(min(core_count(), len(students)), examiner)
        outcomes = execute(self.task, self._jobs())
        papers, missing = {}, set[str]()
        for outcome in tqdm(outcomes, "Asking", len(students), leave=False, disable=None, unit=""):
            trouble = outcome.record.unreadable if outcome.record else ()
            papers[outcome.student_id] = Paper(students[outcome.student_id], outcome.paper, trouble)
            missing.update(outcome.missing)
        return [papers[student_id] for student_id in sorted(papers)], missing

    def _jobs(self) -> Iterator[Job]:
        """Each member of a team gets a paper of their own."""
        for submission in self.intake.submissions:
            job, _ = job_for(submission.student_id, submission, self.task.limits)
            yield from (job._replace(student_id=owner.student_id) for owner in submission.owners)

    @cached_property
    def _title(self) -> str:
        title = self.task.title(self.task.load_unit())
        return " · ".join(filter(None, [self.task.edition.title, title]))

    def _data(self, papers: list[Paper]) -> dict[str, Any]:
        students = {
            student.student_id: {"name": student.name, "questions": list(map(as_data, questions))}
            for student, questions, _ in papers
        }
        return {"format": FORMAT, "unit": self.task.unit, "seed": self.seed, "students": students}

    def _summary(self, papers: list[Paper], missing: set[str], out: Path) -> Iterator[str]:
        yield f"{self._title}: {len(papers)} paper{'s' * (len(papers) != 1)}, seed {self.seed}."
        yield f"Print {out / PAPERS}. Keep {KEY}, {DATA} and the seed from the class."
        if missing:
            yield f"Protections off on this system: {'; '.join(sorted(missing))}."
        short = [
            f"{student.shown} has {len(questions)}. "
            + (" ".join(trouble) or "There is too little working code for more.")
            for student, questions, trouble in papers
            if len(questions) < self.count
        ]
        lists = {
            f"Fewer than {self.count} questions": short,
            "Handed in nothing, so no paper": list(map(str, self.intake.absent)),
            "Files that belong to no student": self.intake.unassigned,
            "Notes": self.intake.notes,
        }
        for heading, items in lists.items():
            yield from [f"\n{heading}:"] * bool(items)
            # A name or a file's name could hold an escape that rewrites the terminal.
            yield from ("  " + "".join(filter(str.isprintable, item)) for item in items)


def as_data(question: Question) -> dict[str, Any]:
    """The question as `quiz.json` holds it."""
    data: dict[str, Any] = {
        "kind": question.kind,
        "exercise": question.exercise,
        "prompt": question.prompt,
        "code": question.script.code,
        "call": question.script.call,
        "answer": question.answer,
    }
    given = {"typed": question.typed, "draws": question.draws}
    return data | {name: values for name, values in given.items() if values}


def _keep_earlier_key(out: Path, data: dict[str, Any]) -> list[str]:
    """Papers that are printed already cannot be marked without their own key."""
    if not (out / KEY).exists():
        return []
    with suppress(OSError, ValueError):
        if json.loads((out / DATA).read_bytes()) == json.loads(json.dumps(data)):
            return []
    names = (out / f"key-earlier-{copy}.html" for copy in range(1, 10**6))
    move(out / KEY, kept := next(name for name in names if not name.exists()))
    return [f"\nThese papers differ from the last ones here, whose key is kept as {kept.name}."]
