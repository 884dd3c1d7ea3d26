"""What the lessons say, draw and ask students to predict."""

import re
from xml.etree import ElementTree

import pytest

from craps_course.checking import Marker
from craps_course.errors import CourseError
from craps_course.units.casino.families import CONTRACTS, NUMBERS, ONE_ROLL
from craps_course.units.casino.pictures import PICTURES
from craps_course.workbook import Document, resolve


@pytest.fixture(scope="module")
def cells(casino_answers):
    return [cell for document in casino_answers.documents[:11] for cell in document.cells]


def test_the_unit_has_26_bets_and_100_marks(casino):
    assert len({*ONE_ROLL, *NUMBERS, *CONTRACTS}) == 26
    assert sum(exercise.points for exercise in casino.exercises) == 100


def test_the_teaching_notes_give_each_exercise_its_marks(casino, solutions):
    notes = (solutions.parent / "docs/units/casino.md").read_text(encoding="utf-8")
    listed = {name: int(marks) for name, marks in re.findall(r"`(\w+)` (\d+)[, ]", notes)}
    assert listed == {exercise.id: exercise.points for exercise in casino.graded}


def test_no_choice_holds_what_ipython_would_expand(casino_answers):
    for document in casino_answers.documents:
        for cell in document.cells:
            assert not re.search(r"%%predict.*[{$]", cell.source), cell.origin


def test_each_exercise_offers_its_hints(casino, solutions):
    text = "".join(path.read_text(encoding="utf-8") for path in solutions.glob("casino/*.ipynb"))
    assert [each.id for each in casino.exercises if f'hint(\\"{each.id}\\")' not in text] == []


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("BaseBet", "elif resolves is not None", "elif resolves"),
        ("BaseBet", "if point_resolves is not None", "if point_resolves"),
        ("PlayerBet", "type(chips) is not int", "not isinstance(chips, int)"),
        ("check_allowed", "is_press and ", ""),
    ],
)
def test_a_likely_slip_is_shown_before_it_can_cost_marks(casino, solutions, name, old, new):
    right = (solutions.parent / "tests/answers/casino/right/as_taught.py").read_text("utf-8")
    assert right.count(old) == 1
    work = resolve([Document.of_source(right.replace(old, new))], casino.names)
    with Marker(casino, work) as marker:
        assert marker.result(name).status == "failed"


@pytest.mark.parametrize("name", PICTURES)
def test_each_picture_is_an_image_with_a_description(name):
    assert ElementTree.fromstring(PICTURES[name]()).get("aria-label")


def test_the_picture_of_throws_counts_the_ways():
    assert "4 ways to roll 9" in PICTURES["throws"](9)
    with pytest.raises(CourseError, match="from 2 to 12"):
        PICTURES["throws"](13)
