from dataclasses import replace
from pathlib import Path

import pytest

from craps_course.checking import Answers, Exercise, Lesson, Result, Unit
from craps_course.errors import CourseError
from craps_course.harness import Piece
from craps_course.questions.changes import Change
from craps_course.questions.mutants import mutants
from craps_course.teach.mutation import MutationReport
from craps_course.teach.mutation.marking import first_loss
from craps_course.teach.mutation.rewrites import rewrites
from craps_course.teach.mutation.survivors import entry_for, read_survivors
from craps_course.workbook import Document, resolve

PURSE = '''
FEE = 2

def after_fee(amount):
    return amount - FEE

class Purse:
    """Holds chips."""

    def __init__(self, chips):
        self.chips = chips

    def pay(self, bills):
        for bill in bills:
            if bill > self.chips or bill == 13:
                print("Refused", bill)
                return False
            self.chips -= bill
        left = self.chips
        while left > 9:
            left = left - 10
        print("Paid")
        return after_fee(left) >= 0
'''
LOSS = Result("main", "failed", ())


def pay(work, chips, bills):
    purse = work.Purse(chips)
    return purse.pay(bills), purse.chips


def purse_course(check):
    exercise = Exercise("Purse.pay", 1, "Pays", (), points=1)
    exercise.check(check)
    program = resolve([Document.of_source(PURSE)], ["Purse"]).program
    return Unit("purse", "Purse", [Lesson(1, "01_purse.ipynb", "Purse")], (exercise,)), Answers(
        (), program, {"Purse.pay": []}
    )


def weak_check(purse):
    purse.scenario(pay, 50, [8]).expect_return((True, 42))


def full_check(purse):
    weak_check(purse)
    purse.scenario(pay, 50, [8, 42]).expect_return((False, 0))
    purse.scenario(pay, 50, [13]).expect_return((False, 50))
    purse.scenario(pay, 5, [6]).expect_return((False, 5))


def changes_to(source):
    return [variant.change for variant in mutants(Piece(source, "work", names=("f",)), 0)]


def survivors(check):
    unit, answers = purse_course(check)
    variants = [v for at, piece in enumerate(answers.reference.pieces) for v in mutants(piece, at)]
    return [each.change for each in variants if first_loss(unit, answers, each) is None]


@pytest.mark.parametrize(
    ("line", "becomes"),
    [
        ("return a <= b", "return a < b"),
        ("return a or b", "return a and b"),
        ("return a + 1", "return a + 2"),
        ("return 'win'", "return 'WIN'"),
        ("return int(a)", "return a"),
        ("return a", "return b"),
        ("return a", "print(a)"),
        ("a += b", "a = b"),
        ("a = g(b)", "g(b)"),
        ("g(a, b)", "g(b, a)"),
        ("print(a)", "pass"),
        ("while a: g()", "if a:"),
        ("return g()", "return g"),
        ("return a == 7", "return a == '7'"),
        ("return a == 7 or a == 11", "return a == 7 or 11"),
        ("if a: g()\n    g(b)", "(indented further)"),
        ("if a: g(); g(b)", "(indented less)"),
        ("if a: g()", "if True:"),
        ("for c in a: g()", "for c in list(a)[1:]:"),
    ],
)
def test_the_slip_is_among_the_mutants(line, becomes):
    assert becomes in [change.becomes for change in changes_to(f"def f(a, b):\n    {line}")]


def test_wording_is_not_mutated():
    source = 'def f():\n    """Doc."""\n    print("You win!")\n    input("Ready?")'
    found = [(each.change, each.only_printing) for each in mutants(Piece(source, "work"), 0)]
    assert found == [
        (Change("f", "print('You win!')", "pass"), True),
        (Change("f", "input('Ready?')", "pass"), False),
    ]


def test_a_value_quoted_in_an_error_message_is_wording():
    changes = changes_to('def f(a, b):\n    raise ValueError(f"Over {a + 1}")')
    assert [change.becomes for change in changes] == ["pass"]


def test_lines_that_read_the_same_are_told_apart():
    changes = changes_to("def f():\n    del a\n    del a")
    assert changes == [Change("f", "del a", "pass", 1), Change("f", "del a", "pass", 2)]


def test_a_better_check_catches_more_in_methods_helpers_and_constants():
    edge = Change(
        "Purse.pay", "if bill > self.chips or bill == 13:", "if bill >= self.chips or bill == 13:"
    )
    weak, full = survivors(weak_check), survivors(full_check)
    assert edge in weak and edge not in full
    assert Change("FEE", "FEE = 2", "FEE = 1") in weak
    assert Change("FEE", "FEE = 2", "FEE = 3") not in weak


def rewrites_that_lose(check):
    unit, answers = purse_course(check)
    variants = list(rewrites(unit, answers.reference, range(3)))
    assert len({variant.change.becomes for variant in variants}) == 16
    return {each.change.becomes for each in variants if first_loss(unit, answers, each)}


def test_rewrites_keep_behaviour():
    assert rewrites_that_lose(full_check) == set()


def test_rewrites_expose_a_check_that_reads_wording():
    def fussy(purse):
        assert "Paid" in purse.scenario(pay, 50, [8]).printed

    assert "wording in an unknown language" in rewrites_that_lose(fussy)


def report(caught, survived=(), listed=(), rewritten=(), prints=()):
    outcomes = [(Change("f", str(n), "pass"), LOSS) for n in range(caught)]
    outcomes += [(change, None) for change in survived]
    return MutationReport(
        tuple(outcomes), prints, rewritten, dict.fromkeys(listed, "Why"), Path("s.toml")
    )


def test_the_gate_wants_98_percent_with_every_survivor_listed_and_no_more():
    change = Change("f", "x", "y")
    assert list(report(49, [change], [change]).faults()) == []
    for failing, words in (
        (report(48, [change], [change]), "Fewer than 98%"),
        (report(49, [change]), "earns full marks"),
        (report(49, prints=((change, None),)), "earns full marks"),
        (report(49, [], [change]), "no longer survives"),
        (report(49, rewritten=((change, LOSS),)), "harmless rewrite of f"),
    ):
        (fault,) = failing.faults()
        assert words in fault


def test_a_printed_entry_reads_back_however_the_file_is_saved(tmp_path):
    change = replace(Change("f", "print('é\\n', \"'\")", "pass"), occurrence=2)
    text = f'{entry_for(change)}\nleft_free = "Optional."\n'.replace("\n", "\r\n")
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        (tmp_path / "s.toml").write_bytes(text.encode(encoding))
        assert read_survivors(tmp_path / "s.toml") == {change: "Left free: Optional."}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (entry_for(Change("f", "x", "y")), "needs one reason"),
        (entry_for(Change("f", "x", "y")) + '\nequivalent = " "', "needs equivalent"),
        ("[survivor]", "must start with"),
        ("[[survivors]]", "Did you mean survivor"),
        ("format = 2", "This release reads 1"),
        ("line = ", "not valid TOML"),
    ],
)
def test_a_faulty_survivors_file_is_refused_with_its_cause(tmp_path, text, words):
    (tmp_path / "s.toml").write_text(text)
    with pytest.raises(CourseError, match=words):
        read_survivors(tmp_path / "s.toml")
