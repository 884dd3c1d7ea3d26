import errno
import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from craps_course.teach.grade import task


def test_only_changed_work_is_graded_again_and_moved_scores_are_listed(room, full):
    room.hand_in("s001")
    room.hand_in("s002", slip=True)
    assert "2 graded now" in room.grade()
    before = room.students["s002"]["score"]
    room.hand_in("s002")
    printed = room.grade()
    assert "1 graded now and 1 unchanged" in printed
    assert f"Scores that moved (1):\n  s002: total {before} -> {full}, first_roll_result" in printed
    assert "moved" not in room.grade()


def test_a_fresh_download_with_new_outputs_is_not_graded_again(room):
    lesson = room.hand_in("s001") / "02_dice.ipynb"
    room.grade()
    first = (room.out / "results.json").read_bytes()
    lesson.write_text(lesson.read_text().replace('"execution_count": null', '"execution_count": 4'))
    os.utime(lesson, (1e9, 1e9))
    assert "0 graded now" in room.grade()
    assert (room.out / "results.json").read_bytes() == first


def test_changed_tests_limits_or_grader_grade_everyone_again(room, monkeypatch):
    room.hand_in("s001")
    room.solutions = shutil.copytree(room.solutions, room.folder / "answers")
    room.grade()
    lesson = room.solutions / "craps" / "03_first_roll.ipynb"
    stricter = "@hidden('first_roll_result')\\ndef never(f):\\n    assert False\\n### END HIDDEN"
    lesson.write_bytes(lesson.read_bytes().replace(b"### END HIDDEN", stricter.encode()))
    assert "first_roll_result 12 -> 0" in room.grade()
    room.settings("[limits]\nsteps = 50000")
    assert "1 graded now" in room.grade()
    (room.solutions / "craps" / "words.txt").write_text("A file that an exercise may read.")
    assert "1 graded now" in room.grade()
    monkeypatch.setattr(task, "code_version", lambda: "another release")
    assert "1 graded now" in room.grade()


@pytest.mark.parametrize("name", ["campus.py", "card_shapes.py", "forwarding.py", "catalog.py"])
def test_the_code_version_covers_modules_outside_the_checks(name, tmp_path, monkeypatch):
    (module,) = task.PACKAGE.rglob(name)
    copy = tmp_path / module.relative_to(task.PACKAGE)
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_bytes(module.read_bytes())
    monkeypatch.setattr(task, "PACKAGE", tmp_path)
    before = task.code_version()
    copy.write_bytes(module.read_bytes() + b"CHANGED = True\n")
    assert task.code_version() != before


def test_manual_marks_count_and_survive_a_resubmission(room, full):
    room.hand_in("s001", slip=True)
    room.grade()
    room.cell("grade", "s001", "first_roll_result", "manual_score = 11.5")
    room.cell("grade", "s001", "roll_die", "extra_credit = 2")
    comment = "manual_comment = 'Nearly <there>', auto_comment = 'No response.'"
    room.cell("comment", "s001", "answer-first_roll_result", comment)
    assert "Resolve" not in room.grade()
    assert room.rows()["s001"]["total"] == f"{full + 1.5:g}"
    room.hand_in("s001")
    assert "the automatic one has changed since" in room.grade()
    assert room.students["s001"]["score"] == full + 1.5
    assert room.cell("grade", "s001", "first_roll_result") == (12, 11.5, 1)
    assert room.cell("comment", "s001", "answer-first_roll_result") == (None, "Nearly <there>")
    assert "Nearly &lt;there&gt;" in room.page("s001")
    room.cell("grade", "s001", "first_roll_result", "needs_manual_grade = 0")
    assert "Resolve" not in room.grade()


def test_a_manual_score_settles_a_review(room, full):
    (room.hand_in("s001") / "03_first_roll.ipynb").write_text("")
    room.grade()
    room.cell("grade", "s001", "first_roll_result", "manual_score = 12, needs_manual_grade = 0")
    assert "Needs review" not in room.grade()
    assert (room.students["s001"]["score"], room.students["s001"]["needs_review"]) == (full, [])


def test_weeks_share_a_gradebook_and_keep_their_own_outputs(room, full):
    room.hand_in("s001")
    room.grade()
    room.cell("grade", "s001", "first_roll_result", "manual_score = 5")
    assert "moved" not in room.grade(lessons="4")
    assert list(room.students["s001"]["exercises"]) == ["subsequent_roll_result"]
    earlier = room.out / "earlier" / "craps-2-3"
    assert json.loads((earlier / "results.json").read_bytes())["lessons"] == [2, 3]
    assert (earlier / "feedback" / "s001.html").exists()
    room.grade(lessons="2-4")
    assert room.students["s001"]["score"] == room.students["s001"]["max_score"] - 7


def test_grading_a_straggler_keeps_the_rest_of_the_class(room, full):
    room.hand_in("s001")
    room.grade()
    room.submissions = room.folder / "stragglers"
    room.hand_in("s002")
    assert "earlier marks stand (1):\n  s001" in room.grade()
    assert [row["total"] for row in room.rows().values()] == [str(full)] * 2
    room.sql("DELETE FROM submitted_assignment WHERE student_id = 's001'")
    room.grade()
    assert list(room.rows()) == ["s002"]


def test_an_extension_lifts_a_penalty_without_a_regrade(room, full):
    room.hand_in("s001", at="2026-10-02 04:00:00.000000 UTC")
    room.hand_in("s002", at="2026-10-02 03:58:00.000000 UTC")
    terms = """[units.craps]
        due = 2026-10-01T23:59:00
        time_zone = "America/New_York"
        late_percent_per_day = 50
        """
    room.settings(terms)
    room.grade()
    assert [each["score"] for each in room.students.values()] == [full / 2, full]
    assert "due 2026-10-01 23:59 EDT: 1 day late" in room.page("s001")
    room.settings(terms + "extensions = { s001 = 2026-10-03, s999 = 2026-10-03 }")
    printed = room.grade()
    assert "0 graded now" in printed and "s999 has an extension" in printed
    assert room.students["s001"]["score"] == full
    assert room.sql("SELECT sum(late_submission_penalty) FROM submitted_notebook") == [(None,)]


def test_a_failure_while_entering_grades_leaves_the_gradebook_as_it_was(room, monkeypatch):
    room.hand_in("s001", slip=True)
    room.grade()
    before = room.cell("grade", "s001", "first_roll_result")
    room.hand_in("s001")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("craps_course.teach.grade.summary.Summary.add", lambda *_: 1 / 0)
        room.grade()
    assert room.cell("grade", "s001", "first_roll_result") == before
    printed = room.grade()
    assert "0 graded now" in printed and "Scores that moved (1)" in printed


def test_a_locked_gradebook_gets_one_sentence_and_loses_nothing(room, monkeypatch, full):
    room.hand_in("s001", slip=True)
    room.grade()
    room.hand_in("s001")
    monkeypatch.setattr("craps_course.teach.gradebook.database.WAIT_SECONDS", 0)
    with closing(sqlite3.connect(room.out / "gradebook.db")) as viewer:
        viewer.execute("BEGIN EXCLUSIVE")
        (sentence,) = room.grade(status=2).splitlines()
    assert "gradebook.db is locked by another program" in sentence
    assert "0 graded now" in room.grade() and room.students["s001"]["score"] == full


@pytest.mark.parametrize("where", ["results", "marks.db", "gradebook.db"])
def test_a_full_disk_gets_one_sentence_and_the_next_run_finishes(room, monkeypatch, full, where):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def tiny(path, *args, connect=sqlite3.connect, **options):
        connection = connect(path, *args, **options)
        if path.name == where:
            connection.execute("PRAGMA max_page_count = 2")
        return connection

    room.hand_in("s001")
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", tiny)
        patch.setattr("craps_course.teach.grade.outputs.write_results", no_room)
        (sentence,) = room.grade(status=2).splitlines()
    assert "is full: free some space" in sentence and (where == "results" or where in sentence)
    room.grade()
    assert room.students["s001"]["score"] == full


def test_an_exercise_that_left_the_unit_leaves_the_gradebook_unless_marked_by_hand(room):
    room.hand_in("s001")
    room.grade()
    room.cell("grade", "s001", "roll_die", "manual_score = 1")
    for name in ("roll_die", "first_roll_result"):
        room.sql("UPDATE base_cell SET name = 'old_' || name WHERE name = ?", name)
    assert "old_roll_die is no longer an exercise" in room.grade()
    assert room.sql("SELECT name FROM base_cell WHERE name LIKE 'old%'") == [("old_roll_die",)]


@pytest.mark.parametrize("name", ["gradebook.db", ".craps-course/marks.db"])
def test_a_damaged_database_is_named_and_left_alone(room, name):
    room.hand_in("s001")
    room.grade()
    (room.out / name).write_bytes(b"not a database" * 100)
    assert os.path.normpath(name) in room.grade(status=2)
    assert (room.out / name).read_bytes() == b"not a database" * 100


def test_a_gradebook_of_another_version_is_refused(room):
    room.hand_in("s001")
    room.grade()
    room.sql("UPDATE alembic_version SET version_num = '50a4d84c131a'")
    assert "nbgrader db upgrade" in room.grade(status=2)


def test_a_student_graded_before_an_exercise_existed_needs_review_for_it(room):
    room.hand_in("s001")
    room.grade()
    with closing(sqlite3.connect(room.out / ".craps-course" / "marks.db")) as store, store:
        store.execute("UPDATE marks SET record = replace(record, 'roll_die', 'old_die')")
    room.submissions = room.folder / "stragglers"
    room.hand_in("s002")
    room.grade()
    row = room.rows()["s001"]
    assert (row["needs_review"], row["first_roll_result"]) == ("roll_die", "12")


def test_another_units_grades_in_the_gradebook_are_left_alone(room, full):
    room.hand_in("s001")
    room.grade()
    room.sql("UPDATE assignment SET name = 'another'")
    room.sql("UPDATE grade SET manual_score = 1")
    before = room.sql("SELECT * FROM grade")
    room.grade()
    assert room.students["s001"]["score"] == full
    assert room.sql("SELECT * FROM grade WHERE manual_score") == before


def test_a_check_that_broke_is_tried_again(room, monkeypatch, full):
    room.hand_in("s001")
    with monkeypatch.context() as patch:
        patch.setattr("craps_course.harness.LocalRunner.run", lambda *_: 1 / 0)
        assert "The fault is ours" in room.grade()
    assert "1 graded now" in room.grade()
    assert room.students["s001"]["score"] == full


def test_new_points_keep_manual_scores_and_report_those_over_the_maximum(room):
    room.hand_in("s001", slip=True)
    away = room.hand_in("s002", slip=True)
    room.grade()
    room.cell("grade", "s001", "first_roll_result", "manual_score = 11")
    room.cell("grade", "s001", "roll_die", "manual_score = 3")
    shutil.rmtree(away.parent)
    room.hand_in("s003")
    room.settings('title = "CS <101>"\n[units.craps.points]\nfirst_roll_result = 6\nroll_die = 0')
    printed = room.grade()
    assert "11 for first_roll_result still counts, but exceeds its maximum of 6" in printed
    assert "s001: the manual score for roll_die exceeds its maximum" in printed
    scores = {name: row["first_roll_result"] for name, row in room.rows().items()}
    assert scores == {"s001": "11", "s002": "4.5", "s003": "6"}
    assert "roll_die" not in room.students["s003"]["exercises"]
    ((most,),) = room.sql("SELECT sum(max_score) FROM grade_cells")
    assert most == room.students["s003"]["max_score"] == room.students["s003"]["score"]
    assert "CS &lt;101&gt;" in room.page("s001")
    assert "CS &lt;101&gt;" in (room.out / "report.html").read_text("utf-8")
    room.settings("")
    room.grade()
    assert room.rows()["s001"]["roll_die"] == "3"
