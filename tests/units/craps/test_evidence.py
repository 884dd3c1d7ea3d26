"""Marks follow what a program is seen to do, and a message tells only of what happened."""

from pathlib import Path

import pytest

from craps_course.checking import Marker
from craps_course.teach.bank import right_programs
from craps_course.workbook import Document, resolve

BANK = Path(__file__).parents[2] / "answers/craps"
RIGHT = right_programs(BANK)
RULES = "    display_game_rules()\n"


@pytest.fixture
def mark(craps, answers):
    def result(exercise, source, *edits):
        for old, new in edits:
            assert source.count(old) == 1
            source = source.replace(old, new)
        work = resolve([Document.of_source(f"import random\n{source}")], craps.names)
        with Marker(craps, work, answers) as marker:
            return marker.result(exercise)

    return result


def case(name):
    return (BANK / f"cases/{name}.py").read_text("utf-8")


def lost(result):
    return {part.id for part in result.parts if part.problem}


@pytest.mark.parametrize(
    ("name", "exercise", "score", "said"),
    [
        ("no-means-yes/never_stops", "main", 27, "every word counts as true"),
        ("no-means-yes/top_up", "main", 27, "every word counts as true"),
        ("seeded-die/s1", "roll_die", 0, "the same seed"),
        ("money-never-moves/s1", "main", 17, "rolled without asking"),
        ("random-message/choice", "first_roll_result", 12, "passed"),
        ("random-message/fixed", "first_roll_result", 12, "passed"),
        ("opening-question/asks", "main", 30, "passed"),
        ("opening-question/control", "main", 30, "passed"),
        ("opening-question/pause", "main", 30, "passed"),
        ("balance-before-wager/s1", "main", 25, "one who stops never sees it"),
        ("wager-account/caps", "main", 26, "changed the wager without asking"),
        ("wager-account/third_ask", "main", 26, "asked for the wager again"),
    ],
)
def test_a_program_gets_the_mark_and_the_reason_that_playing_it_would_give(
    mark, name, exercise, score, said
):
    result = mark(exercise, case(name))
    assert result.score == score
    assert said in result.message.lower()


def test_showing_both_possible_balances_does_not_earn_the_money_rule(mark):
    settle = "cash += stake if won() else -stake"
    both = "won()\n        print(cash + stake, cash - stake)\n        return"
    assert "money" in lost(mark("main", case("opening-question/control"), (settle, both)))


@pytest.mark.parametrize(
    ("seeding", "score"),
    [("random.seed(int(7.5))", 0), ("random.seed()", 7), ("random.seed(next(SEEDS))", 7)],
)
def test_only_a_seed_that_repeats_spoils_a_die(mark, seeding, score):
    source = "SEEDS = iter(range(10**6))\n" + case("seeded-die/s1")
    assert mark("roll_die", source, ("random.seed(42)", seeding)).score == score


@pytest.mark.parametrize(
    "cheer",
    [
        'random.choice(["Yes!", "Wow!"])',
        '"abcdefghij"[randint(0, 9)]',
        '"abcdef"[randint(1, 6) - 1]',
    ],
)
@pytest.mark.parametrize("exercise", ["first_roll_result", "play_one_game", "main"])
def test_a_random_cheer_is_not_taken_for_a_die(mark, exercise, cheer):
    edit = ('        return "win"\n', f'        print({cheer})\n        return "win"\n')
    assert mark(exercise, RIGHT["as_taught"], edit).status == "passed"


def test_a_game_that_rolls_some_dice_without_roll_die_is_still_followed(mark):
    edit = ("dice = roll_die(), roll_die()", "dice = roll_die(), randint(1, 6)")
    for exercise in ("play_one_game", "main"):
        assert mark(exercise, RIGHT["as_taught"], edit).status == "passed"


@pytest.mark.parametrize("chance", ["randint(1, 6) == 6", "random.random() > 0.99"])
def test_a_result_that_depends_on_chance_loses_marks(mark, chance):
    edit = ('return "win"\n', f'return "loss" if {chance} else "win"\n')
    assert lost(mark("first_roll_result", RIGHT["as_taught"], edit)) == {"natural"}


@pytest.mark.parametrize(
    "opening",
    [
        'while input("Ready? ") != "yes":\n        pass',
        'if int(input("How old are you? ")) < 18:\n        return',
        'if input("Règles ? (oui/non) ") == "oui":\n        input("7, 11, 2, 3, 12. Entrée ")',
    ],
)
@pytest.mark.parametrize("before", [RULES, "    playing = True\n"])
def test_a_question_before_the_first_game_costs_nothing(mark, opening, before):
    assert mark("main", RIGHT["one_function"], (before, f"    {opening}\n{before}")).score == 30


@pytest.mark.parametrize(
    ("old", "new", "helper"),
    [
        ('return "win" if', 'return "won" if', "play_one_game"),
        ("calculate_sum_dice(*dice)", "calculate_sum_dice(dice[0], dice[2])", "play_one_game"),
        ("    return wager\n", "", "get_valid_wager"),
        ('print("Too much.")', "wager = balance", "get_valid_wager"),
        ('== "win" else', '== "won" else', None),
        ("= get_valid_wager(balance)", "= get_valid_wager(100)", None),
    ],
)
def test_a_practice_function_is_blamed_only_for_its_own_fault(mark, old, new, helper):
    result = mark("main", RIGHT["as_taught"], (old, new))
    assert result.status == "failed"
    named = [name for name in ("play_one_game", "get_valid_wager") if name in result.problem.advice]
    assert named == [helper] * bool(helper)
