"""`craps-course quiz`, from a class's submissions to its scores in `grades.csv`."""

import csv
import io
import json
import shutil
from contextlib import chdir, redirect_stdout
from pathlib import Path
from types import SimpleNamespace

import pytest

from craps_course.cli import main
from tests.questions import plain
from tests.synthetic import RUNAWAYS, make_student, write_class

pytestmark = pytest.mark.slow
PIG = Path(__file__).parents[3] / "examples/pig"
NAME = "<script>alert(1)</script> Zoë"
MARKUP = """
def first_roll_result(total):
    if total == 7:
        return "</span><img src=x>"
    elif total < 4:
        return "<b>loss"
    return "{{ 7 * 7 }}"
"""
ROSTER = f"id,name,team\ns001,{NAME},red\ns002,Bo,red\nabsent,Cy,\n"


def run(*arguments, status=0):
    with redirect_stdout(io.StringIO()) as said:
        assert main(list(map(str, arguments))) == status
    return said.getvalue()


def written(out):
    pages = ((out / name).read_text("utf-8") for name in ("papers.html", "key.html"))
    return json.loads((out / "quiz.json").read_bytes()), *pages


@pytest.fixture(scope="module")
def room(tmp_path_factory, solutions):
    """A team of two, three runaways, a damaged notebook, a blank one and some markup."""
    folder = tmp_path_factory.mktemp("quiz")
    students = [make_student(at, damage=kind, skill=1) for at, kind in enumerate(RUNAWAYS, 3)]
    write_class([make_student(1, skill=1), *students], folder / "class")
    (folder / "class/damaged.ipynb").write_text("{")
    (folder / "class/markup.py").write_text(MARKUP)
    shutil.copy(solutions.parent / "lessons/craps/02_dice.ipynb", folder / "class/blank.ipynb")
    (folder / "roster.csv").write_text(ROSTER, "utf-8")
    common = [folder / "class", "--unit", "craps", "--solutions", solutions]
    common += ["--roster", folder / "roster.csv"]
    said = run("quiz", *common, "--out", folder / "quiz")
    data, papers, key = written(folder / "quiz")
    return SimpleNamespace(**locals())


def test_each_student_has_a_paper_whatever_the_others_handed_in(room):
    counts = {who: len(paper["questions"]) for who, paper in room.data["students"].items()}
    assert counts.pop("markup") > 0
    assert counts == {"blank": 0, "damaged": 0} | {f"s00{number}": 5 for number in range(1, 6)}
    short, absent = room.said.partition("Fewer than 5 questions")[2].split("Handed in nothing")
    assert "blank has 0" in short and "damaged.ipynb" in short and "s00" not in short
    assert "Cy" in absent
    assert room.papers.count('<section class="paper">') == room.key.count("<section>") == 8


def test_the_keys_are_right_and_a_team_gets_different_papers(room):
    assert (room.data["format"], room.data["unit"]) == (1, "craps")
    students = room.data["students"]
    assert students["s001"]["questions"] != students["s002"]["questions"]
    for question in (question for paper in students.values() for question in paper["questions"]):
        assert plain.answer(question) == question["answer"]


def test_names_and_code_stay_text_and_the_papers_hide_the_seed(room):
    for page in room.papers, room.key:
        assert "&lt;script&gt;alert(1)&lt;/script&gt; Zoë" in page
        assert "&lt;img src=x&gt;" in page and "{{ 7 * 7 }}" in page
        assert "<script" not in page and "<img" not in page
    seed = str(room.data["seed"])
    assert len(seed) == 15 and seed in room.key and seed in room.said and seed not in room.papers


def test_the_recorded_seed_makes_the_same_papers_and_another_keeps_the_old_key(room):
    out = shutil.copytree(room.folder / "quiz", room.folder / "again")
    run("quiz", *room.common, "--out", out, "--seed", room.data["seed"])
    assert written(out) == (room.data, room.papers, room.key)
    assert not (out / "key-earlier-1.html").exists()
    said = run("quiz", *room.common, "--out", out, "--lessons", "3", "--questions", "2")
    assert "kept as key-earlier-1.html" in said
    assert (out / "key-earlier-1.html").read_text("utf-8") == room.key
    questions = written(out)[0]["students"]["s001"]["questions"]
    assert [question["exercise"] for question in questions] == ["first_roll_result"] * 2


@pytest.mark.parametrize(
    ("option", "message"),
    [("--questions=0", "must be 1 to 20"), ("--lessons=40", "40"), ("--unit=chess", "chess")],
)
def test_a_wrong_call_writes_nothing(room, capsys, option, message):
    run("quiz", *room.common, "--out", room.folder / "none", option, status=2)
    assert message in capsys.readouterr().err
    assert not (room.folder / "none").exists()


def test_an_instructors_own_unit_goes_from_papers_to_grades(tmp_path):
    shutil.copytree(PIG / "solutions", tmp_path / "solutions")
    shutil.copytree(PIG / "solutions/pig", tmp_path / "class/s001")
    (tmp_path / "craps-course.toml").write_text("[units.pig.points]\nquiz = 5")
    (tmp_path / "marks.csv").write_text("student_id,exercise,score\ns001,quiz,4")
    with chdir(tmp_path):
        run("quiz", "class", "--unit", "pig", "--out", "out", "--seed", 1)
        run("grade", "class", "--unit", "pig", "--out", "out", "--marks", "marks.csv")
    questions = written(tmp_path / "out")[0]["students"]["s001"]["questions"]
    assert len(questions) == 5
    assert [plain.answer(q) for q in questions] == [q["answer"] for q in questions]
    (row,) = csv.DictReader((tmp_path / "out/grades.csv").read_text("utf-8-sig").splitlines())
    assert (row["quiz"], float(row["max_total"]) - float(row["total"])) == ("4", 1)
