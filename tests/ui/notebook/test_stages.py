"""What `check` says to a student who writes a long answer a stage at a time."""

import pytest

from craps_course.checking import Exercise, Part
from craps_course.checking.adjustments import Addition
from craps_course.errors import CourseError

DUEL = """
class Duel:
    def __init__(self, rng):
        self.player_hand, self.dealer_hand, self.phase, self.result = [], [], {phase!r}, None

    def new_game(self):
        raise NotImplementedError()
"""


@pytest.fixture
def check_duel(kernel):
    kernel.run('from craps_course import *\nstart_lesson("blackjack", 10)', "set-up")

    def check(source):
        kernel.run(source, "answer-Duel")
        return kernel.run('check("Duel")')

    return check


def test_a_finished_stage_passes_and_the_next_is_named(check_duel):
    shown = check_duel(DUEL.format(phase="idle"))
    assert shown.text.startswith("Stage 1 of 6 passed: start idle.\nNext is stage 2: deal.")
    assert "Not yet: new_game shuffles one deck" in shown.text
    assert 'class="cc-card cc-good' in shown.html


def test_a_method_that_is_still_to_write_does_not_hide_a_slip(check_duel):
    shown = check_duel(DUEL.format(phase="ready"))
    assert shown.text.startswith("You are on stage 1 of 6: start idle.")
    assert "duel.phase was 'ready'" in shown.text
    assert "NotImplementedError" not in shown.text


@pytest.mark.parametrize("source", ["", "class Duel:\n    def __init__(self, rng)\n        pass"])
def test_code_that_cannot_run_is_at_no_stage(check_duel, source):
    assert check_duel(source).text.startswith("Not ")


SEATING = """
def init_players(n, ask, balance=100):
    players = {}
    for _ in range(n):
        name, kind = ask("Name? "), ask("Kind? ")
        players[name] = {}
    return players
"""


def test_hint_skips_the_stages_that_have_passed(kernel):
    kernel.run('from craps_course import *\nstart_lesson("blackjack", 4)', "set-up")
    kernel.run(SEATING, "answer-init_players")
    assert kernel.run('hint("init_players")').text.startswith("Hint 2 of 5")
    assert kernel.run('hint("init_players")').text.startswith("Hint 3 of 5")


@pytest.mark.parametrize("source", ["", DUEL.format(phase="ready"), DUEL.format(phase="idle")])
def test_hint_skips_nothing_that_is_still_needed(kernel, check_duel, source):
    check_duel(source)
    assert kernel.run('hint("Duel")').text.startswith("Hint 1 of 3")


def test_a_stage_that_could_not_be_told_from_the_others_is_refused():
    exercise = Exercise("pig", 1, "Plays", (), parts={"roll": Part(1, "Rolls")})
    with pytest.raises(CourseError, match="pig has no part 'rol'"):
        exercise.stage("roll", "rol")
    with pytest.raises(CourseError, match='pig has no hint 2 for the stage "roll"'):
        exercise.stage("roll", first_hint=2)
    exercise.stage("roll")
    with pytest.raises(CourseError, match="Stage 1 of pig needs a part or a check"):
        exercise.stage("hold")
    with pytest.raises(CourseError, match="add_to cannot add a stage"):
        Addition("pig", 0, "", ()).stage("hold")
