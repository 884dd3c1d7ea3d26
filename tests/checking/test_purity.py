import pytest

from craps_course.checking.purity import is_pure
from craps_course.harness import Program
from craps_course.workbook import Document, resolve

CALLER = "def score(hand):\n    return sum(worth(card) for card in hand)"


def program(source):
    return resolve([Document.of_source(f"{CALLER}\n{source}")], ["worth", "score"]).program


@pytest.mark.parametrize(
    "source",
    [
        "def worth(card):\n    return int(card.strip()[1:])",
        "TABLE = dict(zip('ab', [1, 2]))\ndef worth(card):\n    return TABLE.get(card)",
        "class Odd(ValueError):\n    pass\ndef worth(card):\n    raise Odd(card)",
        "import re\ndef rank(card):\n    return re.match('.', card).group()\n"
        "def worth(card):\n    return len(rank(card))",
    ],
)
def test_a_helper_that_only_reads_is_pure(source):
    assert is_pure(program(source), "worth", "score")


@pytest.mark.parametrize(
    "source",
    [
        "n = 0\ndef worth(card):\n    global n\n    n = n + 1\n    return n",
        "SEEN = []\ndef worth(card):\n    SEEN.append(card)\n    return len(SEEN)",
        "SEEN = {}\ndef worth(card):\n    SEEN[card] = 1\n    return len(SEEN)",
        "SEEN = []\ndef worth(card):\n    seen = SEEN\n    seen += [card]\n    return len(seen)",
        "def note(card, seen=[]):\n    seen.append(card)\ndef worth(card):\n    return note(card)",
        "RANKS = map(str, range(9))\ndef worth(card):\n    return card in RANKS",
        "RANKS = (str(n) for n in range(9))\ndef worth(card):\n    return card in RANKS",
        "from random import randint\ndef worth(card):\n    return randint(1, 11)",
        "def worth(card):\n    return int(input('1 or 11? '))",
        "def worth(card):\n    print(card)",
        "ACE = [11]\ndef worth(card):\n    return ACE[0]\n"
        "def score(hand):\n    ACE[0] = 1\n    return worth(hand[0])",
        "ACE = 11\ndef worth(card):\n    return ACE\n"
        "def score(hand):\n    globals()['ACE'] = 1\n    return worth(hand[0])",
        "ACE = 11\ndef worth(card):\n    return ACE\n"
        "def score(hand):\n    worth.__globals__['ACE'] = 1\n    return worth(hand[0])",
    ],
)
def test_a_helper_that_could_answer_differently_or_leave_a_trace_is_not(source):
    assert not is_pure(program(source), "worth", "score")


def test_a_stand_in_is_judged_in_place_of_the_helper():
    pure = program("def worth(card):\n    return 1")
    printing = program("def worth(card):\n    print(card)")
    for theirs, ours in ((pure, printing), (printing, pure)):
        lent = Program(theirs.pieces, (("worth", ours.needed_by("worth")),))
        assert is_pure(lent, "worth", "score") == (ours is pure)


def test_a_program_with_any_other_stand_in_is_not_judged():
    own = program("def worth(card):\n    return 1")
    assert is_pure(own, "worth", "score")
    assert not is_pure(Program(own.pieces, (("score", own),)), "worth", "score")
