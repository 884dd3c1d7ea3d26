"""Every prediction of ours is run, and one of its choices must be marked right."""

import re
import tarfile
from contextlib import redirect_stdout
from io import StringIO

import pytest

from craps_course.catalog import BUILT_IN
from craps_course.ui.notebook import predict
from craps_course.ui.notebook.choices import choices_in, right_choice
from tests.lessons.notebooks import ROOT, lessons_of

# No prediction needs what these show, and some take seconds.
SHOWN = re.compile(
    r"(?m)^(\w+ = )?(check|dashboard|progress|picture|hand_in|display|start_lesson|simulate|race"
    r"|casino_night|exact_odds|roll_chances|tip_chart|croupier_totals|bust_chances|contest|payback"
    r"|strategy_chart|count_landings|heat_map|tournament|edge_table)\(.*|^%load_ext.*"
)


def predictions(lessons):
    """Each prediction with its choices and outcome. Answers carry on to later lessons."""
    work = {}
    for lesson in lessons:
        names = dict(work)
        for cell in lesson:
            magic, _, code = cell.source.partition("\n")
            if magic.startswith("%%predict"):
                yield cell, choices_in(magic.removeprefix("%%predict")), predict.run(code, names)
            elif cell.kind in ("example", "answer") and not magic.startswith("%%"):
                is_work = not cell.id.startswith(("example", "scratch"))
                for namespace in (names, work) if is_work else (names,):
                    with redirect_stdout(StringIO()):
                        exec(SHOWN.sub("", cell.source), namespace)


@pytest.mark.parametrize("unit", BUILT_IN)
def test_each_prediction_has_one_right_answer(unit):
    found = list(predictions(lessons_of(unit)))
    assert len(found) > 15
    for cell, choices, outcome in found:
        assert len(set(choices)) == len(choices) != 1, cell
        if choices:
            assert right_choice(choices, outcome.printed, outcome.error), (cell, outcome)
        else:
            assert not outcome.error, (cell, outcome)
            assert 0 < len(outcome.printed) <= 25, f"{cell} prints too much to type"
        # An example that only lacks a name would otherwise pass as "an error".
        assert outcome.error != "NameError" or "Print(" in cell.source, (cell, outcome)


def test_the_released_lessons_still_have_their_right_choices(tmp_path):
    with tarfile.open(ROOT / "tests/release/course.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    (solutions,) = tmp_path.rglob("solutions")
    right = {
        " | ".join(choices): right_choice(choices, outcome.printed, outcome.error)
        for unit in BUILT_IN
        for _, choices, outcome in predictions(lessons_of(unit, solutions))
        if choices
    }
    booking = "Booked for 4 | Booked for 4, then an error | an error"
    assert right[booking] == "Booked for 4, then an error"
    # These two describe their output in words, so the student is asked to compare.
    assert [line for line, choice in right.items() if choice is None] == [
        "20 | something odd | an error",
        "the Grocer needs fewer | the Canteen needs fewer | they need the same",
    ]
