import tomllib
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from craps_course.checking import Marker, load_answers
from craps_course.harness import LocalRunner
from craps_course.teach.feedback import feedback_page
from craps_course.teach.grade.record import Record
from craps_course.ui.notebook.result_message import result_message
from craps_course.ui.notebook.stepper import record
from craps_course.units.monopoly import UNIT, campus
from craps_course.units.monopoly.judge.jobs import CRASHES
from craps_course.units.monopoly.judge.svg_shapes import Shape
from craps_course.units.monopoly.pictures import PICTURES
from craps_course.workbook import Document, resolve
from tests.teach.grading import grade_files

BANK = Path(__file__).parents[2] / "answers/monopoly"
RIGHT = (BANK / "right/with_helpers.py").read_text(encoding="utf-8")
PAID_TWICE = ("amount - paid, from_player", "amount, from_player")
NO_WRAP = ("step) % 24", "step)")


@pytest.fixture(scope="module")
def answers(solutions):
    return load_answers(solutions, UNIT)


def work_with(*slips):
    source = RIGHT
    for old, new in slips:
        assert old in source
        source = source.replace(old, new)
    return resolve([Document.of_source(source)], UNIT.names)


def mark(exercise, *slips, answers=None):
    with Marker(UNIT, work_with(*slips), answers) as marker:
        return marker.result(exercise)


def test_the_marks_add_up_to_a_hundred():
    assert sum(exercise.points for exercise in UNIT.exercises) == 100


def test_every_mistake_has_a_wrong_program():
    tried = {each["mistake"] for each in tomllib.loads((BANK / "wrong.toml").read_text())["wrong"]}
    known = {mistake.name for exercise in UNIT.exercises for mistake in exercise.mistakes}
    assert known | {slip.mistake for slip in CRASHES} <= tried


def test_a_failure_gives_the_position_what_was_expected_and_what_happened():
    assert mark("pay_rent", ("if to_player is not None:", "if to_player:")).message == (
        "Not yet: a debtor who has enough pays the creditor in sanity.\n"
        "  Before         player 0, Owl: on tile 0 with 200 sanity\n"
        "                 player 1, Fox: on tile 0 with 200 sanity\n"
        "  We called      pay_rent(state, 1, 0, 90)\n"
        "  We expected    Owl's sanity is 290\n"
        "  What happened  Owl's sanity is 200\n"
        "Player 0 was never paid. Python counts 0 as false, just as it does None, "
        "so ask whether to_player is not None."
    )


def test_swapped_arguments_to_bankrupt_are_pointed_out():
    swapped = ("amount - paid, from_player, to_player", "from_player, to_player, amount - paid")
    assert "in that order" in mark("pay_rent", swapped).message


def test_the_message_shows_three_boards_that_differ():
    result = mark("pay_rent", PAID_TWICE)
    figures = result.problem.figures
    assert [figure.label for figure in figures] == ["Before", "We expected", "What happened"]
    assert ["Bankrupt" in figure.svg for figure in figures] == [False, False, True]
    assert all(figure.address in result_message(result)._repr_html_() for figure in figures)


def test_a_students_text_stays_text_on_the_board():
    result = mark("jail", ('player.status = "Jail"', 'player.status = "<b>&"'))
    assert "<b>&" in "".join(ElementTree.fromstring(result.problem.figures[-1].svg).itertext())


def test_the_feedback_page_shows_the_boards_of_a_stored_record(answers):
    files = [("game.py", RIGHT.replace(*PAID_TWICE).encode(), 0)]
    only = replace(UNIT, exercises=tuple(each for each in UNIT.exercises if each.lesson <= 6))
    stored = Record.from_json(grade_files("s001", files, only, answers, LocalRunner).to_json())
    assert feedback_page(stored).count('src="data:image/svg+xml;base64,') == 3


def test_a_run_with_our_helpers_shows_nothing_that_it_made(answers):
    result = mark(
        "pay_rent", PAID_TWICE, ("self.sanity = 200", "self.sanity = 20"), answers=answers
    )
    assert "our Player" in result.message
    assert [figure.label for figure in result.problem.figures] == ["Before"]


def test_a_check_waits_on_the_class_that_its_position_is_made_of(answers):
    assert "waiting on Player" in mark("game_round", NO_WRAP).headline
    assert mark("game_round", NO_WRAP, answers=answers).status == "passed"


def test_a_slip_in_a_practice_helper_costs_only_its_first_user(answers):
    with Marker(UNIT, work_with((".strip().lower()", "")), answers) as marker:
        lost = {e.id: e.points - marker.result(e.id).score for e in UNIT.graded if e.lesson < 10}
    assert {name: marks for name, marks in lost.items() if marks} == {"buy_building": 1}


def test_watching_a_failure_starts_in_the_function_under_test():
    example = mark("pay_rent", PAID_TWICE).problem.example
    assert "of pay_rent" in record(work_with(PAID_TWICE).program, example)["steps"][0]["says"]


@pytest.mark.parametrize("at", range(24))
def test_five_tokens_fit_on_every_tile(at):
    spots = (campus.token_spot(at, seat) for seat in range(5))
    tokens = [
        Shape("circle", (), (x - 8, y - 8, x + 8, y + 8), 0, "", "", True, False) for x, y in spots
    ]
    assert all(token.within(campus.BOXES[at]) for token in tokens)
    assert not any(map(Shape.overlaps, tokens, tokens[1:]))


@pytest.mark.parametrize("name", PICTURES)
def test_every_picture_is_svg_with_a_description(name):
    assert ElementTree.fromstring(PICTURES[name]()).get("aria-label")


def test_a_shown_picture_fits_a_laptop_and_the_original_keeps_its_size():
    picture = campus.new_picture()
    campus.add_dice(picture)
    shown = ElementTree.fromstring(campus.show(picture)._repr_svg_())
    assert (shown.get("height"), shown.get("viewBox")) == ("500", "0 0 760 760")
    assert len(shown) == len(picture) and picture.get("height") == "760"


@pytest.mark.parametrize("point", ["Ow", 380, [1, 2, 3, 4], None])
def test_a_drawing_helper_says_what_a_point_is(point):
    with pytest.raises(ValueError, match="a point is 2 numbers in a list"):
        campus.add_text(campus.new_picture(), point, "words")
