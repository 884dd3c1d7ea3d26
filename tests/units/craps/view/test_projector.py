import re

import pytest

from craps_course.cli import main
from craps_course.kernel.page import Page, show
from craps_course.units.craps.odds.exact import FAIR_WIN, odds_of
from craps_course.units.craps.odds.tabulation import tabulate
from craps_course.units.craps.play.bugs import BUGS
from craps_course.workbook import Work


@pytest.fixture
def stage(sit, monkeypatch):
    """Opens the table as `demo` does."""
    for name, value in Page("craps", "", projector=True).environment().items():
        monkeypatch.setenv(name, value)
    return lambda *args, **options: sit(*args, projector=True, **options)


def play_many(teacher):
    teacher.press("Play 100,000 games")
    while teacher.board.long_run.step():
        pass
    return float(re.search(r"([\d.]+)%</b> won after 100,000 games", teacher.markup)[1])


def test_the_room_is_told_whether_it_guessed_right_and_undo_takes_that_back(stage):
    teacher = stage()
    teacher.type("100", "10")
    teacher.press("Roll on")
    teacher.roll(6)
    assert "Yes!</b> By the rules, Roll on had 24 chances in 36" in teacher.markup
    teacher.press("Win")
    teacher.roll(7)
    assert "No.</b> By the rules, Win had 5 chances in 36" in teacher.markup
    assert "1 right out of 2" in teacher.markup
    teacher.press("Undo")
    assert "1 right out of 1" in teacher.markup


def test_a_room_that_knows_the_rules_is_right_when_the_game_is_wrong(stage):
    teacher = stage()
    teacher.board.bug.value = "B"
    teacher.type("100", "10")
    teacher.press("Win")
    teacher.roll(7)
    assert "Yes!</b> But this game did not follow the rules." in teacher.markup


def test_a_guess_is_about_the_first_roll_of_an_auto_roll(stage):
    teacher = stage()
    teacher.type("100", "10")
    teacher.board.loaded.value = 4
    teacher.press("Roll on", "Auto-roll")
    assert "Yes!" in teacher.markup and teacher.board.state.tally.games == 1


def test_many_games_settle_where_the_rules_on_the_table_lead(stage):
    teacher = stage()
    assert play_many(teacher) == pytest.approx(49.29, abs=0.5)
    teacher.board.bug.value = "A"
    assert "won after" not in teacher.markup
    assert play_many(teacher) == 100


@pytest.mark.parametrize(
    ("letter", "wager", "totals", "said"),
    [
        ("A", "10", [2], "You win."),
        ("B", "10", [7], "3 and 4 make 6."),
        ("C", "10", [5, 3], "You lose."),
        ("D", "10", [12], "That is your point."),
        ("E", "100", [], "did not take"),
    ],
)
def test_a_bug_shows_in_play_and_is_named_only_when_revealed(stage, letter, wager, totals, said):
    teacher = stage()
    for bug, shows in (("none", False), (letter, True)):
        teacher.board.bug.value = bug
        teacher.type("100", wager)
        teacher.roll(*totals)
        assert (said in teacher.reads("status")) == shows
    assert BUGS[letter].symptom not in teacher.markup and "eferee" not in teacher.markup
    teacher.press("Reveal")
    assert BUGS[letter].symptom in teacher.markup


def test_forgetting_twelve_gives_the_player_one_game_in_252(answers):
    planted = BUGS["D"].planted_in(Work(answers.reference))
    assert (odds_of(tabulate(planted.program)).win - FAIR_WIN) * 252 == 1


def test_a_crash_shows_no_code(stage):
    teacher = stage("def roll_die():\n    return secret_name\n")
    teacher.type("100", "10")
    teacher.press("Play 100,000 games")
    assert "This game cannot go on." in teacher.markup and "well enough" in teacher.markup
    assert not re.search("secret_name|roll_die|NameError|Reload|get_wager", teacher.markup)


def test_an_unfinished_game_names_its_lesson_and_takes_no_bug(stage):
    teacher = stage(source="x = 1\n")
    teacher.board.bug.value = "A"
    assert "It needs lesson 6." in teacher.markup and "lacks the part" in teacher.markup


def test_demo_shows_a_students_game_without_needing_the_answers(tmp_path, monkeypatch):
    (tmp_path / "game.py").write_text("def main():\n    input('Is this my game? ')\n")
    monkeypatch.chdir(tmp_path)
    served = []
    monkeypatch.setattr("craps_course.cli.demo.serve", lambda page, _: served.append(page) or 0)
    monkeypatch.setattr("craps_course.settings.CHECKOUT", tmp_path)
    assert main(["demo", "--from", "absent.py"]) == 2
    assert main(["demo", "--from", "game.py"]) == 0
    assert served == [Page("craps", str(tmp_path / "game.py"), projector=True)]


def test_only_the_demo_gets_the_teachers_tools(solutions, monkeypatch):
    for projector in (True, False):
        page = Page("craps", str(solutions / "craps"), projector=projector)
        for name, value in page.environment().items():
            monkeypatch.setenv(name, value)
        assert ("ct-projector" in show()._dom_classes) == projector


def test_a_vote_belongs_to_one_roll(stage):
    teacher = stage()
    teacher.press("Win")
    assert "That stands for the next roll." in teacher.markup and "Now roll" not in teacher.markup
    teacher.type("100", "10")
    assert "Now roll." in teacher.markup
    for slip in ("Undo", "New sitting"):
        teacher.press("Lose", slip)
        assert "The room says" not in teacher.markup


def test_a_bug_takes_effect_past_a_bad_seed_and_undo_takes_it_out(stage):
    teacher = stage()
    teacher.type("100", "10")
    teacher.board.seed_box.value = "soon"
    teacher.board.bug.value = "A"
    teacher.type("100", "10")
    teacher.roll(2)
    assert "You win." in teacher.reads("status")
    teacher.press(*["Undo"] * 4)
    assert teacher.board.bug.value == "none"
    teacher.roll(2)
    assert "You lose." in teacher.reads("status")
