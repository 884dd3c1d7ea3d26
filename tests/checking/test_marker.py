from pathlib import Path

import pytest

from craps_course.catalog import load_unit
from craps_course.checking import Exercise, Lesson, Marker, Unit, load_answers
from craps_course.checking.numbers import numbers_in
from craps_course.errors import CourseError
from craps_course.harness import LocalRunner
from craps_course.teach.bank import mark_source
from craps_course.workbook import Document, resolve

ROOT = Path(__file__).parents[2]
RIGHT = (ROOT / "tests/answers/craps/right/one_function.py").read_text()


def test_a_failure_gives_the_call_the_result_the_rule_and_a_next_step(craps):
    source = "def first_roll_result(total):\n    print('win')"
    assert mark_source(craps, None, source)["first_roll_result"].message == (
        "Not yet: an opening 7 wins.\n"
        "  We called    first_roll_result(7)\n"
        "  It printed   win\n"
        "  It returned  None\n"
        "  We expected  'win'\n"
        "The answer reached the screen, but the caller never got it. "
        "Which statement hands a value back?"
    )


def test_nothing_written_is_not_started(craps, answers):
    results = mark_source(craps, answers, "x = 1").values()
    assert {(each.status, each.score, each.mistake) for each in results} == {
        ("not_started", 0, None)
    }


def test_a_visible_check_waits_on_a_helper_where_a_grader_borrows_ours(craps, answers):
    source = RIGHT.replace("return randint(1, 6)", "raise NotImplementedError()")
    assert "waiting on roll_die" in mark_source(craps, None, source)["main"].headline
    graded = mark_source(craps, answers, source)["main"]
    assert graded.score == 30
    assert "our roll_die" in graded.message


def test_a_helper_with_a_changed_contract_is_kept_while_a_broken_one_is_replaced(craps, answers):
    source = (
        RIGHT.replace("return balance + amount", "return amount")
        .replace("balance = add_to", "balance += add_to")
        .replace("return randint(1, 6)", "print(randint(1, 6))")
    )
    results = mark_source(craps, answers, source)
    lost = {name for name, result in results.items() if result.status != "passed"}
    assert lost == {"roll_die", "add_to_bank_balance"}


@pytest.mark.parametrize("leak", ["print({})", "raise ValueError({})", "input({})"])
def test_feedback_never_repeats_a_run_with_our_helpers(craps, answers, leak):
    spy = leak.format("'LEAK' + 'ED' + str(first_roll_result.__code__.co_consts)")
    source = RIGHT.replace('return "win"', "return 1").replace('print("Balance:", balance)', spy)
    result = mark_source(craps, answers, source)["main"]
    assert "our first_roll_result" in result.message
    assert "LEAKED" not in repr(result)


def test_exercises_share_a_runner_only_if_they_are_lent_the_same_code():
    unit = load_unit("blackjack")
    answers, opened = load_answers(ROOT / "solutions", unit), []

    def harness(program):
        opened.append([name for name, _ in program.stand_ins])
        return LocalRunner(program)

    source = (ROOT / "tests/answers/blackjack/right/as_taught.py").read_text(encoding="utf-8")
    source += "\ndef draw_card(stack, x=1, n=5, rng=None):\n    return []\n"
    with Marker(
        unit, resolve([Document.of_source(source)], unit.names), answers, harness
    ) as marker:
        assert marker.result("croupier_first_turn").status == "passed"
        assert marker.result("croupier_play").status == "passed"
        assert marker.result("draw_card").status == "failed"
    assert opened == [[], ["draw_card"]]


def test_an_exercise_cannot_borrow_its_own_reference_through_a_helper(craps, answers):
    source = "def roll_die():\n    return main()\ndef main():\n    return roll_die()"
    assert mark_source(craps, answers, source)["roll_die"].score == 0


def test_a_helper_that_python_cannot_read_is_named_as_the_cause(craps):
    source = "def add(a, b)\n    return a + b\ndef calculate_sum_dice(a, b):\n    return add(a, b)"
    result = mark_source(craps, None, source)["calculate_sum_dice"]
    assert (result.mistake, result.problem.place.line) == ("missing_colon", 1)


def test_chance_that_we_cannot_script_goes_to_a_person(craps, answers):
    source = "import os\n" + RIGHT.replace("randint(1, 6)", "os.urandom(1)[0] % 6 + 1")
    results = mark_source(craps, answers, source)
    assert (results["roll_die"].status, results["main"].score) == ("needs_review", 30)


def test_a_broken_check_says_that_the_fault_is_ours():
    exercise = Exercise("f", 1, "", (), points=1)
    exercise.check(lambda f: 1 / 0)
    unit = Unit("tiny", "Tiny", (Lesson(1, "tiny.ipynb", ""),), (exercise,))
    result = Marker(unit, resolve([Document.of_source("def f():\n    return 1")], ["f"])).result(
        "f"
    )
    assert (result.status, result.score) == ("needs_review", 0)
    assert "fault is ours" in result.message


def test_a_misspelt_exercise_gets_a_suggestion(craps):
    with pytest.raises(CourseError, match='Did you mean "roll_die"'):
        craps.exercise("roll_dice")


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("Balance: -87", [-87]),
        ("-$87", [-87]),
        ("----87---- 2-12", [87, 2, 12]),
        ("$1,020.00.", [1020]),
        ("87,00 € and 7,11", [87, 7, 11]),
        ("\x1b[32m87\x1b[0m", [87]),
    ],
)
def test_numbers_are_found_whatever_surrounds_them(text, numbers):
    assert numbers_in(text) == numbers


def test_a_batch_of_cases_shows_the_one_that_fails(craps, answers):
    source = "def calculate_sum_dice(a, b):\n    return 0 if (a, b) == (5, 2) else a + b"
    assert (
        "calculate_sum_dice(5, 2)"
        in mark_source(craps, answers, source)["calculate_sum_dice"].message
    )
