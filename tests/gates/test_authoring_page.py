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
def test_the_page_leads_to_a_new_lesson_with_a_graded_exercise(
    course, solutions, monkeypatch, capsys
):
    page = (solutions.parent / "docs/authoring.md").read_text("utf-8")

    def blocks(language, heading="Add a graded exercise"):
        section = page.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
        return re.findall(rf"```{language}\n(.*?)\n```", section, re.DOTALL)

    exercise, answer, test, wrong = blocks("python")
    build, check, grade = (shlex.split(line)[1:] for line in "\n".join(blocks("sh")).split("\n"))
    (message,) = blocks("text")
    monkeypatch.chdir(course)

    (added,) = blocks("python", "Add a lesson")
    exercise = exercise.replace("lesson=3", "lesson=10")
    (course / "solutions/craps/extra_exercises.py").write_text(f"{exercise}\n{added}")
    lesson = course / "solutions/craps/10_side_bets.ipynb"
    notebook = nbformat.read(lesson.with_name("03_first_roll.ipynb"), 4)
    notebook.cells = [cell for cell in notebook.cells if cell.id == "set-up"]
    notebook.cells[0].source = notebook.cells[0].source.replace("3)", "10)")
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
    assert words(message.replace("lesson 3", "lesson 10")) in words(capsys.readouterr().out)

    assert main(grade) == 0
    students = json.loads((course / "graded/results.json").read_text("utf-8"))["students"]
    assert {name: each["score"] for name, each in students.items()} == {"s001": 3, "s002": 5}
    assert students["s001"]["max_score"] == 105
    assert students["s001"]["exercises"]["is_hard_way"]["mistake"] == "accepts_every_pair"
    assert message.split("\n")[-1].strip() in (course / "graded/feedback/s001.html").read_text(
        "utf-8"
    )
