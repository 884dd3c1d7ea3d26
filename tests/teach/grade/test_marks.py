"""Written answers and the quiz, from a student's notebook through `--marks` to the sheet."""

import json
import re

import pytest

pytestmark = pytest.mark.slow

WHY = "why_the_house_wins"
POINTS = f"[units.craps.points]\n{WHY} = 5\n"
SHEET = "Username,Craps [Total Pts: 5 Score] |7\ns001,\ns002,\ns003,\n"
HEADER = "student_id,exercise,score,comment,marker\n"


@pytest.fixture
def week(room):
    """Lesson 7, in which only the written question has points. s003 has left it untouched."""
    room.settings(POINTS)
    for student, text in {"s001": "The edge adds up.", "s002": "Bad luck.", "s003": None}.items():
        room.write_answer(student, text)

    def grade(*files, **options):
        names = [f"marks{number}.csv" for number in range(len(files))]
        for name, rows in zip(names, files, strict=True):
            (room.folder / name).write_text(HEADER + rows, encoding="utf-8")
        return room.grade(*(f"--marks={name}" for name in names), **{"lessons": "7"} | options)

    return grade


def results(room, key, exercise=WHY):
    return [student["exercises"][exercise][key] for student in room.students.values()]


def test_a_stock_question_is_in_no_result_until_it_has_points(room):
    room.write_answer("s001", "The edge adds up.")
    room.grade(lessons="3,7")
    assert list(room.students["s001"]["exercises"]) == ["first_roll_result"]
    assert room.sql("SELECT name FROM notebook") == [("03_first_roll",)]
    assert "Nothing is graded in lessons 7" in room.grade(lessons="7", status=2)


def test_an_answer_waits_for_a_person_and_then_reaches_the_sheet(room, week):
    (room.folder / "sheet.csv").write_text(SHEET)
    assert f"{WHY}: 2 with no score yet (s001, s002)" in week()
    assert results(room, "status") == ["needs_review", "needs_review", "not_started"]
    week(f's001,{WHY},4.5,"**Good**\n<b>indeed</b>",Ann')
    room.grade("--sheet", "sheet.csv", lessons="7")
    assert (room.out / "sheet-filled.csv").read_text().split()[-3:] == [
        "s001,4.5",
        "s002,",
        "s003,0",
    ]
    assert [row["percent"] for row in room.rows("totals.csv").values()] == ["90", "0", "0"]
    assert room.cell("grade", "s001", WHY) == (None, 4.5, 0)
    page = room.page("s001")
    assert "<strong>Good</strong>" in page and "&lt;b&gt;indeed" in page
    assert "The edge adds up." in page
    assert "<strong>1</strong> to look at" in (room.out / "report.html").read_text("utf-8")


def test_a_file_applies_whole_or_not_at_all_and_each_bad_row_is_named(room, week):
    week()
    rows = [f"s001,{WHY},4", f"s009,{WHY},4", "s002,main,4", f"s002,{WHY},6", f"s002,{WHY},nan"]
    rows += [f"s002,{WHY},-1", f",{WHY},1", f"s002,{WHY},,Vague", f"s002,{WHY},1,Yes, but,Ann"]
    said = week("\n".join(rows), status=2)
    assert [row for row in range(1, 12) if f"row {row}:" in said] == [*range(3, 11)]
    week()
    assert results(room, "manual_score") == [None] * 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"student_id,exercise,score,unit\ns001,{WHY},1,casino", "is for the casino unit"),
        ("student_id,total\ns001,1", "needs the columns student_id, exercise and score"),
        (f"student_id,exercise,score,score\ns001,{WHY},1,2", "the same heading twice"),
        (f'{HEADER}s001,{WHY},1,"Good\ns002,{WHY},2,,\n', "never closes"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused(room, week, text, cause):
    (room.folder / "marks.csv").write_text(text)
    assert cause in room.grade("--marks", "marks.csv", lessons="7", status=2)


def test_a_workbook_with_roster_ids_and_unmarked_rows_is_taken(room, week):
    import openpyxl

    (room.folder / "roster.csv").write_text("id,username\n0041,s001\n0042,s002\n0043,s003\n")
    book = openpyxl.Workbook()
    for row in (["Marks"], ["Student ID", "Exercise", "Score"], [42, WHY, 2.5], [41, WHY, None]):
        book.active.append(row)
    book.save("marks.xlsx")
    said = room.grade("--marks", "marks.xlsx", "--roster", "roster.csv", lessons="7")
    assert "1 row with no score yet" in said
    assert results(room, "manual_score") == [None, 2.5, None]


def test_marks_that_would_go_unread_are_spoken_of(room, week):
    import openpyxl

    assert "marks0.csv has no rows below its header" in week("")
    assert "row 3: it names no exercise" in week(f"s001,{WHY},4\nTotal,,4", status=2)
    book = openpyxl.Workbook()
    for sheet, student in (book.active, "s001"), (book.create_sheet("Bo"), "s002"):
        sheet.append(["student_id", "exercise", "score"])
        sheet.append([student, WHY, 3])
    book.save("marks.xlsx")
    assert "more than one worksheet" in room.grade("--marks", "marks.xlsx", lessons="7", status=2)


def test_a_comment_loses_its_control_codes_and_keeps_its_lines(room, week):
    week(f's001,{WHY},4,"\x1b[32mTre\u0300s bien\x1b[0m\n\n    print(1)\x00"')
    assert results(room, "comment")[0] == "Très bien\n\n    print(1)"


def test_applying_twice_changes_nothing_and_a_marker_may_change_their_own(room, week):
    first = f"s001,{WHY},3,Say why.,Ann", f"s001,{WHY},3,'- Give numbers.,Bo\ns002,{WHY},1,No,Bo"
    week(*first)
    before = room.students
    assert "2 marks: 0 new or changed" in week(*first)
    assert room.students == before
    assert "in place of 1 from Bo" in week(f"s002,{WHY},2,Nearly,Bo")
    assert results(room, "comment") == ["Say why.\n\n- Give numbers.", "Nearly", ""]
    assert results(room, "score") == [3, 2, 0]


def test_a_clash_with_a_marker_or_formgrader_is_reported_and_nothing_is_overwritten(room, week):
    ann, bo = f"s001,{WHY},3,,Ann", f"s001,{WHY},4,,Bo\ns002,{WHY},2,,Bo"
    assert "but Ann gives 3" in week(ann, bo, status=2)
    week(ann)
    assert "but it has 3 from Ann" in week(bo, status=2)
    room.cell("grade", "s001", WHY, "manual_score = 5")
    assert "has since had 5 from Formgrader, which stays" in week(ann)
    assert "but it has 5 from Formgrader" in week(ann.replace("3", "2"), status=2)
    week()
    assert results(room, "manual_score") == [5, None, None]


def test_a_score_for_an_answer_that_was_since_rewritten_counts_but_is_flagged(room, week):
    rows = f"s001,{WHY},3,,Ann"
    assert "changed since" not in week(rows)
    room.write_answer("s001", "Something else.")
    assert all("changed since" in week(*files) for files in ([], [rows]))
    assert room.cell("grade", "s001", WHY) == (None, 3, 1)


def test_a_question_that_loses_its_points_leaves_both_totals(room, week):
    week(f"s001,{WHY},3,,Ann")
    room.settings("")
    room.grade(lessons="3,7")
    assert WHY not in room.students["s001"]["exercises"]
    assert room.sql("SELECT sum(max_score) FROM grade_cells") == [(12,)]
    room.settings(POINTS)
    week()
    assert results(room, "score") == [3, 0, 0]


def test_the_quiz_is_scored_only_by_a_file_is_never_late_and_is_in_no_week(room):
    room.hand_in("s001", at="2026-10-02 11:00:00 UTC", lessons="02")
    late = "[units.craps]\ndue = 2026-10-01T12:00:00Z\nlate_percent_per_day = 100\n"
    room.settings(f"{late}points.quiz = 10")
    room.grade(lessons=None)
    assert room.students["s001"]["needs_review"] == ["quiz"]
    (room.folder / "quiz.csv").write_text("student_id,exercise,score\ns001,quiz,7")
    assert '"quiz" is not among' in room.grade("--marks", "quiz.csv", lessons="2", status=2)
    room.grade("--marks", "quiz.csv", lessons=None)
    (room.folder / "other.csv").write_text("student_id,exercise,score\ns001,quiz,8")
    assert "has 7 from quiz.csv" in room.grade("--marks", "other.csv", lessons=None, status=2)
    (room.out / ".craps-course/marks.db").unlink()
    room.grade(lessons=None)
    row = room.rows()["s001"]
    assert (row["quiz"], row["total"], row["max_total"]) == ("7", "7", "110")
    assert room.sql("SELECT sum(max_score) FROM grade_cells") == [(100,)]
    assert room.rows("totals.csv")["s001"]["craps"] == "7"


def test_a_team_shares_its_written_mark_but_each_member_has_their_own_quiz(room):
    room.settings(f"{POINTS}quiz = 10")
    room.write_answer("s001", "The edge adds up.")
    (room.folder / "roster.csv").write_text("id,team\ns001,red\ns002,red\ns003,red")
    (room.folder / "marks.csv").write_text(f"{HEADER}s002,{WHY},4\ns001,quiz,1\ns002,quiz,9")
    said = room.grade("--roster", "roster.csv", "--marks", "marks.csv", lessons=None)
    assert "quiz: 1 with no score yet (s003)" in said
    assert [row["total"] for row in room.rows().values()] == ["5", "13", "4"]
    totals = [row["craps"] for row in room.rows("totals.csv").values()]
    assert totals == ["5", "13", "needs review (4 so far)"]


def test_a_settled_review_is_no_longer_spoken_of(room, week):
    (room.hand_in("s004") / "03_first_roll.ipynb").write_text("")
    week(lessons="3")
    assert "until your instructor" in room.page("s004")
    assert "<strong>1</strong> to look at" in (room.out / "report.html").read_text("utf-8")
    week("s004,first_roll_result,6", lessons="3")
    for text in room.page("s004").partition("</style>")[2], json.dumps(room.students["s004"]):
        assert "until" not in text.lower() and "needs review" not in text.lower()
    assert "<strong>0</strong> to look at" in (room.out / "report.html").read_text("utf-8")


def test_a_grades_file_that_someone_typed_in_is_kept(room, week):
    def type_in():
        with (room.out / "grades.csv").open("a") as file:
            file.write("my note")

    week()
    assert "edited" not in week(f"s001,{WHY},3")
    type_in()
    assert "grades.csv had been edited, so that copy is kept as grades-edited-1.csv" in week()
    type_in()
    for lessons in "3", "7", "3":
        week(lessons=lessons)
    kept = [path for path in room.out.rglob("grades*.csv") if b"my note" in path.read_bytes()]
    assert len(kept) == len([*room.out.rglob("*-edited-*")]) == 2


def test_markers_get_even_shares_which_a_later_run_leaves_with_them(room, week):
    def shares(markers):
        room.grade("--markers", markers, lessons="3,7")
        pages = {path.stem: path.read_text("utf-8") for path in room.out.glob("marking/*.html")}
        return {name: set(re.findall(r'\["(s\d+)", "v', page)) for name, page in pages.items()}

    for number in range(4, 8):
        room.write_answer(f"s00{number}", f"Answer {number}.")
    first = shares("Ann,Bo")
    assert len(first["Ann"]) == len(first["Bo"]) == 3 and first["Ann"].isdisjoint(first["Bo"])
    week("".join(f"{student},{WHY},1\n" for student in first["Bo"]), lessons="3,7")
    (room.hand_in("s008", lessons="03") / "03_first_roll.ipynb").write_text("")
    second = shares("Ann,Bo")
    assert second["Ann"] - {"s008"} == first["Ann"] and second["Bo"] == {"s008"}
    assert shares("Ann") == {"Ann": first["Ann"] | {"s008"}}


def test_a_pages_mark_on_an_earlier_answer_is_flagged_until_the_new_one_is_marked(room, week):
    def version():
        room.grade("--markers", "Ann", lessons="7")
        return re.search(r'"s001", "(v\w+)"', (room.out / "marking/Ann.html").read_text("utf-8"))[1]

    def take(score, marker, version):
        text = f"student_id,exercise,score,marker,version\ns001,{WHY},{score},{marker},{version}"
        (room.folder / "page.csv").write_text(text)
        return room.grade("--marks", "page.csv", lessons="7")

    old = version()
    room.write_answer("s001", "Something else.")
    assert "changed since" in take(3, "Ann", old)
    said = take(4, "Bo", version())
    assert "in place of 3 from Ann" in said and "changed since" not in said
