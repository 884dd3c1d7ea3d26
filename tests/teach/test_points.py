"""A course's own title and points, from the settings to every place that shows a mark."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from craps_course.catalog import load_unit
from craps_course.checking.adjustments import with_points
from craps_course.cli import main
from craps_course.errors import CourseError
from craps_course.settings import load_settings
from craps_course.teach.bank import mark_source, right_programs, wrong_programs
from craps_course.teach.unit_settings import edition_of

BANK = Path(__file__).parents[1] / "answers/craps"
LESSON = "01_high_roller.ipynb"


def edition(tmp_path, solutions, text, unit="craps"):
    (tmp_path / "course.toml").write_text(text)
    return edition_of(load_settings(tmp_path / "course.toml"), unit, solutions)


def test_parts_keep_their_proportions_and_the_stock_unit_is_untouched(craps):
    exercise = with_points(craps, {"first_roll_result": 6}).exercise("first_roll_result")
    assert [part.points for part in exercise.parts.values()] == [1.5, 1.5, 2, 1]
    assert load_unit("craps").exercise("first_roll_result").points == 12


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[units.craps.points]\nmian = 3", 'Did you mean "main"'),
        ("[units.crap.points]\nmain = 3", "Did you mean craps"),
        ("[units.craps.point]\nmain = 3", "Did you mean points"),
        ("[units.craps.points]\nmain = -1", "main must be a number from 0"),
        ("[units.craps.points]\nmain = nan", "main must be a number from 0"),
        ("[units.craps.points]\nmain = true", "main must be a number from 0"),
        ("[units.craps.points]\nplay_one_game = 3", "is practice"),
        ("[units.craps]\npoints = 3", "must be a table"),
        ("title = 101", "title must be text"),
    ],
)
def test_points_that_cannot_be_given_are_refused(tmp_path, solutions, text, cause):
    with pytest.raises(CourseError, match=cause):
        edition(tmp_path, solutions, text)


def test_dropping_a_faulty_exercise_never_lowers_another(craps, answers):
    faulty = {wrong.exercise: wrong.source for wrong in wrong_programs(BANK)}
    for exercise in craps.graded:
        before = mark_source(craps, answers, faulty[exercise.id])
        after = mark_source(with_points(craps, {exercise.id: 0}), answers, faulty[exercise.id])
        others = [other.id for other in craps.graded if other is not exercise]
        assert [after[name].score for name in others] == [before[name].score for name in others]


ADDED = """
from craps_course.authoring import add_to

add_to("roll_die", hints="Ask at the help desk.")
valid = add_to("is_valid_wager_amount")

@valid.check
def refuses_nothing(is_valid):
    "A wager of 0 is refused."
    is_valid(0, 50).expect_return(False)

@valid.mistake
def takes_nothing(is_valid):
    "Is a wager of nothing a wager?"
    return is_valid(0, 50).returned(True)
"""


def test_a_check_a_mistake_and_a_hint_are_added_without_copying(tmp_path, answers, craps):
    (tmp_path / "extra_exercises.py").write_text(ADDED)
    load_unit("craps", tmp_path)
    unit, source = load_unit("craps", tmp_path), right_programs(BANK)["as_taught"]
    assert unit.exercise("roll_die").hints == (
        *craps.exercise("roll_die").hints,
        "Ask at the help desk.",
    )
    assert mark_source(unit, answers, source)["is_valid_wager_amount"].mistake == "takes_nothing"
    assert mark_source(craps, answers, source)["is_valid_wager_amount"].status == "passed"
    (tmp_path / "extra_exercises.py").write_text(ADDED.replace('"roll_die"', '"rol_die"'))
    with pytest.raises(CourseError, match='Did you mean "roll_die"'):
        load_unit("craps", tmp_path)


@pytest.mark.slow
def test_the_lesson_and_every_grader_give_the_settings_points(tmp_path, monkeypatch):
    def run(line, status=0):
        done = subprocess.run([sys.executable, "-m", *line.split()], capture_output=True, text=True)
        assert done.returncode == status, done.stderr
        return done.stderr

    monkeypatch.chdir(tmp_path)
    settings = Path("craps-course.toml")
    settings.write_text('title = "CS <101>"\n[units.pig.points]\nscore_roll = 2.5\n')
    assert main(["new", "pig"]) == main(["build"]) == 0
    built = {path.name: path.read_bytes() for path in Path("lessons/pig").iterdir()}
    assert b"`score_roll` is worth 2.5 points" in built[LESSON]
    assert load_unit("pig", Path("lessons/pig")).graded[0].points == 2.5
    run("nbgrader generate_assignment pig --force")
    assert {path.name: path.read_bytes() for path in Path("lessons/pig").iterdir()} == built

    folder = shutil.copytree("lessons/pig", Path("submitted/s001/pig"))
    notebook = nbformat.read(folder / LESSON, 4)
    answer = next(cell for cell in notebook.cells if cell.id == "answer-score_roll")
    answer.source = "def score_roll(face):\n    return 10 if face == 6 else face"
    nbformat.write(notebook, folder / LESSON)
    (folder / "edition.json").write_bytes(built["edition.json"].replace(b"2.5", b"99"))
    run("nbgrader autograde pig")
    run("nbgrader export")
    assert Path("grades.csv").read_text().strip().endswith(",2.5,2.5")

    assert main(["gradescope", "pig", "-o", "pig.zip"]) == 0
    shutil.unpack_archive("pig.zip", "scope/source")
    shutil.copytree(folder, "scope/submission")
    run("craps_course.teach.gradescope.autograder scope")
    (test,) = json.loads(Path("scope/results/results.json").read_text())["tests"]
    assert (test["score"], test["max_score"]) == (2.5, 2.5)

    settings.write_text(settings.read_text().replace("2.5", "4"))
    assert "generate_assignment pig --force" in run("nbgrader autograde pig --force", status=1)
