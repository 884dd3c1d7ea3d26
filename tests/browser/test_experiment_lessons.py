import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_student_hunts_bugs_and_survives_an_endless_test(open_lesson):
    lesson = open_lesson("craps/08_testing.ipynb")
    lesson.run("set-up")
    lesson.run("example-tools")
    expect(lesson.run("scratch-bug-hunt")).to_contain_text("caught 1 of 6")
    endless = "%%bug_hunt\ndef test_tip():\n    while True: pass"
    expect(lesson.run("scratch-bug-hunt", endless)).to_contain_text("line 3 of this cell")
    better = "%%bug_hunt\ndef test_tip():\n    assert dealer_tip(49) == 4"
    expect(lesson.run("scratch-bug-hunt", better)).to_contain_text("caught 2 of 6")


def test_the_odds_come_from_the_students_own_rules(open_lesson):
    lesson = open_lesson("craps/07_odds.ipynb")
    lesson.run("set-up")
    lesson.run("example-tools")
    expect(lesson.run("example-exact-odds")).to_contain_text("roll_die (lesson 2)")
    own_rules = (
        "from random import randint\n"
        "def roll_die(): return randint(1, 6)\n"
        "def calculate_sum_dice(one, other): return one + other\n"
        "def first_roll_result(total): return 'win' if total == 7 else 'loss'\n"
        "def subsequent_roll_result(total, point): return 'loss'"
    )
    lesson.add("own-rules", own_rules, below="example-tools")
    chart = lesson.run("example-million-games").get_by_role("img")
    expect(chart).to_contain_text("Exact chance, 16.67%")
    expect(lesson.run("scratch-house-rule")).to_contain_text("wins 7/36")
