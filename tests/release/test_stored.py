"""A file of each stored format, as the release wrote it, opens with nothing lost."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

from craps_course.cli import main
from tests.release.routes import grade, monopoly_save, unpack

pytestmark = pytest.mark.slow
MARKS = ("score", "max_score", "late_penalty", "submitted_at", "needs_review")
BY_HAND = {"manual_score": 10.5, "extra_credit": 1, "comment": "Très bien, but 12 <loses> too."}
RUNS = [
    pytest.param((), "graded/results.json", id="unit"),
    pytest.param(("--lessons", "1-3"), "graded/earlier/craps-1-3/results.json", id="week"),
]


@pytest.fixture(autouse=True)
def stored(old_course):
    unpack("stored.tar.xz", old_course)


def read(path):
    return json.loads(Path(path).read_bytes())


def narrowed(today, recorded):
    """`today` without the keys that have been added since `recorded`, at any depth."""
    if isinstance(today, dict) and isinstance(recorded, dict):
        return {key: narrowed(today[key], recorded[key]) for key in recorded if key in today}
    return today


def marks(student):
    automatic = {name: result["auto_score"] for name, result in student["exercises"].items()}
    return {key: student[key] for key in MARKS} | automatic


@pytest.mark.parametrize(("options", "results"), RUNS)
def test_a_straggler_joins_a_graded_class_whose_records_stay_whole(options, results):
    """The others' work is gone, so only `marks.db` and `gradebook.db` can give their results."""
    recorded = read(results)["students"]
    shutil.copytree("class/s001", "late/s006")
    students = grade("late", "craps", *options)["students"]
    assert students.keys() == {*recorded, "s006"}
    assert narrowed(students, recorded) == recorded


@pytest.mark.parametrize(("options", "results"), RUNS)
def test_the_settings_give_the_same_marks_and_late_penalties_afresh(options, results):
    recorded = read(results)
    shutil.rmtree("graded/.craps-course")
    today = grade("class", "craps", *options)
    assert today.keys() >= recorded.keys()
    assert any(student["late_penalty"] for student in recorded["students"].values())
    for name, student in recorded["students"].items():
        assert marks(today["students"][name]) == marks(student), name


def test_the_results_of_another_week_are_set_aside_untouched():
    before = Path("graded/results.json").read_bytes()
    grade("class", "craps", "--lessons", "2")
    assert Path("graded/earlier/craps/results.json").read_bytes() == before


def test_a_manual_score_survives_the_regrade_of_changed_work():
    shutil.copy("class/s001/craps/s001.py", "class/s002/craps/s002.py")
    before = read("graded/results.json")["students"]["s002"]["exercises"]["first_roll_result"]
    after = grade("class", "craps")["students"]["s002"]["exercises"]["first_roll_result"]
    assert (before["auto_score"], after["auto_score"]) == (9, 12)
    assert narrowed(after, BY_HAND) == BY_HAND
    assert after["score"] == 11.5


def test_a_hand_in_is_graded_as_one_students_work_and_may_be_packed_over():
    (download := Path("download")).mkdir()
    shutil.copy("craps-hand-in.zip", download / "s007.zip")
    assert grade("download", "craps")["students"]["s007"]["score"] == 24
    assert main(["pack", "solutions/craps", "-o", "craps-hand-in.zip"]) == 0


def test_an_autograders_configuration_and_the_settings_limits_still_hold():
    assert main(["gradescope", "craps", "-o", "today.zip"]) == 0
    with zipfile.ZipFile("today.zip") as bundle:
        bundle.extractall("box/source")
    limits = tomllib.loads(Path("craps-course.toml").read_text("utf-8"))["limits"]
    assert narrowed(read("box/source/autograder.json")["limits"], limits) == limits

    shutil.copy("autograder.json", "box/source")
    shutil.copytree("class/s002/craps", "box/submission")
    Path("box/source/venv").symlink_to(sys.prefix)
    environment = os.environ | {"AUTOGRADER": str(Path("box").resolve())}
    subprocess.run(["bash", "box/source/run_autograder"], env=environment, check=True)
    tests = read("box/results/results.json")["tests"]
    assert [(test["score"], test["max_score"]) for test in tests] == [(7, 7), (5, 5), (9, 12)]
    assert {test["visibility"] for test in tests} == {"hidden"}


def test_a_saved_game_of_monopoly_resumes_to_its_position():
    saved = Path("monopoly.json").read_bytes()
    recorded, today = json.loads(saved), json.loads(monopoly_save(f"resume({saved!r})"))
    assert len(recorded["moves"]) > 20
    for field in ("seats", "seed", "moves", "position"):
        assert today[field] == recorded[field]


def test_every_listed_survivor_keeps_its_reason(capsys):
    listed = tomllib.loads(Path("solutions/craps_survivors.toml").read_text("utf-8"))["survivor"]
    assert main(["build", "craps", "--mutants"]) == 0
    printed = capsys.readouterr().out
    for survivor in listed:
        assert f"{survivor['function']}: {survivor['line']} -> {survivor['becomes']}" in printed
        assert (survivor.get("equivalent") or survivor["left_free"]) in printed


def test_a_site_is_updated_in_place_and_keeps_its_owners_files():
    listed = [Path("site", name) for name in read("site/craps-course-site.json")["files"]]
    for path in (*listed, Path("site/syllabus.html")):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"old")
    shutil.rmtree("lessons/casino")
    assert main(["site", "site", "--lessons", "lessons"]) == 0
    assert [path for path in listed if path.exists() and path.read_bytes() == b"old"] == []
    assert Path("site/index.html").exists() and not any(Path("site").rglob("01_errors.ipynb"))
    assert Path("site/syllabus.html").read_bytes() == b"old"


@pytest.mark.parametrize("note", [b"", b"my note"])
def test_the_releases_grades_file_is_kept_only_if_someone_typed_in_it(note):
    with Path("graded/grades.csv").open("ab") as file:
        file.write(note)
    Path("marks.csv").write_text("student_id,exercise,score\ns001,roll_die,1.5")
    shutil.copytree("class/s001", "late/s006")
    students = grade("late", "craps", "--marks", "marks.csv")["students"]
    assert students["s001"]["exercises"]["roll_die"]["score"] == 1.5
    assert Path("graded/grades-edited-1.csv").exists() == bool(note)
