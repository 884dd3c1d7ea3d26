"""Checks written as lines of Python."""

from fractions import Fraction

import pytest

from craps_course.checking import Exercise, Lesson, Marker, Unit
from craps_course.units.casino.judge.snippets import FINE, Raises, Trap, rule
from craps_course.workbook import Document, resolve


def result(body, cases, given=""):
    exercise = Exercise("f", 1, "A function", (), points=1)
    rule(exercise, "It works.", cases, given=given)
    work = resolve([Document.of_source(f"def f(n, seen=[]):\n    {body}")], ["f"])
    with Marker(Unit("tiny", "Tiny", (Lesson(1, "01.ipynb", "One"),), (exercise,)), work) as marker:
        return marker.result("f")


def test_a_failure_shows_one_case_as_lines_that_can_be_run():
    facts = result("return n", {"f(1)": 1, "b = a + 1; f(b)": 4}, given="a = 2").problem.facts
    assert [fact.text for fact in facts] == ["a = 2\nb = a + 1\nf(b)", "3", "4"]


@pytest.mark.parametrize(
    ("value", "expected", "status"),
    [
        ("2", Fraction(2), "passed"),
        ("Fraction(2)", Fraction(2), "passed"),
        ("2.0", Fraction(2), "failed"),
        ("True", Fraction(1), "failed"),
        ("Fraction(2)", 2, "failed"),
        ("[1, 2]", (1, 2), "passed"),
        ("[1]", (1, 2), "failed"),
        ("0", None, "failed"),
    ],
)
def test_ratios_may_be_whole_but_chips_must_be_ints(value, expected, status):
    assert result("return n", {f"f({value})": expected}).status == status


def test_an_error_counts_only_when_the_last_line_raises_it():
    assert result("return 1 // n", {"f(0)": Raises("ArithmeticError")}).status == "passed"
    assert result("return 1 // n", {"f(0); f(1)": Raises("ArithmeticError")}).status == "failed"
    assert result("return 1 // n", {"f(1)": Raises("ArithmeticError")}).mistake == "not_refused"
    assert result("return 1 // n", {"f(0)": FINE}).mistake == "crash"


def test_a_trap_speaks_only_once_the_cases_before_it_pass():
    cases = {"f(1)": 1, "f(2)": Trap(2, 0, "gives_zero", "Why 0?")}
    assert result("return n % 2", cases).problem.advice == "Why 0?"
    assert result("return 0", cases).mistake is None


def test_cases_that_fail_only_together_are_put_down_to_shared_state():
    found = result("seen.append(n); return len(seen)", {"f(5)": 1, "f(6)": 1})
    assert found.mistake == "shared_state"


def test_an_endless_loop_is_shown_with_the_case_that_caused_it():
    found = result("while n: pass", {"f(0)": None, "f(1)": None})
    assert (found.mistake, found.problem.facts[0].text) == ("endless_loop", "f(1)")


def test_a_long_batch_of_slow_cases_still_shows_state_that_is_shared():
    body = "seen.append([0 for _ in range(1000)])\n    return len(seen) < 150"
    assert result(body, {f"f({n})": True for n in range(150)}).mistake == "shared_state"
