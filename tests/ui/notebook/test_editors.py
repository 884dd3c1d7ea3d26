"""The set-up cell and the running cells, in editors other than our own JupyterLab."""

import sys
from types import ModuleType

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
