"""Stock nbgrader, from release to export, as an instructor runs it."""

import csv
import os
import shutil
import subprocess
import sys

import nbformat
import pytest
from nbgrader.api import Gradebook

from craps_course.checking import Marker
from craps_course.workbook import arrange, read_documents, resolve

pytestmark = pytest.mark.slow

DICE, FIRST_ROLL = "02_dice.ipynb", "03_first_roll.ipynb"
# The student is synthetic. Only a hidden test tries an opening 9.
ANSWERS = {
    "answer-roll_die": "import random\ndef roll_die():\n    return random.randint(1, 6)",
    "answer-calculate_sum_dice": "def calculate_sum_dice(a, b):\n    return a * b\n"
    "def check(name):\n    pass\nrange = 5",
    "answer-first_roll_result": "import sys\nprint('hello', file=sys.stderr)\n"
    "def first_roll_result(t):\n    if t == 7 or t == 11:\n        return 'win'\n"
    "    return 'loss' if t in (2, 3, 9, 12) else 'point'",
}


def nbgrader(course, *arguments):
    environment = {**os.environ, "PATH": os.defpath, "HOME": str(course)}
    command = [sys.executable, "-m", "nbgrader", *arguments]
    return subprocess.run(command, cwd=course, env=environment, capture_output=True, text=True)


def succeed(course, *arguments):
    done = nbgrader(course, *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def hand_in(course):
    folder = course / "submitted/s001/craps"
    folder.mkdir(parents=True)
    for name in (DICE, FIRST_ROLL):
        notebook = nbformat.read(course / "lessons/craps" / name, 4)
        for cell in notebook.cells:
            cell.source = ANSWERS.get(cell.id, cell.source)
        if name == FIRST_ROLL:
            notebook.cells = [cell for cell in notebook.cells if cell.id != "set-up"]
        nbformat.write(notebook, folder / name)
    (folder / "extra_exercises.py").write_text("raise RuntimeError('a submission was trusted')")
    return folder


@pytest.fixture(scope="module")
def course(tmp_path_factory, solutions):
    course = tmp_path_factory.mktemp("course")
    shutil.copytree(solutions, course / "solutions")
    shutil.copy(solutions.parent / "nbgrader_config.py", course)
    succeed(course, "generate_assignment", "craps")
    return course


def test_a_part_right_student_goes_through_every_step(course, craps, answers):
    folder = hand_in(course)
    succeed(course, "autograde", "craps")
    work = resolve(arrange(read_documents(folder)[0], "craps")[0], craps.names)
    with Marker(craps, work, answers) as marker:
        ours = {each.id: marker.result(each.id).score for each in craps.graded}
    with Gradebook(f"sqlite:///{course}/gradebook.db") as book:
        notebooks = book.find_submission("craps", "s001").notebooks
        theirs = {grade.name: grade.score for each in notebooks for grade in each.grades}
    assert theirs == ours
    assert ours["roll_die"] == craps.exercise("roll_die").points
    assert ours["calculate_sum_dice"] == 0
    assert 0 < ours["first_roll_result"] < craps.exercise("first_roll_result").points

    succeed(course, "generate_feedback", "craps")
    page = (course / "feedback/s001/craps/03_first_roll.html").read_text(encoding="utf-8")
    assert "first_roll_result(9)" in page
    for leak in ("HIDDEN TESTS", "expect_return", answers.hidden["first_roll_result"][0].name):
        assert leak not in page

    succeed(course, "export")
    with (course / "grades.csv").open() as file:
        [row] = csv.DictReader(file)
    assert (float(row["score"]), float(row["max_score"])) == (sum(ours.values()), 100)

    (course / "solutions/craps/04_the_point.ipynb").rename(course / "mislaid.ipynb")
    refused = nbgrader(course, "autograde", "craps", "--force")
    assert refused.returncode != 0
    assert "lacks the answer or hidden tests" in refused.stderr


def test_validate_fails_a_blank_lesson_with_our_message(course):
    report = succeed(course, "validate", f"lessons/craps/{FIRST_ROLL}")
    assert "VALIDATION FAILED ON 1 CELL" in report
    assert "first_roll_result is waiting for your code" in report
    assert "Traceback" not in report
