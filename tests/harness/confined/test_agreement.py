"""A confined run reports just what a local one does."""

import pytest

from craps_course.checking import Marker
from craps_course.harness import LocalRunner, Request
from craps_course.limits import DEFAULT_LIMITS
from craps_course.workbook import resolve

GAME = """
    import random
    from fractions import Fraction

    class Table:
        def __init__(self, on_roll):
            self.on_roll, self.rolls = on_roll, []

        def roll(self):
            self.rolls.append(random.randint(1, 6))
            return self.on_roll(self.rolls[-1])

    def odds(counts):
        counts[2, 3] = {Fraction(1, 3)}
        return (7, 7.0, "7", True, None, [frozenset({1})], float("inf"), range(3))

    def play():
        balance = int(input("Balance? "))
        while input("Again? ") == "y":
            print("é", Table(str).roll(), odds({})[0])
        return 1 / balance

    def spin():
        while True:
            pass

    def shout():
        while True:
            print("seven" * 999)

    def leave():
        import os
        os._exit(0)

    def save():
        import json, statistics, tempfile
        from craps_course.catalog import unit_names
        with tempfile.TemporaryFile("w+") as file:
            json.dump([1, 2, 6], file)
            file.seek(0)
            return statistics.mean(json.load(file)), unit_names()[0]
"""
CALLBACK = """
def play(work, times):
    heard = []
    table = work.Table(heard.append)
    for _ in range(times):
        table.roll()
    return heard, table.rolls, work.Table(None)
"""
REQUESTS = [
    ("returned", Request("odds", ({1: (2,)},))),
    ("returned", Request(scenario=CALLBACK, args=(2,), dice=(3, 4))),
    ("returned", Request("play", typed=("4", "y", "n"), seed=1, watch=("odds",), trace=True)),
    ("crashed", Request("play", typed=("0", "n"))),
    ("crashed", Request("absent")),
    ("wants_input", Request("play", typed=("4",))),
    ("wants_dice", Request("play", typed=("4", "y"))),
    ("endless", Request("spin")),
    ("flooded", Request("shout")),
    ("exited", Request("leave")),
    ("returned", Request("save")),
    ("returned", Request("odds", ({"long": "x" * 2_000_000},))),
]


def test_each_kind_of_run_is_the_same(sandbox_for, mode, program):
    local = LocalRunner(program(GAME))
    with sandbox_for(mode, DEFAULT_LIMITS).submission()(program(GAME)) as confined:
        for outcome, request in REQUESTS:
            run = confined.run(request)
            assert run.outcome == outcome
            assert run == local.run(request)


def test_a_method_and_its_callback_are_seen(sandbox, program):
    with sandbox.submission()(program(GAME)) as runner:
        heard, rolls, table = runner.run(REQUESTS[1][1]).value
    assert heard == rolls == [3, 4]
    assert (table.kind, table.fields) == ("Table", {"on_roll": None, "rolls": []})


@pytest.mark.slow
def test_the_answers_earn_full_marks_both_ways(sandbox_for, mode, craps, answers):
    work = resolve(answers.documents, craps.names)
    harness = sandbox_for(mode, DEFAULT_LIMITS).submission()
    with Marker(craps, work, answers, harness) as confined, Marker(craps, work, answers) as local:
        for exercise in craps.graded:
            assert confined.result(exercise.id) == local.result(exercise.id)
            assert confined.result(exercise.id).score == exercise.points


def test_sets_and_unscripted_chance_come_out_the_same_in_every_child(sandbox_for, mode, program):
    source = program("def f(): import random; return list(set('abcdefghij')), random.gauss(0, 1)")
    runs = []
    for sandbox in (sandbox_for(mode), sandbox_for(mode, DEFAULT_LIMITS)):
        with sandbox.submission()(source) as runner:
            runs.append(runner.run(Request("f")))
    assert runs[0].outcome == "returned"
    assert runs[0] == runs[1]


def test_a_scenario_runs_again_after_a_lost_child_or_an_unsent_request(sandbox, program):
    scenario = "def call(work, n):\n    return work.f(n)"
    source = program("def f(n):\n    return n or sum(range(10**12))")
    with sandbox.submission()(source) as runner:
        with pytest.raises(TypeError, match="not plain data"):
            runner.run(Request(scenario=scenario, args=(object(),)))
        runs = [runner.run(Request(scenario=scenario, args=(n,))) for n in (1, 2, 0, 3)]
        assert runner.run(Request(scenario=f"{scenario} + 1", args=(3,))).value == 4
    assert [run.value or run.outcome for run in runs] == [1, 2, "out_of_time", 3]
