"""Shares out whatever needs a person, as one page for each marker that works from disk."""

import hashlib
import json
import re
from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path

from markupsafe import Markup

from craps_course.checking import Exercise
from craps_course.errors import CourseError
from craps_course.stored import stored_json
from craps_course.teach.feedback import MAX_LINES, load_template
from craps_course.teach.grade.outputs import MARKING
from craps_course.teach.grade.record import Mark, Record, tidy
from craps_course.teach.grade.store import STORE
from craps_course.teach.grade.task import Task
from craps_course.teach.grade.writing import on_disk, write_file
from craps_course.teach.marking.answers import MAX_ANSWER
from craps_course.teach.marking.questions import Question, squeezed
from craps_course.teach.marking.rubrics import Rubrics, rubric_of
from craps_course.teach.report import redaction
from craps_course.teach.report.findings import Student

FORMAT = 1
_NAME = re.compile(r"[^\W_][\w .'-]{0,39}")


@dataclass
class Answer:
    """One thing to mark, which several students may have written."""

    key: str
    mark: Mark
    author: Student
    unreadable: tuple[str, ...]
    rows: list[tuple[str, str]] = field(default_factory=list)
    """Each student's id, and the version of their work."""


def parse_markers(text: str) -> tuple[str, ...]:
    names = tuple(squeezed(name) for name in text.split(",") if name.strip())
    for name in names or [text]:
        if not _NAME.fullmatch(name):
            raise CourseError(
                f'"{name}" cannot name a marker and their file. Use up to 40 letters, digits, '
                "spaces, dots and dashes, as in --markers Ann,Bo."
            )
    if len({name.casefold() for name in names}) < len(names):
        raise CourseError(f"--markers {text} names someone twice.")
    return names


class MarkingPages:
    def __init__(self, task: Task, markers: Sequence[str], rubrics: Rubrics) -> None:
        self._task, self._markers, self._rubrics = task, markers, rubrics
        self._exercises = {exercise.id: exercise for exercise in task.graded(task.load_unit())}
        self._answers: dict[str, Answer] = {}

    def add(self, record: Record, student_ids: Sequence[str]) -> None:
        """`student_ids` are those who get the submission's mark."""
        for mark in record.marks:
            if mark.kind != "quiz" and (mark.status == "needs_review" or mark.outdated):
                key = self._key(record, mark)
                first = Answer(key, mark, Student.of(record), record.unreadable)
                rows = [(student_id, mark.version) for student_id in student_ids]
                self._answers.setdefault(key, first).rows += rows

    def write(self, out: Path, title: str) -> list[str]:
        """Gives a line on each page."""
        # In the order of their keys, so that an answer's place says nothing of its author.
        order = {name: at for at, name in enumerate(self._exercises)}
        answers = sorted(self._answers.values(), key=lambda a: (order[a.mark.exercise], a.key))
        marker_of = self._deal(answers, out)
        written = []
        for marker in self._markers:
            theirs = [answer for answer in answers if marker_of[answer.key] == marker]
            html = self._page(marker, theirs, title, out)
            write_file(_page_file(out, marker), html.encode(errors="replace"))
            count = f"{len(theirs)} answer{'s' * (len(theirs) != 1)}"
            written.append(f"{_page_file(out, marker)}, for {marker}, with {count} to mark")
        return written

    def _key(self, record: Record, mark: Mark) -> str:
        """The same for identical answers. Where there is nothing to read, it is nobody else's."""
        exercise = self._exercises[mark.exercise]
        is_prose = isinstance(exercise, Question) and not exercise.is_code
        text = squeezed(mark.answer) if is_prose else mark.answer
        code = [excerpt.source for excerpt in mark.code]
        alone = not (text or code) or mark.kind == "task" or (record.unreadable and not text)
        seen = (text, code, mark.facts, record.student_id if alone else "")
        return _digest(mark.exercise, mark.max_score, seen)

    def _deal(self, answers: Sequence[Answer], out: Path) -> dict[str, str]:
        """Each question is shared evenly. Until a marker joins, no answer changes hands."""
        path = out / STORE.with_name(f"markers-{self._task.label}.json")
        before, earlier = [], {}
        if path.exists():
            with stored_json(path, FORMAT, "Delete it, to share the answers out afresh.") as stored:
                before, earlier = list(stored["markers"]), dict(stored["answers"])
        stay = set(self._markers) <= set(before)
        dealt = {a.key: earlier[a.key] for a in answers if earlier.get(a.key) in self._markers}
        dealt = dealt if stay else {}
        loads = Counter((self._answers[key].mark.exercise, name) for key, name in dealt.items())
        totals = Counter(dealt.values())
        for answer in (answer for answer in answers if answer.key not in dealt):
            question = answer.mark.exercise
            name = min(self._markers, key=lambda name: (loads[question, name], totals[name]))
            dealt[answer.key] = name
            loads[question, name] += 1
            totals[name] += 1
        for name in set(before) - set(self._markers):
            _page_file(out, name).unlink(missing_ok=True)
        kept = {"format": FORMAT, "markers": self._markers, "answers": dealt}
        write_file(path, json.dumps(kept).encode())
        return dealt

    def _page(self, marker: str, answers: Sequence[Answer], title: str, out: Path) -> str:
        script = (files("craps_course.teach") / "templates" / "marking.js").read_text("utf-8")
        by_exercise = {
            exercise: theirs
            for name, exercise in self._exercises.items()
            if (theirs := [answer for answer in answers if answer.mark.exercise == name])
        }
        return load_template("marking.html", "feedback.css", "marking.css").render(
            title=title,
            marker=marker,
            questions=by_exercise,
            data={
                "unit": self._task.unit,
                "marker": marker,
                "file": f"marks-{self._task.label}-{marker}.csv",
                # A browser may keep one store for every file, so each class has its own corner.
                "store": f"craps-course-marking-{FORMAT}/{_digest(str(out.resolve()), marker)}",
                "questions": [self._data(*pair) for pair in by_exercise.items()],
            },
            script=Markup(script),
            script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
            redacted=lambda text, author: redaction.redacted(text, author, most=2 * MAX_ANSWER),
            rows=_rows,
        )

    def _data(self, exercise: Exercise, answers: Sequence[Answer]) -> dict[str, object]:
        return {
            "id": exercise.id,
            "most": tidy(exercise.points),
            "rubric": [item._asdict() for item in rubric_of(exercise, self._rubrics)],
            "answers": [{"key": answer.key, "rows": answer.rows} for answer in answers],
        }


def _rows(answer: Answer, index: int) -> list[redaction.Row]:
    origin, first, source = answer.mark.code[index]
    place = answer.mark.place
    marked = {place.line} if place and place.origin == origin else set()
    return redaction.rows(source, first, answer.author, marked, MAX_LINES)


def _page_file(out: Path, marker: str) -> Path:
    return out / MARKING / f"{on_disk(marker)}.html"


def _digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:16]
