"""Our output folder under nbgrader's own code."""

import os
import shutil
import sqlite3
import sysconfig
from contextlib import closing

import pytest

pytestmark = pytest.mark.slow

LATE = """[units.craps]
due = 2026-10-01T12:00:00Z
late_percent_per_day = 7
extensions = { s003 = 2026-10-02T18:00:00Z }
"""


def schema(path):
    with closing(sqlite3.connect(path)) as connection:
        tables = connection.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'")
        made = {name: sorted(sql.replace(",", " ").split()) for name, sql in tables}
        return made, connection.execute("SELECT * FROM alembic_version").fetchall()


def test_our_tables_are_nbgraders(room, monkeypatch):
    from nbgrader.api import Gradebook

    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    Gradebook(f"sqlite:///{room.folder}/stock.db").close()
    room.hand_in("s001")
    room.grade()
    assert schema(room.out / "gradebook.db") == schema(room.folder / "stock.db")


def test_stock_export_and_feedback_agree_with_ours(room):
    from nbgrader.api import Gradebook

    room.settings(LATE)
    room.hand_in("s001", at="2026-10-01 11:00:00 UTC")
    room.hand_in("s002", at="2026-10-03 11:00:00 UTC", slip=True)
    room.hand_in("s003", at="2026-10-03 11:00:00 UTC")
    (room.hand_in("s004", at="2026-10-01 11:00:00 UTC") / "02_dice.ipynb").write_text("")
    (room.folder / "roster.csv").write_text('id,name\ns001,"Student, One, Jr."\n')
    room.grade("--roster", "roster.csv")
    with Gradebook(f"sqlite:///{room.out}/gradebook.db") as book:
        assert book.find_submission("craps", "s003").total_seconds_late == 17 * 3600
        book.find_grade("first_roll_result", "03_first_roll", "craps", "s002").manual_score = 9.25
        book.find_grade("roll_die", "02_dice", "craps", "s001").extra_credit = 3
        book.find_grade("roll_die", "02_dice", "craps", "s004").extra_credit = 3
        book.db.commit()
    room.grade()
    room.nbgrader("export", "--to", "stock.csv")
    ours, stock = room.rows(), room.rows("stock.csv")
    assert len({row["total"] for row in ours.values()}) == len(stock) == 4
    for student, row in ours.items():
        theirs = [stock[student][key] for key in ("score", "max_score", "late_submission_penalty")]
        mine = [row[key] for key in ("total", "max_total", "late_penalty")]
        assert list(map(float, theirs)) == pytest.approx(list(map(float, mine)))
    room.nbgrader("generate_feedback", "craps", "--student", "s002", "--notebook", "03*")
    assert "9.25 / 12" in (room.out / "feedback/s002/craps/03_first_roll.html").read_text("utf-8")


def test_stock_autograde_works_in_our_output_folder(room):
    room.hand_in("s001")
    room.grade(lessons="3")
    shutil.copytree(room.hand_in("s002", slip=True), room.out / "submitted/s002/craps")
    room.nbgrader("autograde", "craps", "--student", "s002", "--notebook", "03*")
    stock = room.cell("grade", "s002", "first_roll_result")
    room.grade(lessons="3")
    assert 0 < stock[0] < 12
    assert room.cell("grade", "s002", "first_roll_result") == stock


def test_work_released_fetched_submitted_and_collected_by_nbgrader_is_graded(room, craps):
    course, home, exchange = (room.folder / name for name in ("course", "home", "exchange"))
    shutil.copytree(room.solutions, course / "solutions")
    config = (room.solutions.parent / "nbgrader_config.py").read_text()
    shared = f"""
c.CourseDirectory.course_id = "games"
c.Exchange.root = {str(exchange)!r}
c.Exchange.cache = {str(room.folder / "cache")!r}
"""
    home.mkdir()
    exchange.mkdir()
    (course / "nbgrader_config.py").write_text(config + shared)
    (home / "nbgrader_config.py").write_text(shared)
    room.nbgrader("generate_assignment", "craps", cwd=course)
    room.nbgrader("release_assignment", "craps", cwd=course)
    room.nbgrader("fetch_assignment", "craps", cwd=home)
    lesson = home / "craps" / "02_dice.ipynb"
    answer = b"return die1_value + die2_value"
    lesson.write_bytes(lesson.read_bytes().replace(b"raise NotImplementedError()", answer))
    room.nbgrader("submit", "craps", cwd=home)
    room.nbgrader("collect", "craps", cwd=course)
    (stamp,) = course.glob("submitted/*/craps/timestamp.txt")
    before = stamp.read_bytes()
    room.submissions, room.out = course / "submitted", course
    room.run(lessons=None)
    (student,) = room.students.values()
    assert (student["score"], student["max_score"]) == (
        craps.exercise("calculate_sum_dice").points,
        100,
    )
    assert student["submitted_at"][:19].replace("T", " ") == before.decode()[:19]
    assert room.sql("SELECT count(*), sum(max_score) FROM grade_cells") == [
        (len(craps.graded), 100)
    ]
    assert stamp.read_bytes() == before and not (course / "source").exists()
    assert (course / "nbgrader_config.py").read_text() == config + shared
