import os
import sys
from pathlib import Path

import pytest

from craps_course.checking import NotYet
from craps_course.ui.lab.bug_hunt import hunt, try_tests
from craps_course.ui.lab.magics import scorecard
from craps_course.units.craps.lab.tips import BUGS, dealer_tip

SWEEP = """import pytest
@pytest.mark.parametrize("won, tip", [(29, 0), (30, 3), (49, 4), (900, 25), (-5, 0)])
def test_tip(won, tip):
    assert dealer_tip(winnings=won) == tip
"""
WORTHLESS = """
def test_false_alarm():
    assert dealer_tip(400) == 40
def test_prints():
    print(dealer_tip(400) == 25)
def test_compares_nothing():
    assert dealer_tip(400), 25
def test_misspelt():
    assert dealer_tp(400) == 25
def test_ordinary():
    for won in 70, 71:
        assert dealer_tip(won) == 7
"""


def test_five_asserts_catch_every_bug_with_no_subprocess(monkeypatch):
    monkeypatch.delattr("subprocess.Popen.__init__")
    result = hunt(SWEEP, dealer_tip, BUGS)
    assert (result.caught, result.faults) == (6, {})


def test_worthless_tests_earn_nothing_and_are_explained(capsys):
    result = hunt(WORTHLESS, dealer_tip, BUGS)
    assert [tests for tests in result.catchers.values() if tests] == [("test_ordinary",)]
    assert len(result.faults) == 4
    scorecard(result).show()
    card = capsys.readouterr().out
    assert "assert dealer_tip(400) == 40" in card
    assert "25 = dealer_tip(400)" in card
    assert "NameError" in card
    assert all(bug.nudge in card and bug.name not in card for bug in BUGS[1:])


@pytest.mark.parametrize(
    ("test", "rule", "advice", "line"),
    [
        ("def test_a():\n  pass", "has no assert", "Add a line", 2),
        ("def test_a():\n  won = 50\n  dealer_tip(won) == 5", "has no assert", "thrown away", 4),
        ("def test_a():\n  print(dealer_tip(50) == 5)", "has no assert", "print", 3),
        ("def test_a():\n  return dealer_tip(50) == 5", "has no assert", "return", 3),
        ("def test_a():\n  assert 5 == 5", "never calls dealer_tip", "Call it", 3),
        ("def test_a():\n  assert dealer_tip(50), 5", "passes even when", "comma", 3),
        ("def test_a():\n  assert (dealer_tip(50) == 5, 'no')", "passes even", "parentheses", 3),
        ("def test_a():\n  assert dealer_tip(50) < 99", "passes even when", "==", 3),
        ("def test_a():\n  assert True\n  assert dealer_tip(29) == 2", "false alarm", "rules", 4),
        ("def test_a():\n  assert dealer_tip == 5", "never calls dealer_tip", "Call it", 3),
        ("def test_a():\n  assert dealer_tip('50') == 5", "crashes", "Mend", 3),
        ("def test_a(won):\n  assert dealer_tip(won) == 5", "could not start", "parentheses", 2),
        ("def big_win():\n  assert dealer_tip(900) == 25", "never ran", "test_big_win", 2),
    ],
)
def test_a_test_that_earns_nothing_is_explained_at_its_own_line(test, rule, advice, line):
    cell = f"{test}\ndef expect(won, tip):\n  assert dealer_tip(won) == tip\n"
    (fault,) = hunt(cell + "def test_good():\n  expect(70, 7)", dealer_tip, ()).faults.values()
    assert rule in fault.rule
    assert advice in fault.advice
    assert (fault.place.line, fault.code) == (line, cell.split("\n")[line - 2])


@pytest.mark.parametrize(
    ("cell", "said", "line"),
    [
        ("def test_a():\n    while True:\n        pass", "never ends", 3),
        ("def test_a():\n while(1):\n  try:\n   while 'é': pass\n  except: pass", "never ends", 5),
        ("while True: print('x')", "never ends", 2),
        ("def test_a():\n    assert all(n >= 0 for n in range(10**12))", "never ends", 3),
        ("def test_a():\n    input()", "ask a question", 3),
        ("def test_a()\n    pass", "colon", 2),
        ("def check_a():\n    assert False", "starts with test_", None),
        ("assert dealer_tip(1) == 1", "outside every test", None),
        ("exit()", "outside every test", None),
        ("def test_a(): pass\ndef test_a(): pass", "Rename one", 3),
        ("def dealer_tip(n): return 0\ndef test_a(): pass", "We supply", 2),
    ],
)
def test_a_cell_with_no_results_is_explained(cell, said, line, capsys):
    with pytest.raises(NotYet) as caught:
        try_tests(cell, dealer_tip)
    problem = caught.value.problems[0]
    assert said in problem.advice
    assert (problem.place and problem.place.line) == line
    assert capsys.readouterr() == ("", "")


def test_an_assert_outside_every_test_stops_the_hunt():
    with pytest.raises(NotYet, match="outside every test") as caught:
        hunt("def test_a(): pass\nassert dealer_tip(900) == 25", dealer_tip, BUGS)
    assert caught.value.problems[0].place.line == 3


def test_pytest_explains_a_failure_at_the_cells_own_line():
    run = try_tests("def test_big():\n    assert dealer_tip(400) == 40", dealer_tip)
    assert "test_cell.py:3: in test_big" in run.report
    assert "where 25 = dealer_tip(400)" in run.report


def test_a_run_ignores_the_users_settings_and_leaves_nothing_behind(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTEST_ADDOPTS", "--no-such-option")
    before = dict(os.environ), list(sys.path)
    assert try_tests("def test_a(): pass", dealer_tip).passed == {"test_a": True}
    assert try_tests("def test_b(): pass", dealer_tip).passed == {"test_b": True}
    assert (dict(os.environ), sys.path) == before
    assert (Path.cwd(), list(tmp_path.iterdir())) == (tmp_path, [])


def test_the_stop_button_ends_the_hunt():
    with pytest.raises(KeyboardInterrupt):
        hunt("def test_a():\n    raise KeyboardInterrupt", dealer_tip, BUGS)
