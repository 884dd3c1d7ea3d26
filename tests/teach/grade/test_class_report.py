import re
from collections import Counter

import pytest

from tests.synthetic import make_class, make_student, write_class
from tests.synthetic.copies import with_copy


def section(room, name):
    page = (room.out / "report.html").read_text(encoding="utf-8")
    found = re.search(rf'(?s)<section[^>]* id="{name}">(.*?)</section>', page)
    return found and found[1]


def words(markup):
    return " ".join(re.sub("<[^>]*>", " ", markup).split())


@pytest.mark.slow
def test_planted_mistakes_and_one_copy_are_found_and_no_score_changes(room):
    students = [*with_copy(make_class(19, seed=2), 4, 11), make_student(20, 1, "empty_file")]
    room.submissions = write_class(students, room.folder / "download").path
    room.grade(lessons=None)
    assert section(room, "similar") is None
    grades = room.rows()
    room.grade("--similarity", lessons=None)
    assert room.rows() == grades
    assert {each.student_id: str(each.score) for each in students} == {
        name: row["total"] for name, row in grades.items()
    }

    similar = section(room, "similar")
    assert [words(each) for each in re.findall("<h3>(.*)</h3>", similar)] == ["s004 and s011"]
    assert "keep_going" in similar and "Likeness is not proof" in similar

    slips = [each.student_id for each in students if each.scores["is_valid_wager_amount"] == 5]
    assert len(slips) > 1
    row = rf"{len(slips)} {5 * len(slips)}% Refuses whole balance in is_valid_wager_amount [^%]*"
    assert re.search(row + "Asking a question Lesson 3", words(section(room, "mistakes")))
    group = section(room, "answers").partition("Refuses whole balance")[2].partition("<h3")[0]
    assert sorted(set(re.findall(r"feedback/(\w+)\.html", group))) == slips and " &lt; " in group

    passed = sum(each.scores["main"] == 30 for each in students)
    assert f"main 6 {5 * passed}%" in words(section(room, "exercises"))
    for band, count in Counter(each.score // 10 for each in students).items():
        assert f"{count} at {10 * band}" in section(room, "scores")
    assert re.findall(r'href="(.*?)#', section(room, "queue")) == ["feedback/s020.html"]


def test_another_weeks_report_is_set_aside_with_its_feedback(room):
    room.hand_in("s001", slip=True)
    room.grade()
    assert "first_roll_result" in section(room, "mistakes")
    room.grade(lessons="2")
    assert "No answer that was attempted failed" in section(room, "mistakes")
    assert "first_roll_result" in (room.out / "earlier/craps-2-3/report.html").read_text("utf-8")
