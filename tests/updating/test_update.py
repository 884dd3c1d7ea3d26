"""From `publish` to a student's folder, by way of a folder, a zip or a web server."""

import json
import os
import shutil
import subprocess
import sys
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from craps_course.catalog import BUILT_IN, load_unit
from craps_course.cli import main, sources, start
from craps_course.edition import Edition
from craps_course.errors import CourseError
from craps_course.teach.publish import edition_files
from craps_course.updating import plan, record

PIG = Path(__file__).parents[2] / "examples/pig"
ONE, TWO = "pig/01_one_roll.ipynb", "pig/02_the_computer.ipynb"
ANSWER = "    return 0 if roll == 1 else turn_total + roll"
SETTINGS = """title = "Games 101"
[units.pig]
time_zone = "UTC"
due = 2030-01-01
extensions = { s042 = 2030-01-08 }
points = { add_roll = 8 }
"""


def run(line, status=0):
    assert main(line.split()) == status


def rewrite(path, old, new):
    text, (old, new) = Path(path).read_text("utf-8"), (json.dumps(s)[1:-1] for s in (old, new))
    assert old in text
    Path(path).write_text(text.replace(old, new, 1), "utf-8")


def everything(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def weeks(tmp_path_factory):
    """Week 2 corrects a lesson of week 1, and releases its answers."""
    folder = shutil.copytree(PIG, tmp_path_factory.mktemp("term") / "course")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        Path("craps-course.toml").write_text(SETTINGS)
        run("publish week1 --unit pig --lessons 1")
        shutil.copytree("week1", "week2")
        rewrite(f"solutions/{ONE}", "# 1. ", "# 1. Corrected: ")
        run("publish week2 --unit pig --lessons 2 --answers 1")
    return folder


@pytest.fixture
def student(weeks, tmp_path, monkeypatch):
    """Has done week 1. Their edition has since become week 2."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(start, "run_lab", lambda *arguments, **options: None)
    shutil.copytree(weeks / "week1", "edition")
    run("start --lessons edition")
    rewrite(f"my-course/{ONE}", "    raise NotImplementedError()", ANSWER)
    shutil.copytree(weeks / "week2", "edition", dirs_exist_ok=True)


@pytest.fixture
def server(tmp_path):
    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            if self.path.startswith("/moved"):
                self.send_response(302)
                self.send_header("Location", f"ftp://127.0.0.1:{self.server.server_port}/e.zip")
                self.end_headers()
            elif self.path.startswith("/slow"):
                done.wait(10)
            else:
                super().do_GET()

    done = threading.Event()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as serving:
        threading.Thread(target=serving.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{serving.server_port}"
        done.set()
        serving.shutdown()


def test_an_edition_holds_its_weeks_and_of_the_settings_only_title_and_points(weeks):
    files = everything(weeks / "week1")
    assert sorted(files) == ["edition-index.json", ONE, "pig/edition.json", "pig/unit.py"]
    assert json.loads(files["pig/edition.json"])["points"] == {"add_roll": 8}
    assert b"(not out yet)" in files[ONE]
    assert not [name for name, data in everything(weeks / "week2").items() if b"s042" in data]
    assert list(json.loads((weeks / "week2/pig/answers.json").read_bytes())["answers"]) == [
        "add_roll"
    ]


def test_an_untouched_folder_with_answers_scores_nothing(weeks, tmp_path, monkeypatch):
    monkeypatch.chdir(weeks)
    shutil.copytree("week2", tmp_path / "class/ann")
    run(f"grade {tmp_path}/class --unit pig --jobs 1 --out {tmp_path}/graded")
    (ann,) = json.loads((tmp_path / "graded/results.json").read_bytes())["students"].values()
    assert ann["score"] == 0


@pytest.mark.parametrize("name", BUILT_IN)
def test_our_answers_can_all_be_released_without_a_hidden_test(solutions, name):
    unit = load_unit(name)
    every = tuple(lesson.number for lesson in unit.lessons)
    files = edition_files({}, unit, Edition(lessons=every, answers=every), solutions)
    assert b"HIDDEN TESTS" not in files[f"{name}/answers.json"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{0}/new --lessons 1 --answers 2", "--answers names lesson 2"),
        ("{0}/new --lessons 9", "no lesson 9"),
        ("{0}/new --lessons one", "not a list of lessons"),
        (". --lessons 1", "keep it apart"),
        ("{0}/my-course --lessons 1", "was never published"),
    ],
)
def test_publish_refuses_and_writes_nothing(weeks, student, tmp_path, capsys, line, cause):
    before = everything(tmp_path)
    os.chdir(weeks)
    run(f"publish {line.format(tmp_path)} --unit pig", status=2)
    assert cause in capsys.readouterr().err
    assert everything(tmp_path) == before


def test_a_student_who_has_done_the_week_is_told_so(student, capsys):
    run("check my-course")
    run("pack my-course")
    assert "You are done with lesson 1." in capsys.readouterr().out
    run("update")
    run("check my-course", status=1)
    run("check my-course --lessons 1")
    run("pack my-course --lessons 1")


def test_start_announces_and_update_brings_the_week(student, capsys):
    run("start")
    assert "There is an update" in capsys.readouterr().out
    assert sorted(path.name for path in Path("my-course").iterdir()) == [record.RECORD_FILE, "pig"]
    mine = Path("my-course", ONE).read_bytes()
    run("update")
    assert f"New: {TWO}.\n{ONE}: 2 cells corrected." in capsys.readouterr().out
    after = everything("my-course")
    assert all(text.encode() in after[ONE] for text in (ANSWER, "Corrected: "))
    assert after["pig/backups/01_one_roll.1.ipynb"] == mine
    run("update")
    run("start")
    assert everything("my-course") == after
    assert "There is an update" not in capsys.readouterr().out


def test_start_works_with_the_edition_out_of_reach(student, capsys):
    shutil.rmtree("edition")
    run("start --fresh pig/1")
    assert "Could not look for new lessons" in capsys.readouterr().out
    assert ANSWER not in Path("my-course", ONE).read_text("utf-8")


def test_an_edition_that_was_handed_out_never_gains_our_lessons(student):
    run("start edition")
    assert not Path("edition/craps").exists()


def test_an_update_may_be_killed_at_any_point(student, monkeypatch):
    shutil.copytree("my-course", "whole")
    run("update whole")
    for allowed in range(6):
        folder, writes = shutil.copytree("my-course", f"killed{allowed}"), iter(range(allowed))

        def dying(path, target, writes=writes):
            if next(writes, None) is None:
                raise KeyboardInterrupt
            os.replace(path, target)  # noqa: PTH105

        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", dying)
            run(f"update {folder}", status=130)
        assert ANSWER in Path(folder, ONE).read_text("utf-8")
        run(f"update {folder}")
        assert everything(folder) == everything("whole")


def test_an_open_tab_saved_over_the_update_is_corrected_again(student, capsys):
    lesson = Path("my-course", ONE).resolve()
    open_tab = lesson.read_bytes()
    kernel = [sys.executable, "-c", "input()", "ipykernel_launcher"]
    place = {"cwd": lesson.parent, "env": {**os.environ, "JPY_SESSION_NAME": str(lesson)}}
    with subprocess.Popen(kernel, stdin=subprocess.PIPE, **place) as running:
        run("update")
        running.communicate(b"\n")
    assert f"Warning: {ONE} is open." in capsys.readouterr().out
    updated = lesson.read_bytes()
    lesson.write_bytes(open_tab)
    run("update")
    assert lesson.read_bytes() == updated


def test_a_folder_with_no_record_asks_for_the_edition(student, capsys):
    Path("my-course", record.RECORD_FILE).unlink()
    run("update", status=2)
    assert "Add --lessons EDITION" in capsys.readouterr().err
    run("update --lessons edition")
    assert "2 cells of yours kept" in capsys.readouterr().out
    run("check my-course --lessons 1")


def test_a_renamed_lesson_takes_its_answers_along(student):
    Path("edition", ONE).rename("edition/pig/01_rolling.ipynb")
    run("update")
    assert ANSWER in Path("my-course/pig/01_rolling.ipynb").read_text("utf-8")
    assert not Path("my-course", ONE).exists()


def test_a_damaged_lesson_and_an_edited_file_are_left_alone(student, capsys):
    Path("my-course", ONE).write_text('{"cells": [')
    for folder in ("my-course", "edition"):
        with Path(folder, "pig/unit.py").open("a") as file:
            file.write(f"# {folder}\n")
    run("update", status=1)
    assert "is cut off" in capsys.readouterr().out
    after = everything("my-course")
    assert (after[ONE], after["pig/unit.py"][-10:]) == (b'{"cells": [', b"my-course\n")
    assert TWO in after


def test_an_update_keeps_the_order_of_two_copies(student):
    os.utime(Path("my-course", ONE), (1e9, 1e9))
    run("update")
    assert Path("my-course", ONE).stat().st_mtime == pytest.approx(1e9, abs=1)


def test_a_folder_a_zip_and_their_addresses_are_one_edition(student, server):
    shutil.make_archive("flat", "zip", "edition")
    shutil.copy(shutil.make_archive("wrapped", "zip", ".", "edition"), "download")
    wanted = sources.read_source("edition")
    places = ["flat.zip", "wrapped.zip", *(f"{server}/{n}" for n in ("edition", "download"))]
    assert [sources.read_source(place) for place in places] == [wanted] * 4
    run(f"start other --lessons {server}/flat.zip")
    assert not [
        change
        for change in plan.plan(Path("other"), record.read_record(Path("other")), wanted)
        if change.kind != "same"
    ]


@pytest.mark.parametrize("name", ["../out.py", "/out.py", "pig/../../out.py", "C:\\out.py"])
def test_a_zip_that_leads_outside_is_refused(student, capsys, name):
    with zipfile.ZipFile(shutil.make_archive("bad", "zip", "edition"), "a") as archive:
        archive.writestr(name, "")
    run("update --lessons bad.zip", status=2)
    assert "leads outside" in capsys.readouterr().err


def test_an_address_must_be_secure_small_and_prompt(student, server, monkeypatch):
    shutil.make_archive("flat", "zip", "edition")
    with pytest.raises(CourseError, match="must start with https"):
        sources.read_source(f"{server}/moved.zip")
    with pytest.raises(CourseError, match=r"did not arrive|timed out"):
        sources.read_source(f"{server}/slow.zip", seconds=0.1)
    monkeypatch.setattr(sources, "MAX_MB", 0)
    with pytest.raises(CourseError, match="over an edition's limit"):
        sources.read_source(f"{server}/flat.zip")
    monkeypatch.setattr(sources, "_LOOPBACK", ())
    with pytest.raises(CourseError, match="must start with https"):
        sources.read_source(f"{server}/flat.zip")
