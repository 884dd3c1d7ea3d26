"""The example course in examples/pig, used as its instructor and its students would use it."""

import ast
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from craps_course.catalog import load_unit
from craps_course.checking import Marker, load_answers
from craps_course.cli import main
from craps_course.harness import Request
from craps_course.ui.dashboard.console import Console
from craps_course.workbook import Work, read_document, resolve
from tests.ui.player import WidgetUser

PIG = Path(__file__).parent.parent / "examples/pig"
UNIT = load_unit("pig", PIG / "solutions/pig")
# Written and worded unlike the solutions.
RIGHT = """
import random

def add_roll(so_far, face):
    return so_far + face if face > 1 else 0

def computer_turn(points):
    pot = 0
    while True:
        face = random.choice([1, 2, 3, 4, 5, 6])
        pot = add_roll(pot, face)
        print(f"Robot: {face} ({pot})")
        if pot == 0 or pot >= 20:
            return points + pot

def player_turn(points):
    pot = 0
    answer = input("?")
    while answer != "h":
        face = random.randrange(1, 7)
        pot = add_roll(pot, face)
        print(f"Me: {face} ({pot})")
        if face == 1:
            break
        answer = input("Again?")
    return points + pot

def main():
    me = robot = 0
    while me < 50 and robot < 50:
        me = player_turn(me)
        if me < 50:
            robot = computer_turn(robot)
        print(f"{me} : {robot}")
    return "player" if me > robot else "computer"
"""
MISTAKES = {
    "adds_the_one": ("add_roll", " if face > 1 else 0", ""),
    "loses_the_score": (
        "computer_turn",
        "    return points + pot",
        "    return pot and points + pot",
    ),
    "asks_only_once": ("player_turn", 'answer = input("Again?")', ""),
}


def wrong(mistake):
    _, right, slip = MISTAKES[mistake]
    return RIGHT.replace(right, slip, 1)


@pytest.fixture
def course(tmp_path, monkeypatch):
    shutil.copytree(PIG, tmp_path / "course", ignore=shutil.ignore_patterns("lessons"))
    monkeypatch.chdir(tmp_path / "course")
    return tmp_path / "course"


def test_its_python_is_short_and_imports_only_what_is_public():
    files = [*PIG.glob("*.py"), *PIG.glob("solutions/**/*.py")]
    sources = [path.read_text(encoding="utf-8") for path in files]
    assert len(files) == 2
    assert sum(source.count("\n") for source in sources) < 150
    for path in PIG.glob("solutions/pig/*.ipynb"):
        cells = (cell for cell in json.loads(path.read_bytes())["cells"] if "outputs" in cell)
        sources += ["".join(cell["source"]).replace("%%", "# ") for cell in cells]
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    assert not any(isinstance(node, ast.Import) for node in nodes)
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert modules == {"craps_course", "craps_course.authoring", "random"}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_each_mistake_is_recognised(tmp_path, mistake):
    (path := tmp_path / "pig.py").write_text(wrong(mistake))
    with Marker(UNIT, resolve([read_document(path, path.name)], UNIT.names)) as marker:
        assert marker.result(MISTAKES[mistake][0]).mistake == mistake


@pytest.mark.parametrize(
    ("typed", "dice", "table"),
    [
        ([], [], "You: 0 of 50. Computer: 0 of 50. Turn total: 0"),
        (["", ""], [3, 5], "You: 0 of 50. Dice: 3, 5. Computer: 0 of 50. Turn total: 8"),
        (
            ["", ""],
            [3, 1, 6, 6, 6, 4],
            "You: 0 of 50. Dice: 3, 1. Computer: 22 of 50. Dice: 6, 6, 6, 4. Turn total: 0",
        ),
        (
            ["", "h", ""],
            [3, 2, 1, 5],
            "You: 3 of 50. Dice: 5. Computer: 0 of 50. Dice: 2, 1. Turn total: 5",
        ),
        (
            ["h", "h", "h"],
            [5] * 12,
            "You: 0 of 50. Computer: 60 of 50. Dice: 5, 5, 5, 5. The computer wins!",
        ),
    ],
)
def test_the_table_shows_the_same_game_however_it_is_written(tmp_path, typed, dice, table):
    (path := tmp_path / "pig.py").write_text(RIGHT)
    theirs = resolve([read_document(path, path.name)], UNIT.names)
    ours = Work(load_answers(PIG / "solutions", UNIT).reference)
    for work in (theirs, ours):
        script = Request("main", typed=tuple(typed), dice=tuple(dice))
        assert f'alt="{table}"' in WidgetUser(Console(UNIT, lambda w=work: w, 0, script)).markup


@pytest.mark.slow
def test_it_builds_and_its_tests_catch_the_mutants(course):
    assert main(["build", "--mutants"]) == 0


@pytest.mark.slow
def test_a_right_a_wrong_and_a_blank_answer_are_graded(course):
    assert main(["build"]) == 0
    shutil.copytree(course / "lessons/pig", course / "class/blank")
    (course / "class/right.py").write_text(RIGHT)
    (course / "class/wrong.py").write_text(wrong("adds_the_one"))
    assert main(["grade", "class", "--unit", "pig", "--out", "graded"]) == 0
    students = json.loads((course / "graded/results.json").read_bytes())["students"]
    scores = {name: student["score"] for name, student in students.items()}
    assert scores == {"right": 20, "wrong": 16, "blank": 0}


@pytest.mark.slow
def test_the_export_runs_on_plain_python(course):
    assert main(["export", "pig", "--from", "solutions/pig", "--out", "game.py"]) == 0
    command = [sys.executable, "-I", "-S", "game.py"]
    # A player who always holds must lose in the end.
    run = subprocess.run(command, input="h\n" * 500, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.endswith("The computer wins.\n")
