"""What a grader makes of work that is more than one tidy file of definitions."""

import json
from pathlib import Path

import pytest

from craps_course.checking import Marker
from craps_course.harness import LocalRunner
from craps_course.limits import DEFAULT_LIMITS
from craps_course.teach.grade.submission import read_submission
from craps_course.workbook import resolve

LESSONS = Path(__file__).parents[2] / "lessons/craps"
DIE = "import random\ndef roll_die():\n    return random.randint(1, 6)\n"
SUM = "def calculate_sum_dice(one, other):\n    return one + other\n"
FIRST = """
def first_roll_result(total):
    if total in WINNERS:
        return "win"
    elif total == 2 or total == 3 or total == 12:
        return "loss"
    else:
        return "point"
"""
RIGHT_FIRST = FIRST.replace("WINNERS", "(7, 11)")
WRONG_FIRST = FIRST.replace("WINNERS", "(7,)")
MONEY = """
def get_bank_balance():
    return int(input("Balance? "))
def get_wager_amount():
    return int(input("Wager? "))
def add_to_bank_balance(balance):
    return balance + int(input("Add? "))
def continue_to():
    return input("Continue? ") == "yes"
"""
ASKING = ("get_bank_balance", "get_wager_amount", "add_to_bank_balance", "continue_to")
STUB = 'def {}:\n    """Do it."""\n    raise NotImplementedError()\n'


def lesson(number, *cells, set_up="set-up"):
    """A notebook's text. A cell is its source, or its id and source."""
    start = f'from craps_course import check, start_lesson\n\nstart_lesson("craps", {number})'
    pairs = [cell if isinstance(cell, tuple) else (f"c{n}", cell) for n, cell in enumerate(cells)]
    entries = [{"id": name, "source": source} for name, source in [(set_up, start), *pairs]]
    return json.dumps({"cells": entries})


@pytest.fixture
def marker(craps, answers):
    def marker(files, times=(), grading=True):
        files = {"game.py": files} if isinstance(files, str) else files
        given = [(name, text.encode(), dict(times).get(name, 0)) for name, text in files.items()]
        read = read_submission(given, craps, DEFAULT_LIMITS, lessons=answers.documents)
        work = resolve(read.documents, craps.names)
        return Marker(craps, work, answers if grading else None, LocalRunner)

    return marker


@pytest.mark.parametrize(
    ("set_up", "status"),
    [
        ("WINNERS = [7]\nWINNERS.append(11)", "passed"),
        ("WINNERS = [7, 11]\nWINNERS.append(4)", "failed"),
        (SUM + "WINNERS = [7, 11]\nWINNERS.append(calculate_sum_dice(2, 2))", "failed"),
        ("WINNERS = [7]\nWINNERS.append(int(input()))", "needs_review"),
        (
            "import os\nos.environ['WIN'] = '11'\nWINNERS = [7, int(os.getenv('WIN', 7))]",
            "needs_review",
        ),
        (
            SUM + "WINNERS = [7]\ndef set_up():\n    more(WINNERS)\ndef more(totals):\n"
            "    totals.append(calculate_sum_dice(5, int(input())))\nset_up()",
            "needs_review",
        ),
        ("WINNERS = [7]\nWINNERS += map(int, open('no such file'))", "needs_review"),
        ("WINNERS = [7]\nfor n in range(10**9):\n    WINNERS[1:] = [11]", "needs_review"),
        (
            "for n in range(2):\n    input()\nWINNERS = []\nfor n in (7,):\n    WINNERS += [n]",
            "failed",
        ),
    ],
)
def test_set_up_counts_and_goes_to_review_if_it_cannot_be_run(marker, set_up, status):
    assert marker(set_up + FIRST).result("first_roll_result").status == status


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("WINNERS.append(int(input()))", "waits for someone to type"),
        ("WINNERS.append(4", "Python cannot read it"),
        ("WINNERS.append(1 / 0)", "stopped with an error"),
    ],
)
def test_a_line_that_was_left_out_is_named(marker, line, reason):
    result = marker(f"WINNERS = [7, 11]\n{line}\n{FIRST}").result("first_roll_result")
    (note,) = result.notes
    assert result.status == "passed"
    assert "Line 2 of game.py" in note and reason in note and line in note


def test_a_line_that_could_not_change_the_mark_asks_for_no_review(marker):
    without_or = FIRST.replace("total == 2 or total == 3 or total == 12", "total in (2, 3, 12)")
    result = marker(f"WINNERS = [7, 11]\nWINNERS += input(){without_or}").result(
        "first_roll_result"
    )
    assert (result.mistake, result.score) == ("missing_or", 10)


def test_trying_a_function_out_costs_nothing(marker):
    source = """
paid = []
def calculate_sum_dice(one, other):
    paid.extend([one, other])
    return sum(paid[-2:]) if len(paid) < 500 else 0
for n in range(500):
    print(calculate_sum_dice(n, n))
"""
    assert marker(source).result("calculate_sum_dice").status == "passed"


def test_a_future_import_is_honoured(marker):
    source = "from __future__ import annotations\n" + SUM.replace("other)", "other: Die)")
    assert marker(source).result("calculate_sum_dice").status == "passed"


@pytest.mark.parametrize("line", ["!touch made", "%cd ..", "found = !touch made", "%time x = 1"])
def test_a_shell_line_in_a_function_is_harmless(marker, line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = SUM.replace("    return", f"    {line}\n    return")
    assert marker({"02.ipynb": lesson(2, source)}).result("calculate_sum_dice").status == "passed"
    assert not list(tmp_path.iterdir())


THROW = "import random\ndef throw():\n    return random.randint(1, 6)\n"


@pytest.mark.parametrize(
    ("cell", "files"),
    [
        ("import mydice\ndef roll_die():\n    return mydice.throw()", {"mydice.py": THROW}),
        ("def roll_die():\n    import mydice\n    return mydice.throw()", {"mydice.py": THROW}),
        ("from mydice import throw as roll_die", {"mydice.py": THROW + "throw(input())"}),
        ("from my_random import *\nroll_die = throw", {"my_random.py": THROW}),
        ("from helpers import roll_die", {"helpers.py": DIE}),
        (
            "import casino\ndef roll_die():\n    return casino.throw()",
            {"casino/__init__.py": "from .dice import throw", "casino/dice.py": THROW},
        ),
    ],
)
def test_a_students_own_module_imports(marker, cell, files):
    marked = marker({"02.ipynb": lesson(2, cell), "unrelated.py": "n = 1", **files})
    assert marked.result("roll_die").status == "passed"
    assert marked.work.files("roll_die") == sorted(["02.ipynb", *files])


TRY_OUT = "from game import first_roll_result\ndef main():\n    assert first_roll_result(7)\nmain()"


@pytest.mark.parametrize(
    ("other", "source", "time"),
    [
        ("game_old.py", DIE + SUM + WRONG_FIRST, 0),
        ("old/game.py", DIE + SUM + WRONG_FIRST, 0),
        ("zebra.py", DIE + SUM + WRONG_FIRST, -60),
        ("try_it.py", WRONG_FIRST, 60),
        ("test_game.py", TRY_OUT, 60),
    ],
)
def test_another_file_never_wins_by_its_name(marker, other, source, time):
    game = DIE + SUM + RIGHT_FIRST + "def main():\n    print(first_roll_result(roll_die()))"
    marked = marker({"game.py": game, other: source}, {other: time})
    assert marked.result("first_roll_result").status == "passed"
    (note,) = marked.work.notes
    assert note.startswith(f"{other} was left out") and "game.py" in note.removeprefix(other)


@pytest.mark.parametrize("names", [("a.py", "b.py"), ("b.py", "a.py")])
def test_two_copies_that_nothing_tells_apart_need_review_where_they_differ(marker, names):
    marked = marker(dict(zip(names, (SUM + RIGHT_FIRST, SUM + WRONG_FIRST), strict=True)))
    assert marked.result("first_roll_result").mistake == "two_versions"
    assert marked.result("calculate_sum_dice").status == "passed"


def test_a_script_that_sets_the_game_up_before_playing_counts(marker):
    files = {
        "rules.py": "WINNERS = []\n" + FIRST + "def main():\n    input()",
        "start.py": "import rules\nrules.WINNERS += [7, 11]\nrules.main()",
    }
    assert marker(files).result("first_roll_result").status == "passed"


def resaved(number, changes):
    """Our own lesson with some cells rewritten, and every id replaced."""
    (path,) = LESSONS.glob(f"0{number}_*.ipynb")
    cells = [
        {"cell_type": cell["cell_type"], "source": source}
        for cell in json.loads(path.read_text("utf-8"))["cells"]
        for source in changes.get(cell["id"], [cell["source"]])
    ]
    return json.dumps({"cells": [{**cell, "id": f"{at:08x}"} for at, cell in enumerate(cells)]})


@pytest.mark.parametrize(
    ("answer", "scratch", "status"),
    [
        ([RIGHT_FIRST], [WRONG_FIRST], "passed"),
        ([WRONG_FIRST], [RIGHT_FIRST], "failed"),
        (["WINNERS = [7]", FIRST, "WINNERS.append(11)"], ["WINNERS = []"], "passed"),
        ([RIGHT_FIRST], ["print(1)", WRONG_FIRST], "passed"),
        ([WRONG_FIRST], ["print(1)", RIGHT_FIRST], "needs_review"),
    ],
)
def test_a_scratch_cell_keeps_its_role_without_its_id(marker, answer, scratch, status):
    saved = resaved(3, {"answer-first_roll_result": answer, "scratch-first-roll": scratch})
    assert marker({"03.ipynb": saved}).result("first_roll_result").status == status


def test_an_extra_cell_keeps_its_role_without_its_id(marker):
    unfinished = "def get_bank_balance():\n    return input()"
    for ninth in resaved(9, {"extra-dollars": [unfinished]}), lesson(9, unfinished, set_up="a1"):
        files = {"05.ipynb": lesson(5, MONEY, set_up="a1"), "09.ipynb": ninth}
        assert marker(files).result("get_bank_balance").status == "passed"


@pytest.mark.parametrize(
    "slip",
    [
        "input = 5",
        "int = 0",
        "for input in range(3):\n    pass",
        "from math import pi as int",
        "def set_up():\n    global input\n    input = 5\nset_up()",
    ],
)
def test_a_rebound_built_in_costs_once(marker, slip):
    marked = marker({"05.ipynb": lesson(5, MONEY, slip)})
    statuses = [marked.result(name).status for name in reversed(ASKING)]
    assert statuses == ["passed", "passed", "passed", "failed"]


def test_a_rebound_built_in_spares_another_lessons_work(marker):
    adding = "def calculate_sum_dice(one, other):\n    return sum([one, other])"
    using = "sum = 7\n" + FIRST.replace("WINNERS", "(sum, 11)")
    marked = marker({"02.ipynb": lesson(2, adding), "03.ipynb": lesson(3, using)})
    assert marked.result("calculate_sum_dice").status == "passed"
    assert marked.result("first_roll_result").status == "passed"


@pytest.mark.parametrize(
    "mention",
    [
        "def get_bank_balance():\n    play_one_game",
        "def get_bank_balance():\n    play_one_game\n    return int(input())",
        "def play_one_game():\n    return 1 / 0\ndef get_bank_balance():\n    play_one_game",
    ],
)
def test_mentioning_a_helper_does_not_buy_ours(marker, answers, mention):
    ours = answers.reference.needed_by("main").pieces
    source = "\n".join(piece.source for piece in ours if piece.names != ("play_one_game",))
    assert (
        marker(f"{source}\n{mention}").result("main").score == marker(source).result("main").score
    )


@pytest.mark.parametrize(
    ("start", "value", "reviewed"),
    [
        ("from craps_course.units.blackjack.odds import _after", "_after", True),
        ("from craps_course.units.blackjack.exercises.deck import *", "IN_ORDER", True),
        ("from craps_course import units", "units", True),
        ("import craps_course.labs.craps as lab", "lab", True),
        ("import craps_course as course", "course.checking", True),
        ("import importlib", "importlib.import_module('craps_course.checking')", True),
        ("from craps_course.units.blackjack.odds import _after", "1", False),
        ("from craps_course.checking.numbers import *", "1", False),
        ("from craps_course import campus", "campus", False),
        ("from craps_course.card_shapes import Drawing", "Drawing", False),
    ],
)
def test_an_answer_that_uses_our_own_code_needs_review(marker, start, value, reviewed):
    source = f"{start}\n{RIGHT_FIRST}" + SUM.replace("    return", f"    {value}\n    return")
    marked = marker(source)
    result = marked.result("calculate_sum_dice")
    assert result.status == ("needs_review" if reviewed else "passed")
    assert ("craps_course." in result.message) == reviewed
    assert marked.result("first_roll_result").status == "passed"


@pytest.mark.parametrize("grading", [False, True])
@pytest.mark.parametrize(
    ("name", "cell", "line"),
    [
        ("display_game_rules", STUB.format("display_game_rules()") + "print('7 wins')", 4),
        ("display_game_rules", 'def display_game_rules():\n    """Do it."""\nprint("7 wins")', 3),
        ("roll_die", 'def roll_die():\n    """Do it."""\nlow = 1\nface = low\nreturn face', 3),
        ("calculate_sum_dice", 'def calculate_sum_dice(a, b):\n    """Do it."""\nt = a + b', 3),
    ],
)
def test_an_answer_at_the_margin_is_told_to_move_in(marker, name, cell, line, grading):
    result = marker({"01.ipynb": lesson(1, cell)}, grading=grading).result(name)
    assert (result.status, result.mistake) == ("failed", "answer_not_indented")
    assert result.problem.place.line == line


def test_a_call_below_an_untouched_function_is_not_taken_for_its_body(marker):
    cell = STUB.format("roll_die()") + "print(roll_die())"
    assert marker({"02.ipynb": lesson(2, cell)}).result("roll_die").status == "not_started"


@pytest.mark.parametrize("grading", [False, True])
def test_a_helper_in_a_scratch_cell_is_found_there(marker, grading):
    cells = (("scratch-dice", THROW), "def roll_die():\n    return throw()")
    result = marker({"02.ipynb": lesson(2, *cells)}, grading=grading).result("roll_die")
    assert result.mistake == "helper_in_scratch"
    assert "02.ipynb, cell 2" in result.message


CHAIN = "".join(
    f"def step{n}(deep):\n    return step{n + 1}(0) if deep else 11\n" for n in range(1200)
)


@pytest.mark.slow
@pytest.mark.parametrize(
    "set_up",
    [
        "n0 = 0\n"
        + "".join(f"n{n + 1} = n{n}\n" for n in range(2000))
        + "WINNERS = [7, 11 + n2000]",
        "WINNERS = {}\n" + "WINNERS[7] = WINNERS[11] = 1\n" * 2000,
        CHAIN + "WINNERS = [7, step0(1)]",
    ],
    ids=["assignments", "changes", "functions"],
)
def test_a_very_long_program_is_graded_as_usual(marker, set_up):
    assert marker(set_up + FIRST).result("first_roll_result").status == "passed"
