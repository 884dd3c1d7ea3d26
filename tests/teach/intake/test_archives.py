import io
import struct
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from craps_course.errors import CourseError
from craps_course.limits import Limits
from craps_course.teach.intake import find_submissions
from tests.synthetic.layouts import write_files, zipped

CODE = b"def roll_die():\n    return 1\n"
SMALL = Limits(notebook_mb=0.2, unpacked_mb=0.5)


def odd_zip(name, mode=0o100644, method=zipfile.ZIP_STORED, others=()):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        entry = zipfile.ZipInfo(name)
        entry.external_attr = mode << 16
        archive.writestr(entry, CODE, method)
        for other in others:
            archive.writestr(other, CODE)
    return buffer.getvalue()


def in_directory(archive, offset, value):
    """The zip with a field of its first directory entry changed."""
    at = archive.index(b"PK\x01\x02") + offset
    return archive[:at] + value + archive[at + len(value) :]


def nested(depth):
    return zipped({"inner.zip": nested(depth - 1)} if depth else {"game.py": CODE})


BAD = {
    "../game.py in it leads outside": zipped({"../game.py": CODE}),
    "a/../../game.py in it leads outside": zipped({"a\\..\\..\\game.py": CODE}),
    "/game.py in it leads outside": zipped({"/game.py": CODE}),
    "C:/game.py in it leads outside": zipped({"C:\\game.py": CODE}),
    "game.py in it is a link": odd_zip("game.py", mode=0o120777),
    "password": in_directory(zipped({"game.py": CODE}), 8, b"\1\0"),
    "ordinary method": odd_zip("game.py", method=zipfile.ZIP_BZIP2),
    "unpacked_mb = 0.5": zipped({f"{n}.py": b"#" * 150_000 for n in range(4)}),
    "notebook_mb = 0.2": zipped({"game.py": b"#" * 300_000}),
    "damaged inside": in_directory(zipped({"game.py": b"#" * 10**6}), 24, struct.pack("<I", 9)),
    "at most 3 deep": nested(4),
    "cut off": zipped({"game.py": CODE})[:-30],
    "over 20,000 files": b"PK\x01\x02" * 20_001,
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_archive_is_refused_by_name_and_costs_only_its_student(cause, tmp_path):
    download = tmp_path / "class.zip"
    download.write_bytes(zipped({"one_1_7_work.zip": BAD[cause], "two_2_8_work.zip": nested(2)}))
    bad, good = (each.files(SMALL) for each in find_submissions(download).submissions)
    assert (bad.found, bad.refused) == ((), True)
    assert cause in bad.notes[0]
    assert bad.notes[0].split()[0] in ("work.zip", "inner.zip", "game.py")
    assert ([file.data for file in good], good.refused) == ([CODE], False)
    assert list(tmp_path.iterdir()) == [download]


def test_work_beside_a_refused_archive_is_still_read(tmp_path):
    write_files(tmp_path, {"s1/game.py": CODE, "s1/old.rar": b"Rar!"})
    files = find_submissions(tmp_path).submissions[0].files()
    assert [file.name for file in files] == ["game.py"]
    assert "old.rar was not opened" in files.notes[0]


def test_a_download_that_escapes_its_folder_is_refused_whole(tmp_path):
    write_files(tmp_path, {"class.zip": zipped({"s1.py": CODE, "../s2.py": CODE})})
    with pytest.raises(CourseError, match=r"class\.zip was refused: \.\./s2\.py in it leads"):
        find_submissions(tmp_path / "class.zip")


@pytest.mark.parametrize(("name", "mode"), [("s1/../s2/a.py", 0o100644), ("s1/a.py", 0o120777)])
def test_a_bad_path_in_one_students_folder_costs_only_them(name, mode, tmp_path):
    write_files(tmp_path, {"class.zip": odd_zip(name, mode, others=["s2/game.py"])})
    bad, good = (each.files() for each in find_submissions(tmp_path / "class.zip").submissions)
    assert (bad.found, bad.refused) == ((), True)
    assert [file.name for file in good] == ["game.py"]


def test_links_in_a_folder_are_never_followed(tmp_path):
    write_files(tmp_path, {"s1/game.py": CODE, "s2/notes.md": b""})
    (tmp_path / "s2/game.py").symlink_to(tmp_path / "s1/game.py")
    (tmp_path / "s3").symlink_to(tmp_path / "s1")
    intake = find_submissions(tmp_path)
    assert intake.submissions[1].files().notes == ("game.py was refused: it is a link.",)
    assert intake.unassigned == ("s3: it is a link.",)


def test_a_file_that_vanishes_before_it_is_read_is_a_note(tmp_path):
    intake = find_submissions(write_files(tmp_path, {"s1.py": CODE}))
    (tmp_path / "s1.py").unlink()
    assert "s1.py could not be read" in intake.submissions[0].files().notes[0]


@given(changes=st.lists(st.tuples(st.integers(0, 300), st.integers(0, 255)), min_size=1))
def test_a_corrupted_zip_gives_the_true_content_or_a_note(changes, tmp_path_factory):
    archive = bytearray(zipped({"a.py": CODE, "b.py": CODE}))
    for at, value in changes:
        archive[at % len(archive)] = value
    folder = write_files(tmp_path_factory.mktemp("class"), {"s1.zip": archive})
    files = find_submissions(folder).submissions[0].files()
    assert files.notes
    assert all(file.data == CODE for file in files)
