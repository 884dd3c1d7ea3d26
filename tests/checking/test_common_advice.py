"""Slips that any unit can meet get their cause named, through plain calls of a `Subject`."""

import math
from pathlib import Path

import pytest

from craps_course.catalog import load_unit
from craps_course.checking import Exercise, Lesson, Marker, Part, Unit
from craps_course.workbook import Document, resolve

BANKS = Path(__file__).parents[1] / "answers"
LESSONS = (Lesson(1, "01.ipynb", "One"),)


def marked(unit, exercise, source):
    with Marker(unit, resolve([Document.of_source(source)], unit.names)) as marker:
        return marker.result(exercise)


def result(source, check, name="f"):
    exercise = Exercise(name, 1, "Anything", (), points=1)
    exercise.check(check)
    return marked(Unit("tiny", "Tiny", LESSONS, (exercise,)), name, source)


def calling(source, *args, gives, typed=(), within=None):
    return result(source, lambda f: f(*args, typed=typed).expect_return(gives, within=within))


def slipped(source, old, new):
    assert old in source
    return source.replace(old, new, 1)


JAR = """
class Box:
    def __init__(self):
        self.coins = 0

class Jar(Box):
    def __init__(self, size):
        super().__init__()
        self.size = size

    def add(self, count):
        self.coins += count
        return self.size - self.coins
"""


def fill(work):
    return work.Jar(5).add(2)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("__init__(self, s", "_init_(self, s", "a method called _init_"),
        ("__init__(self, s", "__int__(self, s", "a method called __int__"),
        ("__init__(self):", "__innit__(self):", "a method called __innit__"),
        ("add(self, ", "add(", "self as its first parameter"),
        ("__init__(self, s", "__init__(s", "self as its first parameter"),
        ("add(self, count)", "add(self)", "does not match the function's def line"),
        ("return self.size", "return size", "belongs to the object is self.size"),
        ("self.coins +=", "coins +=", "belongs to the object is self.coins"),
        ("self.size = size", "size = size", "must be stored with self."),
        ("super().__init__()", "pass", "call super().__init__"),
        ("super().", "super.", "super needs parentheses"),
        ("super().__init__()", "super.start()", "super needs parentheses"),
        ("super().__init__()", "super().__init__(self)", "Leave it out of the call"),
        ("return self.size", "return self.add", "A method's name on its own"),
    ],
)
def test_a_slip_in_a_class_is_named(old, new, said):
    found = result(slipped(JAR, old, new), lambda jar: jar.scenario(fill).expect_return(3), "Jar")
    assert said in found.problem.advice


@pytest.mark.parametrize(
    ("unit", "exercise", "method", "ids"),
    [
        ("blackjack", "Duel", "def hit(self", ("init_misspelt", "method_without_self")),
        ("monopoly", "Player", "def teleport(self, ", ("init_misspelt", "missing_self")),
        ("casino", "DiceRoll", "def roll_value(self", ("init_misspelt", "wrong_arguments")),
    ],
)
def test_every_unit_gives_the_same_help_under_its_own_ids(unit, exercise, method, ids):
    base = "with_helpers" if unit == "monopoly" else "as_taught"
    right = (BANKS / unit / f"right/{base}.py").read_text("utf-8")
    before, heading, after = right.partition(f"class {exercise}:")
    slips = [("__init__", "__int__"), (method, method.partition("self")[0])]
    no_init, no_self = (
        marked(load_unit(unit), exercise, before + heading + slipped(after, *slip))
        for slip in slips
    )
    assert (no_init.mistake, no_self.mistake) == ids
    assert "a method called __int__" in no_init.message
    assert "self as its first parameter" in no_self.message


@pytest.mark.parametrize(
    ("body", "mistake", "said"),
    [
        ("return [p['wins'] for p in x]", "name_for_record", "gives only its keys"),
        ("return [p['wins'] for p in x.items()]", "pair_for_record", "a key and its value"),
        ("for name, p in x: pass", "items_left_out", "not being given pairs"),
        ("return x['Owl']['win']", "no_such_key", "no key 'win', but 'wins' is a key"),
        ("return x['Owl']['chips']", "no_such_key", "has no such key"),
        ("return [{'Wins': 1}]", "misspelt_key", "'Wins' where 'wins' belongs"),
        ("return [{'chips': 1}]", "missing_key", "no key 'wins'"),
        ("return sum(len(x), 2)", "number_for_list", "sum adds up the items of one list"),
        ("return sum(1, 2, 3)", "number_for_list", "sum adds up the items of one list"),
        ("return sum([n for n in 5], 0)", "number_for_list", "which function goes round"),
        ("return len(x) =< 3", "syntax_error", "spells this comparison <="),
        ("if x => 3: pass", "assignment_for_comparison", "spells this comparison >="),
        ("if x = '=<': pass", "assignment_for_comparison", "One = stores a value"),
    ],
)
def test_a_slip_with_lists_dictionaries_or_signs_is_named(body, mistake, said):
    found = calling(f"def f(x):\n    {body}", {"Owl": {"wins": 1}}, gives=[{"wins": 1}])
    assert found.mistake == mistake
    assert said in found.problem.advice


@pytest.mark.parametrize(
    ("test", "total", "wanted", "mistake"),
    [
        ("total == (7 or 11)", 11, "win", "or_inside_comparison"),
        ("total in (7 or 11,)", 11, "win", "or_inside_comparison"),
        ("total == 7 or 11", 4, "point", "or_without_comparison"),
        ("total == 2 or total == 7 or 11", 4, "point", "or_without_comparison"),
        # The slip is there, but it is not why these cases fail.
        ("total == (7 or 11)", 2, "loss", None),
        ("total == 7 or 11", 11, "natural", None),
    ],
)
def test_a_misplaced_or_is_named_only_beside_a_case_that_it_spoils(test, total, wanted, mistake):
    source = f"def f(total):\n    if {test}:\n        return 'win'\n    return 'point'"
    found = calling(source, total, gives=wanted)
    assert (found.status, found.mistake) == ("failed", mistake)
    assert found.problem.code == (f"    if {test}:" if mistake else None)


@pytest.mark.parametrize(
    ("test", "total", "other", "mistake"),
    [
        ("total == (7 or other)", 6, 6, "or_inside_comparison"),
        ("total == 7 or other", 4, 6, "or_without_comparison"),
        ("total == 7 or other", 4, True, None),
        ("total == (other or 7)", 7, 0, None),
    ],
)
def test_a_misplaced_or_is_named_when_it_joins_a_variable(test, total, other, mistake):
    source = f"def f(total, other):\n    return 'over' if {test} else 'on'"
    assert calling(source, total, other, gives="something else").mistake == mistake


@pytest.mark.parametrize(
    ("body", "mistake"),
    [
        ("reply = input()\n    if reply:\n        return True", "word_as_condition"),
        ("reply = input().strip()\n    return bool(reply.lower())", "word_as_condition"),
        ("return True if input() else False", "word_as_condition"),
        ("reply = input()\n    if reply:\n        return reply == 'no'", None),
    ],
)
def test_an_answer_used_as_a_condition_is_named(body, mistake):
    found = calling(f"def f():\n    {body}", typed=["no"], gives=False)
    assert (found.status, found.mistake) == ("failed", mistake)


@pytest.mark.parametrize(
    "value",
    [
        "random.randint",
        "random.randint(6)",
        "random()",
        "random + 1",
        "input",
        "print",
        "input(1, 2)",
    ],
)
def test_no_message_shows_the_name_of_a_stand_in(value):
    message = calling(f"import random\ndef f():\n    return {value}", gives=1).message
    assert message.startswith("Not yet")
    assert not [name for name in ("cripted", "Recorder", "<locals>", "craps_") if name in message]


@pytest.mark.parametrize(
    ("value", "expected", "passes"),
    [
        ("0.1 + 0.2", 0.3, True),
        ("1.1", 1.0, True),
        ("1.11", 1.0, False),
        ("1", 1.0, True),
        ("True", 1.0, False),
        ("1", True, False),
        ("'1.0'", 1.0, False),
        ("10 ** 400", 1.0, False),
        ("float('nan')", 1.0, False),
        ("float('nan')", math.nan, True),
        ("float('inf')", math.inf, True),
        ("[(0.95, 'a'), {'b': 2}]", [(1.0, "a"), {"b": 2.05}], True),
        ("[(0.5, 'a')]", [(1.0, "a")], False),
        ("(1.0,)", [1.0], False),
        ("[1.0]", [1.0, 1.0], False),
    ],
)
def test_within_allows_for_rounding_and_nothing_else(value, expected, passes):
    source, status = f"def f():\n    return {value}", "passed" if passes else "failed"
    assert calling(source, gives=expected, within=0.1).status == status
    assert result(source, lambda f: f.expect_returns([((), expected)], within=0.1)).status == status


def test_a_miss_shows_the_tolerance_and_does_not_blame_the_type():
    found = calling("def f():\n    return 2.5", gives=2, within=0.01)
    assert found.message.endswith("We expected  2, give or take 0.01")


@pytest.mark.parametrize("within", [-1, math.nan, "0.1", True])
def test_a_bad_tolerance_is_the_checks_fault(within):
    found = calling("def f():\n    return 1.0", gives=1.0, within=within)
    assert found.problem.ours and "within must be a number" in found.message


def test_a_mistakes_advice_goes_beside_a_case_that_shows_it():
    exercise = Exercise("f", 1, "Doubles", (), parts={"a": Part(1, "A"), "b": Part(1, "B")})
    exercise.check(part="a")(lambda f: f.expect_returns([((1,), 2), ((-3,), -6)]))

    @exercise.mistake
    def drops_the_sign(f):
        """The sign is lost."""
        return f(-3).returned(6)

    source = "def f(n):\n    return 0 if n == 1 else abs(2 * n)"
    found = marked(Unit("tiny", "Tiny", LESSONS, (exercise,)), "f", source)
    assert (found.problem.facts[0].text, found.problem.advice) == ("f(-3)", "The sign is lost.")
    assert found.score == 1

    exercise.checks.clear()
    exercise.check(lambda f: f(1).expect_return(2))
    found = marked(Unit("tiny", "Tiny", LESSONS, (exercise,)), "f", source)
    assert found.problem.advice == "From other cases that we tried: the sign is lost."


@pytest.mark.parametrize(
    ("first", "mistake", "shown"),
    [
        ("hand.sort(key=value_card)", "changes_the_hand", "Afterwards"),
        ("if sum(map(value_card, hand)) == 21: return 0", "lowers_one_ace", "It returned  22"),
    ],
)
def test_a_function_with_two_faults_gets_advice_on_the_one_shown(first, mistake, shown):
    source = (BANKS / "blackjack/right/as_taught.py").read_text("utf-8") + (
        f"\ndef calc_score(hand):\n    {first}\n    values = list(map(value_card, hand))\n"
        "    return sum(values) - 10 * (sum(values) > 21 and 11 in values)"
    )
    found = marked(load_unit("blackjack"), "calc_score", source)
    assert found.mistake == mistake
    assert shown in found.message


@pytest.mark.parametrize(
    ("exercise", "source", "said"),
    [
        ("continue_to", "():\n    reply = input()\n    return bool(reply)", "every word counts"),
        ("calculate_sum_dice", "(a, b):\n    return sum(a, b)", "the items of one list"),
        ("is_valid_wager_amount", "(a, b):\n    return a =< b", "comparison <="),
        (
            "first_roll_result",
            "(n):\n    if n == (7 or 11):\n        return 'win'\n"
            "    return 'loss' if n == (2 or 3 or 12) else 'point'",
            "n is compared with 7 alone",
        ),
    ],
)
def test_craps_gets_the_common_advice(exercise, source, said):
    assert said in marked(load_unit("craps"), exercise, f"def {exercise}{source}").problem.advice
