import subprocess
import sys

import pytest

from craps_course.exporting.inlining import Inliner
from craps_course.teach.export import export
from craps_course.workbook import Document


def run_plainly(craps, tmp_path, imports, body):
    """What the exported roll_die returns, on a Python that cannot import the course."""
    module = export(craps, [Document.of_source(f"{imports}\ndef roll_die():\n    return {body}\n")])
    (tmp_path / "game.py").write_text(module.text, encoding="utf-8")
    command = [sys.executable, "-S", "-E", "-c", "import game; print(game.roll_die())"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.stderr, module.notes) == ("", ())
    return done.stdout.strip(), module.text


@pytest.mark.parametrize(
    ("imports", "body"),
    [
        ("from craps_course.campus import BOXES", "BOXES[1]"),
        ("from craps_course.campus import BOXES as places, TAXES", "places[1]"),
        ("from craps_course.campus import *", "BOXES[1]"),
        ("from craps_course import campus", "campus.BOXES[1]"),
        ("import craps_course.campus as board", "board.BOXES[1]"),
    ],
)
def test_supplied_data_travels_however_it_is_imported(craps, tmp_path, imports, body):
    assert run_plainly(craps, tmp_path, imports, body)[0] == "(130, 630, 230, 760)"


def test_only_what_is_needed_travels(craps, tmp_path):
    _, text = run_plainly(craps, tmp_path, "from craps_course.campus import TAXES", "TAXES")
    assert "Ethics Hall" not in text


def test_a_students_name_never_replaces_one_that_a_supplied_helper_needs(craps, tmp_path):
    imports = "from craps_course.campus import token_spot, new_picture\nBOXES = 'mine'\nET = 3"
    body = "BOXES, ET, token_spot(0, 2), new_picture().tag"
    assert run_plainly(craps, tmp_path, imports, body)[0] == "('mine', 3, [65.0, 715.0], 'svg')"


@pytest.mark.parametrize(
    "line",
    [
        "from craps_course import check",
        "from craps_course.ui.charts import bar_chart",
        "from craps_course.campus import MISSPELT",
        "import math",
    ],
)
def test_what_cannot_travel_stays_an_import(line):
    inliner = Inliner([], [])
    assert (inliner.replaces(line), inliner.blocks()) == (False, [])
