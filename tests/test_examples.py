import csv
import json
import re
import shlex
from pathlib import Path

import pytest

from craps_course.cli import main

ROOT = Path(__file__).parent.parent


@pytest.mark.slow
def test_the_examples_command_gives_the_scores_in_its_table(tmp_path, monkeypatch, capsys):
    page = (ROOT / "examples/README.md").read_text(encoding="utf-8")
    command = re.search(r"```sh\ncraps-course (.*?)```", page, re.DOTALL)[1].replace("\\\n", "")
    monkeypatch.chdir(ROOT)
    assert main([str(tmp_path) if word == "graded" else word for word in shlex.split(command)]) == 0

    students = json.loads((tmp_path / "results.json").read_bytes())["students"]
    promised = {who: int(score) for who, score in re.findall(r"\| (s\d+) \|.*\| (\d+) \|", page)}
    assert {who: result["score"] for who, result in students.items()} == promised
    assert "s006" in capsys.readouterr().out
    with (tmp_path / "canvas-sheet-filled.csv").open(encoding="utf-8") as sheet:
        assert [row[-1] for row in csv.reader(sheet)][2:] == ["20", "18", "18", "4.8", "", ""]
