import json

import pytest

from craps_course.errors import CourseError
from craps_course.teach.site.output import RECORD, publish


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def read(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in paths}


@pytest.fixture
def out(tmp_path):
    out = write(tmp_path / "out", {".git/HEAD": "main"})
    publish(write(tmp_path / "first", {"index.html": "1", "old/a.js": "1"}), out)
    return out


@pytest.fixture
def second(tmp_path):
    return write(tmp_path / "second", {"index.html": "2", "new.js": "2"})


def test_an_update_replaces_our_files_and_keeps_everyone_elses(out, second):
    write(out, {"CNAME": "mine"})
    publish(second, out)
    assert read(out) == {".git/HEAD": "main", "CNAME": "mine", "index.html": "2", "new.js": "2"}
    assert not (out / "old").exists()


def test_an_update_that_needs_the_name_of_anothers_file_changes_nothing(out, second):
    before = read(write(out, {"new.js": "mine"}))
    with pytest.raises(CourseError, match=r"new\.js is not ours"):
        publish(second, out)
    assert read(out) == before


def test_a_folder_that_we_did_not_make_is_refused(second, tmp_path):
    theirs = write(tmp_path / "theirs", {"index.html": "mine"})
    with pytest.raises(CourseError, match="not a site of ours"):
        publish(second, theirs)
    assert [path.name for path in theirs.iterdir()] == ["index.html"]
    with pytest.raises(CourseError, match="is a file"):
        publish(second, theirs / "index.html")
    assert read(theirs) == {"index.html": "mine"}


@pytest.mark.parametrize(
    ("record", "said"),
    [
        ("", "damaged"),
        ("[]", "damaged"),
        ('{"format": 1, "files": [3]}', "damaged"),
        ('{"format": 1, "files": ["../first/index.html"]}', "damaged"),
        ('{"format": 2, "files": []}', "has format 2"),
    ],
)
def test_a_record_that_cannot_be_trusted_changes_nothing(out, second, record, said):
    before = read(write(out, {RECORD: record}).parent)
    with pytest.raises(CourseError, match=said):
        publish(second, out)
    assert read(out.parent) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_on_windows_still_serves(out, second, encoding):
    text = json.dumps(json.loads((out / RECORD).read_text()), indent=2)
    (out / RECORD).write_text(text, encoding, newline="\r\n")
    publish(second, out)
    assert "old/a.js" not in read(out)
