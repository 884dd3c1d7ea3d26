import csv
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from craps_course.checking.answers import HIDDEN_REGION
from craps_course.cli import main
from craps_course.harness import LocalRunner
from craps_course.teach.grade.worker import Grader


def in_this_process(task, jobs):
    """An executor that starts no process, for tests of what happens around the grading."""
    unconfined = SimpleNamespace(submission=lambda: LocalRunner, missing=("no network",))
    return map(Grader(task, unconfined).grade, jobs)


class Classroom:
    """A folder of submissions and an output folder, as an instructor has them."""

    def __init__(self, folder, solutions, capsys):
        self.folder, self.solutions, self.capsys = folder, solutions, capsys
        self.submissions, self.out = folder / "class", folder / "out"

    def hand_in(self, student, slip=False, at=None, lessons="0[1-4]"):
        """Right answers. With `slip`, an opening 11 does not win."""
        home = self.submissions / student / "craps"
        home.mkdir(parents=True, exist_ok=True)
        for path in self.solutions.glob(f"craps/{lessons}*.ipynb"):
            notebook = json.loads(path.read_bytes())
            for cell in notebook["cells"]:
                cell["source"] = HIDDEN_REGION.sub("", "".join(cell["source"]))
                if slip and cell["id"] == "answer-first_roll_result":
                    cell["source"] = cell["source"].replace("11", "7")
            (home / path.name).write_text(json.dumps(notebook))
        if at:
            (home / "timestamp.txt").write_text(at)
        return home

    def write_answer(self, student, text):
        """Hand in lesson 7, with this in place of its written question's stub."""
        lesson = json.loads((self.solutions.parent / "lessons/craps/07_odds.ipynb").read_bytes())
        for cell in lesson["cells"]:
            if text and cell["id"] == "why_the_house_wins":
                cell["source"] = text
        home = self.submissions / student / "craps"
        home.mkdir(parents=True, exist_ok=True)
        (home / "07_odds.ipynb").write_text(json.dumps(lesson))

    def settings(self, text):
        (self.folder / "craps-course.toml").write_text(text, encoding="utf-8")

    def arguments(self, *more, lessons="2-3"):
        places = [self.submissions, "--out", self.out, "--solutions", self.solutions]
        chosen = ["--lessons", lessons] if lessons else []
        return [str(each) for each in ("grade", *places, "--unit", "craps", *chosen, *more)]

    def grade(self, *more, status=0, **options):
        """What the command printed."""
        assert main(self.arguments(*more, **options)) == status
        printed = self.capsys.readouterr()
        return printed.err if status else printed.out

    def start(self, *more, environment=None, **options):
        """The real command, in processes of its own."""
        return subprocess.Popen(
            [sys.executable, "-m", "craps_course", *self.arguments(*more, **options)],
            env=os.environ | (environment or {}),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )

    def run(self, *more, **options):
        process = self.start(*more, **options)
        printed, _ = process.communicate(timeout=600)
        assert process.returncode == 0, printed
        return printed

    def nbgrader(self, *arguments, cwd=None, environment=None):
        done = subprocess.run(
            [sys.executable, "-m", "nbgrader", *arguments],
            cwd=cwd or self.out,
            env=os.environ | (environment or {}),
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr

    @property
    def students(self):
        return json.loads((self.out / "results.json").read_bytes())["students"]

    def rows(self, name="grades.csv"):
        with (self.out / name).open(encoding="utf-8-sig", newline="") as file:
            return {row["student_id"]: row for row in csv.DictReader(file)}

    def page(self, student):
        return (self.out / "feedback" / f"{student}.html").read_text(encoding="utf-8")

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.out / "gradebook.db")) as connection, connection:
            return connection.execute(query, values).fetchall()

    def cell(self, table, student, name, change=None):
        """A row of `grade` or `comment`, after any change such as Formgrader makes."""
        where = """WHERE cell_id IN (SELECT id FROM base_cell WHERE name = ?) AND notebook_id IN (
            SELECT n.id FROM submitted_notebook n JOIN submitted_assignment a
            ON a.id = n.assignment_id WHERE student_id = ?)"""
        if change:
            self.sql(f"UPDATE {table} SET {change} {where}", name, student)
        columns = {
            "grade": "auto_score, manual_score, needs_manual_grade",
            "comment": "auto_comment, manual_comment",
        }
        return self.sql(f"SELECT {columns[table]} FROM {table} {where}", name, student)[0]


@pytest.fixture
def room(tmp_path, solutions, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("craps_course.cli.grade.in_processes", lambda count: in_this_process)
    return Classroom(tmp_path, solutions, capsys)


@pytest.fixture(scope="session")
def full(craps):
    """Full marks for the lessons that `room` grades unless told otherwise."""
    return sum(exercise.points for exercise in craps.graded if exercise.lesson in (2, 3))
