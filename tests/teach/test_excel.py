import csv
from datetime import date

import openpyxl
import pytest

from craps_course.errors import CourseError
from craps_course.teach import excel
from craps_course.teach.people import Person
from craps_course.teach.roster import read_roster
from craps_course.teach.spreadsheet import read_spreadsheet


def workbook(path, *worksheets, styles=()):
    book = openpyxl.Workbook()
    for number, rows in enumerate(worksheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    for cell, style in dict(styles).items():
        sheet[cell].number_format = style
    book.save(path)
    return path


def test_a_roster_is_found_behind_a_cover_sheet_and_keeps_its_zeros(tmp_path):
    rows = [["Spring"], [], ["ID", "Name"], [7, "Étudiant Sept"], [123456789012, "Student Two"]]
    path = workbook(tmp_path / "roster.xlsx", [["Read me"]], rows, styles={"A4": "000"})
    people = [Person(("007",), "Étudiant Sept"), Person(("123456789012",), "Student Two")]
    assert read_roster(path) == people


def test_what_excel_made_of_a_score_does_not_pass_for_another_number(tmp_path):
    row = [0.1 + 0.2, 3.0, 0.5, date(2031, 3, 5), 2.125, None, "text"]
    styles = {"C1": "0%", "E1": "0.00", "K9": "0"}
    (table,) = read_spreadsheet(workbook(tmp_path / "marks.xlsx", [row], styles=styles))
    assert table.rows == [["0.3", "3", "50%", "2031-03-05 00:00:00", "2.125", "", "text"]]
    assert list(csv.reader(table.encode(table.rows).decode("utf-8-sig").splitlines())) == table.rows


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "is empty"),
        ([["id"], [12345678901234567]], "row 2, a spreadsheet has rounded"),
        ([["id"], *([number] for number in range(20))], "over 30 cells"),
    ],
)
def test_an_unusable_workbook_is_refused_with_the_cause(rows, cause, tmp_path, monkeypatch):
    monkeypatch.setattr(excel, "MAX_CELLS", 30)
    with pytest.raises(CourseError, match=cause):
        read_roster(workbook(tmp_path / "roster.xlsx", rows))
