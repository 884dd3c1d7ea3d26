import io
import subprocess
import sys

import pytest

from craps_course.cli import main

A_ROUND = "3\nCat\nhuman\nOwl\nbot\n20\nFox\nbot\n60\n15\nd\nno\n"


@pytest.fixture
def play(solutions, monkeypatch, capsys):
    def run(typed, *options, unit="blackjack", work=None):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        status = main(["play", unit, "--from", str(work or solutions / unit), "--no-gui", *options])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def script(tmp_path_factory, solutions):
    path = tmp_path_factory.mktemp("export") / "my_blackjack.py"
    assert (
        main(["export", "blackjack", "--from", str(solutions / "blackjack"), "-o", str(path)]) == 0
    )
    return path


def test_the_terminal_deals_the_dashboards_cards(play):
    status, shown = play(A_ROUND, "--seed", "404")
    assert status == 0
    assert "♣6 ♦5 ♠J" in shown
    assert "130" in shown


def test_the_duel_keeps_its_down_card_and_asks_again_after_nonsense(play, shuffled):
    status, shown = play("what\n STAY \nno\n", "--seed", "3", "--table", "duel")
    before, _, after = shown.rpartition("Hit or stay?")
    assert (status, shown.count("Hit or stay?")) == (0, 2)
    assert shuffled(1, 3)[3] not in before
    assert shuffled(1, 3)[3] in after
    assert "You win!" in after


@pytest.mark.parametrize(
    ("unit", "said"), [("blackjack", "Choose casino or duel"), ("craps", "leave --table out")]
)
def test_an_unknown_table_is_refused(play, unit, said):
    status, shown = play("", "--table", "poker", unit=unit)
    assert status != 0
    assert said in shown


def test_a_missing_duel_is_named_with_its_lesson(play, tmp_path):
    (tmp_path / "game.py").write_text("def deck():\n    return []\n")
    status, shown = play("", "--table", "duel", work=tmp_path / "game.py")
    assert status == 1
    assert "Duel: lesson 10" in shown


@pytest.mark.parametrize(
    ("table", "typed"), [("casino", A_ROUND), ("duel", "h\ns\ny\ns\nn\n"), ("casino", "1\n")]
)
def test_the_export_plays_alike_with_nothing_but_python(play, script, table, typed):
    options = ["--table", table, "--seed", "404"]
    command = [sys.executable, "-I", "-S", "-X", "utf8", str(script), *options]
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", check=True)
    assert (0, done.stdout) == play(typed, *options)
