import sqlite3
from contextlib import closing

import pytest

from tests.synthetic.layouts import write_files


def configure(room, url):
    text = f"import os\nc = get_config()\nc.CourseDirectory.db_url = {url}\n"
    write_files(room.out, {"nbgrader_config.py": text.encode(), "books/note.txt": b""})


@pytest.mark.parametrize(
    "url", ['"sqlite:///books/term.db"', '"sqlite:///" + os.path.abspath("books/term.db")']
)
def test_marks_go_to_and_come_from_the_gradebook_that_the_course_names(room, url, full):
    room.hand_in("s001")
    configure(room, url)
    assert "term.db and feedback/" in room.grade()
    with closing(sqlite3.connect(room.out / "books/term.db")) as book, book:
        book.execute("UPDATE grade SET manual_score = auto_score / 2")
    room.grade()
    assert (room.students["s001"]["score"], room.rows("totals.csv")["s001"]["percent"]) == (
        full / 2,
        "50",
    )
    assert not (room.out / "gradebook.db").exists()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ('"postgresql://ann:secret@/grades"', "not an SQLite file"),
        ('"sqlite:///missing/term.db"', "does not exist"),
        ('"term.db"', "not a database's address"),
        ("undefined", "failed to load"),
    ],
)
def test_a_gradebook_that_we_cannot_write_is_refused_before_any_grading(room, url, cause):
    room.hand_in("s001")
    configure(room, url)
    said = room.grade(status=2)
    assert cause in said and "secret" not in said
    assert sorted(path.name for path in room.out.iterdir()) == ["books", "nbgrader_config.py"]
