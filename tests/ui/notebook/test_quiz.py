"""`quiz` in a kernel. Its replies are tried in `tests/browser`."""

import html
import json
import re

from craps_course.teach.released_answers import released_answers

FIRST_ROLL = """
def first_roll_result(total):
    if total == 7 or total == 11:
        return "win"
    elif total == 2 or total == 3 or total == 12:
        return "loss"
    return "point"
"""
VALID = """
def get_valid_wager(balance):
    wager = get_wager_amount()
    while not is_valid_wager_amount(wager, balance):
        print("<img src=x>")
        wager = get_wager_amount()
    return wager
"""
ASK = "def get_wager_amount():\n    return int(input())"
OWN = "def is_valid_wager_amount(stake, purse):\n    return stake <= purse"


def test_it_asks_only_about_finished_functions(kernel):
    kernel.start(3)
    assert "nothing to ask about yet" in kernel.run("quiz()").text
    kernel.run(FIRST_ROLL.replace("11", "10"), "answer")
    assert "nothing to ask about yet" in kernel.run("quiz()").text
    kernel.run(FIRST_ROLL, "answer")
    shown = kernel.run("quiz()")
    assert "Question 1 of" in shown.html and "def first_roll_result(total):" in shown.text
    assert "first_roll_result" in kernel.run('quiz("first_roll")').text


def test_borrowed_code_is_never_shown(kernel, solutions):
    (kernel.folder / "answers.json").write_bytes(released_answers(solutions, kernel.unit, [5]))
    kernel.save(5, {"ask": ASK})
    kernel.save(6, {"valid": VALID})
    kernel.start(6)
    assert "You have borrowed" in kernel.run('borrow("is_valid_wager_amount")').text
    assert kernel.run('check("get_valid_wager")').text.startswith("Passed")
    assert "is_valid_wager_amount" not in kernel.run("quiz()").html
    kernel.run(OWN, "own")
    shown = kernel.run('quiz("get_valid_wager")')
    assert "stake <= purse" in shown.text
    assert "<img" not in shown.html


def test_the_stepper_opens_where_the_variable_has_just_been_set(kernel, monkeypatch):
    kernel.save(5, {"ask": ASK, "own": OWN})
    kernel.start(6)
    kernel.run(VALID.replace("    return", "    wager = wager * 2\n    wager //= 2\n    return"))
    found = []
    for seed in "123":
        monkeypatch.setattr("secrets.token_hex", lambda _, seed=seed: seed)
        page = kernel.run('quiz("get_valid_wager")').html
        pattern = r'data-kind="variable" data-answer="(.*?)".*?data-recording="(.*?)"'
        found += re.findall(pattern, page, re.DOTALL)
    assert found
    for answer, recording in found:
        recording = json.loads(html.unescape(recording))
        before, after = recording["steps"][recording["start"] - 1 :][:2]
        assert before["variables"].get("wager") != after["variables"]["wager"] == answer


def test_it_is_left_out_while_a_notebook_is_marked(kernel, monkeypatch):
    kernel.start(3)
    kernel.run(FIRST_ROLL)
    monkeypatch.setenv("NBGRADER_EXECUTION", "validate")
    assert "left out" in kernel.run("quiz()").text
