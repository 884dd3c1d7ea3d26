"""An instructor's own answer and task cells, under our commands and under stock nbgrader."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from craps_course.cli import main
from tests.teach.grade.conftest import in_this_process

pytestmark = pytest.mark.slow
LESSON = "01_high_roller.ipynb"
GRADE = ["grade", "submitted", "--unit", "pig", "--out", "."]
CELLS = {
    "why": ("markdown", 3, "Because:\nBEGIN SOLUTION\nA secret.\nEND SOLUTION", "grade solution"),
    "tidy": ("code", 2, "secret = 1", "grade solution"),
    "show": (
        "markdown",
        4,
        "Show it.\nBEGIN MARK SCHEME\nA secret.\nEND MARK SCHEME",
        "task locked",
    ),
    "spare": ("markdown", 0, "A secret.", "grade solution"),
}


def nbgrader(*arguments):
    done = subprocess.run([sys.executable, "-m", "nbgrader", *arguments], capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


def add_questions(path):
    notebook = nbformat.read(path, 4)
    for name, (kind, points, source, flags) in CELLS.items():
        grading = {flag: flag in flags for flag in ("grade", "solution", "task", "locked")}
        grading |= {"grade_id": name, "points": points, "schema_version": 3}
        new_cell = getattr(nbformat.v4, f"new_{kind}_cell")
        notebook.cells.append(new_cell(source, id=name, metadata={"nbgrader": grading}))
    nbformat.write(notebook, path)


def test_they_count_at_their_cells_points_in_both_graders(tmp_path, monkeypatch, capsys):
    from nbgrader.api import Gradebook

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("craps_course.cli.grade.in_processes", lambda count: in_this_process)
    Path("craps-course.toml").write_text("[units.pig.points]\nquiz = 7")
    assert main(["new", "pig"]) == 0
    add_questions(Path("solutions/pig", LESSON))
    (stray := Path("solutions/pig/rubrics.toml")).touch()
    assert main(["build"]) == 1
    stray.unlink()
    assert main(["build"]) == main(["gradescope", "pig", "-o", "pig.zip"]) == 0
    assert "leaves out why (3 points), tidy (2 points), show (4 points):" in capsys.readouterr().out
    assert "secret" not in Path("lessons/pig", LESSON).read_text("utf-8")
    handed_in = shutil.copytree("lessons/pig", Path("submitted/s001/pig")) / LESSON
    handed_in.write_bytes(handed_in.read_bytes().replace(b"YOUR ANSWER HERE", b"Sixes pay."))

    nbgrader("generate_assignment", "pig", "--force")
    nbgrader("autograde", "pig")
    assert main([*GRADE, "--markers", "Ann"]) == 0
    student = json.loads(Path("results.json").read_bytes())["students"]["s001"]
    statuses = {name: mark["status"] for name, mark in student["exercises"].items()}
    assert [*statuses.items()][1:] == [
        ("why", "needs_review"),
        ("tidy", "not_started"),
        ("show", "needs_review"),
        ("quiz", "needs_review"),
    ]
    assert "Because:\nSixes pay." in Path("marking/Ann.html").read_text("utf-8")

    rows = "student_id,exercise,score,comment\ns001,why,2\ns001,show,3.5,Lively\ns001,quiz,6"
    Path("marks.csv").write_text(rows)
    assert main([*GRADE, "--marks", "marks.csv"]) == 0
    student = json.loads(Path("results.json").read_bytes())["students"]["s001"]
    assert (student["score"], student["max_score"], student["needs_review"]) == (11.5, 26, [])
    with Gradebook("sqlite:///gradebook.db") as book:
        submission = book.find_submission("pig", "s001")
        assert (submission.score, submission.max_score) == (5.5, 19)
        assert book.find_comment("show", "01_high_roller", "pig", "s001").comment == "Lively"
