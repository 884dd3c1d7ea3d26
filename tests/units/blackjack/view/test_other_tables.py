import pytest

from craps_course.errors import CourseError
from craps_course.play.tables import find_table
from craps_course.units.blackjack.play.tables import TABLES

LESSONS = (
    "cards",
    "score",
    "stack",
    "deal",
    "croupier",
    "bots",
    "turns",
    "round",
    "casino",
    "duel",
)


@pytest.mark.parametrize("name", LESSONS)
def test_each_table_plays_with_only_what_is_written_by_its_lesson(sit, blackjack, pieces, name):
    later = {e.names[0] for e in blackjack.exercises if e.lesson > LESSONS.index(name) + 1}
    source = "\n\n".join(each.source for each in pieces if not later.intersection(each.names))
    player = sit(name, source=source)
    for _ in range(8):
        player.press("Auto-play")
        assert player.reads("notice") == ""
    assert len(player.board.sitting.moments) > 8


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
def test_a_table_with_no_code_names_what_it_waits_for(sit, table):
    player = sit(table.name, source="x = 1")
    player.press("Auto-play", "Undo", "Look again")
    assert all(f"{name} is in lesson" in player.reads("notice") for name in table.needs)


def test_a_misspelt_table_gets_a_suggestion():
    with pytest.raises(CourseError, match='Did you mean "duel"'):
        find_table(TABLES, "Dual")


def test_the_cards_table_shows_the_students_values_and_refusals(sit):
    player = sit("cards")
    assert len(set(player.cards)) == 52
    player.type("joker")
    assert "value_card('joker') raised a ValueError" in player.reads("status")
    player = sit("cards", "def value_card(card):\n    return 99\n")
    assert player.reads("cloth").count("99") == 52


def test_the_score_table_scores_a_typed_hand(sit):
    player = sit("score")
    player.type("a, A 9")
    assert "scores 21, soft" in player.reads("status")
    assert "is_blackjack False" in player.reads("cloth")
    player.type("1 joker")
    assert "Type only A, 2 to 10" in player.reads("status")
    assert "21" in player.reads("cloth")


def test_the_stack_table_shows_the_refill(sit):
    player = sit("stack")
    player.press(*["Draw 10"] * 5)
    assert "Cards in the stack 2 " in player.reads("cloth")
    player.press("Draw 10")
    assert "refilled" in player.reads("status")


def test_the_croupier_table_hides_then_shows_and_counts(sit, shuffled):
    player, (up, down) = sit("croupier"), shuffled(1, 404)[:2]
    player.press("Next step")
    assert player.cards == [up, "back"]
    assert down not in player.state
    player.press("Next step")
    assert player.cards[:2] == [up, down]
    player.press("Play 100")
    assert "Hands 101" in player.reads("cloth")


def test_the_bots_table_tells_how_all_five_ended(sit):
    player = sit("bots")
    player.press("Deal")
    for name in ("Guesser", "Timid", "Careful", "Bold", "Reckless"):
        assert f"{name} ends on" in player.reads("status")


def test_a_duel_starts_empty_and_ignores_hit_and_stay(sit):
    player = sit("duel")
    player.press("Hit", "Stay")
    assert player.cards == []
    assert "Dealer Hand" in player.reads("cloth")
    assert "Player Hand" in player.reads("cloth")


def test_a_duel_hides_the_down_card_until_it_is_over_and_counts_each_game_once(sit, shuffled):
    player, down = sit("duel", seed=3), shuffled(1, 3)[3]
    player.press("New Game")
    assert down not in player.state
    player.press("Stay", "Stay", "Hit")
    assert player.cards[1] == down
    assert player.reads("chart") == "Your games so far 1 won 0 pushed 0 lost"
    player.press("New Game")
    assert len(player.cards) == 4
