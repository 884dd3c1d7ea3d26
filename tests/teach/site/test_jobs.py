import io
import json
import os
import zipfile

import pytest

from craps_course.catalog import load_unit
from craps_course.cli.course_folder import find_lessons
from craps_course.kernel.site.jobs import run
from craps_course.packing import pack
from craps_course.teach.site.archives import write_files, zipped

DICE, FIRST_ROLL = "craps/02_dice.ipynb", "craps/03_first_roll.ipynb"
BLANK = {name: (find_lessons() / name).read_bytes() for name in (DICE, FIRST_ROLL)}
SUM = "def calculate_sum_dice(a, b):\n    return a + b  # caf\N{LATIN SMALL LETTER E WITH ACUTE}"
ROLL = "def roll_die():\n    return 4"


def lesson(prose=None, **answers):
    notebook = json.loads(BLANK[DICE])
    for cell in notebook["cells"]:
        cell["source"] = answers.get(cell["id"].removeprefix("answer-"), cell["source"])
    notebook["cells"][0]["source"] = prose or notebook["cells"][0]["source"]
    return json.dumps(notebook, ensure_ascii=False).encode()


SOLVED = lesson(calculate_sum_dice=SUM)


@pytest.fixture
def job(tmp_path_factory):
    def ask(name, *values, served=BLANK, **folders):
        root = tmp_path_factory.mktemp("job")
        for folder, files in {"served": served, **folders}.items():
            write_files(root / folder, files)
        for later, path in enumerate(folders.get("chosen", ())):
            os.utime(root / "chosen" / path, (2e9 + 60 * later,) * 2)
        reply = json.loads(run(name, str(root), *values))
        files = {path: (root / "out" / path).read_bytes() for path in reply["files"]}
        return reply.get("result", reply.get("error")), files

    return ask


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("02_dice (1).ipynb", SOLVED),
        ("mine.ipynb.txt", b"\xef\xbb\xbf" + SOLVED),
        ("02_dice.ipynb", SOLVED.decode().encode("utf-16")),
        ("02_dice (1).ipynb", SOLVED.replace(b"start_lesson(", b"print(")),
        ("a.zip", zipped({"my-course\\craps\\02_dice.ipynb": SOLVED, "__MACOSX/._a.ipynb": b"?"})),
        ("a.zip", zipped({"craps/renamed.ipynb": SOLVED, "craps/unit.py": b"UNIT = 1"})),
    ],
    ids=["numbered", "as-text", "utf-16", "no-set-up", "windows-zip", "renamed"],
)
def test_a_lesson_finds_its_place_however_it_was_saved(job, name, data):
    result, files = job("bring_back", chosen={name: data})
    assert result["refusals"] == []
    assert [(offer["path"], offer["advised"]) for offer in result["offers"]] == [(DICE, True)]
    assert SUM in [cell["source"] for cell in json.loads(files[DICE])["cells"]]


def test_a_hand_ins_blank_lessons_replace_nothing(job, tmp_path):
    write_files(tmp_path, {DICE: SOLVED, FIRST_ROLL: BLANK[FIRST_ROLL]})
    chosen = {"hand-in.zip": pack(tmp_path / "craps", load_unit("craps")).data}
    saved = {FIRST_ROLL: BLANK[FIRST_ROLL].replace(b"# YOUR CODE HERE", b"return 1")}
    result, files = job("bring_back", chosen=chosen, saved=saved)
    assert list(files) == [DICE]
    assert result["offers"][0]["effect"] == "Brings back calculate_sum_dice."


@pytest.mark.parametrize("incoming", [SOLVED, lesson("An older edition")], ids=["other", "old"])
def test_a_copy_that_would_cost_an_answer_says_so_and_is_not_advised(job, incoming):
    result, _ = job("bring_back", chosen={"a.ipynb": incoming}, saved={DICE: lesson(roll_die=ROLL)})
    (offer,) = result["offers"]
    assert offer["effect"].endswith("Replaces what you have here in roll_die.")
    assert not offer["advised"]


def test_of_two_copies_the_later_is_offered_and_the_other_named(job):
    result, files = job("bring_back", chosen={"b.ipynb": lesson(roll_die=ROLL), "a.ipynb": SOLVED})
    assert result["refusals"] == ["b.ipynb was left out: a.ipynb is a later copy."]
    assert b"return a + b" in files[DICE]


def bomb():
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(DICE, "")
        archive.infolist()[0].file_size = 200_000_000
    return buffer.getvalue()


REFUSED = {
    "is cut off before its end": SOLVED[:500],
    "is a PDF": b"%PDF-1.7",
    "is a web page": b"<!DOCTYPE html>",
    "is empty": b"",
    "is not a notebook that JupyterLab could open": SUM.encode(),
    "is not one of this course's lessons": b'{"nbformat": 4, "cells": []}',
    "is lesson 2 of poker, which this site": SOLVED.replace(b'\\"craps\\"', b'\\"poker\\"'),
    "is a damaged zip": zipped({DICE: SOLVED})[:-40],
    "holds no notebooks": zipped({"word/document.xml": b""}),
    "leads outside its folder": zipped({"../craps/02_dice.ipynb": SOLVED}),
    "is from a later release": zipped({"saved-work.json": b'{"format": 2}'}),
    "unpacks to over 100 MB": bomb(),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_wrong_file_is_refused_with_the_cause(job, cause):
    result, files = job("bring_back", chosen={"mine.ipynb": REFUSED[cause]})
    (refusal,) = result["refusals"]
    assert refusal.startswith("mine.ipynb") and cause in refusal
    assert (result["offers"], files) == ([], {})


def test_a_saved_copy_brings_back_every_file_to_where_it_was(job):
    own = {"notes/plan.txt": b"Roll!", "craps/dice.py": ROLL.encode(), "die.png": b"\x89PNG\xff"}
    saved = {DICE: SOLVED, "craps/02_dice (copy).ipynb": lesson(roll_die=ROLL), **own}
    _, copy = job("save_copy", saved=saved)
    result, files = job("bring_back", chosen=copy)
    assert files.keys() == saved.keys() and own.items() <= files.items()
    assert json.loads(files[DICE]) == json.loads(SOLVED)
    assert job("bring_back", chosen=copy, saved=saved)[0]["offers"] == result["refusals"] == []
    assert "Nothing is saved" in job("save_copy")[0]


def test_progress_counts_what_passes_in_the_lessons_that_are_out(job):
    edition = {"format": 1, "title": "", "points": {}, "lessons": [2], "answers": []}
    served = {DICE: BLANK[DICE], "craps/edition.json": json.dumps(edition).encode()}
    saved = {DICE: lesson(calculate_sum_dice=SUM, roll_die=ROLL)}
    assert job("progress", "craps", served=served, saved=saved)[0] == {"2": [1, 2]}


@pytest.mark.parametrize("path", [DICE, "craps/02_two_dice.ipynb"])
def test_an_update_corrects_the_prose_and_keeps_the_answer(job, path):
    folders = {"served": {path: lesson("Corrected")}, "saved": {DICE: SOLVED}}
    result, files = job("update", json.dumps([DICE]), given={DICE: BLANK[DICE]}, **folders)
    assert [(change["from"], change["path"]) for change in result["corrected"]] == [(DICE, path)]
    assert json.loads(files[path]) == json.loads(lesson("Corrected", calculate_sum_dice=SUM))


def test_work_that_needs_no_correction_is_offered_none(job):
    filled_in = BLANK[DICE].replace(b"# YOUR CODE HERE", b"return 1")
    result, _ = job("update", json.dumps([DICE]), saved={DICE: filled_in})
    assert result == {"corrected": [], "unaffected": [DICE]}
