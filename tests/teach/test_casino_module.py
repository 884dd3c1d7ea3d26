"""The exported engine, used as docs/engine.md and the last lesson say, on a bare Python."""

import json
import re
import subprocess
import sys

import pytest

from craps_course.cli import main


@pytest.fixture(scope="module")
def python(tmp_path_factory, solutions):
    """Runs Python beside the exported module, with no installed package in reach."""
    folder = tmp_path_factory.mktemp("engine")
    for name in ("casino.py", "my_casino.py"):
        source = str(solutions / "casino")
        assert main(["export", "casino", "--from", source, "-o", str(folder / name)]) == 0

    def run(*arguments, typed=""):
        command = [sys.executable, "-S", "-E", *arguments]
        done = subprocess.run(command, cwd=folder, input=typed, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, ""), done.stdout
        return done.stdout

    return run


def test_the_page_on_the_engine_gives_the_output_that_it_shows(python, solutions):
    report = python("-m", "doctest", "-v", str(solutions.parent / "docs" / "engine.md"))
    assert int(re.search(r"(\d+) passed", report)[1]) > 20


def test_it_imports_quietly_with_every_class_on_that_page(python, solutions):
    page = (solutions.parent / "docs" / "engine.md").read_text(encoding="utf-8")
    names = set(re.findall(r"`(\w+(?:Bet|Error))\b", page))
    assert len(names) > 33
    assert python("-c", f"from casino import {', '.join(names)}") == ""


def test_the_last_lessons_script_runs(python, solutions):
    cells = json.loads((solutions / "casino" / "13_play.ipynb").read_bytes())["cells"]
    prose = "".join(line for cell in cells for line in cell["source"])
    script = re.search(r"(?s)```python\n(.*?)```", prose)[1]
    assert "pays" in python("-c", f"import random; random.seed(1)\n{script}")


def test_run_as_a_script_it_plays_the_pass_line(python):
    loaded = "import random, runpy; faces = iter([4, 2, 3, 3]); "
    loaded += "random.randint = lambda *_: next(faces); runpy.run_path('casino.py', {}, '__main__')"
    shown = python("-c", loaded, typed="ten\n1\n10\n51\n50\nq\n")
    for words in ("whole number", "GameMinimumError", "GameOddsMaximumError", "leave with 270"):
        assert words in shown
