"""Does what docs/authoring.md tells an instructor to do, with the page's own code."""

import json
import re
import shlex
import shutil

import nbformat
import pytest

from craps_course.cli import main


def marked(source, grade_id, **grading):
    """A cell as the Create Assignment panel leaves it."""
    plain = {"grade": False, "solution": False, "locked": False, "task": False, "schema_version": 3}
    metadata = {"nbgrader": plain | {"grade_id": grade_id} | grading}
    return nbformat.v4.new_code_cell(source, metadata=metadata)


def words(text):
    return " ".join(text.split())


@pytest.mark.slow
def test_the_page_leads_to_a_new_graded_exercise(course, solutions, monkeypatch, capsys):
    page = (solutions.parent / "docs/authoring.md").read_text("utf-8")

    def blocks(language):
        return re.findall(rf"```{language}\n(.*?)\n```", page, re.DOTALL)

    exercise, answer, test, wrong = blocks("python")
    build, check, grade = (shlex.split(line)[1:] for line in "\n".join(blocks("sh")).split("\n"))
    (message,) = blocks("text")
    monkeypatch.chdir(course)

    (course / "solutions/craps/extra_exercises.py").write_text(exercise)
    lesson = course / "solutions/craps/03_first_roll.ipynb"
    notebook = nbformat.read(lesson, 4)
    notebook.cells += [
        marked(answer, "cell-5f3a", solution=True),
        marked(test, "is_hard_way", grade=True, locked=True, points=5),
    ]
    nbformat.write(notebook, lesson)
    assert main(build) == 0

    for student, typed in (("s001", wrong), ("s002", answer)):
        folder = shutil.copytree(course / "lessons/craps", course / "trial" / student)
        notebook = nbformat.read(folder / lesson.name, 4)
        assert "raise NotImplementedError()" in notebook.cells[-2].source
        assert notebook.cells[-1].source == 'check("is_hard_way")'
        notebook.cells[-2].source = typed
        nbformat.write(notebook, folder / lesson.name)
    capsys.readouterr()
    assert main(check) == 1
    assert words(message) in words(capsys.readouterr().out)

    assert main(grade) == 0
    students = json.loads((course / "graded/results.json").read_text("utf-8"))["students"]
    assert {name: each["score"] for name, each in students.items()} == {"s001": 3, "s002": 5}
    assert students["s001"]["max_score"] == 105
    assert students["s001"]["exercises"]["is_hard_way"]["mistake"] == "accepts_every_pair"
    assert message.split("\n")[-1].strip() in (course / "graded/feedback/s001.html").read_text(
        "utf-8"
    )
