"""Reads what people have entered in the gradebook for a unit, and changes nothing."""

from dataclasses import replace

from craps_course.teach.grade.record import Mark, tidy
from craps_course.teach.gradebook.database import Database
from craps_course.teach.marking.ledger import quiz_scores

_STUDENTS = """
    SELECT student_id FROM submitted_assignment
    JOIN assignment ON assignment.id = assignment_id WHERE assignment.name = ?
"""
_ENTERED = """
    SELECT student_id, base_cell.name, manual_score, extra_credit FROM grade
    JOIN base_cell ON base_cell.id = grade.cell_id
    JOIN submitted_notebook ON submitted_notebook.id = grade.notebook_id
    JOIN submitted_assignment ON submitted_assignment.id = submitted_notebook.assignment_id
    JOIN assignment ON assignment.id = submitted_assignment.assignment_id
    WHERE assignment.name = ? AND (manual_score IS NOT NULL OR extra_credit != 0)
"""


class ManualMarks:
    def __init__(self, database: Database, unit: str) -> None:
        self.students = {row[0] for row in database.execute(_STUDENTS, (unit,))}
        rows = database.execute(_ENTERED, (unit,))
        self._entered = {(student, name): (score, extra) for student, name, score, extra in rows}
        self._quizzes = quiz_scores(database, unit)

    def applied(self, student_id: str, mark: Mark) -> Mark:
        score, extra = self._entered.get((student_id, mark.exercise), (None, None))
        if mark.kind == "quiz":
            score = self._quizzes.get(student_id)
        mark = mark if score is None else mark.overruled(score)
        return replace(mark, extra_credit=tidy(extra)) if extra else mark
