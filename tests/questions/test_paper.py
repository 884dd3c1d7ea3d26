"""What goes on one paper, and what never does."""

from dataclasses import replace

import pytest

from craps_course.checking.exercise import Check
from craps_course.questions.paper import make_paper
from craps_course.teach.quiz.run import as_data
from craps_course.workbook import Document, resolve
from tests.questions import plain

FIRST_ROLL = """
def first_roll_result(total):
    "A docstring that tells."
    if total == 7:  # A comment that tells.
        return "loss"
    elif total < 5:
        return "win"
    else:
        return "point"
"""
GAME = """
def play_one_game():
    total = roll_die() + roll_die()
    result = first_roll_result(total)
    tries = total - 2
    while result == "point" and tries > 3:
        tries = tries - 2
    return result
"""


def ask(unit, files, *names, seed="1", count=5):
    files = {"game.py": files} if isinstance(files, str) else files
    documents = [Document.of_source(source, name) for name, source in files.items()]
    exercises = [unit.exercise(name) for name in names] or unit.exercises
    paper = make_paper(unit, resolve(documents, unit.names), exercises, seed, count)
    return [as_data(question) for question in paper]


def test_a_wrong_program_gets_a_key_that_is_true_of_it(craps):
    questions = [q for seed in "12345678" for q in ask(craps, FIRST_ROLL, seed=seed)]
    keys = {q["call"]: q["answer"] for q in questions if q["kind"] == "returns"}
    assert len(keys) >= 3
    for call, key in keys.items():
        total = int(call.removeprefix("first_roll_result(")[:-1])
        assert key == ("'loss'" if total == 7 else "'win'" if total < 5 else "'point'")
    assert not any("tells" in question["code"] for question in questions)


def test_a_seed_gives_one_paper_and_another_seed_another(craps):
    assert ask(craps, FIRST_ROLL) == ask(craps, FIRST_ROLL) != ask(craps, FIRST_ROLL, seed="2")


def test_nothing_stands_in_for_a_helper_that_is_missing(craps):
    die = "import random\ndef roll_die():\n    return random.randint(1, 6)\n"
    assert ask(craps, die + FIRST_ROLL + GAME, "play_one_game")
    assert ask(craps, die + GAME, "play_one_game") == []


def test_the_cases_come_from_the_visible_checks(craps):
    check = Check(lambda first_roll_result: first_roll_result(1000), None)
    exercise = craps.exercise("first_roll_result").changed(checks=[check])
    work = resolve([Document.of_source(FIRST_ROLL)], craps.names)
    paper = make_paper(replace(craps, exercises=[exercise]), work, [exercise], "1")
    calls = [question.script.call for question in paper]
    assert calls
    assert all(abs(int(call[len("first_roll_result(") : -1]) - 1000) <= 15 for call in calls)


@pytest.mark.parametrize("imports", ["from rules import first_roll_result", "from rules import *"])
def test_a_function_in_the_students_own_module_is_asked_about(craps, imports):
    files = {"rules.py": FIRST_ROLL, "game.py": f"{imports}\ndef main():\n    first_roll_result(7)"}
    questions = ask(craps, files, "first_roll_result")
    assert questions
    assert [plain.answer(q) for q in questions] == [q["answer"] for q in questions]


@pytest.mark.parametrize(
    "line",
    [
        "total = total + id(total) % 7",
        "total = total + len(open(__file__).read())",
        "import time; total = total + int(time.time()) % 7",
        "import time; total = total + time.localtime().tm_hour",
        "from time import time as now; total = total + int(now()) % 7",
        "import os; total = total + os.getpid() % 7",
        "total = total + len(list({'a', 'bb', 'ccc'})[0])",
        "total = total + len({'a', 'bb', 'ccc'}.pop())",
        "import random; total = total + int(random.random() * 5)",
    ],
)
def test_nothing_is_asked_that_the_page_cannot_settle(craps, line):
    source = FIRST_ROLL.replace("    if total", f"    {line}\n    if total")
    assert ask(craps, source) == []


def test_a_change_made_outside_the_function_is_shown(craps):
    source = "LOW = [2]\nLOW.append(3)\nLOW += [4, 5, 6]" + FIRST_ROLL.replace("< 5", "in LOW")
    questions = ask(craps, source)
    assert questions
    assert all("LOW.append(3)\nLOW += [4, 5, 6]" in question["code"] for question in questions)


def test_a_pause_and_a_set_that_is_only_looked_in_are_no_obstacle(craps):
    source = FIRST_ROLL.replace("< 5", "in {2, 3, 4}").replace(
        "else:", "else:\n        time.sleep(1)"
    )
    assert len(ask(craps, "import time" + source)) == 5


def test_a_coin_toss_and_a_value_that_is_only_copied_are_not_asked_for(craps):
    source = """
def is_valid_wager_amount(wager, balance):
    both = {"wager": wager, "balance": balance}
    stake = both["wager"]
    purse = both["balance"]
    return stake <= purse
"""
    assert ask(craps, source) == []


def test_set_up_that_has_no_bearing_on_the_call_is_not_shown(craps):
    questions = ask(craps, "globals()['Odds'] = 3" + FIRST_ROLL)
    assert questions
    assert not any("Odds" in question["code"] for question in questions)
