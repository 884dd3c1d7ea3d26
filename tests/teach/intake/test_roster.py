import pytest

from craps_course.errors import CourseError
from craps_course.teach.intake import find_submissions
from craps_course.teach.people import Person
from craps_course.teach.roster import read_roster
from tests.synthetic.layouts import write_files, zipped

PLAIN = "student_id,name\n007,Étudiant Sept\n008,Student Eight\n"
SAVED = {
    "plain": PLAIN.encode(),
    "semicolons in a Windows code page": PLAIN.replace(",", ";").encode("cp1252"),
    "tabs in UTF-16": PLAIN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "a mark and a separator line": f"sep=,\n{PLAIN}".encode("utf-8-sig"),
    "titles and blank rows": f"Class list, spring\nName:,Python 1\n,\n{PLAIN},\n\n".encode(),
    "other headings": PLAIN.replace("student_id,name", " STUDENT ID , Full Name").encode(),
    "ids kept as text": PLAIN.replace("007", '"=""007"""').replace("008", "'008").encode(),
    "names in two columns": "Surname,Name,ID\nSept,Étudiant,007\nEight,Student,008".encode(),
    "from a terminal": f"```\n{PLAIN}```".replace("Sept", "\x1b[32mSept\x1b[0m\0").encode(),
    "pasted twice": (PLAIN * 2).encode(),
}


@pytest.fixture
def join(tmp_path):
    def join(names, roster):
        write_files(tmp_path / "class", dict.fromkeys(names, b"x = 1"))
        (tmp_path / "roster.csv").write_text(roster, encoding="utf-8")
        return find_submissions(tmp_path / "class", roster=tmp_path / "roster.csv")

    return join


def joined(intake):
    return {each.student_id: each.roster_id for each in intake.submissions}


@pytest.mark.parametrize("saved", SAVED)
def test_a_roster_reads_the_same_however_it_was_saved(saved, tmp_path):
    write_files(tmp_path, {"roster.csv": SAVED[saved]})
    people = [Person(("007",), "Étudiant Sept"), Person(("008",), "Student Eight")]
    assert read_roster(tmp_path / "roster.csv") == people


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"xl/workbook.xml": b""}), "not an Excel workbook"),
        (b"", "is empty"),
        (b"007,Student Seven\n", "no header"),
        (b"id,name\n", "no students"),
        (b"id,name\n1.23457E+11,Student One\n", "row 2, a spreadsheet has rounded"),
        (b"id,name\n1,Student One\n1,Student Two\n", "rows 2 and 3"),
        (b'id,name\n1,"Student One\n2,Student Two\n', "row 2, a quotation mark"),
    ],
)
def test_an_unusable_roster_is_refused_with_the_cause(data, cause, tmp_path):
    write_files(tmp_path, {"roster.csv": data})
    with pytest.raises(CourseError, match=cause):
        read_roster(tmp_path / "roster.csv")


def test_ids_meet_despite_case_and_zeros_and_the_absent_are_listed(join):
    roster = "id,name\n7,Student 7\nAB1,Student 8\n9,Student 9\n"
    intake = join(["007.py", "ab1.py", "x.py"], roster)
    assert joined(intake) == {"007": "7", "ab1": "AB1", "x": ""}
    assert intake.submissions[0].name == "Student 7"
    assert intake.absent == (Person(("9",), "Student 9"),)
    assert intake.notes == ("x is not on the roster, and is graded all the same.",)


def test_names_meet_in_either_order_and_without_accents(join):
    roster = 'id,name\na,"Sept, Étudiant"\nb,Student de la Huit\n'
    intake = join(["septetudiant_11_90_a.py", "delahuitstudent_12_91_a.py"], roster)
    assert joined(intake) == {"11": "a", "12": "b"}


def test_numbered_names_are_not_mixed_up(join):
    roster = "id,name\na,Student 1 2\nb,Student 21\nc,Student 3\n"
    assert joined(join(["Student_21.py", "3 student.py"], roster)) == {
        "Student_21": "b",
        "3 student": "c",
    }


@pytest.mark.parametrize(
    ("names", "roster"),
    [
        (["Student One.py"], "id,name\na,Student One\nb,Student One\n"),
        (["Student One.py", "One, Student.py"], "id,name\na,Student One\n"),
        (["007.py"], "id,name\n07,Student One\n7,Student Two\n"),
        (["onestudent_11_90_a.py"], "id,name\n11,Student Two\n12,Student One\n"),
    ],
)
def test_an_ambiguous_match_is_reported_and_not_guessed(names, roster, join):
    intake = join(names, roster)
    assert set(joined(intake).values()) == {""}
    assert sum("could be" in note for note in intake.notes) == len(names)
    assert intake.absent == ()


def test_moodles_own_number_is_not_taken_for_a_roster_id(join):
    intake = join(["Student One_2_assignsubmission_file_a.py"], "id,name\n2,Student Two\n")
    assert joined(intake) == {"2": ""}
