import codecs
from pathlib import Path

import pytest


def test_grades_begin_with_the_mark_by_which_excel_knows_utf_8(room):
    room.hand_in("zoë")
    room.grade()
    assert (room.out / "grades.csv").read_bytes().startswith(codecs.BOM_UTF8 + b"student_id,")
    assert (room.out / "results.json").read_bytes().startswith(b"{")
    assert list(room.rows()) == ["zoë"]


@pytest.mark.parametrize("name", ["grades.csv", "report.txt"])
def test_an_open_output_is_named_and_the_next_run_tells_all(room, full, monkeypatch, name):
    room.hand_in("s001", slip=True)
    room.grade()
    before, replace = (room.out / name).read_bytes(), Path.replace

    def as_on_windows(source, target):
        if name in (source.name, target.name):
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    room.hand_in("s001")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", as_on_windows)
        assert f"{room.out / name} cannot be replaced. If it is open" in room.grade(status=2)
    assert (room.out / name).read_bytes() == before
    printed = room.grade()
    assert "0 graded now" in printed
    assert "Scores that moved (1)" in printed
    assert float(room.rows()["s001"]["total"]) == full
