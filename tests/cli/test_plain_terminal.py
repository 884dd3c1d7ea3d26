"""A pipe on Windows is written in a code page that has no suits."""

import io
import os
import subprocess
import sys

import pytest

from craps_course.cli import main
from craps_course.exporting import export
from craps_course.workbook import Document

MAIN = 'def main():\n    print("Zoë has 10{}, a", "\\N{{SNOWMAN}}")\n'


@pytest.mark.parametrize(("encoding", "shown"), [("cp1252", "10C, a ?"), ("utf-8", "10♣, a ☃")])
@pytest.mark.parametrize("club", ["♣", "\\u2663"])
def test_an_export_spells_the_suits_that_it_cannot_print(craps, tmp_path, club, encoding, shown):
    script = tmp_path / "game.py"
    script.write_text(export(craps, [Document.of_source(MAIN.format(club))]).text, "utf-8")
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    printed = subprocess.check_output([sys.executable, "-S", script], env=environment)
    assert printed.decode(encoding).strip() == f"Zoë has {shown}"


def test_an_export_in_plain_ascii_carries_nothing_for_it(craps):
    assert "symbols" not in export(craps, [Document.of_source("def main():\n    print(7)")]).text


def test_a_terminal_game_spells_its_suits(solutions, monkeypatch):
    def played(encoding):
        monkeypatch.setattr("sys.stdin", io.StringIO("stay\nno\n"))
        monkeypatch.setattr("sys.stdout", io.TextIOWrapper(io.BytesIO(), encoding))
        options = ["--no-gui", "--table", "duel", "--seed", "1"]
        assert main(["play", "blackjack", "--from", str(solutions / "blackjack"), *options]) == 0
        sys.stdout.flush()
        return sys.stdout.buffer.getvalue().decode(encoding)

    full = played("utf-8")
    assert played("cp1252") == full.translate(str.maketrans("♠♥♦♣", "SHDC")) != full
