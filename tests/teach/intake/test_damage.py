"""Each kind of damage, from a learning system's zip through to its marks."""

import pytest

from craps_course.harness.confined import Sandbox
from craps_course.limits import Limits
from craps_course.teach.intake import find_submissions
from tests.synthetic import DAMAGE, RUNAWAYS, make_class, make_student, write_class
from tests.synthetic.answers import POINTS
from tests.teach.grading import grade_files

pytestmark = pytest.mark.slow

NOTES = {
    "two_versions": "02_dice (1).ipynb was used for lesson 2",
    "answer_made_markdown": "which is a text cell",
    "empty_file": "02_dice.ipynb is empty",
    "cut_off_file": "02_dice.ipynb is cut off",
    "web_page": "02_dice.ipynb is a web page",
}
# For each that loses one exercise: words of the message, and the lines that it may name.
LOSSES = {
    "exits": ("ends the whole program", {2}),
    "stub_left_under_answer": ("raise NotImplementedError", {3}),
    "endless_loop": ("loop", {2, 3}),
    "output_flood": ("output_mb", {2, 3}),
    "memory_hog": ("memory_mb", {2}),
}


@pytest.fixture(scope="module")
def sandbox():
    with Sandbox(Limits()) as sandbox:
        yield sandbox


@pytest.fixture
def graded(sandbox, craps, answers, tmp_path):
    def graded(student):
        (found,) = find_submissions(
            write_class([student], tmp_path / "c", "moodle").path
        ).submissions
        return grade_files(found.student_id, found.files(), craps, answers, sandbox.submission())

    return graded


@pytest.mark.parametrize("damage", sorted(DAMAGE.keys() - LOSSES.keys()))
def test_damage_around_right_answers_costs_nothing_or_goes_to_a_person(damage, graded):
    student = make_student(1, damage=damage, skill=1)
    record = graded(student)
    if student.needs_review:
        assert (record.score, record.needs_review) == (88, ("roll_die", "calculate_sum_dice"))
    else:
        assert record.score == 100
    assert NOTES[damage] in " ".join(record.notes) if damage in NOTES else not record.notes


@pytest.mark.parametrize("damage", sorted({*LOSSES, *RUNAWAYS}))
def test_a_runaway_loses_only_its_exercise_and_its_line_is_named(damage, graded):
    record = graded(make_student(1, damage=damage, skill=1))
    (lost,) = (mark for mark in record.marks if mark.status != "passed")
    words, lines = LOSSES[damage]
    assert (record.score, lost.exercise, lost.status) == (95, "calculate_sum_dice", "failed")
    assert words in f"{lost.headline} {lost.advice}"
    assert lost.place.line in lines


def test_synthetic_students_get_the_scores_that_they_were_built_for(graded, craps):
    assert {exercise.id: exercise.points for exercise in craps.graded} == POINTS
    for student in (make_student(number, skill=0.3) for number in range(1, 9)):
        assert {mark.exercise: mark.score for mark in graded(student).marks} == student.scores


def test_a_seed_gives_the_same_class_and_no_two_students_are_alike():
    students = make_class(6, seed=3, damaged=0.5)
    assert students == make_class(6, seed=3, damaged=0.5) != make_class(6, seed=4, damaged=0.5)
    assert len({tuple(student.files.values()) for student in students}) == 6
