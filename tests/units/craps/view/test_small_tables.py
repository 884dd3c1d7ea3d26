import pytest

from craps_course.errors import CourseError
from craps_course.units.craps.view import VIEW


def only(answers, *names):
    return "\n".join(piece.source for piece in answers.reference.needed_by(*names).pieces) + "\n"


RESULTS = ("roll_die", "calculate_sum_dice", "first_roll_result", "subsequent_roll_result")


def test_the_rules_table_needs_only_the_rules(sit):
    player = sit(source="def display_game_rules():\n    print('Mine')\n", table="rules")
    player.roll(4, 4)
    assert "Mine" in player.reads("output")
    assert "Point made!" in player.reads("status")


@pytest.mark.parametrize("table", [None, "rules", "dice", "first_roll", "point", "wager"])
def test_no_table_seems_to_call_craps_before_the_first_roll(sit, table):
    assert "Craps" not in sit(table=table).reads("top")


def test_the_dice_table_counts_the_totals_of_the_students_dice(sit):
    player = sit("def calculate_sum_dice(a, b):\n    return a + a\n", table="dice")
    player.roll(7)
    assert "calculate_sum_dice(3, 4) returned 6. Those dice total 7." in player.reads("notice")
    player.press("Auto-roll")
    assert sum(player.board.state.tally.totals) == 101
    assert "7 came 0 times" in player.markup


def test_a_die_that_is_no_die_is_shown_as_it_is(sit):
    player = sit("def roll_die():\n    return randint(0, 5)\n", table="dice")
    player.roll(2)
    assert "0 and 0 make 0" in player.reads("status")
    assert "A die shows 1 to 6" in player.reads("notice")


def test_a_die_that_ignores_chance_is_stopped_with_a_reason(sit):
    player = sit("def roll_die():\n    return 4\n", table="dice")
    assert "roll_die" in player.reads("notice") and "randint" in player.reads("notice")


def test_every_roll_at_the_first_roll_table_is_a_first_roll(sit, answers):
    player = sit(source=only(answers, *RESULTS[:3]), table="first_roll")
    player.roll(6, 7)
    assert "A natural!" in player.reads("status")


@pytest.mark.parametrize("own_game", [(), ("play_one_game",)])
def test_the_point_table_uses_play_one_game_once_it_is_written(sit, answers, own_game):
    stub = "def play_one_game():\n    raise NotImplementedError()\n"
    player = sit(source=stub + only(answers, *RESULTS, *own_game), table="point")
    player.roll(5, 11, 7)
    assert "Seven out." in player.reads("status")
    assert ("play_one_game() → 'loss'" in player.reads("calls")) == bool(own_game)
    assert "longest game: 3" in player.reads("top")
    player.press("Auto-roll")
    assert player.board.state.tally.games == 2


def test_the_wager_table_runs_the_money_functions(sit):
    player = sit(table="wager")
    player.type("50", "51")
    assert "is_valid_wager_amount(51, 50) → False" in player.reads("calls")
    player.press("All in")
    player.roll(3)
    assert "You have $0." in player.reads("status")
    player.press("Play again", "Add it")
    assert "You have $100." in player.reads("status")
    player.press("Place bet")
    player.roll(7)
    player.press("Stop")
    assert "finished" in player.reads("status")


def test_a_small_table_names_every_function_it_lacks(sit, answers):
    player = sit(source=only(answers, "roll_die"), table="first_roll")
    assert "calculate_sum_dice is in lesson 2" in player.reads("notice")
    assert "first_roll_result is in lesson 3" in player.reads("notice")
    assert "roll_die" not in player.reads("notice")


def test_an_unknown_table_is_refused_with_the_real_names():
    with pytest.raises(CourseError, match='"first_roll"'):
        VIEW.dashboard("dices", lambda: None)


def test_refusing_the_whole_balance_gets_a_note(sit):
    player = sit("def is_valid_wager_amount(a, b):\n    return a < b\n", table="wager")
    player.type("50", "50")
    assert "(50, 50) returned False. The rules say True." in player.reads("notice")


def test_a_crash_comes_with_the_wrong_answer_behind_it(sit):
    player = sit("def get_bank_balance():\n    return input('Balance? ')\n", table="wager")
    player.type("50", "10")
    assert "TypeError" in player.reads("notice")
    assert "get_bank_balance() returned '50'" in player.reads("notice")


def test_a_game_that_rolls_without_roll_die_still_shows_its_dice(sit):
    game = "def play_one_game():\n    return first_roll_result(randint(1, 6) + randint(1, 6))\n"
    player = sit(game, table="point")
    player.roll(7)
    assert "3 and 4 make 7. A natural!" in player.reads("status")
