import io

import pytest

from craps_course.units.casino.play.terminal import play_in_terminal


@pytest.fixture
def play(monkeypatch, capsys):
    def run(work, *lines, seed=1):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return play_in_terminal(work, seed), *capsys.readouterr()

    return run


def test_a_pass_bet_with_odds_and_a_come_bet_are_paid(play, work_with):
    lines = "Pass $10", "roll 4 2", "odds 50", "come 5", "roll 5 4", "come 9 odds 10"
    status, shown, _ = play(work_with(), *lines, "roll 6 3", "roll 3 3", "quit")
    assert status == 0
    assert "Come 9 wins $20: $5 at 1 to 1, and $10 odds at 3 to 2." in shown
    assert "Come-out | Player 1 $1,090 >" in shown


def test_slips_are_answered_and_the_end_of_input_leaves_quietly(play, work_with):
    lines = "place 7 5", "roll 9 9", "off 3", "$", "join Owl", "don't pass 1", "spots"
    status, shown, errors = play(work_with(), *lines)
    assert (status, errors) == (0, "")
    for reply in ("does not know", "No bet numbered 3", "Owl $1,000", "GameMinimumError", "1.41%"):
        assert reply in shown


def test_a_seed_repeats_the_dice(play, work_with):
    first, again, other = (play(work_with(), "pass 5", "", "", "", seed=n) for n in (1, 1, 2))
    assert first == again != other


def test_an_unwritten_engine_ends_with_what_is_missing(play, work_with):
    status, _, errors = play(work_with(only=["DiceRoll"]))
    assert status == 1
    assert "Game: lesson 10" in errors
