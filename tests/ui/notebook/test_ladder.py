"""`hint` above its written hints, and `borrow`."""

import io
import re
import zipfile

import pytest

from craps_course.catalog import load_unit
from craps_course.cli import main
from craps_course.kernel import hints, widgets
from craps_course.kernel.page import Page
from craps_course.packing import pack
from craps_course.teach.released_answers import released_answers
from craps_course.ui.notebook import session
from craps_course.ui.notebook.reopening import with_reopening_note
from tests.ui.player import inside

ANSWER = "return randint(1, 6)"
STUB = "def roll_die():\n    raise NotImplementedError()"
LOADED = "from random import randint\ndef roll_die():\n    return randint(1, 5)"
FAIR = "import random\ndef roll_die():\n    return random.randint(1, 6)"
ASK = "def get_wager_amount():\n    return int(input())"
VALID = """
def get_valid_wager(balance):
    wager = get_wager_amount()
    while not is_valid_wager_amount(wager, balance):
        print("Too much.")
        wager = get_wager_amount()
    return wager
"""


@pytest.fixture
def release(kernel, solutions):
    def write(*lessons, unit=kernel.unit):
        (kernel.folder / "answers.json").write_bytes(released_answers(solutions, unit, lessons))

    return write


@pytest.fixture
def shown(monkeypatch):
    """The widgets that `hint` and `dashboard` show."""
    found = []
    monkeypatch.setattr("craps_course.ui.notebook.puzzle._opened", {})

    def keep(widget, purpose):
        found.append(widget)
        return with_reopening_note(widget, purpose)

    for module in (hints, widgets):
        monkeypatch.setattr(module, "with_reopening_note", keep)
    return found


def climb(kernel, name, rungs):
    return [kernel.run(f'hint("{name}")', "hint") for _ in range(rungs)]


def restart(kernel, lesson):
    for name in kernel.unit.names:
        kernel.shell.user_ns.pop(name, None)
    session.current().live._runs.clear()
    return kernel.start(lesson)


def markup_of(widget):
    return "".join(str(getattr(part, "value", "")) for part in inside(widget))


def test_without_answers_the_ladder_ends_in_a_message_to_a_teacher(kernel, craps):
    kernel.start(2)
    kernel.run(f"{LOADED}  # <b>", "answer-roll_die")
    *_, outline, asking, again = climb(kernel, "roll_die", 6)
    assert "    # Ask randint for a number" in outline.text
    assert "a message to send to your teacher" in outline.text
    for part in (craps.exercise("roll_die").summary, "return randint(1, 5)", "Not yet"):
        assert part in asking.text
    assert "# &lt;b&gt;" in asking.html
    assert again.text == asking.text
    kernel.run(FAIR, "answer-roll_die")
    assert "passes its checks" in kernel.run('hint("roll_die")').text


def test_the_message_to_a_teacher_shows_code_that_python_cannot_read(kernel):
    kernel.start(2)
    kernel.run("def roll_die()\n    return 4", "answer-roll_die")
    assert "\n\ndef roll_die()\n    return 4" in climb(kernel, "roll_die", 5)[-1].text


def test_with_answers_it_ends_in_a_puzzle_and_then_an_answer_to_ask_for(kernel, release, shown):
    release(2)
    kernel.start(2)
    rungs = climb(kernel, "roll_die", 6)
    (puzzle,), offer = shown[0].children, shown[1]
    assert ANSWER in puzzle.view["lines"]
    puzzle.receive(0, [(puzzle.view["lines"].index(ANSWER), 1)])
    assert "the puzzle is solved" in puzzle.view["verdict"]
    assert ANSWER not in "".join(rung.text + rung.html for rung in rungs) + markup_of(offer)
    back, yes = offer.children[0].children
    yes.click()
    assert ANSWER in markup_of(offer)
    assert "<code>randint(1, 6)</code> can give either end" in markup_of(offer)
    back.click()
    assert puzzle in inside(offer)
    assert "Time to ask" in climb(kernel, "first_roll_result", 5)[-1].text


def test_a_puzzle_waits_for_a_helper_that_is_not_released(kernel, release, shown):
    release(6)
    kernel.start(6)
    climb(kernel, "get_valid_wager", 5)
    assert "The puzzle is waiting on your" in shown[0].value


def test_a_damaged_file_costs_neither_the_hints_nor_the_set_up(kernel):
    (kernel.folder / "answers.json").write_text("{")
    (kernel.folder / "borrowed.json").write_text("{")
    assert "borrowed.json is damaged" in kernel.start(3).text
    text = kernel.run('hint("roll_die")').text
    assert "Hint 1 of 3" in text
    assert "answers.json is damaged" in text


def test_borrowing_what_is_not_released_points_to_the_ladder(kernel, release):
    release(1)
    kernel.run('from craps_course import start_lesson\nstart_lesson("craps", 3)')
    text = kernel.run('borrow("roll_die")').text
    assert "roll_die has not been released" in text
    assert 'hint("roll_die")' in text
    assert not (kernel.folder / "borrowed.json").exists()


def test_a_later_check_passes_with_a_borrowed_helper_and_says_so(kernel, release, capsys):
    release(5)
    kernel.save(5, {"ask": ASK})
    kernel.save(6, {"valid": VALID})
    kernel.start(6)
    assert 'borrow("is_valid_wager_amount")' in kernel.run('check("get_valid_wager")').text
    assert "You have borrowed" in kernel.run('borrow("is_valid_wager_amount")').text
    assert "Borrowed is_valid_wager_amount" in restart(kernel, 6).text
    assert kernel.run("is_valid_wager_amount(5, 5)").value is True
    note = "Borrowed from us, and still to write: is_valid_wager_amount (lesson 5)."
    text = kernel.run('check("get_valid_wager")').text
    assert text.startswith("Passed")
    assert note in text
    assert note not in kernel.run('check("get_wager_amount")').text
    assert kernel.run('check("is_valid_wager_amount")').text.startswith("Not started")
    text = kernel.run("progress()").text
    assert "1 of 11" in text
    assert "Borrowed      is_valid_wager_amount" in text
    assert main(["check", str(kernel.folder)]) == 1
    said = capsys.readouterr().out
    assert "Borrowed     is_valid_wager_amount" in said
    assert "Passed       get_valid_wager" in said
    assert "1 of 11" in said


def test_their_own_takes_over_once_it_passes(kernel, release):
    release(2)
    kernel.start(2)
    kernel.run('borrow("roll_die")')
    kernel.run(STUB, "answer-roll_die")
    assert kernel.run("roll_die()").value in range(1, 7)
    kernel.run(LOADED, "answer-roll_die")
    assert kernel.run('check("roll_die")').text.startswith("Not yet")
    assert session.current().work_with_borrowed().borrowed == ("roll_die",)
    kernel.run(FAIR, "answer-roll_die")
    assert "Yours now takes over" in kernel.run('check("roll_die")').text
    assert "Borrowed" not in kernel.run("progress()").text
    assert "no need to borrow" in kernel.run('borrow("roll_die")').text


@pytest.mark.slow
def test_the_table_and_the_labs_play_what_is_borrowed(kernel, release, shown):
    release(*range(1, 7))
    kernel.save(2, {"die": FAIR})
    kernel.start(7)
    text = kernel.run('borrow("main")').text
    assert "play_one_game, get_bank_balance" in text
    assert "roll_die" not in text
    assert "can lose marks until yours passes" in text
    kernel.run("dashboard()")
    assert "Enter an initial bank balance" in markup_of(shown[0])
    assert "Borrowed from us" in markup_of(shown[0])
    lab = kernel.run("from craps_course.labs.craps import *\nexact_odds()")
    assert "Borrowed from us" in lab.text
    assert "it needs" not in lab.text
    assert lab.error is None
    folder = str(kernel.folder)
    assert "main (lesson 6)" in Page("craps", folder, unit_folder=folder).notes()[0]


@pytest.mark.parametrize("is_released", [True, False])
def test_a_table_or_a_lab_that_waits_offers_to_lend(kernel, release, shown, is_released):
    release(*range(1, 7 if is_released else 2))
    kernel.start(7)
    kernel.run("dashboard()")
    lab = kernel.run("from craps_course.labs.craps import *\nexact_odds()")
    assert "it needs" in lab.text
    assert ("run borrow(" in markup_of(shown[0])) == ("run borrow(" in lab.text) == is_released


def test_borrowing_names_only_the_helpers_that_it_newly_lends(kernel, release):
    release(2, 3, 4, 5, 6)
    kernel.start(6)
    kernel.run('borrow("get_wager_amount")')
    text = kernel.run('borrow("get_valid_wager")').text
    assert "It cannot run without is_valid_wager_amount, which we have lent you too." in text
    assert "not released" not in text


@pytest.mark.slow
def test_a_lab_called_from_a_students_own_cell_runs_once(kernel, release, monkeypatch):
    """This call may change `log`, so it is part of the program that the lab itself loads."""
    release(*range(1, 11), unit=load_unit("casino"))
    kernel.run('from craps_course import start_lesson\nstart_lesson("casino", 12)')
    for name in ("Game", "PlayerBet", "number_bets", "contract_bets"):
        kernel.run(f'borrow("{name}")')
    cells = {
        "example-tools": "from craps_course.labs.casino import race",
        "answer-six_and_eight": "log = []\ndef six_and_eight(seat):\n    log.append(seat.point())",
        "mine": "race(six_and_eight, sessions=10, rivals=False)",
    }
    *_, raced = [kernel.run(source, cell) for cell, source in cells.items()]
    assert raced.text.count("six_and_eight did not finish") == 1
    assert "did not finish" not in kernel.run('check("six_and_eight")').text
    kernel.unit = load_unit("casino")
    kernel.save(12, {"set-up": 'start_lesson("casino", 12)', **cells})
    session.current().live._runs.clear()
    begun = []
    monkeypatch.setattr(
        "craps_course.units.casino.lab.experiments._require", lambda *_: begun.append(1)
    )
    assert kernel.run('start_lesson("casino", 13)').text.startswith("Ready")
    assert not begun


def test_nothing_borrowed_is_handed_in_or_marked(kernel, release, craps, monkeypatch):
    release(2)
    kernel.save(2, {"answer-roll_die": STUB})
    kernel.start(2)
    kernel.run('borrow("roll_die")')
    packed = pack(kernel.folder, craps)
    assert "roll_die" in [result.exercise for result in packed.unfinished]
    names = zipfile.ZipFile(io.BytesIO(packed.data)).namelist()
    assert names == ["craps/hand-in.json", "craps/02_dice.ipynb"]
    assert "randint" not in (kernel.folder / "02_dice.ipynb").read_text()
    monkeypatch.setenv("NBGRADER_EXECUTION", "validate")
    assert session.current().work_with_borrowed().borrowed == ()
    assert "Nothing is borrowed" in kernel.run('borrow("calculate_sum_dice")').text


def test_handing_in_says_what_is_borrowed_and_what_waiting_means(kernel, release, shown):
    release(5)
    kernel.save(5, {"ask": ASK})
    kernel.save(6, {"valid": VALID, "main": "def main():\n    get_valid_wager(5)"})
    kernel.start(6)
    kernel.run('borrow("is_valid_wager_amount")')
    kernel.run("hand_in()")
    shown[0].children[0].children[0].click()
    assert "Nothing that you borrowed is in the zip." in markup_of(shown[0])
    assert "It is still marked" in markup_of(shown[0])
    shown[0].children[0].children[1].click()
    text = re.sub("<[^>]*>", "", markup_of(shown[0]))
    assert "it may go wrong until your is_valid_wager_amount passes" in text


def test_a_students_class_can_inherit_from_a_borrowed_one(kernel, release):
    casino = load_unit("casino")
    release(1, 2, 3, unit=casino)
    kernel.run('from craps_course import start_lesson\nstart_lesson("casino", 4)')
    kernel.run("class OneRollBet(BaseBet):\n    def odd(self):\n        return self.name")
    kernel.run('borrow("BaseBet")')
    pieces = [piece.names[0] for piece in session.current().work_with_borrowed().program.pieces]
    assert pieces.index("BaseBet") < pieces.index("OneRollBet")
    assert kernel.run("BaseBet().name").value == "Bet"
