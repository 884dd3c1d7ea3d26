"""The closing step, tried on the reference game with one thing changed in its lesson 9 mends."""

import pytest

from craps_course.checking import Marker
from craps_course.workbook import Document, resolve

EVERYTHING = {"negative", "untidy", "text"}
ASKS_AGAIN = "        answer = input(question).strip().lower()\n"
ASKS_FOR_DIGITS = "        answer = input(question).strip()\n"


@pytest.fixture
def sturdy_with(craps, answers):
    pieces = resolve(answers.documents, craps.names, extras=True).program.pieces
    source = "\n".join(piece.source for piece in pieces)

    def check(old, new):
        before, found, after = source.rpartition(old)
        assert found
        work = resolve([Document.of_source(before + new + after)], craps.names)
        with Marker(craps, work) as marker:
            return marker.result("sturdy_game")

    return check


@pytest.mark.parametrize(
    ("old", "new", "lost", "said"),
    [
        ("wager >= 1", "wager >= 0", {"negative"}, "test both ends"),
        ("wager >= 1", "wager > 1", {"negative"}, "for exactly 1"),
        ("wager >= 1 and", "wager >= 1 or", EVERYTHING, "your newest is_valid_wager_amount"),
        (".strip().lower()\n    while", ".lower()\n    while", {"untidy"}, "both strip and lower"),
        (ASKS_AGAIN, "        answer = input(question)\n", {"untidy"}, "tidied like the first"),
        (ASKS_AGAIN, "", {"untidy"}, "never ends"),
        ('while answer != "yes"', 'if answer != "yes"', {"untidy"}, "only once"),
        ('"yes" and answer', '"yes" or answer', EVERYTHING, "between two != tests"),
        ("while not answer.isdecimal", "if not answer.isdecimal", {"text"}, "only once"),
        ("isdecimal()", "isdecimal", {"text"}, "isdecimal()"),
        ("balance >= 1", "balance >= 0", {"text"}, "insist on at least 1"),
    ],
)
def test_a_faulty_mend_gets_its_own_advice(sturdy_with, old, new, lost, said):
    result = sturdy_with(old, new)
    assert {part.id for part in result.parts if part.problem} == lost
    assert said in result.problem.advice


@pytest.mark.parametrize(
    "new",
    [
        "        return ask_for_dollars(question)\n",
        '        input("Press Enter")\n' + ASKS_FOR_DIGITS,
    ],
)
def test_another_way_of_asking_again_passes(sturdy_with, new):
    assert sturdy_with(ASKS_FOR_DIGITS, new).status == "passed"
