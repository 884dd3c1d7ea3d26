"""A scenario that says which names it reaches must see what it would with everything loaded."""

import pytest

from craps_course.harness import LocalRunner, Program, Request, local
from craps_course.workbook import Document, resolve

SCENARIO = "def call(work, *args): return work.f()"
PROGRAMS = {
    "by name": "def g(): return 1\ndef f(): return g()",
    "through globals": "def g(): return 1\ndef f(): return globals()['g']()",
    "through eval": "def g(): return 1\ndef f(): return eval('g()')",
    "through subclasses": (
        "class Bet: pass\nclass g(Bet): pass\ndef f(): return len(Bet.__subclasses__())"
    ),
    "through a decorator": (
        "BETS = []\ndef listed(kind):\n    BETS.append(kind)\n    return kind\n"
        "@listed\nclass g: pass\ndef f(): return len(BETS)"
    ),
    "through a constructor": (
        "class Bet:\n    made = []\n    def __init__(self): Bet.made.append(self)\n"
        "g = Bet()\ndef f(): return len(Bet.made)"
    ),
    "through self": (
        "class Bet:\n    made = []\n    def __init__(self): self.made.append(self)\n"
        "g = Bet()\ndef f(): return len(Bet.made)"
    ),
    "through a class body": "BETS = []\nclass g:\n    BETS.append(1)\ndef f(): return len(BETS)",
    "through a default": "BETS = [1, 2]\ndef g(bet=BETS.pop()): pass\ndef f(): return len(BETS)",
}


def program_of(source, name="work.py"):
    return resolve([Document.of_source(source, name)], ("f", "g")).program


@pytest.mark.parametrize("how", PROGRAMS)
def test_what_a_function_reaches_is_loaded(how, monkeypatch):
    monkeypatch.setattr(local, "may_keep", lambda program: False)
    runner = LocalRunner(program_of(PROGRAMS[how]))
    assert runner.run(Request(scenario=SCENARIO)).value == 1
    assert runner.run(Request(scenario=SCENARIO, reaches=("f",))).value == 1


def test_a_program_that_is_loaded_for_each_request_leaves_out_what_that_cannot_reach():
    runner = LocalRunner(program_of("def g(): return open('save')\ndef f(): pass"))
    scenario = "def look(work): return hasattr(work, 'g')"
    assert runner.run(Request(scenario=scenario)).value is True
    assert runner.run(Request(scenario=scenario, reaches=("f",))).value is False


def test_a_stand_in_gets_what_it_needs_of_the_students_program():
    theirs = program_of("def g(): return 7\ndef f(): return 0")
    ours = program_of("def f(): return g()", "ours.py")
    runner = LocalRunner(Program(theirs.pieces, (("f", ours),)))
    assert runner.run(Request(scenario=SCENARIO, reaches=("f",))).value == 7


def test_the_arguments_come_back_only_to_explain_a_crash():
    request = Request(scenario=SCENARIO, reaches=("f",), args=({"hand": []},))
    assert LocalRunner(program_of("def f(): return 1")).run(request).args == ()
    assert LocalRunner(program_of("def f(): return 1 / 0")).run(request).args == request.args
