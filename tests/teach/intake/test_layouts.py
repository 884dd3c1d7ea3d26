import os
import pickle
import subprocess
import sys
import zipfile
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from craps_course.catalog import load_unit
from craps_course.errors import CourseError
from craps_course.limits import Limits
from craps_course.teach.intake import find_submissions
from craps_course.teach.intake.claims import safe_ids
from craps_course.workbook import arrange
from tests.synthetic import LAYOUTS, make_class, write_class
from tests.synthetic.layouts import write_files, zipped

CODE, NEWER = b"def roll_die():\n    return 1\n", b"def roll_die():\n    return 2\n"


@pytest.fixture
def find(tmp_path):
    def find(files, *, as_zip=True, **options):
        path = tmp_path / ("download.zip" if as_zip else "download")
        path.write_bytes(zipped(files)) if as_zip else write_files(path, files)
        return find_submissions(path, **options)

    return find


@pytest.fixture(scope="module")
def students():
    return make_class(5)


def contents(intake):
    return {s.student_id: {file.name: file.data for file in s.files()} for s in intake.submissions}


def strongest(submission):
    documents, _ = submission.files().documents(Limits())
    return arrange(documents, "craps")[0][-1].cells[0].source.encode()


def lesson(number, code):
    return f'start_lesson("craps", {number})\n'.encode() + code


@pytest.mark.parametrize("form", ["zip", "folder", "zip of the folder"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_each_student_their_own_files(layout, form, students, find):
    files = {name: data for s in students for name, data in LAYOUTS[layout].files(s).items()}
    if form == "zip of the folder":
        files = {f"week 3/{name}": data for name, data in files.items()} | {"__MACOSX/._x": b""}
    intake = find(files, as_zip=form != "folder")
    found = {who: sorted(files.values()) for who, files in contents(intake).items()}
    assert found == {LAYOUTS[layout].student_id(s): sorted(s.files.values()) for s in students}
    assert intake.system.lower() == {"submitted": "nbgrader"}.get(layout, layout)
    assert intake.unassigned == ()


@pytest.mark.parametrize(
    ("layout", "time", "said"),
    [
        ("submitted", datetime(2031, 3, 4, 21, 26, tzinfo=UTC), ""),
        ("blackboard", datetime(2031, 3, 4, 21, 26), "without a zone"),
        ("brightspace", datetime(2031, 3, 4, 21, 26), "without a zone"),
        ("canvas", None, "no submission times"),
        ("moodle", None, "no submission times"),
    ],
)
def test_times_are_given_as_far_as_the_system_gives_them(layout, time, said, students, tmp_path):
    intake = find_submissions(write_class(students[:1], tmp_path / "class", layout).path)
    assert intake.submissions[0].submitted_at == time
    assert said in " ".join(intake.notes)


def test_a_submission_is_small_and_reads_without_the_zips_directory(
    students, tmp_path, monkeypatch
):
    first = find_submissions(write_class(students, tmp_path / "c", "moodle").path).submissions[0]
    sent = pickle.dumps(first)
    monkeypatch.delattr(zipfile, "ZipFile")
    assert len(sent) < 3000
    assert {file.name: file.data for file in pickle.loads(sent).files()} == students[0].files


def test_canvas_late_marks_anonymous_names_and_other_scripts(find):
    intake = find(
        {
            "学生一_LATE_11_900_game.py": CODE,
            "two_student_12_901_02_dice.py": CODE,
            "LATE_anon_aB3xZ_902_game.py": CODE,
            "fourstudent_14_text.html": b"<p>See my email.</p>",
            "notes.txt": b"",
        }
    )
    assert [(s.student_id, s.name, s.late) for s in intake.submissions] == [
        ("11", "学生一", True),
        ("12", "two_student", False),
        ("14", "fourstudent", False),
        ("anon_aB3xZ", "", True),
    ]
    assert "only text.html" in intake.submissions[2].files().notes[0]
    assert intake.unassigned == ("notes.txt: it is not named as Canvas names a student's file.",)


@pytest.mark.parametrize(
    "files",
    [
        {"s_11_1000_game-1.py": NEWER, "s_11_999_game.py": CODE},
        {"s_11_1000_game.py": NEWER, "s_11_999_game.py": CODE},
        {"s_11_8_a-1.zip": zipped({"game.py": NEWER}), "s_11_7_a.zip": zipped({"game.py": CODE})},
    ],
)
def test_a_canvas_resubmission_wins(files, find):
    assert strongest(find(files).submissions[0]) == NEWER


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        ("A_1_assignsubmission_file_", "B_2_assignsubmission_file_"),
        ("Craps_1_attempt_2031-03-01-10-00-00_", "Craps_2_attempt_2031-03-01-10-00-00_"),
        ("a_1_70_", "b_2_71_"),
        ("1-9 - A - Mar 4, 2031 926 PM - ", "2-9 - B - Mar 4, 2031 926 PM - "),
    ],
)
def test_a_file_named_after_another_student_stays_its_uploaders(mine, theirs, find):
    intake = find({f"{mine}{theirs}game.py": NEWER, f"{theirs}game.py": CODE})
    assert contents(intake) == {"1": {f"{theirs}game.py": NEWER}, "2": {"game.py": CODE}}


def test_one_students_file_names_cannot_change_how_the_class_is_read(find):
    odd = {f"a_1_{n}_x_5_assignsubmission_file_{n}.py": CODE for n in range(1, 9)}
    assert list(contents(find({**odd, "b_2_71_game.py": CODE}))) == ["1", "2"]
    stray = {"s1/a/timestamp.txt": b"", "s1/b/timestamp.txt": b"", "s2/a/game.py": CODE}
    assert contents(find(stray, as_zip=False, unit=load_unit("craps")))["s2"] == {"a/game.py": CODE}


@pytest.mark.parametrize("as_zip", [True, False])
def test_control_characters_in_a_name_are_made_visible(as_zip, find):
    intake = find({"s1/\x1ba\n.py": CODE, "s2.py": CODE}, as_zip=as_zip)
    assert list(contents(intake)["s1"]) == ["\u241ba\u240a.py"]


def test_plain_names_with_numbers_are_not_taken_for_canvas(find):
    intake = find({"hw_2031_1_s001.py": CODE, "hw_2031_1_s002.py": CODE})
    assert list(contents(intake)) == ["hw_2031_1_s001", "hw_2031_1_s002"]


@pytest.mark.parametrize("ending", ["file/game.py", "file_/game.py", "file_game.py"])
def test_each_of_moodles_forms_is_read(ending, find):
    intake = find({f"Student Ñ_7_81_assignsubmission_{ending}": CODE})
    assert contents(intake) == {"81": {"game.py": CODE}}
    assert intake.submissions[0].name == "Student Ñ_7"


def test_the_last_attempt_wins_whatever_its_files_are_called(find):
    stem = "Unit_1_s_001_attempt_2031-03-0"
    (only,) = find(
        {
            f"{stem}1-10-00-00_zebra.py": CODE,
            f"{stem}2-10-00-00_apple.py": NEWER,
            f"{stem}2-10-00-00.txt": b"Name: Student 1 (s_001)\n",
            f"{stem}9-10-00-00_essay.pdf": b"%PDF",
        }
    ).submissions
    assert (only.student_id, only.name, only.submitted_at.day) == ("s_001", "Student 1", 2)
    assert [file.data for file in only.files()] == [NEWER]
    assert [time.day for time in only.earlier_times] == [1]


def test_an_earlier_attempt_gives_only_the_lessons_that_the_last_lacks(find):
    first, last = (f"5-9 - Student 5 - Mar 4, 2031 {time}/" for time in ("1205 AM", "1205 PM"))
    (only,) = find(
        {
            f"{first}one.py": lesson(1, CODE),
            f"{first}two.py": lesson(2, CODE),
            f"{last}two.py": lesson(2, NEWER),
            "index.html": b"",
        }
    ).submissions
    assert [file.data for file in only.files()] == [lesson(1, CODE), lesson(2, NEWER)]
    assert "one.py is from an earlier attempt" in only.files().notes[0]
    assert only.submitted_at == datetime(2031, 3, 4, 12, 5)


def test_an_unreadable_last_attempt_falls_back_on_the_one_before(find):
    stem = "Craps_s1_attempt_2031-03-0"
    intake = find({f"{stem}1-10-00-00_a.py": CODE, f"{stem}2-10-00-00_a.py": b""})
    assert strongest(intake.submissions[0]) == CODE


@pytest.mark.parametrize(
    "time",
    [
        *("4 août 2031 21h26", "4 aug 2031 2126", "4. August 2031 2126", "2031-08-04 2126"),
        *("4 de ago. de 2031 926 p. m.", "Aug 4, 2031 9_26\u202fPM", "4 August, 2031 926 PM"),
    ],
)
@pytest.mark.parametrize("form", ["5-9 - Ann-Marie - Lee - {}/", "5-9 - Ann-Marie - Lee- {} - "])
def test_brightspaces_times_are_read_in_any_language_and_either_form(form, time, find):
    (only,) = find({f"{form.format(time)}a - b 2030.py": CODE}).submissions
    assert (only.name, only.submitted_at) == ("Ann-Marie - Lee", datetime(2031, 8, 4, 21, 26))
    assert [file.name for file in only.files()] == ["a - b 2030.py"]


def test_a_time_with_two_readings_is_noted_and_leaves_several_attempts_in_doubt(find):
    names = ("5-9 - A - 04.08.2031 2126", "6-9 - B - 04.08.2031 2126", "6-9 - B - 05.07.2031 2126")
    one, two = find({f"{name}/game.py": CODE for name in names}).submissions
    assert (one.submitted_at, strongest(one), one.doubt) == (None, CODE, "")
    assert "could not be read" in one.notes[0] and "any could be the last" in two.doubt


@pytest.mark.parametrize("as_zip", [True, False])
@pytest.mark.parametrize("name", [". Sukarno", ".Sukarno", "Sukarno ."])
@pytest.mark.parametrize("ending", ["file/game.py", "file_game.py"])
def test_a_name_with_a_dot_is_no_hidden_file(name, ending, as_zip, find):
    own = f"{name}_1_assignsubmission_{ending}"
    files = {own: CODE, f"._{own}": NEWER, f"Ann_2_assignsubmission_{ending}": CODE}
    assert contents(find(files, as_zip=as_zip)) == {"1": {"game.py": CODE}, "2": {"game.py": CODE}}


def test_submitted_gives_only_the_units_assignment(find):
    stamp = b"2031-03-04 21:26:00 UTC"
    files = {
        "submitted/s1/craps/game.py": CODE,
        "submitted/s1/craps/timestamp.txt": stamp,
        "submitted/s1/essay/game.py": NEWER,
        "submitted/s1/essay/timestamp.txt": stamp.replace(b"31", b"32"),
        "release/craps/game.py": b"",
    }
    intake = find(files, as_zip=False, unit=load_unit("craps"))
    assert contents(intake) == {"s1": {"craps/game.py": CODE}}
    assert intake.submissions[0].submitted_at.year == 2031
    assert intake.unassigned == ("release/: it is outside submitted/.",)


@pytest.mark.parametrize(
    ("stamp", "hours", "note"),
    [
        ("2031-03-04 21:26:00.5 America/New_York", -5, ""),
        ("\ufeff2031-03-04T21:26:00+02:00\r\n", 2, ""),
        ("2031-03-04 21:26:00", 0, "names no zone"),
        ("Tuesday", None, "holds no time"),
    ],
)
def test_a_timestamp_keeps_its_zone(stamp, hours, note, find):
    files = {"s1/craps/timestamp.txt": stamp.encode(), "s1/craps/game.py": CODE}
    (only,) = find(files, as_zip=False).submissions
    offset = only.submitted_at and only.submitted_at.utcoffset() / timedelta(hours=1)
    assert offset == hours
    assert note in " ".join(only.notes)


def test_in_a_plain_folder_nothing_is_dropped(find):
    files = {"s1.py": CODE, "s1 (1).py": NEWER, "s2.zip": zipped({"a/b.py": CODE})}
    files |= {"s3/essay.pdf": b"", "s4.pdf": b"", "02_dice.ipynb": CODE, ".DS_Store": b""}
    files |= {"s5/lesson two": CODE}
    intake = find(files, as_zip=False)
    assert contents(intake) == {
        "s1": {"s1.py": CODE, "s1 (1).py": NEWER},
        "s2": {"a/b.py": CODE},
        "s3": {},
        "s5": {"lesson two": CODE},
    }
    assert [line.partition(":")[0] for line in intake.unassigned] == ["02_dice.ipynb", "s4.pdf"]


@pytest.mark.parametrize("as_zip", [True, False])
def test_a_class_of_one_is_not_split_into_its_lessons(as_zip, find):
    intake = find({"s1/01_welcome.ipynb": CODE, "s1/02_dice.ipynb": CODE}, as_zip=as_zip)
    assert list(contents(intake)) == ["s1"]


def test_a_folder_that_holds_only_the_download_is_not_one_student(find):
    download = zipped({"one_11_900_game.py": CODE, "two_12_901_game.py": CODE})
    with pytest.raises(CourseError, match=r"submissions\.zip is a download from Canvas"):
        find({"submissions.zip": download}, as_zip=False)


def test_an_empty_folder_or_too_large_a_class_is_refused(find):
    with pytest.raises(CourseError, match="holds no submissions"):
        find({"readme.md": b""})
    with pytest.raises(CourseError, match="submissions = 1"):
        find({"a.py": CODE, "b.py": CODE}, limits=Limits(submissions=1))


@given(st.sets(st.text("aA./\\:é \n*", max_size=4) | st.sampled_from(["CON", "é" * 300])))
def test_ids_are_safe_and_distinct_as_file_names(owners):
    ids = list(safe_ids(owners).values())
    assert len({each.casefold() for each in ids}) == len(owners)
    for each in ids:
        assert 0 < len(each.encode()) < 200
        assert not set(each) & set("/\\:\n*")
        assert each == each.strip(". ") != "CON"


def test_names_read_the_same_under_an_ascii_locale(tmp_path):
    write_files(tmp_path, {"étudiant 1/game.py": CODE, "s2.py": CODE})
    script = (
        "import pathlib; from craps_course.teach.intake import find_submissions as find;"
        "found = find(pathlib.Path()).submissions;"
        "print(ascii([(s.student_id, len(s.files().found)) for s in found]))"
    )
    plain = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=plain)
    assert said.strip() == rb"[('s2', 1), ('\xe9tudiant 1', 1)]"
