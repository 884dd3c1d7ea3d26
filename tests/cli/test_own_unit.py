"""An instructor's own unit, from `new` to its marks."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
import pytest

from craps_course.catalog import load_unit, unit_names
from craps_course.cli import main
from craps_course.cli.course_folder import fill
from craps_course.errors import CourseError
from craps_course.settings import load_settings
from craps_course.teach.deadlines import load_deadline
from craps_course.teach.intake import find_submissions
from craps_course.teach.site.contents import lesson_files, package_files, refuse_leaks

LESSON = "01_high_roller.ipynb"
RIGHT = "def score_roll(face):\n    return 10 if face == 6 else face\n"
WRONG = "def score_roll(face):\n    return face\n"


def run(line, status=0):
    assert main(line.split()) == status


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        run("new pig")
        run("build")
    return folder


@pytest.fixture
def course(built, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(built, tmp_path / "course"))
    return Path.cwd()


def hand_in(folder, answer=None):
    """The blank lessons with an answer typed in, and a `unit.py` that must never be run."""
    shutil.copytree("lessons/pig", folder)
    notebook = nbformat.read(folder / LESSON, 4)
    for cell in notebook.cells:
        if answer and cell.id == "answer-score_roll":
            cell.source = answer
    nbformat.write(notebook, folder / LESSON)
    planted = f"open({str(Path('planted').resolve())!r}, 'w').close()\n"
    (folder / "unit.py").write_text(planted + RIGHT)


def edit_unit(old, new):
    """Returns the number of the line that was changed."""
    path = Path("solutions/pig/unit.py")
    text = path.read_text()
    path.write_text(text.replace(old, new, 1))
    return text[: text.index(old)].count("\n") + 1


def test_new_overwrites_nothing(course, capsys):
    Path("craps-course.toml").write_text("[limits]\nsteps = 5000\n")
    edit_unit("High roller", "Mine")
    before = {path: path.read_bytes() for path in course.rglob("*") if path.is_file()}
    run("new pig", status=2)
    assert "already there" in capsys.readouterr().err
    run("new dice_2")
    assert {path: path.read_bytes() for path in before} == before
    assert unit_names(Path("solutions"))[-2:] == ["dice_2", "pig"]


@pytest.mark.parametrize("name", ["craps", "Pig", "my-game", "../up", "2up", "backups"])
def test_new_refuses_a_name_that_cannot_work(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    run(f"new {name}", status=2)
    assert name in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_the_suggested_settings_work_once_uncommented(course):
    path = Path("craps-course.toml")
    path.write_text("\n".join(line[2:] for line in path.read_text().splitlines()[4:]))
    assert load_deadline(load_settings(), "pig", (), Path("solutions")).due.year == 2030


def test_a_student_gets_this_unit_alone_and_no_answer(course, tmp_path):
    fill(tmp_path / "mine", "lessons")
    copied = [path.relative_to(tmp_path / "mine") for path in tmp_path.glob("mine/*/*")]
    assert sorted(path.as_posix() for path in copied) == [f"pig/{LESSON}", "pig/unit.py"]
    assert "return 10" not in (tmp_path / "mine/pig" / LESSON).read_text("utf-8")


def test_the_site_takes_the_unit_and_refuses_its_answers(course):
    refuse_leaks(lesson_files(Path("lessons")), package_files(), Path("solutions"))
    Path("lessons/pig/notes.txt").write_text("if face == 6:\n    return 10\nreturn face")
    with pytest.raises(CourseError, match="txt gives away"):
        refuse_leaks(lesson_files(Path("lessons")), package_files(), Path("solutions"))


def test_a_student_checks_packs_and_exports_away_from_the_course(course, tmp_path, monkeypatch):
    fill(tmp_path / "mine", "lessons")
    solved = Path("solutions/pig", LESSON).read_bytes()
    monkeypatch.chdir(tmp_path / "mine")
    run("check .", status=1)
    Path("pig", LESSON).write_bytes(solved)
    run("check .")
    run("pack")
    with zipfile.ZipFile("pig-hand-in.zip") as packed:
        assert sorted(packed.namelist()) == [f"pig/{LESSON}", "pig/hand-in.json"]
    run("export pig --from pig -o game.py")
    game = subprocess.run([sys.executable, "-I", "game.py"], input=b"no\n", capture_output=True)
    assert b"your total is" in game.stdout


def test_grade_marks_by_the_instructors_unit_and_never_runs_a_planted_one(course):
    for student, answer in {"right": RIGHT, "wrong": WRONG, "blank": None}.items():
        hand_in(Path("class", student), answer)
    run("grade class --unit pig --out graded --jobs 1")
    students = json.loads(Path("graded/results.json").read_text("utf-8"))["students"]
    marks = {name: student["exercises"]["score_roll"] for name, student in students.items()}
    assert {name: (mark["score"], mark["status"]) for name, mark in marks.items()} == {
        "right": (10, "passed"),
        "wrong": (0, "failed"),
        "blank": (0, "not_started"),
    }
    assert "single it out" in Path("graded/feedback/wrong.html").read_text("utf-8")
    assert "Making a choice" in Path("graded/report.html").read_text("utf-8")
    assert not Path("planted").exists()


def test_one_students_lessons_are_not_taken_for_a_class(course):
    hand_in(Path("s001/pig"))
    unit = load_unit("pig", Path("solutions/pig"))
    (only,) = find_submissions(Path("s001"), unit=unit).submissions
    assert only.student_id == "s001"


def test_demo_shows_a_students_game_with_the_instructors_unit(course, monkeypatch):
    hand_in(Path("class/s001"), RIGHT)
    served = []
    monkeypatch.setattr("craps_course.cli.demo.serve", lambda page, _: served.append(page) or 0)
    run("demo --from class/s001")
    assert served[0].work().has("score_roll") and served[0].load_unit().title == "Pig"
    assert not Path("planted").exists()


@pytest.mark.slow
def test_gradescope_and_stock_nbgrader_never_run_a_planted_unit(course, tmp_path):
    run("gradescope pig -o pig.zip")
    shutil.unpack_archive("pig.zip", tmp_path / "source")
    hand_in(tmp_path / "submission", RIGHT)
    hand_in(Path("submitted/s001/pig"), RIGHT)
    for command in (
        f"craps_course.teach.gradescope.autograder {tmp_path}",
        "nbgrader generate_assignment pig --force",
        "nbgrader autograde pig",
        "nbgrader export",
    ):
        subprocess.run([sys.executable, "-m", *command.split()], check=True, capture_output=True)
    results = json.loads((tmp_path / "results/results.json").read_text("utf-8"))
    assert sum(test.get("score", 0) for test in results["tests"]) == 10
    assert Path("grades.csv").read_text().strip().endswith(",10.0,10.0")
    assert not Path("planted").exists()


@pytest.mark.slow
def test_the_starter_catches_its_mutants(course):
    run("build --mutants")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("def scores_a_six(score):", "def scores_a_six(score)", "SyntaxError: expected ':'"),
        ("@score_roll.mistake", "@score.mistake", "NameError: name 'score' is not defined"),
        ("@main.check", "@main.check(part='x')", "main has no part 'x'"),
        ("UNIT = Unit(", "raise SystemExit\nUNIT = Unit(", "SystemExit"),
    ],
)
def test_a_fault_is_reported_with_its_file_line_and_cause(course, capsys, old, new, cause):
    line = edit_unit(old, new)
    run("build", status=1)
    run("gradescope pig -o pig.zip", status=2)
    for shown in capsys.readouterr():
        assert f"unit.py, line {line}: {cause}" in shown and "Traceback" not in shown


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("lesson=1", "lesson=2", r"line \d+: score_roll is in lesson 2"),
        ("points=10", "points=-1", "must be 0 or more"),
        ('("face",)', '("face")', "Add a comma"),
        ("[score_roll, main]", "[score_roll, score_roll]", "2 exercises have the id score_roll"),
        ("[score_roll, main]", '["score_roll"]', "exercises must be a list"),
        (f'"{LESSON}"', '"../x.ipynb"', "a notebook's name"),
        ('"pig"', '"hog"', 'declares the unit "hog"'),
        ("UNIT =", "unit =", "must end with a line such as UNIT"),
    ],
)
def test_a_unit_that_makes_no_sense_is_refused(course, old, new, cause):
    edit_unit(old, new)
    with pytest.raises(CourseError, match=cause):
        load_unit("pig", Path("solutions/pig"))


def test_a_check_that_breaks_names_its_own_line(course, capsys):
    line = edit_unit("score(4).expect_return(4)", "score(4).expect_retrun(4)")
    run("build", status=1)
    assert f"solutions/pig/unit.py, line {line}: AttributeError" in capsys.readouterr().out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_unit_py_loads_however_it_was_saved(course, encoding):
    path = Path("solutions/pig/unit.py")
    path.write_text(path.read_text().replace('"Pig"', '"Le dé"'), encoding, newline="\r\n")
    assert load_unit("pig", path.parent).title == "Le dé"


def test_a_lesson_added_to_one_of_ours_needs_a_number_of_its_own(tmp_path):
    source = "from craps_course.authoring import Lesson\nmine = Lesson({}, 'mine.ipynb', 'Mine')"
    (tmp_path / "extra_exercises.py").write_text(source.format(10))
    assert load_unit("craps", tmp_path).lessons[-1].title == "Mine"
    (tmp_path / "extra_exercises.py").write_text(source.format(3))
    with pytest.raises(CourseError, match="2 lessons have the number 3"):
        load_unit("craps", tmp_path)
