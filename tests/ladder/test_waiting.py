"""A check goes as far as it can without a missing or wrong helper."""

import pytest

from craps_course.checking import Marker, Rank
from craps_course.checking.waiting import as_far_as_it_goes
from craps_course.workbook import Document, resolve

pytestmark = pytest.mark.slow


@pytest.fixture
def check(released):
    """Checks our answers, with one left out and with some text replaced."""

    def run(name, exercise, without, old="", new=""):
        unit, answers = released(name)
        kept = [answers[e.id] for e in unit.exercises if e.id != without and not e.extra]
        source = "\n".join(text for answer in kept for text in (*answer.given, answer.source))
        assert old in source
        work = resolve([Document.of_source(source.replace(old, new))], unit.names)
        with Marker(unit, work) as marker:
            return as_far_as_it_goes(marker, exercise)

    return run


def test_it_says_which_rules_wait(check):
    result = check("monopoly", "chance", "pay_rent")
    assert (result.status, result.waiting_on) == ("waiting", ("pay_rent",))
    passing, *waiting = result.notes
    assert passing == "Every case that we could try without it passes."
    assert [note for note in waiting if "birthday" in note]
    assert not [note for note in waiting if "sanity_for_all" in note]


def test_a_helper_that_only_waits_itself_holds_up_no_more_than_it_must(check):
    """tax calls pay_rent, which needs choose_tile only for a debtor who is short."""
    assert check("monopoly", "tax", "choose_tile").notes == (
        "Every case that we could try without it passes.",
        "Waiting: a tax is a debt to the board, settled like any other.",
    )
    result = check("monopoly", "tax", "choose_tile", "TAXES[player_pos]", "50")
    assert result.headline == "Not yet: tile 9 costs 50 and tile 21 costs 75."


def test_only_another_lessons_helper_has_to_be_saved(check):
    assert "save that notebook" in check("monopoly", "chance", "pay_rent").message
    assert "save" not in check("monopoly", "move", "home").message


def test_a_rule_that_does_not_need_the_helper_still_fails(check):
    result = check("monopoly", "chance", "pay_rent", "[other].sanity +=", "[other].sanity -=")
    assert result.status == "failed"
    assert "sanity_for_all" in result.headline
    ranks = {part.id: part.problem and part.problem.rank for part in result.parts}
    assert (ranks["deck"], ranks["exam"], ranks["everyone"]) == (None, Rank.KNOCK_ON, Rank.WRONG)
    assert result.notes[0].startswith("Waiting on pay_rent: ")


def test_so_does_a_case_that_comes_after_one_that_waits(check):
    """Only a hand that comes to 17 needs is_soft."""
    result = check("blackjack", "croupier_play", "is_soft", '["down"] = None', '["down"] = ""')
    assert result.status == "failed"
    assert "croupier['down'] was ''" in result.message


def test_a_sitting_is_judged_up_to_the_missing_function(check):
    result = check("craps", "main", "add_to_bank_balance", "balance - wager", "balance + wager")
    assert result.headline.startswith("Not yet: a win adds the wager")
    assert "Waiting on add_to_bank_balance: adding to the balance." in result.notes


@pytest.mark.parametrize(
    ("name", "exercise", "without", "old", "new"),
    [
        ("craps", "main", "display_game_rules", "", ""),
        ("craps", "main", "continue_to", "", ""),
        ("blackjack", "is_soft", "", "score -= 10", "score -= 9"),
        ("casino", "check_face", "errors", "", ""),
        ("casino", "OneRollBet", "BaseBet", "", ""),
    ],
)
def test_right_code_is_not_blamed_for_its_helper(check, name, exercise, without, old, new):
    assert check(name, exercise, without, old, new).status == "waiting"


def test_nor_is_code_that_hides_its_helpers_error(check):
    guarded = "try:\n        return calc_score(hand) != lowest\n    except:\n        return False"
    old = "return calc_score(hand) != lowest"
    assert check("blackjack", "is_soft", "calc_score", old, guarded).status == "waiting"
