"""An instructor's copy of the release's lessons and solutions still runs, builds and grades."""

import itertools
import json
import re
import shutil
from pathlib import Path

import nbformat
import pytest

from craps_course.cli import main
from tests.release.routes import grade, run_notebooks

pytestmark = pytest.mark.slow
POINTS = json.loads(Path(__file__).with_name("surface.json").read_bytes())["points"]
SHORTER = {
    "race(six_and_eight)": "race(six_and_eight, sessions=20)",
    "croupier_totals(50_000)": "croupier_totals(500)",
    "contest(10_000": "contest(100",
    "count_landings(400": "count_landings(10",
    "payback(300": "payback(10",
    "400], 300)": "400], 10)",
}
"""The labs' simulations would take half a minute at their full lengths."""


def scores(student):
    return {name: exercise["score"] for name, exercise in student["exercises"].items()}


@pytest.mark.parametrize("unit", POINTS)
def test_the_blank_lessons_run_to_their_ends(unit, old_course):
    assert "Passed" not in run_notebooks(*sorted(Path("lessons", unit).glob("*.ipynb")))


@pytest.mark.parametrize("unit", POINTS)
def test_the_answered_lessons_pass_their_checks(unit, old_course):
    notebooks = sorted(Path("solutions", unit).glob("*.ipynb"))
    for path, (call, shorter) in itertools.product(notebooks, SHORTER.items()):
        path.write_text(path.read_text("utf-8").replace(call, shorter), "utf-8")
    shown = run_notebooks(*notebooks)
    assert shown.count("Passed") >= len(POINTS[unit])
    assert not re.findall("(?:Not yet|Not started).*", shown)


@pytest.mark.parametrize("unit", POINTS)
def test_the_solutions_build_and_grade_all_or_nothing(unit, old_course):
    assert main(["build", unit]) == 0
    shutil.copytree(f"solutions/{unit}", "class/answered")
    shutil.copytree(f"lessons/{unit}", "class/blank")
    students = grade("class", unit)["students"]
    assert scores(students["answered"]) == POINTS[unit]
    assert scores(students["blank"]) == dict.fromkeys(POINTS[unit], 0)


def marked(source, grade_id, **grading):
    """A cell as the Create Assignment panel leaves it."""
    plain = {"grade": False, "solution": False, "locked": False, "task": False, "schema_version": 3}
    metadata = {"nbgrader": plain | {"grade_id": grade_id} | grading}
    return nbformat.v4.new_code_cell(source, metadata=metadata)


def test_the_extra_exercise_of_the_authoring_page_builds_and_grades(old_course, capsys):
    page = Path("docs/authoring.md").read_text("utf-8")
    exercise, answer, test, wrong = re.findall(r"```python\n(.*?)\n```", page, re.DOTALL)
    Path("solutions/craps/extra_exercises.py").write_text(exercise)
    lesson = Path("solutions/craps/03_first_roll.ipynb")
    notebook = nbformat.read(lesson, 4)
    notebook.cells += [
        marked(answer, "cell-5f3a", solution=True),
        marked(test, "is_hard_way", grade=True, locked=True, points=5),
    ]
    nbformat.write(notebook, lesson)
    assert main(["build", "craps"]) == 0

    for student, typed in (("wrong", wrong), ("right", answer)):
        folder = shutil.copytree("lessons/craps", Path("trial", student))
        notebook = nbformat.read(folder / lesson.name, 4)
        notebook.cells[-2].source = typed
        nbformat.write(notebook, folder / lesson.name)
    assert main(["check", "trial/wrong"]) == 1
    assert "Every pair gets through." in capsys.readouterr().out

    students = grade("trial", "craps")["students"]
    assert {name: student["score"] for name, student in students.items()} == {
        "wrong": 3,
        "right": 5,
    }
    assert students["wrong"]["max_score"] == 105
    assert students["wrong"]["exercises"]["is_hard_way"]["mistake"] == "accepts_every_pair"
