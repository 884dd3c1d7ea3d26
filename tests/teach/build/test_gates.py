"""Each gate must be able to fail."""

import json
import shutil
from dataclasses import replace

import pytest
from nbformat.v4 import new_code_cell, new_output

from craps_course.checking import Exercise
from craps_course.cli import main
from craps_course.errors import CourseError
from craps_course.teach.build.leaks import find_leaks, secrets_of
from craps_course.teach.build.lint import lint
from craps_course.teach.build.release import read_notebooks, release
from craps_course.teach.build.scores import blank_faults, solution_faults
from craps_course.workbook import Document

DICE = "02_dice.ipynb"


@pytest.fixture
def notebooks(solutions):
    return read_notebooks(solutions / "craps")


@pytest.fixture(scope="module")
def secrets(solutions):
    return secrets_of(solutions, "craps")


@pytest.fixture
def copied(solutions, tmp_path):
    return shutil.copytree(solutions, tmp_path / "solutions")


def cell(notebook, cell_id):
    return next(each for each in notebook.cells if each.id == cell_id)


def adding(source, **fields):
    return lambda notebook: notebook.cells.append(new_code_cell(source, **fields))


def editing(cell_id, old, new):
    def edit(notebook):
        cell(notebook, cell_id).source = cell(notebook, cell_id).source.replace(old, new)

    return edit


def regrading(**fields):
    return lambda notebook: cell(notebook, "check-roll_die").metadata.nbgrader.update(fields)


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (adding("1", outputs=[new_output("stream", text="1")]), "has outputs"),
        (adding("1", id="set-up"), "cell id set-up 2 times"),
        (adding("1", metadata={"nbgrader": {"grade_id": "roll_die"}}), "nbgrader id roll_die 2"),
        (lambda notebook: notebook.cells[0].pop("id"), "without ids"),
        (lambda notebook: notebook.metadata.kernelspec.update(name="mine"), "python3"),
        (editing("set-up", '"craps", 2', '"craps", 3'), 'needs start_lesson("craps", 2)'),
        (regrading(points=6), "worth 6 points, but the exercise roll_die is worth 7"),
        (regrading(grade_id="cell-1"), "cell-1 is not a graded exercise"),
        (regrading(grade=False), '"Autograder tests" cell with the nbgrader id roll_die'),
        (editing("check-roll_die", 'check("roll_die")', "pass"), "must end with check"),
        (editing("check-roll_die", "### END", "# END"), "needs tests between"),
        (editing("check-roll_die", 'hidden("roll_die"', 'hidden("main"'), "hidden test of main"),
        (adding('hint("rol_die")'), 'Did you mean "roll_die"'),
        (adding("def roll_die():\n    return 4", id="example-four"), "own roll_die"),
        (adding("main = 1", metadata={"tags": ["scratch"]}), "own main"),
        (adding("%%predict\nprint(int(input()))"), "calls input()"),
        (adding("def a():\n    input()\ndef b():\n    a(), b()\nb()"), "calls b()"),
    ],
)
def test_lint_names_the_slip(craps, notebooks, slip, words):
    slip(notebooks[DICE])
    assert [fault for fault in lint(craps, notebooks) if words in fault and DICE in fault]


def test_a_cell_may_define_a_function_that_asks(craps, notebooks):
    adding("def get_name():\n    return input()\n# get_name()")(notebooks[DICE])
    assert lint(craps, notebooks) == []


def test_lint_names_missing_and_unknown_notebooks(craps, notebooks):
    notebooks["Untitled.ipynb"] = notebooks.pop(DICE)
    missing, unknown = lint(craps, notebooks)
    assert missing == f"{DICE} is missing."
    assert unknown.startswith("Untitled.ipynb is not one of the unit's lessons")


def test_an_exercise_needs_three_hints_and_a_check(craps, notebooks):
    unit = replace(craps, exercises=(*craps.exercises, Exercise("new", 2, "New", ("a", "b"))))
    hints, check = lint(unit, notebooks)
    assert hints.startswith("new needs at least 3 hints")
    assert check == f'{DICE} never calls check("new").'


def test_nbgraders_refusal_names_the_notebook(solutions, notebooks):
    editing("answer-roll_die", "### END SOLUTION", "")(notebooks[DICE])
    with pytest.raises(CourseError, match=f"nbgrader refused {DICE}: .*end solution"):
        release(solutions / "craps", {DICE: notebooks[DICE]})


def test_the_courses_nbgrader_config_is_obeyed(copied, notebooks):
    config = 'c.ClearSolutions.code_stub = {"python": "pass  # Over to you."}'
    (copied.parent / "nbgrader_config.py").write_text(config)
    assert b"Over to you" in release(copied / "craps", {DICE: notebooks[DICE]})[DICE]


def test_a_solution_that_fails_practice_is_refused(craps, answers):
    unit = replace(craps, exercises=(craps.exercise("get_valid_wager"),))
    wrong = Document.of_source("def get_valid_wager(balance):\n    return 0")
    (fault,) = solution_faults(unit, replace(answers, documents=(wrong,)))
    assert fault.startswith("The solution does not pass get_valid_wager")


def test_blank_lessons_that_earn_marks_are_refused(craps, answers, solutions):
    dice = [exercise for exercise in craps.exercises if exercise.lesson == 2]
    unit = replace(craps, lessons=[craps.lesson(2)], exercises=dice)
    faults = blank_faults(unit, answers, {DICE: (solutions / "craps" / DICE).read_bytes()})
    assert "earn credit for roll_die" in faults[0]


def test_every_answer_and_hidden_test_would_be_found(craps, solutions, secrets):
    files = {path.name: path.read_bytes() for path in (solutions / "craps").glob("*.ipynb")}
    files["other.py"] = (solutions / "craps_alternatives.py").read_bytes()
    leaks = "\n".join(find_leaks(secrets, files))
    assert len(secrets) >= 2 * len(craps.graded)
    assert [secret.title for secret in secrets if secret.title not in leaks] == []


@pytest.mark.parametrize(
    ("text", "leaks"),
    [
        ("Try `return wager<=balance`, like so.", True),
        ("return   wager <=  balance  # All in.", True),
        ("Is wager <= balance?", False),
        ("The total is the two dice added together, for all 36 pairs.", False),
    ],
)
def test_a_leak_is_found_in_markdown_whatever_its_spacing(secrets, text, leaks):
    notebook = json.dumps({"cells": [{"cell_type": "markdown", "source": [text]}]})
    assert bool(find_leaks(secrets, {"lesson.ipynb": notebook.encode()})) == leaks


@pytest.mark.slow
def test_build_writes_only_what_changed_and_nothing_when_a_gate_fails(copied, capsys, monkeypatch):
    monkeypatch.setenv("PATH", "")
    command, lessons = ["build", "craps", "--solutions", str(copied)], copied.parent / "lessons"

    def times():
        return {path.name: path.stat().st_mtime_ns for path in lessons.glob("craps/*")}

    assert main([*command, "--check"]) == 1
    assert "is out of date" in capsys.readouterr().out
    assert not lessons.exists()
    assert main(command) == 0
    assert sorted(path.name for path in copied.parent.iterdir()) == ["lessons", "solutions"]
    before = times()

    (copied / "craps/notes.txt").write_text("return wager <= balance")
    (lessons / "craps/mine.txt").write_text("My only copy.")
    assert main(command) == 1
    said = capsys.readouterr().out
    assert "notes.txt gives away the answer in 05_money.ipynb" in said
    assert "mine.txt has no source" in said
    (lessons / "craps/mine.txt").unlink()
    assert times() == before

    (copied / "craps/notes.txt").write_text("Bring dice.")
    assert main(command) == 0
    assert times().items() > before.items()


@pytest.mark.slow
def test_a_bank_beside_the_solutions_is_a_gate(copied, capsys):
    right = copied.parent / "tests/answers/craps/right"
    right.mkdir(parents=True)
    (right / "minus.py").write_text("def calculate_sum_dice(a, b):\n    return a - b\n")
    assert main(["build", "craps", "--solutions", str(copied)]) == 1
    assert "right/minus.py: Not yet" in capsys.readouterr().out


def test_an_unknown_unit_is_a_wrong_call(solutions, capsys):
    assert main(["build", "poker", "--solutions", str(solutions)]) == 2
    assert 'no unit "poker"' in capsys.readouterr().err
