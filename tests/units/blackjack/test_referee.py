from pathlib import Path

import pytest

from craps_course.checking import Marker
from craps_course.units.blackjack.card_shapes import card_back, on_table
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


def test_a_round_that_shows_no_cards_loses_that_part_alone(mark):
    result = mark("complete_game", "def show_table(players, croupier, no_gui):\n    return 0")
    assert (result.score, result.mistake) == (8, "table_not_shown")


def slip(old, new):
    assert TAUGHT.count(old) == 1
    return TAUGHT.replace(old, new)


DEALING = 'for player in players.values():\n        if player["balance"] >= 5:'
SLIPS = [
    ("value_card", "error_returned", 'raise ValueError("That', 'return ValueError("That'),
    ("value_card", "refuses_a_good_value", "SUITS + HOLLOW_SUITS", "HOLLOW_SUITS"),
    ("first_turn", "name_for_record", DEALING, DEALING.replace(".values()", "")),
    ("first_turn", "pair_for_record", DEALING, DEALING.replace("values", "items")),
    ("first_turn", "items_left_out", DEALING, DEALING.replace("for ", "for name, ")),
    ("first_turn", "no_such_key", DEALING, DEALING.replace("balance", "chips")),
    ("init_croupier", "misspelt_key", '{"up": [],', '{"Up": [],'),
    ("Duel", "init_misspelt", "__init__", "_init_"),
    ("Duel", "method_without_self", "hit(self)", "hit()"),
    ("Duel", "attribute_without_self", "init_stack(1, self.rng)", "init_stack(1, rng)"),
    ("Duel", "attribute_without_self", "self.stack = cards[4:]", "stack = cards[4:]"),
    ("draw_card", "number_for_list", "range(count)", "count"),
]


@pytest.mark.parametrize(
    ("exercise", "mistake", "old", "new"), SLIPS, ids=[f"{s[0]}-{s[1]}" for s in SLIPS]
)
def test_a_beginners_slip_gets_its_own_advice(mark, exercise, mistake, old, new):
    assert mark(exercise, slip(old, new), None).mistake == mistake


def test_a_card_taken_out_of_the_drawn_list_is_not_mistaken_for_the_list(mark):
    drawing = "card = draw_card(stack, n, rng)\n        card = card[0]\n        hand.append(card)"
    source = slip("hand.extend(draw_card(stack, n, rng))", f"{drawing}\n        hand.append(card)")
    result = mark("croupier_play", source, None)
    assert result.status == "failed"
    assert result.mistake != "list_inside_the_hand"


@pytest.mark.parametrize(
    ("shape", "said"), [([card_back()], "fan, in_row or in_column"), (card_back, "parentheses")]
)
def test_a_list_or_a_function_in_place_of_a_shape_is_named(shape, said):
    with pytest.raises(TypeError, match=said):
        on_table(shape)


def test_a_score_that_needs_each_call_of_value_card_to_happen_keeps_its_marks(mark):
    source = """
ACES = []

def value_card(card):
    if card[:1] not in SUITS + HOLLOW_SUITS or card[1:] not in RANKS:
        raise ValueError("That is not a card.")
    if card[1:] == "A":
        ACES.append(card)
    return {"A": 11, "J": 10, "Q": 10, "K": 10}.get(card[1:]) or int(card[1:])

def calc_score(hand):
    ACES.clear()
    score = sum(map(value_card, hand))
    while score > 21 and ACES:
        score -= 10
        ACES.pop()
    return score
"""
    result = mark("calc_score", source)
    assert (result.status, result.notes) == ("passed", ())


@pytest.mark.parametrize("change", ["hand.reverse()", "hand.append(print)", "hand.append(hand)"])
def test_any_change_to_an_argument_is_seen(mark, change):
    source = f"right = calc_score\ndef calc_score(hand):\n    n = right(hand)\n    {change}\n"
    lost = [part.id for part in mark("calc_score", source + "    return n").parts if part.problem]
    assert lost == ["untouched"]
