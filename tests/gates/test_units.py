"""The gates that every unit must pass."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from craps_course.catalog import load_unit, unit_names
from craps_course.cli import main
from craps_course.teach import bank
from tests.release import goldens

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("name", unit_names())]


def run_module(*arguments, cwd):
    # Stock nbgrader looks for alembic on the PATH.
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = [sys.executable, "-m", *arguments]
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr


def hand_in(course, unit, student, *, answered):
    """The lessons that carry marks, blank or with the solution typed into them."""
    folder = course / "submitted" / student / unit.name
    folder.mkdir(parents=True)
    for file in {unit.lesson(exercise.lesson).file for exercise in unit.graded}:
        notebook = nbformat.read(course / "lessons" / unit.name / file, 4)
        solution = nbformat.read(course / "solutions" / unit.name / file, 4)
        for cell, source in zip(notebook.cells, solution.cells, strict=True):
            if answered and cell.metadata.get("nbgrader", {}).get("solution"):
                cell.source = source.source
        nbformat.write(notebook, folder / file)


def test_build_gates_pass_and_the_bank_gets_its_recorded_messages(name, solutions, monkeypatch):
    marked = {}

    def mark_once(unit, answers, source, mark=bank.mark_source):
        if source not in marked:
            marked[source] = mark(unit, answers, source)
        return dict(marked[source])

    monkeypatch.setattr(bank, "mark_source", mark_once)
    assert main(["build", "--check", name, "--solutions", str(solutions)]) == 0
    recorded = (goldens.GOLDEN / f"{name}.txt").read_text(encoding="utf-8")
    assert goldens.record(name).splitlines() == recorded.splitlines()


def test_mutants_lose_marks_and_harmless_rewrites_keep_them(name, solutions):
    assert main(["build", "--mutants", name, "--solutions", str(solutions)]) == 0


def test_stock_nbgrader_releases_our_lessons_and_gives_all_marks_or_none(name, course, solutions):
    from nbgrader.api import Gradebook

    unit = load_unit(name, solutions / name)
    shutil.rmtree(course / "lessons")
    run_module("nbgrader", "generate_assignment", name, cwd=course)
    for lesson in unit.lessons:
        file = Path("lessons", name, lesson.file)
        assert (course / file).read_text("utf-8") == (solutions.parent / file).read_text("utf-8")

    hand_in(course, unit, "solution", answered=True)
    hand_in(course, unit, "blank", answered=False)
    run_module("nbgrader", "autograde", name, cwd=course)
    with Gradebook(f"sqlite:///{course / 'gradebook.db'}") as gradebook:
        scores = {
            submission.student_id: {
                grade.name: grade.auto_score
                for notebook in submission.notebooks
                for grade in notebook.grades
            }
            for submission in gradebook.assignment_submissions(name)
        }
    assert scores["solution"] == {exercise.id: exercise.points for exercise in unit.graded}
    assert scores["blank"] == {exercise.id: 0 for exercise in unit.graded}


def test_nbval_runs_every_solution_notebook(name, course):
    folder = course / "solutions" / name
    run_module("pytest", "--nbval-lax", "--nbval-current-env", "-q", str(folder), cwd=course)


def test_run_all_reaches_the_end_of_every_blank_lesson(name, course):
    folder = course / "lessons" / name
    for lesson in load_unit(name).lessons:
        notebook = nbformat.read(folder / lesson.file, 4)
        # As in JupyterLab, an error stops the run. So does a call of input().
        NotebookClient(notebook, timeout=300, resources={"metadata": {"path": folder}}).execute()
        shown = nbformat.writes(notebook)
        assert "Our check broke" not in shown, lesson.file
        assert "craps_course/" not in shown, f"{lesson.file} shows a traceback of ours"
