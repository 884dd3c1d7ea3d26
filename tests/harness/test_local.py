import sys
from collections import Counter
from fractions import Fraction

import pytest

from craps_course.harness import Called, LocalRunner, Opaque, Place, Program, Request, Stepped
from craps_course.harness.recorder import LAST_STEPS
from craps_course.harness.values import same, snapshot
from craps_course.limits import Limits
from craps_course.workbook import Document, resolve


def runner(source, **limits):
    return LocalRunner(resolve([Document.of_source(source)], ["f"]).program, Limits(**limits))


def run(source, *args, **script):
    return runner(source).run(Request("f", args, **script))


@pytest.mark.parametrize(
    ("imports", "draw"),
    [
        ("from random import randint", "randint(1, 6)"),
        ("from random import *", "randrange(1, 7)"),
        ("import random as r", "r.choice([6, 5, 4, 3, 2, 1])"),
        ("import random", "random.Random(5).randint(0, 5) + 1"),
        ("import random", "int(random.random() * 6) + 1"),
        ("import random", "random.choices(range(1, 7))[0]"),
        ("import random", "random.sample(range(1, 7), 1)[0]"),
        ("import secrets", "secrets.randbelow(6) + 1"),
        ("from cse231_random import randint", "randint(1, 6)"),
        ("def randint(a, b):\n    return 1", "randint(1, 6)"),
    ],
)
def test_a_loaded_face_comes_up_whatever_the_source_of_chance(imports, draw):
    source = f"{imports}\ndef f():\n    return {draw}"
    assert [run(source, dice=(face,)).value for face in range(1, 7)] == [1, 2, 3, 4, 5, 6]


def test_a_draw_records_its_arguments():
    result = run("from random import randint\ndef f():\n    return randint(2, 12)", dice=(0.99,))
    assert (result.value, result.draws[0].call, result.draws[0].options) == (
        12,
        "randint(2, 12)",
        11,
    )


def test_a_bare_except_cannot_swallow_the_stop():
    source = "def f():\n    while True:\n        try:\n            return int(input('n? '))\n"
    result = run(source + "        except:\n            print('again')", typed=("x",))
    assert (result.outcome, result.question.prompt) == ("wants_input", "n? ")
    assert result.printed == "again\n"


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("while True:\n        pass", 2),
        ("while True:\n        for n in range(3):\n            print(n)", 2),
        ("for n in range(3):\n        while n < 9:\n            n - 1", 3),
        ("import itertools\n    return [0 for _ in itertools.count()]", 3),
    ],
)
def test_the_loop_that_never_ends_is_the_one_named(body, line):
    result = run(f"def f():\n    {body}")
    assert (result.outcome, result.place) == ("endless", Place("work.py", line))


@pytest.mark.parametrize("steps", [10, 255, 256, 1000])
def test_a_program_gets_the_steps_that_the_limit_allows_and_few_more(steps):
    program = runner("def f(n):\n    for _ in range(n):\n        pass", steps=steps)
    most = steps + LAST_STEPS - 1
    outcomes = [program.run(Request("f", (turns,))).outcome for turns in (most, most + 1)]
    assert outcomes == ["returned", "endless"]


def test_the_last_loop_is_the_one_before_the_stop_whatever_turns_after_it():
    source = "def f():\n    try:\n        while True:\n            input()\n    finally:\n"
    assert run(source + "        for _ in 'ab':\n            pass").loop == Place("work.py", 3)


def test_an_unassigned_variable_is_placed_on_its_own_line_however_often_the_code_has_run():
    program = runner("def f():\n    rows = [1]\n    for row in row:\n        pass")
    assert {program.run(Request("f")).place for _ in range(20)} == {Place("work.py", 3)}


def test_endless_branching_recursion_is_stopped():
    assert run("def f(n=60):\n    return n and f(n - 1) + f(n - 1)").outcome == "endless"


def test_a_flood_of_output_is_stopped():
    result = runner("def f():\n    print('x' * 2000)", output_mb=0.001).run(Request("f"))
    assert (result.outcome, result.printed) == ("flooded", "")


def test_a_global_does_not_drift_between_runs():
    program = runner("n = 0\ndef f():\n    global n\n    n += 1\n    return n")
    assert [program.run(Request("f")).value for _ in range(2)] == [1, 1]


def test_streams_are_captured_and_put_back(capsys):
    before = sys.stdout
    source = "import sys\ndef f():\n    print('a', file=sys.stderr)\n    sys.stdout.write('b')"
    assert run(source + "\n    return sys.stdin.readline()", typed=("c",)).value == "c\n"
    assert run(source).printed == "a\nb"
    assert sys.stdout is before
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("leave", ["exit()", "quit()", "sys.exit(3)", "os._exit(0)"])
def test_leaving_ends_only_the_call(leave):
    assert run(f"import os, sys\ndef f():\n    {leave}").outcome == "exited"


def test_changed_arguments_are_reported_and_ours_are_untouched():
    hand = [1]
    assert run("def f(hand):\n    hand.append(2)", hand).args == ([1, 2],)
    assert hand == [1]


def test_a_failed_import_is_blamed_where_it_stands():
    result = run("from math import sqroot\ndef f():\n    return sqroot(4)")
    assert (result.crash.kind, result.place.line) == ("ImportError", 1)


def test_a_replay_records_only_what_is_new():
    source = "def g(x):\n    return x\ndef f():\n    while True:\n        print(g(input()))"
    result = run(source, typed=("a", "b", "c"), skip=2, watch=("g",))
    assert result.printed == "c\n"
    assert [event.args for event in result.events if isinstance(event, Called)] == [("c",)]


def test_a_trace_has_each_line_once_with_its_variables():
    result = run("def f(n):\n    while n:\n        n -= 1\n    return 5", 1, trace=True)
    steps = [(s.place.line, s.variables, s.returning) for s in result.events if type(s) is Stepped]
    one, none = {"n": "1"}, {"n": "0"}
    assert steps == [
        (2, one, None),
        (3, one, None),
        (2, none, None),
        (4, none, None),
        (4, none, "5"),
    ]


def test_a_value_that_equals_everything_is_copied_without_that_power():
    class Agreeable(str):
        def __eq__(self, other):
            return True

    class Anything:
        __eq__ = Agreeable.__eq__

    assert not same(snapshot(Agreeable("no")), "win")
    assert snapshot(Anything()) != "win"


def test_a_snapshot_keeps_types_and_survives_a_cycle():
    loop = []
    loop.append(loop)
    value = snapshot({(1, 2): [Fraction(1, 3), {4}, Counter("a")], "loop": loop})
    assert value == {(1, 2): [Fraction(1, 3), {4}, {"a": 1}], "loop": [Opaque("list", "...")]}
    assert not any(same(each, 1) for each in (True, 1.0, "1"))


def test_a_stand_in_builds_on_the_students_classes_but_keeps_its_own_helpers():
    theirs = """
def scale():
    return 100
class Bet:
    def pay(self):
        return 1
class Field(Bet):
    pass
class Stingy(Field):
    pass
def f():
    return Stingy().pay(), isinstance(Stingy(), Bet), scale()
"""
    ours = """
def scale():
    return 2
class Bet:
    pass
class Field(Bet):
    def pay(self):
        return super().pay() * scale()
"""
    reference = resolve([Document.of_source(ours, "ours.py")], ["Field"]).program
    stand_in = reference.needed_by("Field", without=frozenset({"Bet"}))
    program = Program(runner(theirs).program.pieces, (("Field", stand_in),))
    assert LocalRunner(program).run(Request("f")).value == (2, True, 100)


def test_a_trace_shows_the_attributes_of_a_plain_object():
    source = "class Bike:\n    pass\ndef f():\n    bike = Bike()\n    bike.gear = 2\n    return 1"
    steps = [event for event in run(source, trace=True).events if isinstance(event, Stepped)]
    assert steps[-1].variables == {"bike": "Bike(gear=2)"}


TYPEWRITER = """
import sys
def f():
    for letter in "You have 113.\\nAgain? ":
        {}
    input()
"""


@pytest.mark.parametrize("statement", ["print(letter, end='')", "sys.stdout.write(letter)"])
def test_a_line_written_letter_by_letter_is_read_whole(statement):
    result = run(TYPEWRITER.format(statement))
    assert [event.text for event in result.events] == ["You have 113.\n", "Again? "]
    assert result.question.site.endswith("Again? ")
