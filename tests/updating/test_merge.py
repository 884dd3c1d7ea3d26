"""A corrected lesson meets a student's copy."""

import copy
import json
import random

import nbformat
import pytest

from craps_course.checking import Marker
from craps_course.cli.sources import stock_lessons
from craps_course.updating.merge import LABEL, merge_notebook
from craps_course.workbook import arrange, resolve
from craps_course.workbook.documents import parse_document

NAME = "02_dice.ipynb"
LESSON = json.loads((stock_lessons() / "craps" / NAME).read_bytes())
RIGHT = {
    "answer-roll_die": "from random import randint\n\ndef roll_die():\n    return randint(1, 6)",
    "answer-calculate_sum_dice": "def calculate_sum_dice(a, b):\n    return a + b",
}
SEEDS = 8
WRONG = ["def roll_die():\n    return 4", "def calculate_sum_dice(a, b):\n    return a"]


def cell(cell_id, source, kind="code"):
    made = {"cell_type": kind, "id": cell_id, "metadata": {}, "source": source}
    return made | ({"outputs": [], "execution_count": None} if kind == "code" else {})


def saved(cells):
    return json.dumps({**LESSON, "cells": cells}).encode()


def texts(data):
    return ["".join(each["source"]) for each in json.loads(data)["cells"]]


def merged(given, mine, new):
    return merge_notebook(NAME, given and saved(given), saved(mine), saved(new)).data


INTRO, STUB = cell("intro", "Rol a die.", "markdown"), cell("answer-f", "def f():\n    ...")
FIXED, SOLVED = INTRO | {"source": "Roll a die."}, STUB | {"source": "def f():\n    return 1"}


def test_untouched_prose_is_corrected_and_an_added_cell_stays_by_its_neighbour():
    more, own = cell("more", "More.", "markdown"), cell("a1", "print(f())")
    result = merged([INTRO, STUB], [INTRO, SOLVED, own], [FIXED, STUB, more])
    assert texts(result) == ["Roll a die.", SOLVED["source"], "print(f())", "More."]


def test_where_both_changed_a_cell_ours_is_only_shown():
    new = STUB | {"source": "def f(x):\n    ..."}
    theirs, ours = json.loads(merged([STUB], [SOLVED], [new]))["cells"]
    assert theirs == SOLVED
    assert (ours["cell_type"], ours["id"][:8]) == ("markdown", "scratch-")
    assert "".join(ours["source"]) == f"{LABEL}\n\n```python\n{new['source']}\n```"


def test_a_deleted_cell_stays_deleted_and_a_moved_one_moves():
    one, two = cell("one", "One.", "markdown"), cell("two", "Two.", "markdown")
    result = merged([INTRO, one, STUB, two], [one, SOLVED, two], [FIXED, two, one, STUB])
    assert texts(result) == ["Two.", "One.", SOLVED["source"]]


def test_given_code_stays_while_an_answer_needs_it():
    given, own = cell("given", "SIDES = 6"), STUB | {"source": "def f():\n    return SIDES"}
    assert "SIDES = 6" in texts(merged([given, STUB], [given, own], [STUB]))
    assert "SIDES = 6" not in texts(merged([given, STUB], [given, SOLVED], [STUB]))


def test_new_code_never_takes_the_place_of_the_students_own():
    own, ours = cell("a1", "def helper():\n    return 1"), cell("given", "def helper(): return 2")
    result = json.loads(merged([STUB], [own, SOLVED], [STUB, ours]))["cells"]
    assert [each["cell_type"] for each in result] == ["code", "code", "markdown"]


def test_with_no_record_every_cell_that_differs_is_kept():
    stub = STUB | {"source": "def f():\n    # YOUR CODE HERE\n    raise NotImplementedError()"}
    result = merged(None, [INTRO, SOLVED], [FIXED, stub])
    assert texts(result) == ["Rol a die.", f"{LABEL}\n\nRoll a die.", SOLVED["source"]]


def student_edits(chance, cells):
    """Returns the texts that they wrote."""
    written = []
    for number, each in enumerate(list(cells)):
        was = each["source"]
        if each["id"] in RIGHT and chance.random() < 0.9:
            each["source"] = RIGHT[each["id"]]
        elif each["id"].startswith("scratch") and chance.random() < 0.5:
            each["source"] = f"{chance.choice(WRONG)}  # try {number}"
        elif each["id"] != "set-up" and chance.random() < 0.1:
            each["source"] = "".join(was) + f"\n# my note {number}"
        elif each["metadata"].get("deletable", True) and chance.random() < 0.05:
            cells.remove(each)
        written += [each["source"]] * (each["source"] != was)
    for number in range(chance.randrange(3)):
        written.append(f"print('mine {number}')")
        cells.insert(chance.randrange(2, len(cells)), cell(f"own{number}", written[-1]))
    return written


def instructor_edits(chance, cells):
    for number, each in enumerate(list(cells)):
        luck = chance.random()
        if luck < 0.25:
            each["source"] = "".join(each["source"]) + f"\n# corrected {number}"
        elif luck < 0.3 and each["id"] != "set-up":
            cells.remove(each)
        elif luck < 0.35 and each["id"] != "set-up":
            cells.remove(each)
            cells.insert(chance.randrange(2, len(cells)), each)
    for number in range(chance.randrange(3)):
        role = chance.choice(["example", "scratch", "given"])
        arrival = cell(f"{role}-new-{number}", f"{chance.choice(WRONG)}  # new {number}")
        cells.insert(chance.randrange(2, len(cells) + 1), arrival)


def passing(craps, data):
    documents, _ = arrange([parse_document(NAME, data)], "craps")
    with Marker(craps, resolve(documents, craps.names)) as marker:
        names = ("roll_die", "calculate_sum_dice")
        return {name for name in names if marker.result(name).status == "passed"}


@pytest.mark.parametrize("recorded", [True, False])
@pytest.mark.parametrize("ids", ["kept", "replaced", "gone"])
def test_for_any_edits_no_text_is_lost_and_no_mark_falls(craps, recorded, ids):
    earned = 0
    for seed in range(SEEDS):
        chance = random.Random(seed)
        mine, new = copy.deepcopy(LESSON["cells"]), copy.deepcopy(LESSON["cells"])
        written = student_edits(chance, mine)
        instructor_edits(chance, new)
        for number, each in enumerate(mine if ids != "kept" else ()):
            each.update(id=f"x{number}", metadata={})
            if ids == "gone":
                del each["id"]
        given = saved(LESSON["cells"]) if recorded else None
        result = merge_notebook(NAME, given, saved(mine), saved(new)).data
        nbformat.validate(json.loads(result))
        own = [text for text in texts(saved(mine)) if text in written]
        assert [text for text in texts(result) if text in written] == own, seed
        before = passing(craps, saved(mine))
        assert passing(craps, result) >= before, seed
        earned += len(before)
        for base in (given, saved(new)):  # Cut short before its record was saved, and after.
            assert merge_notebook(NAME, base, result, saved(new)).data == result, seed
    assert earned > SEEDS
