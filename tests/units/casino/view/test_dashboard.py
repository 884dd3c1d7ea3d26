import html
import re

import pytest

from craps_course.catalog import load_unit
from craps_course.errors import CourseError
from craps_course.play.tables import find_table
from craps_course.teach.bank import right_programs
from craps_course.units.casino.play.dealer import Dealer
from craps_course.units.casino.play.engine import HouseRules
from craps_course.units.casino.play.sitting import Join
from craps_course.units.casino.play.spots import SPOTS, Spot
from craps_course.units.casino.play.tables import TABLES
from craps_course.units.casino.view import VIEW
from craps_course.units.casino.view.dashboard import Dashboard
from craps_course.workbook import Document, resolve
from tests.ui.player import WidgetUser

UNIT = load_unit("casino")
PARTS = ("felt", "notice", "status", "rack", "side")


def moves(board, script):
    """Each step is a spot and its chips, or two loaded faces."""
    for step in script.split(", "):
        if step.isdigit():
            board.loaded.value = tuple(map(int, step))
            board.act("roll")
        else:
            spot, chips = step.split()
            board.act("chip", chips)
            board.act("bet", spot)
    return board.dealer.said


def open_table(table, load, seed=None):
    return Dashboard(find_table(TABLES, table), load, seed)


def markup_of(board):
    return "".join(getattr(board, part).value for part in PARTS)


def text_of(board):
    return html.unescape(re.sub(r"<[^>]*>", "", markup_of(board)))


@pytest.fixture(scope="module")
def shared_board(work_with):
    return open_table(None, work_with, seed=1)


@pytest.fixture
def board(shared_board):
    shared_board.dealer.sitting = None
    shared_board.dealer.rules = HouseRules()
    shared_board.new_sitting()
    return shared_board


def rack(board, pid=1):
    return board.dealer.scene.player(pid).rack


@pytest.mark.parametrize(
    ("script", "explained", "chips"),
    [
        ("pass_line 10, 42, pass_line-odds 50, 33", "$10 at 1 to 1, and $50 odds at 6 to 5", 1070),
        ("dont_pass_line 10, 31, dont_pass_line-odds 60, 43", "$60 odds at 1 to 2", 1040),
        ("dont_pass_line 10, 66", "goes back: a push", 1000),
        ("pass_line 5, 42, buy-4 25, 22", "wins $49: $25 at 2 to 1, less $1 vig", 1044),
        ("pass_line 5, 31, place-6 10, 42", "wins $11: $10 at 7 to 6, rounded down", 1006),
        ("pass_line 5, place-6 12, 43", "goes back: it was off", 1005),
        (
            "pass_line 5, 31, come 5, 42, come-6-odds 25, 22, pass_line 5, 43",
            "Come 6 loses $5: the $25 odds were off and go back",
            1005,
        ),
    ],
)
def test_a_payout_is_explained_and_reaches_the_bankroll(board, script, explained, chips):
    moves(board, script)
    assert explained in text_of(board)
    assert rack(board) == chips


def test_every_spot_takes_a_bet(board):
    moves(board, "pass_line 5, dont_pass_line 5, 31")
    for spot in SPOTS:
        if spot.key == "dont_come" and spot.odds:
            continue
        if spot.key == "stingy_field":
            board.undo()  # The two fields may not be up together.
        chips = 1 if spot.id == "pass_line" else 10 if spot.key == "lay" else 5
        if spot.id != "dont_pass_line":
            assert moves(board, f"{spot.id} {chips}").startswith("Player 1 puts"), spot
    for spot in ("hop-6-5", "small", "my_bet"):
        assert moves(board, f"{spot} 1").startswith("Player 1 puts")
    assert moves(board, "54, dont_come-9-odds 6").endswith("$5 with $6 odds.")


def test_a_refusal_is_the_students_own_error_and_costs_nothing(work_with):
    mine = "def check_minimum(*anything):\n    raise GameMinimumError('<b>Too mean</b>')"
    board = open_table(None, lambda: work_with(mine))
    assert moves(board, "pass_line 5") == "Refused. GameMinimumError: <b>Too mean</b>"
    assert "<b>Too mean" not in markup_of(board)
    assert rack(board) == 1000


@pytest.mark.parametrize("slip", ["return 1 // 0", "while True: pass"])
def test_a_broken_roll_shows_its_line_and_leaves_the_table_as_it_was(work_with, slip):
    board = open_table(None, lambda: work_with(f"def next_point(point, total):\n    {slip}"))
    assert "That move was not made." in moves(board, "pass_line 5, 43")
    assert slip in text_of(board)
    assert moves(board, "pass_line 5").endswith("It stands at $10.")


def test_a_wrong_bet_pays_wrongly_and_shows_its_own_edge(work_with):
    generous = (
        "class AnySevenBet(OneRollBet):\n    def __init__(self):\n        super().__init__({7: 6})"
    )
    board = open_table(None, lambda: work_with(generous))
    assert "Any seven, house edge -16.67%" in markup_of(board)
    assert "Any seven wins $30" in moves(board, "pass_line 5, any_seven 5, 43")


def test_a_come_bet_given_an_impossible_point_stays_in_the_come_box(work_with):
    slip = "class ComeBet(BaseBet):\n    def __init__(self):\n        super().__init__('Come', 7)"
    board = open_table(None, lambda: work_with(slip))
    moves(board, "pass_line 5, 42, come 5")
    assert 'data-on="come"' in markup_of(board)


def test_an_unwritten_engine_is_named_with_its_lesson(work_with):
    board = open_table(None, lambda: work_with(only=["DiceRoll"]))
    WidgetUser(board).press("Roll", "Undo", "Auto-play", "New sitting", "Reload code")
    moves(board, "pass_line 5")
    assert 'Game</code> is in <a href="10_rolling.ipynb"' in markup_of(board)


def test_undo_brings_back_the_chips_and_the_same_dice(board):
    moves(board, "pass_line 10")
    board.act("roll")
    after = board.dealer.scene
    board.undo()
    assert (rack(board), board.dealer.scene.thrown) == (990, 0)
    board.act("roll")
    assert board.dealer.scene == after


def test_reload_repeats_the_moves_with_the_new_code(work_with):
    code = [""]
    board = open_table(None, lambda: work_with(code[0]))
    moves(board, "pass_line 5, 42, buy-4 20, 22")
    code[0] = "def vig(chips):\n    return 7"
    board.reload()
    assert WidgetUser(board).reads("status") == "Reloaded, and replayed 4 of 4 moves."
    assert rack(board) == 1000 - 5 + 40 - 7


def test_a_click_that_is_sent_again_bets_only_once(board):
    first = [(1, "chip", "5"), (2, "bet", "pass_line")]
    for actions in (first, first, [*first, (3, "bet", "pass_line")]):
        board.felt.receive("a view", actions)
    assert rack(board) == 990


def test_a_bet_switches_off_then_on_then_back(board):
    moves(board, "pass_line 5, place-6 6")
    for wanted in (False, True, None):
        board.act("switch", "2")
        assert board.dealer.scene.stacks[1].override is wanted


def test_players_have_their_own_bankrolls_and_their_names_stay_text(board):
    moves(board, "pass_line 10")
    board.act("join", "<img src=x>")
    moves(board, "dont_pass_line 25, 43")
    assert (rack(board, 1), rack(board, 2)) == (1010, 975)
    assert "<img" not in markup_of(board)


def test_house_rules_reach_the_engine_and_the_edges(board):
    board.act("low_limit", "$25")
    assert "GameMinimumError" in moves(board, "pass_line 10")
    board.act("vig_on_bet", "1")
    assert "Buy 4, house edge 4.76%" in markup_of(board)
    assert moves(board, "buy-10 42").endswith("It stands at $40.")


@pytest.mark.parametrize("typed", ["ten", "-5", "0", "2.5", "²", "9" * 5000])
def test_a_bad_amount_is_refused_in_words(board, typed):
    board.act("chip", typed)
    assert board.dealer.said.startswith("Refused. A bet is a whole number from 1 up")
    board.act("bet", "field")
    assert board.dealer.said.startswith("Refused.") and rack(board) == 1000


def test_nobody_bets_more_than_they_have_or_takes_odds_on_nothing(board):
    assert moves(board, "pass_line 1001") == "Refused. Player 1 has only $1,000."
    assert "Odds go behind a bet" in moves(board, "come-4-odds 5")


def test_automatic_play_accounts_for_every_chip(board):
    for name in "abc":
        board.act("join", name)
    paid, seen = 0, 0
    for _ in range(200):
        assert board.dealer.play_by_itself()
        view = board.dealer.scene
        paid += sum(each.pay for each in view.rolls[0].payouts) if view.thrown > seen else 0
        seen = view.thrown
    held = sum(each.rack for each in view.players) + sum(s.amount + s.odds for s in view.stacks)
    assert seen >= 100  # A step that bets is always followed by one that rolls.
    assert held == 4000 + paid


@pytest.mark.parametrize(
    ("table", "lesson", "script", "said"),
    [
        ("dice", 2, "53", "roll_value() gives 8 and is_valid_point() gives 8"),
        ("center", 4, "horn 4, 66", "Horn wins $27"),
        ("numbers", 5, "lay-4 40, 43", "Lay 4 wins $19"),
        ("line", 6, "pass_line 5, 42, come 5, 54, 63", "Come 9 wins $5"),
        ("limits", 9, "pass_line 5, 42, pass_line-odds 26", "GameOddsMaximumError"),
    ],
)
def test_a_small_table_needs_only_the_lessons_so_far(work_with, table, lesson, script, said):
    so_far = [name for each in UNIT.exercises if each.lesson <= lesson for name in each.names]
    board = open_table(table, lambda: work_with(only=so_far))
    assert not board.dealer.engine.work.has("Game")
    assert said in moves(board, script)
    assert "unknown" not in markup_of(board)
    for control in ("Each click bets", "Bets of Player 1"):
        assert (control in text_of(board)) == (table != "dice")


def test_the_seed_box_takes_what_the_other_tables_take(work_with):
    board = open_table(None, work_with)
    board.seed_box.value = " -7 "
    assert board.dealer.seed == -7
    board.seed_box.value = "$7"
    assert (
        WidgetUser(board).reads("status") == "A seed is a whole number, such as 42, and not '$7'."
    )
    board.act("low_limit", "25")
    assert (board.dealer.seed, board.dealer.rules) == (-7, HouseRules(low_limit=25))


def test_engines_written_other_ways_play_the_same_sitting(work_with, solutions):
    def sitting(work):
        dealer = Dealer(work, seed=3)
        for name in "abc":
            dealer.play(Join(name))
        assert all(dealer.play_by_itself() for _ in range(60)), dealer.said
        return dealer.scene, dealer.edges.of(Spot("dont_come", 4, odds=True))

    wanted = sitting(work_with())
    programs = right_programs(solutions.parent / "tests" / "answers" / "casino")
    assert programs
    for name, source in programs.items():
        assert sitting(resolve([Document.of_source(source)], UNIT.names)) == wanted, name


def test_an_unknown_table_is_refused_with_the_real_names(work_with):
    with pytest.raises(CourseError, match='"dice", "center"'):
        VIEW.dashboard("roulette", work_with)


def test_a_bet_is_taken_down_by_itself_with_its_odds_and_undo_puts_it_back(board):
    moves(board, "pass_line 5, 42, come-9 10, come-9-odds 20, field 25, pass_line-odds 5")
    board.act("take_down", "come-9")
    assert board.dealer.said == "Player 1 takes $30 down from Come 9."
    assert [stack.spot.id for stack in board.dealer.scene.stacks] == ["pass_line", "field"]
    assert "Take down $5 from Pass line odds" in markup_of(board)
    assert 'Take down $5 from Pass line"' not in markup_of(board)
    board.undo()
    assert rack(board) == 935


@pytest.mark.parametrize(
    ("do", "value", "reason"),
    [("join", " PLAYER  1", "already playing"), ("high_limit", "4", "cannot be above the maximum")],
)
def test_a_name_in_use_and_crossed_limits_are_refused(board, do, value, reason):
    moves(board, "pass_line 5")
    scene = board.dealer.scene
    board.act(do, value)
    assert reason in board.dealer.said
    assert (board.dealer.scene, board.dealer.rules) == (scene, HouseRules())
