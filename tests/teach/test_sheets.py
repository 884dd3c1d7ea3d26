import csv
import io

import pytest

from craps_course.errors import CourseError
from craps_course.teach.intake import Submission, find_submissions
from craps_course.teach.sheets import Mark, as_text, fill_sheet, read_sheet
from craps_course.workbook.decoding import decode
from tests.synthetic import Student, write_class

SYSTEMS = ("canvas", "moodle", "blackboard", "brightspace")
STUDENTS = [Student(number, {"game.py": b"x = 1"}, {}) for number in (1, 2, 3)]
CANVAS = 'Student,ID,Section,Craps (9)\n  Points Possible,,,{most}\n"One, Student",11,A,{old}\n'


def table(data, delimiter=","):
    return list(csv.reader(io.StringIO(decode(data), newline=""), delimiter=delimiter))


@pytest.fixture
def fill(tmp_path):
    """Gives 87.5 out of 100 to the student with id 11, and returns the last row and the notes."""

    def fill(text, *, system="Canvas", review=False, column=None, replace=False, score=87.5):
        (tmp_path / "sheet.csv").write_text(text, encoding="utf-8")
        sheet = read_sheet(tmp_path / "sheet.csv", "craps", column)
        student = Submission("11", "Student One", system=system, system_id="11")
        filled = fill_sheet(
            sheet, [Mark(student, score, 100, review, comment="Ours.")], tmp_path, replace
        )
        assert (tmp_path / "sheet.csv").read_text(encoding="utf-8") == text
        return table(filled.path.read_bytes(), sheet.table.delimiter)[-1], " ".join(filled.notes)

    return fill


@pytest.mark.parametrize(
    ("delimiter", "encoding", "titles"),
    [(",", "utf-8", []), (";", "utf-8-sig", [["Marks, spring"], []]), ("\t", "utf-16", [])],
)
@pytest.mark.parametrize("system", SYSTEMS)
def test_only_the_marks_change_in_a_sheet(system, delimiter, encoding, titles, tmp_path):
    written = write_class(STUDENTS, tmp_path / "class", system)
    rows = table(written.sheet.read_bytes())
    column, rows = rows[0].index(written.column), titles + rows
    with written.sheet.open("w", encoding=encoding, newline="") as stream:
        csv.writer(stream, delimiter=delimiter).writerows(rows)
    one, _, three = find_submissions(written.path).submissions
    marks = [Mark(one, 88, 100), Mark(three, 0, 100)]
    filled = fill_sheet(read_sheet(written.sheet, "craps"), marks, tmp_path / "out")
    rows[-3][column], rows[-1][column] = "88", "0"
    if system == "canvas":  # An upload would put back the quiz's old marks.
        quiz = rows[len(titles)].index("Quiz (8)")
        rows = [row[:quiz] + row[quiz + 1 :] for row in rows]
    assert table(filled.path.read_bytes(), delimiter) == rows
    assert filled.path.read_bytes()[:4] == written.sheet.read_bytes()[:4]
    assert (filled.written, filled.notes) == (2, ())


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_plain_folder_of_usernames_fills_any_systems_sheet(system, tmp_path):
    written = write_class(STUDENTS, tmp_path / "class", system)
    sheet = read_sheet(written.sheet, "craps")
    rows = table(fill_sheet(sheet, [Mark(Submission("S002"), 61, 100)], tmp_path).path.read_bytes())
    assert rows[-2][rows[0].index(written.column)] == "61"


@pytest.mark.parametrize(
    ("most", "mark", "note"),
    [
        ("10", "8.75", "scaled"),
        ('"20,00"', "17,5", "scaled"),
        ("", "87.5", "no maximum"),
        ("2.00E+01", "17.5", "scaled"),
        ('"1,000.00"', "875", "scaled"),
    ],
)
def test_marks_are_scaled_and_spelt_as_the_sheet_spells_numbers(most, mark, note, fill):
    row, notes = fill(CANVAS.format(most=most, old=""))
    assert row[-1] == mark
    assert note in notes


@pytest.mark.parametrize(
    ("old", "options", "mark", "note"),
    [
        ("EX", {"replace": True}, "EX", "excused"),
        ("70", {}, "70", "already has 70, which was kept"),
        ("0", {}, "0", "already has 0"),
        ("70", {"replace": True}, "87.5", "had 70, which was replaced"),
        ("", {"review": True}, "", "needs review"),
        ("70", {"review": True, "replace": True}, "70", "needs review"),
    ],
)
def test_no_mark_is_silently_replaced_or_written_early(old, options, mark, note, fill):
    row, notes = fill(CANVAS.format(most=100, old=old), **options)
    assert row[-1] == mark
    assert note in notes


def test_a_namesake_with_another_canvas_id_gets_no_mark(fill):
    row, notes = fill(CANVAS.format(most=100, old="").replace("11", "12"))
    assert (row[-1], notes) == ("", "11 (Student One) has no row in the sheet.")


def test_namesakes_in_brightspace_are_left_for_the_instructor(fill):
    text = "Username,Last Name,First Name,Craps Points Grade\n#a,One,Student,\n#b,One,Student,\n"
    row, notes = fill(text, system="Brightspace")
    assert row[-1] == ""
    assert "could be row 2 or 3" in notes


def test_a_brightspace_sheet_without_names_says_how_to_join_it(fill):
    _, notes = fill("Username,Craps Points Grade\n#a,\n", system="Brightspace")
    assert "--roster" in notes


def test_a_translated_moodle_worksheet_is_filled(fill):
    text = (
        "ID;Vollständiger Name;E-Mail-Adresse;Status;Bewertung;Bestwertung;Änderbar\n"
        "Teilnehmer/in11;Student One;s1@example.org;Abgegeben;;40,00;Ja\n"
    )
    assert fill(text, system="Moodle")[0][4:6] == ["35", "40,00"]


def test_a_mark_that_moodle_has_locked_is_left(fill):
    text = "Identifier,Grade,Maximum Grade,Grade can be changed\nParticipant 11,,100.00,No\n"
    row, notes = fill(text, system="Moodle")
    assert row[1] == ""
    assert "locked" in notes


def test_of_two_likely_columns_the_instructor_chooses(fill):
    text = "Student,ID,Craps (9),Casino craps (10)\nStudent One,11,,\n"
    with pytest.raises(CourseError, match=r"--sheet-column .* Craps \(9\); Casino craps \(10\)"):
        fill(text)
    assert fill(text, column="casino")[0][2:] == ["87.5"]


@pytest.mark.parametrize(
    "header",
    [
        "Student,ID,{} (9)",
        "Name,Username,{} [Total Pts: 100 Score] |66",
        "Name,Username,{} Points Grade <Numeric MaxPoints:100 Category:Craps>",
    ],
)
def test_an_only_column_is_filled_only_if_it_names_the_unit_or_is_asked_for(header, fill):
    def sheet(title):
        return f"{header.format(title)}\nStudent One,11,\n"

    for title in ("Midterm", "Scraps"):
        with pytest.raises(CourseError, match=f"no column for craps. Pass --sheet-column.*{title}"):
            fill(sheet(title))
    assert fill(sheet("Midterm"), column="midterm")[0][-1] == "87.5"
    for title in ("Week 2: CRAPS", "hw2_craps", "CrapsGame"):
        assert fill(sheet(title))[0][-1] == "87.5"


def test_a_column_asked_for_by_its_whole_title_wins_over_a_longer_one(fill):
    text = "Student,ID,Week 1 (9),Week 10 (10)\nStudent One,11,,5\n"
    assert fill(text, column="week 1")[0][2:] == ["87.5"]


def test_extra_credit_stops_at_the_maximum_that_moodle_would_skip_a_row_for(fill):
    text = "Identifier,Grade,Maximum Grade\nParticipant 11,,50.00\n"
    row, notes = fill(text, system="Moodle", score=104)
    assert row[1] == "50" and "earned 52" in notes
    assert fill(CANVAS.format(most=50, old=""), score=104)[0][-1] == "52"


@pytest.mark.parametrize(
    ("old", "options", "new"),
    [
        (",", {}, ["87.5", "Ours."]),
        (",See me.", {}, ["87.5", "See me. Ours."]),
        ("87.5,See me. Ours.", {}, ["87.5", "See me. Ours."]),
        ("70,See me.", {}, ["70", "See me."]),
        (",", {"review": True}, ["", ""]),
    ],
)
def test_our_comment_goes_only_beside_our_mark_and_replaces_nothing(old, options, new, fill):
    text = f"Identifier,Grade,Feedback comments\nParticipant 11,{old}\n"
    assert fill(text, system="Moodle", **options)[0][1:] == new


def test_blackboards_feedback_gets_its_format(fill):
    columns = "Grading Notes,Notes Format,Feedback to Learner,Feedback Format"
    text = f"Username,Craps [Total Pts: 100 Score] |66,{columns}\n11,,,,,\n"
    assert fill(text, system="Blackboard")[0] == ["11", "87.5", "", "", "Ours.", "SMART_TEXT"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Username,Craps [Total Pts: 10 Percentage] |66\n11,\n", "shown as Percentage"),
        ("Identifier,Grade,Maximum grade\nParticipant 1,,10\nParticipant 2,,#REF!\n", "row 3 has"),
        ("Username,Craps [Total Pts: 10 Letter] |66\n11,\n", "shown as Letter"),
        ("id,name\n11,Student One\n", "not a grade sheet"),
        (CANVAS.format(most="1.000", old=""), "two ways"),
    ],
)
def test_an_unusable_sheet_is_refused_with_the_cause(text, cause, fill):
    with pytest.raises(CourseError, match=cause):
        fill(text)


def test_a_filled_copy_that_was_typed_in_survives_the_next_run(fill, tmp_path):
    fill(CANVAS.format(most=100, old=""))
    fill(CANVAS.format(most=10, old=""))
    assert not list(tmp_path.glob("*edited*"))
    (tmp_path / "sheet-filled.csv").write_text("typed in")
    assert "sheet-filled-edited-1.csv" in fill(CANVAS.format(most=10, old=""))[1]
    assert (tmp_path / "sheet-filled-edited-1.csv").read_text() == "typed in"


def test_a_name_is_never_a_formula():
    names = ["=1+1", " +1", "-2", "@A1", "\tx", "Smith, Jr.", ""]
    assert list(map(as_text, names)) == ["'=1+1", "' +1", "'-2", "'@A1", "'\tx", "Smith, Jr.", ""]
