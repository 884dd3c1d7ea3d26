"""The set-up cell and the running cells, in editors other than our own JupyterLab."""

import sys
from types import ModuleType

import pytest

import craps_course

OLD_SET_UP = 'from craps_course import check, hint, start_lesson\nstart_lesson("craps", 1)'


def test_every_command_works_after_a_set_up_cell_that_imports_few(kernel):
    kernel.run(OLD_SET_UP, "set-up")
    assert set(craps_course.__all__) <= kernel.shell.user_ns.keys()
    assert "graded exercises pass" in kernel.run("progress()").text
    assert "to download your work" in kernel.run("hand_in()").html


def test_a_students_own_name_is_left_alone(kernel):
    kernel.run("progress = 3")
    kernel.run(OLD_SET_UP, "set-up")
    assert kernel.shell.user_ns["progress"] == 3


def test_colab_is_told_to_use_the_site(kernel, monkeypatch):
    monkeypatch.setitem(sys.modules, "google.colab", ModuleType("google.colab"))
    said = kernel.start(2).text
    assert "does not work in Google Colab" in said and "site" in said
    assert "Ready" not in said


RIGHT = "def calculate_sum_dice(a, b):\n    return a + b"
WRONG = RIGHT.replace("+", "-")
CHECK = 'check("calculate_sum_dice")'


def address(index):
    """As VS Code writes it, for the first seven cells."""
    return f"vscode-notebook-cell:/c%3A/my-course/craps/02_dice.ipynb#W{index}sZmlsZQ%3D%3D"


@pytest.mark.parametrize("saved", [WRONG, "# Try it here."], ids=["saved", "unsaved"])
def test_a_scratch_cell_stays_scratch_in_vs_code(kernel, saved):
    kernel.save(2, {"answer-calculate_sum_dice": RIGHT, "scratch-try": saved})
    kernel.start(2)
    kernel.run(WRONG, address(2))
    assert "Passed" in kernel.run(CHECK, address(5)).text
    kernel.run(RIGHT.replace("+", "*"), address(1))
    assert "Not yet" in kernel.run(CHECK, address(5)).text


def test_cells_are_known_by_their_text_once_their_places_have_changed(kernel):
    kernel.save(2, {"mine": "", "scratch-try": "print(1)", "answer-calculate_sum_dice": WRONG})
    kernel.start(2)
    kernel.run("print(1)", address(1))
    kernel.run(RIGHT, address(2))
    kernel.run(RIGHT.replace("+", "*"), address(1))
    assert "Passed" in kernel.run(CHECK, address(5)).text
