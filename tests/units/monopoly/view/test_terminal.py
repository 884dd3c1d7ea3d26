import subprocess
import sys
from pathlib import Path

import pytest

from craps_course.cli import main
from craps_course.units.monopoly.play.terminal import play_in_terminal

SEATING = ["9", "2", "Owl", "Owl", "Penguin", "Fox"]
RECURSIVE = (Path(__file__).parents[3] / "answers/monopoly/right/data_classes.py").read_text(
    "utf-8"
)
STUBBORN = """
def ask_yes_no(state, question):
    while True:
        try:
            return {"y": True, "n": False}[state.ask(question)]
        except:
            pass
"""


def type_in(monkeypatch, answers):
    answers = iter(answers)
    monkeypatch.setattr("builtins.input", lambda prompt: print(prompt) or next(answers))


@pytest.mark.parametrize("source", ["", RECURSIVE], ids=["reference", "a third parameter"])
def test_the_terminal_plays_to_the_same_winner_as_the_table(
    sit_down, monopoly_work, monkeypatch, capsys, source
):
    table = sit_down()
    table.play_until("New game")
    type_in(monkeypatch, [*SEATING, *(move.answer for move in table.scene.record.moves)])
    work = monopoly_work(source, lesson=0) if source else monopoly_work()
    assert play_in_terminal(work, table.scene.record.seed) == 0
    winner = table.scene.position.players[table.scene.winner]
    last = capsys.readouterr().out.splitlines()[-2:]
    assert f"{winner.sanity} sanity" in last[table.scene.winner]
    assert "bankrupt" in last[1 - table.scene.winner]


@pytest.mark.parametrize("count", [0, 3, 6, 9])
def test_end_closes_the_terminal_at_any_question(monopoly_work, monkeypatch, capsys, count):
    type_in(monkeypatch, [*[*SEATING, "", "", ""][:count], " End "])
    assert play_in_terminal(monopoly_work(STUBBORN), 3) == 0
    assert capsys.readouterr().out.endswith("You left the table.\n")


def test_the_terminal_names_what_is_not_written(monopoly_work, capsys):
    assert play_in_terminal(monopoly_work(lesson=8), 3) == 1
    assert "game: lesson 9" in capsys.readouterr().err


@pytest.mark.parametrize("change", ["", STUBBORN], ids=["reference", "bare except"])
def test_the_exported_script_plays_on_plain_python_until_end(solutions, tmp_path, change):
    script, work = tmp_path / "mine.py", str(solutions / "monopoly")
    assert main(["export", "monopoly", "--from", work, "-o", str(script)]) == 0
    start = 'if __name__ == "__main__"'
    script.write_text(script.read_text("utf-8").replace(start, change + start), "utf-8")
    # Enter rolls and is no answer to an offer, so the game soon waits at its first one.
    typed = "\n".join([*SEATING, *[""] * 40, "end", ""])
    command = [sys.executable, "-S", "-E", str(script)]
    done = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Owl, press Enter to roll." in done.stdout and "(y/n)" in done.stdout
    assert done.stdout.endswith("You left the table.\n")
