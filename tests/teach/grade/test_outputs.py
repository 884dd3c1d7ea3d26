import json

import pytest

from craps_course.harness import LocalRunner
from craps_course.teach.grade.record import Record
from tests.teach.grading import grade_files

CRASH = b"def first_roll_result(total):\n    return table[total]\n"


def test_results_grades_and_feedback_agree(room, full):
    room.hand_in("s001")
    room.hand_in("s002", slip=True)
    printed = room.grade()
    results = json.loads((room.out / "results.json").read_bytes())
    assert (results["format"], results["unit"], results["lessons"]) == (1, "craps", [2, 3])
    right, wrong = results["students"].values()
    assert (right["score"], right["max_score"]) == (full, full)
    slip = wrong["exercises"]["first_roll_result"]
    assert slip["status"] == "failed" and "11" in slip["message"]
    assert 0 < slip["score"] == sum(part["score"] for part in slip["parts"].values()) < 12
    assert wrong["score"] == full - 12 + slip["score"]
    row = room.rows()["s002"]
    assert list(row)[:6] == ["student_id", *wrong["exercises"], "total", "max_total"]
    assert (row["first_roll_result"], row["total"]) == (str(slip["score"]), str(wrong["score"]))
    assert "first_roll_result(11)" in room.page("s002")
    assert "Protections off on this system: no network." in printed
    assert results["protections_off"] == ["no network"]


def test_a_record_keeps_its_mistake_and_line_through_storage(craps, answers):
    record = grade_files("s001", [("work.py", CRASH, 0)], craps, answers, LocalRunner)
    mark = next(each for each in record.marks if each.exercise == "first_roll_result")
    assert (mark.mistake, mark.place.line) == ("unknown_name", 2)
    assert mark.code[0].source == CRASH.decode().strip()
    assert Record.from_json(record.to_json()) == record


def test_an_unreadable_lesson_is_flagged_everywhere(room, full):
    lesson = room.hand_in("s001") / "03_first_roll.ipynb"
    lesson.write_bytes(lesson.read_bytes()[:-1])
    printed = room.grade()
    student, row = room.students["s001"], room.rows()["s001"]
    assert student["score"] == full - 12
    assert student["exercises"]["first_roll_result"]["status"] == "needs_review"
    assert student["needs_review"] == ["first_roll_result"] == [row["needs_review"]]
    for output in (printed, student["notes"][0], row["unreadable"], room.page("s001")):
        assert "03_first_roll.ipynb is cut off" in output
    assert room.cell("grade", "s001", "first_roll_result") == (None, None, 1)


def test_a_lesson_left_out_is_not_started_and_an_odd_file_costs_nothing(room, full):
    (room.hand_in("s001") / "03_first_roll.ipynb").unlink()
    (room.hand_in("s002") / "Untitled.ipynb").touch()
    assert "Untitled.ipynb is empty" in room.grade()
    assert room.students["s001"]["exercises"]["first_roll_result"]["status"] == "not_started"
    assert (room.students["s002"]["score"], room.students["s002"]["needs_review"]) == (full, [])


def test_a_submission_with_no_code_is_never_a_silent_zero(room):
    room.hand_in("s001")
    (room.submissions / "s002").mkdir()
    (room.submissions / "s002" / "work.pdf").write_bytes(b"%PDF-1.4")
    assert "s002: every exercise." in room.grade()
    assert "work.pdf" in room.rows()["s002"]["unreadable"]


def test_names_and_ids_stay_text(room):
    room.hand_in("007")
    room.hand_in("=1+1")
    roster = room.folder / "roster.csv"
    roster.write_text('id,name\n007,"=SUM(A1), <b>Jr."\n008,Student 8\n')
    assert "008 (Student 8)" in room.grade("--roster", roster)
    assert list(room.rows()) == ["007", "'=1+1"]
    assert room.rows()["007"]["name"] == "'=SUM(A1), <b>Jr."
    assert "<b>Jr" not in room.page("007")
    names = room.sql("SELECT first_name, last_name FROM student WHERE id = '007'")
    assert names == [("b Jr.", "SUM(A1)")]


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (["--lessons", "3-1"], "not a list of lessons"),
        (["--lessons", "1-30"], "no lesson 10"),
        (["--lessons", "9"], "Nothing is graded in lessons 9"),
        (["--jobs", "0"], "at least 1"),
        (["--unit", "poker"], 'no unit "poker"'),
        (["--out", "class/out"], "inside the submissions"),
        (["--sheet", "missing.csv"], "missing.csv"),
        (["--replace-marks"], "need --sheet"),
    ],
)
def test_a_wrong_call_is_refused_before_anything_is_written(room, more, cause):
    room.hand_in("s001")
    assert cause in room.grade(*more, status=2)
    assert not list(room.folder.rglob("out"))
