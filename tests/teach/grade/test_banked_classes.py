"""The benchmark's classes of the later units get the scores that their slips should cost."""

import pytest

from craps_course.catalog import load_unit
from craps_course.checking import load_answers
from craps_course.harness import LocalRunner
from tests.synthetic import make_banked_student
from tests.teach.grading import grade_files


@pytest.mark.parametrize("name", ["blackjack", "monopoly", "casino"])
def test_slips_typed_into_the_lessons_cost_what_the_bank_says(name, solutions):
    unit = load_unit(name)
    students = (make_banked_student(name, number) for number in range(1, 50))
    student = next(
        student
        for student in students
        if sum(student.scores[exercise.id] < exercise.points for exercise in unit.graded) > 1
    )
    files = [(file, data, 0) for file, data in student.files.items()]
    record = grade_files("s1", files, unit, load_answers(solutions, unit), LocalRunner)
    assert {mark.exercise: mark.score for mark in record.marks} == student.scores
