"""From a download and its sheet to what goes back. `downloads/` holds synthetic ones."""

import csv
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from tests.synthetic.layouts import zipped

CASES = Path(__file__).with_name("downloads")
RIGHT = b"""from random import randint
def roll_die():
    return randint(1, 6)
def calculate_sum_dice(a, b):
    return a + b
"""
WRONG = RIGHT.replace(b"a + b", b"a - b")
CANVAS = """Student,ID,SIS User ID,Craps (7)
Points Possible,,,12
"Lee, Ann",1,a
"Ray, Bo",2,b
"Day, Cy",3,c
"""
BRIGHTSPACE = "Username,Last Name,First Name,Craps Points Grade\n#ann,Lee,Ann,\n#bo,Ray,Bo,\n"
DUE = '[units.craps]\ndue = 2026-10-01\ntime_zone = "Europe/London"\nlate_percent_per_day = 10\n'

pytestmark = pytest.mark.slow


@pytest.fixture
def case(room):
    def case(name, *more, sheet=None, lessons="2", **options):
        room.submissions = CASES / name / "download.zip"
        sheet = sheet or CASES / name / "sheet.csv"
        return room.grade("--sheet", sheet, *more, lessons=lessons, **options)

    return case


@pytest.fixture
def download(room):
    def download(files, sheet=None, *more):
        room.submissions = room.folder / "download.zip"
        room.submissions.write_bytes(zipped(files))
        if sheet:
            (room.folder / "sheet.csv").write_text(sheet, encoding="utf-8")
        return room.grade(*(["--sheet", "sheet.csv"] if sheet else []), *more, lessons="2")

    return download


def filled(room, title):
    with (room.out / "sheet-filled.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    column = next(at for at, cell in enumerate(header) if cell.startswith(title))
    return [row[column] if column < len(row) else "" for row in rows]


def unzipped(source):
    with zipfile.ZipFile(source) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(room, name, *changes):
    text = (CASES / name / "sheet.csv").read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    (room.folder / "sheet.csv").write_text(text, encoding="utf-8")
    return room.folder / "sheet.csv"


def test_every_member_of_a_moodle_group_gets_their_own_teams_mark_and_page(room, case):
    printed = case("moodle-groups")
    assert filled(room, "Grade") == ["58.33", "100", "100", "58.33"]
    assert filled(room, "Feedback")[:2] == [
        "You scored 7 of 12. Your feedback page explains calculate_sum_dice.",
        "You scored 12 of 12.",
    ]
    pages = unzipped(room.out / "feedback-upload.zip")
    for number, name in enumerate(("One", "Two", "Three", "Four"), start=41):
        page = pages.pop(f"Student {name}_{number}_assignsubmission_file/feedback.html").decode()
        assert f"from Team {'B' if number in (41, 44) else 'A'}" in page
    assert not pages
    groups = unzipped(room.out / "feedback-upload-by-group.zip")
    assert b"from Team A" in groups["Team A_41_assignsubmission_file/feedback.html"]
    assert len(groups) == 2 and "read the numbers in a group assignment's zip as groups" in printed


def test_groups_times_and_comments_are_found_in_a_translated_worksheet(room, case):
    room.settings(DUE)
    changes = [
        *(("Identifier", "ID"), ("Full name", "Name"), ("Group", "Gruppe"), ("Grade", "Bewertung")),
        *(("Maximum grade", "Bestwertung"), ("Feedback comments", "Kommentar")),
        ("Thursday, 1 October 2026, 9:00 PM", "Freitag, 2. Oktober 2026, 21:00"),
    ]
    case("moodle-groups", sheet=edited(room, "moodle-groups", *changes))
    assert filled(room, "Bewertung") == ["52.5", "90", "90", "52.5"]
    assert filled(room, "Kommentar")[1] == "You scored 10.8 of 12. Lateness cost 1.2."


@pytest.mark.parametrize("change", [(",Team ", ",Renamed "), (",Group,", ",Notes,")])
def test_a_group_that_the_worksheet_does_not_name_gives_nobody_its_mark(room, case, change):
    printed = case("moodle-groups", sheet=edited(room, "moodle-groups", change))
    assert filled(room, "Grade") == [""] * 4
    assert "41 (Team A) could be row 2, but not for certain" in printed


def test_groups_graded_earlier_without_the_worksheet_are_not_taken_for_participants(room, download):
    download({"Team A_41_assignsubmission_file/a.py": RIGHT})
    sheet = (CASES / "moodle-groups/sheet.csv").read_text("utf-8")
    download({"Team B_42_assignsubmission_file/a.py": WRONG}, sheet)
    assert filled(room, "Grade") == ["58.33", "", "", "58.33"]


def test_older_moodles_folder_for_each_member_is_that_members(room, download):
    sheet = (CASES / "moodle-groups/sheet.csv").read_text("utf-8")
    download({"Team A-Student Two_42_assignsubmission_file_/a.py": RIGHT}, sheet)
    assert filled(room, "Grade") == ["", "100", "", ""]


def test_someone_with_one_name_is_graded(room, case):
    case("moodle-dot-name")
    assert filled(room, "Grade") == ["100", "100"]


def test_the_worksheet_gives_times_drafts_and_extensions(room, case):
    settings = "--settings", CASES / "moodle-late/settings.toml"
    printed = case("moodle-late", *settings)
    assert filled(room, "Grade") == ["100", "50", ""]
    assert (
        "103 (Student Three) has only a draft" in printed and "no submission times" not in printed
    )
    printed = room.grade(*settings, lessons="2")  # The worksheet is remembered.
    assert "moved" not in printed and "103 has only a draft" in printed
    granted = '"Submitted for grading - Extension granted until: Monday, 5 October 2026, 11:00 PM"'
    change = "Submitted for grading - 4 days 21 hours late", granted
    case("moodle-late", *settings, sheet=edited(room, "moodle-late", change))
    assert filled(room, "Grade") == ["100", "90", ""]


@pytest.mark.parametrize(
    ("name", "way"),
    [("moodle-gradebook", "Download grading worksheet"), ("canvas-other-column", "--sheet-column")],
)
def test_the_wrong_sheet_is_refused_with_the_way_to_the_right_one(room, case, name, way):
    assert way in case(name, status=2)
    assert not room.out.exists()


def test_an_anonymous_assignment_says_what_to_do_once(room, case):
    printed = case("canvas-anonymous")
    assert printed.count("This assignment is anonymous") == 1 and "no row in" not in printed
    assert "Midterm" not in (room.out / "sheet-filled.csv").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "lessons", "marks", "pages"),
    [
        ("brightspace-dash", "2-3", ["24"], ["101-77 - Ann One"]),
        ("brightspace-dutch", "2", ["12", "12"], ["11-90 - Student One", "12-90 - Student Two"]),
    ],
)
def test_brightspaces_other_forms(room, case, name, lessons, marks, pages):
    case(name, lessons=lessons)
    assert filled(room, "Craps") == marks
    assert list(unzipped(room.out / "feedback-upload.zip")) == [f"{p}/feedback.html" for p in pages]


def test_a_stragglers_sheet_and_zip_hold_the_whole_class(room, download):
    download({"leeann_1_71_a.py": RIGHT, "leeann_1_70_b.zip": zipped({"b.py": RIGHT})}, CANVAS)
    (room.folder / "roster.csv").write_text("id,name\na,Ann Lee\nb,Bo Ray\nc,Cy Day\n")
    printed = download({"raybo_LATE_2_90_link_a.py": WRONG}, CANVAS, "--roster", "roster.csv")
    assert filled(room, "Craps") == ["12", "12", "7", ""]
    assert "Handed in nothing (1):\n  c (Cy Day)" in printed
    pages = unzipped(room.out / "feedback-upload.zip")
    assert pages.pop("raybo_2_90_feedback.html").decode() == room.page("2")
    inner = unzipped(io.BytesIO(pages.pop("leeann_1_70_feedback.zip")))
    assert (inner["feedback.html"].decode(), pages) == (room.page("1"), {})


def test_a_canvas_groups_members_need_a_roster_and_then_get_marks_and_pages(room, download):
    files = {"theaces_2_90_a.py": RIGHT}
    assert "--roster with a team column" in download(files, CANVAS)
    (room.folder / "roster.csv").write_text("id,team\na,Aces\nb,Aces\nc,\n")
    download(files, CANVAS, "--roster", "roster.csv")
    assert filled(room, "Craps") == ["12", "12", "12", ""]
    names = sorted(unzipped(room.out / "feedback-upload.zip"))
    assert names == ["leeann_1_90_feedback.html", "theaces_2_90_feedback.html"]


def test_a_brightspace_student_keeps_their_row_through_a_change_of_name(room, download):
    download({"5-9 - Ann Lee - Mar 4, 2031 926 PM/a.py": WRONG}, BRIGHTSPACE)
    renamed = BRIGHTSPACE.replace("Lee", "Park")
    download({"6-9 - Bo Ray - Mar 4, 2031 926 PM/a.py": RIGHT}, renamed)
    assert filled(room, "Craps") == ["7", "12"]
    both = {"5-9 - Ann Lee - Mar 4, 2031 926 PM/a.py": WRONG}
    both["5-9 - Ann Park - Mar 5, 2031 926 PM/a.py"] = RIGHT
    download(both, BRIGHTSPACE)
    assert filled(room, "Craps") == ["12", "12"]
    assert [student["name"] for student in room.students.values()] == ["Ann Park", "Bo Ray"]


def test_a_moodle_student_keeps_their_row_through_a_change_of_name(room, download):
    sheet = "Identifier,Full name,Grade\nParticipant 1,Ann Park,\n"
    download({"Ann Lee_1_assignsubmission_file/a.py": RIGHT}, sheet)
    assert filled(room, "Grade") == ["12"]


def test_work_sent_later_under_another_id_replaces_the_same_students(room, download):
    download({"leeann_1_71_a.py": WRONG, "raybo_2_90_a.py": WRONG}, CANVAS)
    printed = download({"a.py": RIGHT, "c.py": RIGHT}, CANVAS)
    assert filled(room, "Craps") == ["12", "12", "7", "12"]
    assert list(room.students) == ["2", "a", "c"] and "graded as 1 no longer counts" in printed


def test_a_workbook_is_filled_as_csv_and_its_text_stays_text(room, download):
    book = openpyxl.Workbook()
    for row in (["Student", "ID", "Craps (7)"], ["Points Possible", None, 24], ["@Lee", 1]):
        book.active.append(row)
    book.save(room.folder / "sheet.xlsx")
    download({"lee_1_71_a.py": WRONG}, None, "--sheet", "sheet.xlsx")
    assert (filled(room, "Student")[-1], filled(room, "Craps")) == ("'@Lee", ["24", "14"])
