import base64
import html
import random
import re
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from craps_course.authoring import Bar, Exercise, GameState, Lesson, Unit, felt
from craps_course.errors import CourseError
from craps_course.harness import LocalRunner, Request
from craps_course.play import console
from craps_course.ui.dashboard import view_of
from craps_course.ui.dashboard.console import Console
from craps_course.workbook import read_document, resolve
from tests.ui.player import WidgetUser

EXERCISES = [Exercise(name, 1, name, ()) for name in ("double", "main")]
UNIT = Unit("toy", "Toy", [Lesson(1, "01_toy.ipynb", "A toy")], EXERCISES)
DOUBLING = """
from random import randint
def double(number):
    return 2 * number
def main():
    print("Doubled:", double(randint(1, 6)))
    while input("Again? ") != "no":
        print("Doubled:", double(randint(1, 6)))
"""
EVERY_KIND_OF_CHANCE = """
import random
def main():
    while True:
        deck = list(range(52))
        random.shuffle(deck)
        print(deck[:5], random.choice("abc"), random.random(), random.sample(deck, 2))
        print(sum(random.randint(1, 6) for _ in range(ROLLS)))
        input("More? ")
"""


@pytest.fixture
def write(tmp_path):
    """Saves a program, and gives the function that loads it."""
    path = tmp_path / "toy.py"

    def save(source):
        path.write_text(source, encoding="utf-8")
        return lambda: resolve([read_document(path, path.name)], UNIT.names)

    return save


@pytest.fixture
def sit(write):
    def open_console(source=DOUBLING, draw=None, seed=1, script=None):
        return WidgetUser(Console(replace(UNIT, draw=draw), write(source), seed, script))

    return open_console


def image_of(player):
    address, alt = re.fullmatch(
        r'<img .*base64,(.*)" alt="(.*)">', player.board.table.value
    ).groups()
    return ElementTree.fromstring(base64.b64decode(address)), html.unescape(alt)


def test_without_a_draw_the_output_is_the_table(sit):
    player = sit()
    player.type("<b>yes</b>")
    assert "Doubled: 2 Again? <b>yes</b> Doubled: 12 Again?" in player.reads("table")
    assert player.reads("status") == "Doubled: 12 Again?"
    assert "double(6) → 12" in player.reads("calls")
    player.type("no")
    assert "Your program has finished." in player.reads("status")


@pytest.mark.parametrize("rolls", [0, 3000])
def test_a_sitting_is_one_unbroken_seeded_run_whatever_it_draws(sit, rolls):
    player = sit(EVERY_KIND_OF_CHANCE.replace("ROLLS", str(rolls)), seed=7)
    player.type("a", "b", "undone")
    player.press("Undo", "Reload code")
    player.type("c")
    chance = random.Random(7)
    dice = tuple(chance.random() for _ in range(4 * (56 + rolls)))
    whole = LocalRunner(player.board.work.program).run(Request("main", typed="abc", dice=dice))
    assert len(set(whole.printed.splitlines()[::2])) == 4
    assert player.board.sitting.now.state.printed == whole.printed


def test_the_terminal_throws_the_same_dice(sit, monkeypatch, capsys):
    player = sit(EVERY_KIND_OF_CHANCE.replace("ROLLS", "3").replace('input("More? ")', "return"))
    assert view_of(UNIT).terminal(player.board.work, 1) == 0
    assert capsys.readouterr().out == player.board.sitting.now.state.printed != ""


@pytest.mark.parametrize("body", ["pass", "print('x' * 500)", "randint(1, 6)"])
def test_an_endless_main_is_stopped_and_can_be_stepped_back(sit, body, monkeypatch):
    monkeypatch.setattr(console, "DRAWS", 500)
    player = sit(f"from random import randint\ndef main():\n input('Go? ')\n while True: {body}")
    player.type("go")
    assert "We had to stop your program." in player.reads("notice")
    assert "toy.py, line 4" in player.reads("notice")
    player.press("Step back")
    assert player.reads("status") == "Undone. Go?"


def test_it_waits_for_main_and_then_finds_it(sit, write):
    player = sit("x = 1", draw=lambda state: felt(f"{len(state.dice)} dice"))
    assert "lesson 1, A toy" in player.reads("notice")
    assert image_of(player)[1] == "0 dice"
    write(DOUBLING)
    player.press("Look again")
    assert image_of(player)[1] == "1 dice"


def test_a_failed_check_is_replayed_with_its_own_dice_and_answers(sit):
    player = sit(script=Request("main", typed=("yes", "no"), dice=(3, 5)))
    assert "Doubled: 6 Again? yes Doubled: 10 Again? no" in player.reads("table")
    player.press("Undo", "Send")
    assert "Your program has finished." in player.reads("status")
    player.press("New sitting")
    assert player.reads("status") == "A new sitting. Undo brings back the last. Doubled: 2 Again?"


def test_draw_is_told_what_the_program_did(sit):
    states = []
    player = sit(draw=lambda state: states.append(state) or felt())
    player.type("yes")
    state = states[-1]
    assert (state.dice, state.typed, state.question) == ([1, 6], ["yes"], "Again? ")
    assert [call[:3] for call in state.calls] == [("double", (1,), 2), ("double", (6,), 12)]
    assert (state.returned("double"), state.returned("main", "not yet")) == (12, "not yet")
    assert state.after("double").printed == "Doubled: 12\n"
    assert state.before("double").printed == "Doubled: 2\n"
    assert (state.after("main"), state.before("main")) == (state, GameState())
    player.press("Undo")
    assert states[-1] == states[0]


def test_a_students_values_stay_text_on_the_felt(sit):
    def draw(state):
        typed = "".join(state.typed)
        return felt(typed, Bar("Score", typed or 5, 10), [4, typed, 7], [])

    player = sit(draw=draw)
    player.type('<i a="\x1b">')
    svg, alt = image_of(player)
    assert alt == """<i a=" ">. Score: '<i a="\\x1b">' of 10. Dice: 4, <i a=" ">, 7"""
    assert svg.find(".//{*}i") is None
    assert len(svg.findall(".//{*}circle")) == 4


@pytest.mark.parametrize(
    ("value", "share"), [(5, 0.5), (99, 1), (10**400, 1), (-3, 0), (None, 0), (float("nan"), 0)]
)
def test_a_bar_fills_as_far_as_its_value(value, share):
    _, track, filled = ElementTree.fromstring(felt(Bar("You", value, 10))).iterfind(".//{*}rect")
    assert float(filled.get("width")) == share * float(track.get("width"))


def test_a_long_row_of_dice_shows_the_latest():
    title = ElementTree.fromstring(felt(list(range(100)))).findtext("{*}title")
    assert title == "Dice: …, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99"


def test_a_drawing_by_hand_needs_no_namespace_and_is_described_by_its_text(sit):
    svg, alt = image_of(sit(draw=lambda state: "\n<svg><text>One</text><text>Two</text></svg>"))
    assert (svg.tag, alt) == ("{http://www.w3.org/2000/svg}svg", "One. Two")


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        ("return state.typed[5]", 2, "IndexError: list index out of range"),
        ("return felt(Bar('You', 1, 'ten'))", 2, "TypeError: '>' not supported"),
        ("felt()", 1, "draw must return SVG text, not None"),
        ("return '<svg>1 < 2</svg>'", 1, "not valid SVG"),
        ("return '<p>Hello</p>'", 1, "must return an <svg> element, not <p>"),
    ],
)
def test_a_fault_in_draw_is_shown_and_the_game_goes_on(sit, tmp_path, body, line, cause):
    path, names = tmp_path / "unit.py", {"felt": felt, "Bar": Bar}
    path.write_text(f"def draw(state):\n    {body}\n")
    exec(compile(path.read_text(), path, "exec"), names)
    player = sit(draw=names["draw"])
    player.type("yes")
    assert f"unit.py, line {line}" in player.reads("table")
    assert cause in player.reads("table")
    assert "Doubled: 12" in player.reads("output")


def test_what_cannot_be_played_is_refused(write):
    with pytest.raises(CourseError, match="no exercise is called main"):
        view_of(replace(UNIT, exercises=EXERCISES[:1]))
    with pytest.raises(CourseError, match="no table 'dice'"):
        view_of(UNIT).dashboard("dice", write(DOUBLING))
    with pytest.raises(CourseError, match="A seed is a whole number"):
        view_of(UNIT).dashboard(None, write(DOUBLING), seed="1")


def test_authoring_imports_no_widgets():
    code = "import sys, craps_course.authoring; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert not {"ipywidgets", "IPython"} & set(run.stdout.split())
