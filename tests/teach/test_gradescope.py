import json
import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from dataclasses import replace

import pytest

from craps_course.cli import main
from craps_course.teach.build.leaks import find_leaks, secrets_of
from craps_course.teach.grade.submission import ungraded
from craps_course.teach.gradescope import autograder
from craps_course.teach.gradescope.results import results
from tests.synthetic import make_student
from tests.synthetic.layouts import write_files, zipped

# As on Ubuntu 22.04, python3 is too old, and python3.11 is a release candidate until the PPA's.
CANDIDATE = """#!/bin/sh
exec "{python}" -c "import sys; sys.version_info = (3, 11, 0, 'candidate', 1); $2"
"""
ADD_REPOSITORY = """#!/bin/sh
case "$*" in *ppa:deadsnakes/ppa*) : > "$0.added";; esac
"""
APT_GET = """#!/bin/sh
tools="$(dirname "$0")"
case "$*" in *python3.11-venv*)
    [ ! -e "$tools/add-apt-repository.added" ] || ln -sf "{python}" "$tools/python3.11";;
esac
"""


def build(solutions, output, *more):
    return main(["gradescope", "craps", "-o", str(output), "--solutions", str(solutions), *more])


def test_the_zip_has_its_scripts_at_the_root_and_only_this_units_answers(solutions, tmp_path):
    assert build(solutions, tmp_path / "craps.zip") == 0
    with zipfile.ZipFile(tmp_path / "craps.zip") as archive:
        names = archive.namelist()
        for script in ("setup.sh", "run_autograder"):
            assert archive.getinfo(script).external_attr >> 16 & 0o777 == 0o755
            assert archive.read(script).startswith(b"#!/usr/bin/env bash\n")
    notebooks = {name for name in names if name.endswith(".ipynb")}
    assert notebooks == {f"solutions/craps/{p.name}" for p in solutions.glob("craps/*.ipynb")}
    assert not [name for name in names if "__pycache__" in name]


def test_it_installs_our_own_dependencies_and_no_jupyter(solutions):
    project = tomllib.loads((solutions.parent / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = (solutions.parent / "craps_course/teach/gradescope/requirements.txt").read_text()
    assert set(wanted.splitlines()) < set(project["dependencies"])
    assert "jupyter" not in wanted and "nbgrader" not in wanted


def test_settings_and_options_travel_and_replace_an_earlier_zip(solutions, tmp_path, capsys):
    output, settings = tmp_path / "craps.zip", tmp_path / "course.toml"
    settings.write_text("[limits]\ncall_seconds = 5\n")
    build(solutions, output)
    options = "--lessons", "3", "--visibility", "after_due_date", "--settings", str(settings)
    assert build(solutions, output, *options) == 0
    given = json.loads(zipfile.Path(output, "autograder.json").read_bytes())
    assert (given["lessons"], given["visibility"]) == ([3], "after_due_date")
    assert given["limits"]["call_seconds"] == 5
    assert "points to 100." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "cause"), [("class.zip", "not an autograder of ours"), ("marks.csv", "ends in .zip")]
)
def test_another_file_is_never_overwritten(solutions, tmp_path, capsys, name, cause):
    content = zipped({"s001.py": b"pass"})
    (tmp_path / name).write_bytes(content)
    assert build(solutions, tmp_path / name) == 2
    assert cause in capsys.readouterr().err
    assert (tmp_path / name).read_bytes() == content


def test_what_we_could_not_grade_is_flagged_and_stays_text(craps):
    record = replace(ungraded("s001", craps.graded[:1], ""), notes=("<b>x</b>.ipynb is empty.",))
    written = results(record, "hidden")
    (test,) = written["tests"]
    assert test["name"].endswith("(needs review)")
    assert (test["status"], test["score"], test["visibility"]) == ("failed", 0, "hidden")
    assert written["output"].startswith("<b>x</b>.ipynb is empty.\nAsk your instructor")
    assert written["output_format"] == written["test_output_format"] == "text"


@pytest.mark.slow
def test_results_are_written_when_our_time_is_up(solutions, tmp_path, monkeypatch):
    build(solutions, tmp_path / "craps.zip", "--lessons", "2")
    configuration = zipfile.Path(tmp_path / "craps.zip", "autograder.json").read_bytes()
    endless = b"def roll_die():\n    while True:\n        sum(range(10**9))\n"
    write_files(tmp_path, {"source/autograder.json": configuration, "submission/a.py": endless})
    shutil.copytree(solutions / "craps", tmp_path / "source/solutions/craps")
    assert autograder.MOST_SECONDS < 600
    monkeypatch.setattr(autograder, "MOST_SECONDS", 0)
    monkeypatch.setattr(sys, "argv", ["autograder", str(tmp_path)])
    autograder.main()
    written = json.loads((tmp_path / "results/results.json").read_bytes())
    assert written["extra_data"]["needs_review"] == ["roll_die", "calculate_sum_dice"]
    assert "took longer" in written["output"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs Linux")
def test_the_unpacked_zip_sets_itself_up_and_grades(solutions, tmp_path):
    root, tools = tmp_path / "autograder", tmp_path / "tools"
    build(solutions, tmp_path / "craps.zip")
    shutil.unpack_archive(tmp_path / "craps.zip", root / "source")
    shutil.copy(root / "source/run_autograder", root)
    scripts = {"apt-get": APT_GET, "add-apt-repository": ADD_REPOSITORY, "python3.11": CANDIDATE}
    scripts["python3"], python = "#!/bin/sh\nexit 1\n", os.path.realpath(sys.executable)
    write_files(
        tools, {name: text.format(python=python).encode() for name, text in scripts.items()}
    )
    for program in (root / "run_autograder", *tools.iterdir()):
        program.chmod(0o755)
    for name in ("bash", "chmod", "dirname", "ln"):
        (tools / name).symlink_to(shutil.which(name))
    environment = os.environ | {"AUTOGRADER": str(root), "PATH": str(tools), "PYTHONPATH": ""}

    def run(*command):
        return subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)

    def grade(files):
        shutil.rmtree(root / "submission", ignore_errors=True)
        (root / "submission").mkdir()
        write_files(root / "submission", files)
        done = run(root / "run_autograder")
        assert done.returncode == 0, done.stderr
        return json.loads((root / "results/results.json").read_bytes())

    def scores(written):
        return {test["name"].split()[2]: test["score"] for test in written["tests"]}

    set_up = run("bash", "source/setup.sh")
    assert "The answers score 100 of 100." in set_up.stdout, set_up.stderr
    assert not list(root.glob("source/venv/lib/*/site-packages/nbgrader"))

    student = make_student(7, skill=0.5)
    written = grade(student.files)
    assert 0 < student.score < 100
    assert scores(written) == student.scores
    assert sum(test["max_score"] for test in written["tests"]) == 100
    for test in written["tests"]:
        assert test["status"] == ("passed" if test["score"] == test["max_score"] else "failed")
    shown = "\n".join(test["output"] for test in written["tests"]).encode()
    hidden = [each for each in secrets_of(solutions, "craps") if "hidden tests" in each.title]
    assert hidden and find_leaks(hidden, {"results.txt": shown}) == []

    assert scores(grade({"work.zip": zipped(student.files)})) == student.scores
    assert "only essay.pdf" in grade({"essay.pdf": b"%PDF"})["output"]

    (root / "results/results.json").unlink()
    shutil.rmtree(root / "source/solutions/craps")
    failed = run(root / "run_autograder")
    assert failed.returncode and "holds no solution notebooks" in failed.stderr
    assert not (root / "results/results.json").exists()
