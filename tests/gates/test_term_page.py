"""Runs "Run a term" as it is written, beside a student who takes the course."""

import json
import re
import shlex
import shutil
from pathlib import Path

import nbformat
import pytest

from craps_course.cli import main, start

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/term.md").read_text("utf-8")
PIG = ROOT / "examples/pig/solutions/pig"


def hand_in(week):
    """Updates, does this week's lesson, and packs."""
    first = ["start", "--lessons", "edition"]
    assert main(["update"] if Path("my-course").exists() else first) == 0
    *_, lesson = sorted(Path("my-course/pig").glob("*.ipynb"))
    solved = {cell.id: cell.source for cell in nbformat.read(PIG / lesson.name, 4).cells}
    notebook = nbformat.read(lesson, 4)
    for cell in notebook.cells:
        if "YOUR CODE HERE" in cell.source:
            cell.source = solved[cell.id]
    nbformat.write(notebook, lesson)
    assert main(["pack", "my-course", "-o", f"{week}/ann.zip"]) == 0


@pytest.mark.slow
def test_the_page_goes_from_an_empty_folder_to_week_3(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(start, "run_lab", lambda *arguments, **options: None)
    scores = []
    for language, block in re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL):
        if language == "toml":
            Path("craps-course.toml").write_text(block)
            shutil.rmtree("solutions/pig")
            shutil.copytree(PIG, "solutions/pig")
            continue
        for line in block.splitlines():
            _, command, *arguments = shlex.split(line)
            if command == "grade" and not Path(arguments[0]).exists():
                hand_in(arguments[0])
            assert main([command, *arguments]) == 0, line
            if command == "grade":
                results = json.loads(Path("graded/results.json").read_bytes())
                scores.append(results["students"]["ann"]["score"])
    assert scores == [4, 6, 24]
    row = Path("graded/totals.csv").read_text("utf-8").splitlines()[1].split(",")
    assert f"| {' | '.join(row)} |".replace("  ", " ") in PAGE
