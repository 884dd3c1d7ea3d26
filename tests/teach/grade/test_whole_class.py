import csv

import pytest

from tests.synthetic import DAMAGE, RUNAWAYS, make_class, write_class


@pytest.mark.slow
def test_a_zip_of_200_mixed_submissions_becomes_a_filled_sheet_in_one_command(room):
    students = make_class(200, seed=1, damaged=0.2)
    assert {each.damage for each in students} == {None, *DAMAGE, *RUNAWAYS}
    written = write_class(students, room.folder / "download", "canvas")
    room.submissions = written.path
    printed = room.run("--sheet", written.sheet, lessons=None)
    results = room.students
    with (room.out / "download-filled.csv").open(encoding="utf-8", newline="") as file:
        sheet = {row["ID"]: row[written.column] for row in csv.DictReader(file)}
    assert len(results) == 200
    for student in students:
        canvas_id = written.ids[student.student_id]
        result = results[canvas_id]
        scores = {name: each["score"] for name, each in result["exercises"].items()}
        assert scores == student.scores, (student.number, student.damage)
        assert bool(result["needs_review"]) == student.needs_review
        assert sheet[canvas_id] == ("" if student.needs_review else str(student.score))
        assert (room.out / result["feedback"]).exists()
    doubtful = sum(each.needs_review for each in students)
    assert f"Needs review, and scores 0 until you decide ({doubtful})" in printed
