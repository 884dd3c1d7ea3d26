from fractions import Fraction
from itertools import cycle
from math import sqrt
from random import Random

import pytest

from craps_course.checking import CannotTell, NotYet
from craps_course.errors import CourseError
from craps_course.harness import Program
from craps_course.units.craps.odds.bankrolls import Plan, play_night, system_of
from craps_course.units.craps.odds.exact import odds_of
from craps_course.units.craps.odds.simulation import ENDLESS, LOSS, WIN, play, win_rates
from craps_course.units.craps.odds.tabulation import USUAL_NAMES, Rules, asking, tabulate
from craps_course.workbook import Document, resolve

DIE, FIRST, LATER = "roll_die()", "first_roll_result(total)", "subsequent_roll_result(total, point)"


@pytest.fixture
def changed(answers):
    """The reference game, with one function replaced by a one-line body."""

    def program(head=None, body=None):
        if head is None:
            return answers.reference
        document = Document.of_source(f"import random\ndef {head}:\n    {body}")
        own = resolve([document], [*USUAL_NAMES, "system"]).program
        return Program((*answers.reference.pieces, *own.pieces))

    return program


def ignore(done):
    pass


def test_casino_rules_win_244_in_495(changed):
    odds = odds_of(tabulate(changed()))
    assert (odds.win, odds.edge, odds.endless) == (Fraction(244, 495), Fraction(7, 495), 0)
    assert odds.rolls == Fraction(557, 165)


@pytest.mark.parametrize(
    ("head", "body", "win", "endless"),
    [
        (FIRST, "return 'win'", "1", "0"),
        (FIRST, "return 'win' if total == 7 else 'loss'", "1/6", "0"),
        (LATER, "return 'neither'", "2/9", "2/3"),
        (LATER, "return 'point' if total == point else 'neither'", "8/9", "0"),
        (DIE, "return 3", "1", "0"),
        # Totals 2, 3 and 4. No 7 can come, so the point of 4 is always made.
        (DIE, "return random.choice([1, 2, 2])", "4/9", "0"),
        (DIE, "return 1 if random.randint(1, 17) == 1 else 2", "256/289", "0"),
        (DIE, "return int(random.random() * 6) + 1", "244/495", "0"),
    ],
)
def test_any_rules_get_exact_odds_that_the_games_agree_with(changed, head, body, win, endless):
    rules = tabulate(changed(head, body))
    odds = odds_of(rules)
    assert (odds.win, odds.endless) == (Fraction(win), Fraction(endless))
    games = 50_000
    endings = b"".join(play(rules, games, Random(1)))
    assert len(endings) == games
    for ending, chance in ((WIN, odds.win), (LOSS, odds.loss), (ENDLESS, odds.endless)):
        assert abs(endings.count(ending) / games - chance) <= 4 * sqrt(
            chance * (1 - chance) / games
        )


@pytest.mark.parametrize(
    ("head", "body", "said"),
    [
        (FIRST, "return 'Win'", "capital letter"),
        (FIRST, "return 'jackpot'", "no other words"),
        (FIRST, "print('loss')", "None"),
        (FIRST, "return ['win']", "different kind"),
        (FIRST, "return input()", "ask a question"),
        (LATER, "return 1 / 0", "ZeroDivisionError"),
        (LATER, "while True: pass", "never ends"),
        (DIE, "return str(random.randint(1, 6))", "text"),
        ("calculate_sum_dice(a, b)", "print(a + b)", "None"),
    ],
)
def test_an_unusable_answer_names_its_function(changed, head, body, said):
    with pytest.raises(NotYet) as caught:
        tabulate(changed(head, body))
    problem = caught.value.problems[0]
    assert head.partition("(")[0] in problem.rule
    assert said in f"{problem.facts} {problem.advice}"


@pytest.mark.parametrize("body", ["return random.randint(1, 100)", "import os; return os.getpid()"])
def test_a_die_that_we_cannot_tabulate_is_refused(changed, body):
    with pytest.raises(CannotTell, match="roll_die"):
        tabulate(changed(DIE, body))


def test_games_that_almost_never_end_are_refused():
    rare = Fraction(1, 10**6)
    rules = Rules({2: rare, 4: 1 - rare}, {2: "loss", 4: "point"}, {4: {2: "loss", 4: "neither"}})
    with pytest.raises(CourseError, match="fewer games"):
        next(play(rules, 1000, Random(1)))


def test_win_counts_carry_across_batches():
    batches = [bytes([WIN, LOSS, WIN]), b"", bytes([ENDLESS, WIN])]
    assert win_rates(iter(batches), 5, ignore) == [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3)]


def test_a_player_stakes_what_is_left_then_stops():
    night = play_night(Plan(25, 10, 50), 2, cycle([LOSS]), ignore)
    assert night.paths == [[25, 15, 5, 0]] * 2
    assert night.wagered == night.house_gain == 50


def test_a_system_chooses_each_later_wager_and_may_go_home(changed):
    with asking(changed("system(last, won)", "return 0 if won else last * 2"), "system") as choose:
        plan = Plan(100, 10, 50, system_of(choose))
        night = play_night(plan, 1, cycle([LOSS, ENDLESS, LOSS, WIN]), ignore)
    assert night.paths == [[100, 90, 90, 70, 110]]


@pytest.mark.parametrize("body", ["return -10", "return last / 2", "global n; return 1"])
def test_a_system_cannot_bet_what_the_house_would_not_take(changed, body):
    program = changed("system(last, won)", body)
    with pytest.raises((NotYet, CannotTell), match="system"), asking(program, "system") as choose:
        system_of(choose)(10, True)
