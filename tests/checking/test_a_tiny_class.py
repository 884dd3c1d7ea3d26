"""A class with a method and a callback goes through the same harness and checks as a function."""

import pytest

from craps_course.checking import Exercise, Lesson, Marker, Unit
from craps_course.harness import LocalRunner
from craps_course.harness.confined import Sandbox
from craps_course.limits import Limits
from craps_course.workbook import Document, resolve

RIGHT = """
class Jar:
    def __init__(self):
        self.coins = []

    def add(self, coin, on_full):
        self.coins.append(coin)
        if len(self.coins) == 2:
            on_full(self, sum(self.coins))
"""

jar = Exercise("Jar.add", 1, "Takes a coin", ("a", "b", "c"), points=5)
UNIT = Unit("tiny", "Tiny", (Lesson(1, "01.ipynb", "Jars"),), (jar,))


def fill(work):
    """Jar(), then add(5, on_full) and add(10, on_full)"""
    calls, one = [], work.Jar()
    for coin in (5, 10):
        one.add(coin, lambda full, total: calls.append((full is one, total)))
    return calls


def make_two(work):
    """Two jars, with a coin added to the first"""
    first, second = work.Jar(), work.Jar()
    first.add(5, print)
    return second


@jar.check
def calls_back_when_full(subject):
    """The second coin calls back with the jar and its total."""
    subject.scenario(fill).expect_return([(True, 15)])


@jar.check
def jars_are_separate(subject):
    """Each jar has its own coins."""
    trial = subject.scenario(make_two).expect_finish()
    if trial.value.fields != {"coins": []}:
        trial.fail("an empty second jar")


@jar.mistake
def shared_list(subject):
    """Both jars hold the same list."""
    return subject.scenario(make_two).value.fields == {"coins": [5]}


@pytest.fixture(scope="module", params=["in this process", "behind a pipe"])
def harness(request):
    if request.param == "in this process":
        yield LocalRunner
    else:
        with Sandbox(Limits()) as sandbox:
            yield sandbox.submission()


def mark(source, harness):
    with Marker(UNIT, resolve([Document.of_source(source)], UNIT.names), harness=harness) as marker:
        return marker.result("Jar.add")


def test_the_right_class_passes(harness):
    assert mark(RIGHT, harness).score == 5


def test_a_wrong_callback_shows_what_it_was_given(harness):
    result = mark(RIGHT.replace("sum(self.coins)", "coin"), harness)
    assert result.score == 0
    assert "It returned  [(True, 10)]" in result.message


def test_a_shared_list_is_recognised(harness):
    source = RIGHT.replace("(self):", "(self, coins=[]):").replace("= []\n", "= coins\n")
    assert mark(source, harness).mistake == "shared_list"


def test_a_crash_in_a_method_names_the_students_line(harness):
    result = mark(RIGHT.replace("self.coins.append", "coins.append"), harness)
    assert (result.problem.place.line, result.problem.code.strip()) == (7, "coins.append(coin)")
