"""One load may serve many requests, but each must go as it would after a load of its own."""

import os
from dataclasses import replace

import pytest

from craps_course.harness import LocalRunner, Program, Request
from craps_course.workbook import Document, resolve

CALL = Request(scenario="def call(work): return work.f()", reaches=("f",), seed=0)
COUNTER = (
    "def counter():\n    n = 0\n    def bump():\n        nonlocal n\n        n += 1\n"
    "        return n\n    return bump\nf = counter()"
)
CHANGING = {
    "a global": "n = 0\ndef f():\n    global n\n    n += 1\n    return n",
    "a global's type": "n = 1\ndef f():\n    global n\n    was, n = n, 1.0\n    return repr(was)",
    "a new global": "def f():\n    new = 'n' in globals()\n    globals()['n'] = 1\n    return new",
    "a list": "SEEN = []\ndef f():\n    SEEN.append(1)\n    return len(SEEN)",
    "a list's order": "DECK = [1, 2]\ndef f():\n    DECK.reverse()\n    return DECK[0]",
    "a list in a tuple": "T = ([],)\ndef f():\n    T[0].append(1)\n    return len(T[0])",
    "two lists": "A, B = [1, 1], [1]\ndef f():\n    B.append(A.pop())\n    return len(A)",
    "a key": "D = {'a': 0}\ndef f():\n    D['b'] = D.pop('a')",
    "a set": "S = {1}\ndef f():\n    S.add(S.pop() + 1)\n    return max(S)",
    "a default": "def f(seen=[]):\n    seen.append(1)\n    return len(seen)",
    "a closure": COUNTER,
    "a function's attribute": "def f():\n    f.n = getattr(f, 'n', 0) + 1\n    return f.n",
    "a class's attribute": "class A:\n    n = 0\ndef f():\n    A.n += 1\n    return A.n",
    "a class's list": (
        "class A:\n    made = []\n    def __init__(self): self.made.append(self)\n"
        "def f(): return len(A().made)"
    ),
    "an object's attribute": (
        "class A:\n    def __init__(self): self.n = 0\na = A()\n"
        "def f():\n    a.n += 1\n    return a.n"
    ),
    "an attribute's name": (
        "class A:\n    def __init__(self): self.x = 0\na = A()\n"
        "def f():\n    a.y = a.x\n    del a.x\n    return a.y"
    ),
    "a slot": (
        "class A:\n    __slots__ = ('n',)\na = A()\na.n = 0\ndef f():\n    a.n += 1\n    return a.n"
    ),
    "a dataclass": (
        "from dataclasses import dataclass\n@dataclass\nclass A:\n    n: int = 0\na = A()\n"
        "def f():\n    a.n += 1\n    return a.n"
    ),
    "a list of their own": (
        "class Deck(list):\n    def __len__(self): return 52\nd = Deck([1, 2])\n"
        "def f(): return d.pop()"
    ),
    "an iterator": "CARDS = iter([1, 2, 3])\ndef f(): return next(CARDS)",
    "a generator": "CARDS = (n for n in range(9))\ndef f(): return next(CARDS)",
    "a count": "from itertools import count\nN = count()\ndef f(): return next(N)",
    "a deque": (
        "from collections import deque\nD = deque([1, 2])\ndef f():\n    D.rotate()\n"
        "    return D[0]"
    ),
    "bytes": "B = bytearray(1)\ndef f():\n    B[0] += 1\n    return B[0]",
    "a cache": "from functools import cache\n@cache\ndef f(): print('working it out')",
    "a cached list": (
        "from functools import cache\n@cache\ndef g(): return []\n"
        "def f():\n    g().append(1)\n    return len(g())"
    ),
    "a cache that loading began": (
        "from functools import cache\n@cache\ndef g(n): print(n)\nFIRST = g(1)\n"
        "def f(): return FIRST or g(2)"
    ),
    "a seed": "import random\nrandom.seed(1)\ndef f(): return random.randint(1, 6)",
    "a later seed": "import random\ndef f():\n    random.randint(1, 6)\n    random.seed(1)",
    "a generator of chance": "import random\nR = random.Random(1)\ndef f(): return R.random()",
    "a built-in": "def f():\n    was = abs(-1)\n    __builtins__['abs'] = str\n    return was",
    "a file": (
        "def blank():\n    open('log', 'w').close()\n    return 'log'\nLOG = blank()\n"
        "def f():\n    with open(LOG, 'a') as log:\n        return log.write('x') + log.tell()"
    ),
    "the environment": (
        "import os\nLOG = os.environ.pop('LOG', '') * 0\n"
        "def f():\n    os.environ['LOG'] = os.environ.get('LOG', LOG) + 'x'\n"
        "    return os.environ['LOG']"
    ),
    "a crash": "SEEN = []\ndef f():\n    SEEN.append(1)\n    raise ValueError(len(SEEN))",
    "an endless loop": "def f():\n    print('again')\n    while True: pass",
    "a question": "def f(): return input('Wager? ')",
}
STEADY = {
    "tables": "RANKS = ['A', 'K']\nVALUES = {'A': 11}\ndef f(): return VALUES[RANKS[0]]",
    "classes": "class A:\n    def __init__(self): self.bets = []\ndef f(): A().bets.append(1)",
    "a dataclass": (
        "from dataclasses import dataclass, field\n@dataclass\nclass A:\n"
        "    bets: list = field(default_factory=list)\ndef f(): return repr(A())"
    ),
    "fractions": "from fractions import Fraction\nODDS = Fraction(6, 5)\ndef f(): return ODDS * 5",
    "a cache": CHANGING["a cache"],
    "dice": "from random import randint\ndef f(): print(randint(1, 6))",
    "a pause": "import time\ndef f(): time.sleep(1)",
}


def program_of(source, name="work.py"):
    return resolve([Document.of_source(source, name)], ("f", "g")).program


class Counting(LocalRunner):
    loads = 0

    def _load(self, *args):
        self.loads += 1
        return super()._load(*args)


@pytest.mark.parametrize("what", CHANGING)
def test_a_request_meets_nothing_that_an_earlier_one_did(what, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", {})
    program = program_of(CHANGING[what])
    afresh = LocalRunner(program).run(replace(CALL, reaches=()))
    assert afresh.outcome == "returned" or what in ("a crash", "an endless loop", "a question")
    runner = LocalRunner(program)
    assert [runner.run(CALL) for _ in range(3)] == [afresh] * 3


@pytest.mark.parametrize("what", STEADY)
def test_a_program_that_stays_as_it_was_is_loaded_once(what):
    runner = Counting(program_of(STEADY[what]))
    assert [runner.run(CALL).outcome for _ in range(3)] == ["returned"] * 3
    assert runner.loads == 1


@pytest.mark.parametrize(
    ("source", "value"),
    [
        (STEADY["tables"], 11),
        (CHANGING["a list"], None),
        (CHANGING["an iterator"], None),
        ("import random\ndef f(): return random.randint(1, 6)", None),
    ],
)
def test_a_traceless_request_gets_a_value_only_if_it_left_none(source, value):
    run = LocalRunner(program_of(source)).run(replace(CALL, traceless=True))
    assert (run.outcome, run.value) == ("returned", value)


def test_each_request_has_its_own_script_and_allowance():
    runner = Counting(program_of("def f():\n    for _ in range(int(input())): pass"))
    requests = [replace(CALL, typed=("150000",), allowances=n) for n in (2, 1, 2)]
    outcomes = [runner.run(request).outcome for request in (*requests, CALL)]
    assert outcomes == ["returned", "endless", "returned", "wants_input"]
    assert runner.loads == 1


def test_a_stand_in_is_watched_too():
    ours = program_of(CHANGING["a list"], "ours.py")
    runner = LocalRunner(Program(program_of("def f(): return 0").pieces, (("f", ours),)))
    assert [runner.run(CALL).value for _ in range(3)] == [1, 1, 1]


def test_a_request_that_watches_a_function_leaves_the_kept_load_alone():
    runner = LocalRunner(program_of("def g(): pass\ndef f(): g()"))
    watching = replace(CALL, watch=("g",))
    assert [len(runner.run(each).events) for each in (CALL, watching, CALL)] == [0, 1, 0]


def test_an_endless_statement_that_is_out_of_reach_costs_nothing():
    source = "def spin():\n    while True: pass\nN = spin()\ndef g(): return N\ndef f(): return 1"
    runner = LocalRunner(program_of(source))
    assert [runner.run(CALL).value for _ in range(2)] == [1, 1]
