from pathlib import Path

import pytest

from craps_course.checking import Marker
from craps_course.workbook import Document, resolve

TAUGHT = (Path(__file__).parents[2] / "answers/blackjack/right/as_taught.py").read_text("utf-8")


@pytest.fixture
def mark(blackjack, blackjack_answers):
    """Marks one exercise of the taught program, with some definitions replaced."""

    def result(exercise, source, answers=blackjack_answers):
        work = resolve([Document.of_source(f"{TAUGHT}\n\n{source}")], blackjack.names)
        with Marker(blackjack, work, answers) as marker:
            return marker.result(exercise)

    return result


def test_a_wrong_calc_score_costs_the_croupier_nothing_and_keeps_the_student_waiting(mark):
    source = "def calc_score(hand):\n    return sum(map(value_card, hand))"
    assert mark("calc_score", source).score == 4
    assert mark("croupier_play", source).status == "passed"
    assert "calc_score" in mark("croupier_play", source, None).waiting_on


def test_one_wrong_hand_among_thousands_is_found_and_shown_alone(mark):
    source = """
def calc_score(hand):
    low = sum(value_card(card) % 11 or 1 for card in hand)
    aces = sum("A" in card for card in hand)
    return 0 if (aces, len(hand), low) == (9, 10, 16) else low + 10 * (aces > 0 and low < 12)
"""
    facts = {fact.label: fact.text for fact in mark("calc_score", source).problem.facts}
    assert facts["We called"].count("A") == 9
    assert (facts["It returned"], facts["We expected"]) == ("0", "16")


def test_a_slow_but_right_function_is_not_taken_for_an_endless_one(mark):
    source = """
def is_soft(hand):
    for _ in range(200):
        pass
    return calc_score(hand) > sum(value_card(card) % 11 or 1 for card in hand)
"""
    assert mark("is_soft", source).status == "passed"


def test_a_function_that_is_right_only_the_first_time_is_told_so(mark):
    source = """
def is_blackjack(hand, seen=[]):
    seen.extend(hand)
    return len(seen) == 2 and calc_score(seen) == 21
"""
    assert mark("is_blackjack", source).mistake == "remembers_last_call"


def test_a_bare_except_cannot_hide_that_it_asks_for_ever(mark):
    source = """
def player_action(player, can_double, rng, ask):
    while True:
        try:
            ask("Well? ")
        except:
            pass
"""
    result = mark("player_action", source)
    assert (result.status, result.score, result.mistake) == ("failed", 0, "endless_loop")


@pytest.mark.parametrize("value", ["None", "[]", "{}", "'<svg'", "[{}]", "object()"])
def test_a_function_that_does_nothing_useful_never_breaks_a_check(blackjack, value):
    source = "\n".join(f"def {name}(*args):\n    return {value}" for name in blackjack.names)
    for exercise in blackjack.graded:
        work = resolve([Document.of_source(source)], exercise.names)
        with Marker(blackjack, work) as marker:
            assert marker.result(exercise.id).status == "failed", exercise.id


def test_a_round_that_shows_no_cards_gets_advice_and_keeps_its_marks(mark):
    result = mark("complete_game", "def show_table(players, croupier, no_gui):\n    return 0")
    assert result.status == "passed"
    assert "without seeing the croupier's card" in result.notes[0]
