"""Enters scores in the gradebook, and reads back what people have decided there."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from craps_course.teach.deadlines import Deadline
from craps_course.teach.grade.record import Mark, Record, tidy
from craps_course.teach.gradebook.database import (
    Database,
    stored_interval,
    stored_time,
    transaction,
)
from craps_course.teach.gradebook.layout import KERNEL, Layout, Notebook
from craps_course.teach.marking.ledger import Decision, Ledger

COURSE = "default_course"


@contextmanager
def open_gradebook(
    path: Path, unit: str, layout: Layout, due: datetime | None
) -> Iterator["Gradebook"]:
    """One transaction. The only manual scores and comments that it writes come from marks files."""
    with transaction(path) as database:
        yield (gradebook := Gradebook(database, unit, layout, due))
        gradebook.notes[:0] = gradebook.ledger.close()


class Gradebook:
    def __init__(self, database: Database, unit: str, layout: Layout, due: datetime | None) -> None:
        self.database, self.ledger = database, Ledger(database, unit)
        self.notes: list[str] = []
        """What the instructor should look at."""
        self._assignment = self._put_assignment(unit, due)
        self._cells: dict[tuple[str, str, str], str] = {}
        self.layout = tuple(filter(None, map(self._without_unasked, layout)))
        self._notebooks = {notebook.name: self._put_notebook(notebook) for notebook in self.layout}

    def has(self, student_id: str) -> bool:
        key = {"assignment_id": self._assignment, "student_id": student_id}
        return self.database.find("submitted_assignment", **key) is not None

    def enter(self, record: Record, deadline: Deadline) -> Record:
        """The record as it finally stands, with manual marks and any late penalty, but no quiz."""
        submitted = datetime.fromisoformat(record.submitted_at) if record.submitted_at else None
        submission = self._put_submission(record, submitted, deadline)
        marks: list[Mark] = []
        penalties = []
        for notebook in self.layout:
            key = {"assignment_id": submission, "notebook_id": self._notebooks[notebook.name]}
            copy = self._put_copy(notebook, key)
            final = [
                self._put_mark(record.student_id, mark, notebook, copy)
                for mark in record.marks
                if mark.exercise in notebook.answer_cells
            ]
            self._put_dropped(record.student_id, notebook, copy)
            penalty = deadline.penalty(sum(mark.score for mark in final), submitted)
            self.database.put("submitted_notebook", key, late_submission_penalty=penalty or None)
            marks += _sharing_comments(final, notebook)
            penalties.append(penalty)
        notes = (*record.notes, *deadline.notes(submitted))
        return replace(record, marks=tuple(marks), notes=notes, late_penalty=tidy(sum(penalties)))

    def _put_assignment(self, unit: str, due: datetime | None) -> str:
        if self.database.find("assignment", name=unit) is None:
            course = self.database.put("course", {"id": COURSE})
            self.database.put("assignment", {"name": unit}, course_id=course)
        dates = {"duedate": stored_time(due)} if due else {}
        return self.database.put("assignment", {"name": unit}, **dates)

    def _without_unasked(self, notebook: Notebook) -> Notebook | None:
        """A question without points stays out, unless it once had some. Then it stays, at 0."""
        find = self.database.find
        row = find("notebook", name=notebook.name, assignment_id=self._assignment)
        cells = tuple(
            cell
            for cell in notebook.cells
            if not cell.is_unasked
            or (row and find("base_cell", name=cell.name, notebook_id=row["id"]))
        )
        graded = any(cell.points is not None for cell in cells)
        return replace(notebook, cells=cells) if graded else None

    def _put_notebook(self, notebook: Notebook) -> str:
        put = self.database.put
        named = {"name": notebook.name, "assignment_id": self._assignment}
        notebook_id = put("notebook", named, kernelspec=json.dumps(KERNEL))
        for cell in notebook.cells:
            key = {"name": cell.name, "notebook_id": notebook_id}
            # nbgrader keeps an answer cell as students get it, which only it can work out.
            if cell.locked or self.database.find("source_cell", **key) is None:
                kind = {"cell_type": cell.cell_type, "locked": cell.locked}
                source = cell.source if cell.locked else ""
                put("source_cell", key, source=source, checksum=cell.checksum, **kind)
            if cell.solution:
                cell_id = put("base_cell", key | {"type": "SolutionCell"})
                self._cells["answer", notebook.name, cell.name] = cell_id
                put("solution_cells", {"id": cell_id})
            if cell.points is not None:
                cell_id = put("base_cell", key | {"type": cell.type})
                self._cells["test", notebook.name, cell.name] = cell_id
                table = "task_cells" if cell.task else "grade_cells"
                put(table, {"id": cell_id}, max_score=cell.points, cell_type=cell.cell_type)
                if cell.task:
                    self._cells["answer", notebook.name, cell.name] = cell_id
        self._retire_tests(notebook, notebook_id)
        return notebook_id

    def _retire_tests(self, notebook: Notebook, notebook_id: str) -> None:
        """An exercise that has left the unit must leave stock `export`'s totals too."""
        execute = self.database.execute
        tests = "SELECT id, name FROM base_cell WHERE notebook_id = ? AND type != 'SolutionCell'"
        manual = "SELECT 1 FROM grade WHERE cell_id = ? AND (manual_score NOT NULL OR extra_credit)"
        for cell_id, name in execute(tests, (notebook_id,)).fetchall():
            if cell_id == self._cells.get(("test", notebook.name, name)):
                continue
            if execute(manual, (cell_id,)).fetchone():
                self.notes.append(
                    f"{name} is no longer an exercise, but has manual scores. They stay in the "
                    "gradebook, where `nbgrader export` counts them and we do not."
                )
                continue
            execute("DELETE FROM grade WHERE cell_id = ?", (cell_id,))
            execute("DELETE FROM grade_cells WHERE id = ?", (cell_id,))
            execute("DELETE FROM task_cells WHERE id = ?", (cell_id,))
            execute("DELETE FROM comment WHERE cell_id = ?", (cell_id,))
            execute("DELETE FROM base_cell WHERE id = ?", (cell_id,))
            if all(cell.name != name for cell in notebook.cells):
                where = "name = ? AND notebook_id = ?"
                execute(f"DELETE FROM source_cell WHERE {where}", (name, notebook_id))

    def _put_submission(
        self, record: Record, submitted: datetime | None, deadline: Deadline
    ) -> str:
        student = {"id": record.student_id}
        known = self.database.find("student", **student)
        named = known is not None and (known["first_name"] or known["last_name"])
        self.database.put("student", student, **({} if named else _names(record.name)))
        key = {"assignment_id": self._assignment, "student_id": student["id"]}
        times = {"timestamp": stored_time(submitted)}
        if deadline.due is not None:
            times["extension"] = stored_interval(
                (deadline.extension or deadline.due) - deadline.due
            )
        return self.database.put("submitted_assignment", key, **times)

    def _put_copy(self, notebook: Notebook, key: dict[str, str]) -> str:
        """One student's copy of a notebook, with room for a comment on every answer."""
        first = {} if self.database.find("submitted_notebook", **key) else {"flagged": False}
        copy = self.database.put("submitted_notebook", key, **first)
        for cell in notebook.cells:
            if cell.solution or cell.task:
                cell_id = self._cells["answer", notebook.name, cell.name]
                row = {"cell_id": cell_id, "notebook_id": copy}
                self.database.put("comment", row, auto_comment=None)
        return copy

    def _put_mark(self, student_id: str, mark: Mark, notebook: Notebook, copy: str) -> Mark:
        find, put = self.database.find, self.database.put
        key = {"cell_id": self._cells["test", notebook.name, mark.exercise], "notebook_id": copy}
        # A test with no answer cell above it has no comment of nbgrader's, so takes one itself.
        answer = ("answer", notebook.name, notebook.answer_cells[mark.exercise])
        comment_key = key | {"cell_id": self._cells.get(answer, key["cell_id"])}
        old, said = find("grade", **key), find("comment", **comment_key)
        auto = None if mark.status == "needs_review" else mark.auto_score
        rewritten = mark.kind != "code" and self.ledger.has_changed(student_id, mark)
        before = Decision(None, (said and said["manual_comment"]) or "")
        if old is not None and old["manual_score"] is not None:
            changed = bool(old["needs_manual_grade"]) or old["auto_score"] != auto or rewritten
            before = Decision(old["manual_score"], before.comment, changed)
        score, comment, outdated = self.ledger.decide(student_id, mark, before)
        unsettled = auto is None if score is None else outdated
        put("grade", key, auto_score=auto, manual_score=score, needs_manual_grade=unsettled)
        if comment != before.comment:
            put("comment", comment_key, manual_comment=comment or None)
        extra = tidy(old["extra_credit"] or 0) if old else 0
        mark = replace(mark, comment=comment, extra_credit=extra, outdated=outdated)
        if score is None:
            return mark
        if score > mark.max_score:
            self.notes.append(
                f"{student_id}: the manual score of {score:g} for {mark.exercise} still counts, "
                f"but exceeds its maximum of {mark.max_score}."
            )
        elif outdated:
            what = "the work or its worth" if auto is None else "the automatic one"
            self.notes.append(
                f"{student_id}: the manual score for {mark.exercise} still counts, but {what} has "
                "changed since. Mark it again, or press Resolve in Formgrader to keep it."
            )
        return mark.overruled(score)

    def _put_dropped(self, student_id: str, notebook: Notebook, copy: str) -> None:
        for name in (cell.name for cell in notebook.cells if cell.points == 0):
            key = {"cell_id": self._cells["test", notebook.name, name], "notebook_id": copy}
            old = self.database.find("grade", **key)
            if old is not None and (old["manual_score"] or old["extra_credit"]):
                self.notes.append(
                    f"{student_id}: the manual score for {name} exceeds its maximum, now that it "
                    "is dropped. It is kept, and `nbgrader export` counts it, but we do not."
                )
            self.database.put("grade", key, auto_score=0, needs_manual_grade=False)


def _sharing_comments(marks: list[Mark], notebook: Notebook) -> list[Mark]:
    """Exercises with one answer cell have one comment, which the last of them saw whole."""
    cells = [notebook.answer_cells[mark.exercise] or mark.exercise for mark in marks]
    whole = {cell: mark.comment for cell, mark in zip(cells, marks, strict=True)}
    return [
        mark if mark.comment == whole[cell] else replace(mark, comment=whole[cell])
        for cell, mark in zip(cells, marks, strict=True)
    ]


def _names(name: str) -> dict[str, str | None]:
    """Stock `export` quotes nothing and Formgrader escapes little, so they get plain words."""
    if "," in name:
        last, _, first = name.partition(",")
    else:
        first, _, last = name.strip().rpartition(" ")
    return {"first_name": _plain(first), "last_name": _plain(last)}


def _plain(words: str) -> str | None:
    kept = re.sub(r'[,;"<>&=\\\x00-\x1f\ud800-\udfff]', " ", words)
    return " ".join(kept.split()).lstrip("+-@ ") or None
