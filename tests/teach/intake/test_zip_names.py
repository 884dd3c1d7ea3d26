import pytest

from craps_course.teach.intake.entries import list_zip
from tests.synthetic.layouts import zipped


def listed(name):
    """The names in a zip that holds these bytes as a name, and does not say their encoding."""
    stand_in = "x" * len(name)
    data = zipped({stand_in: b"n = 1"}).replace(stand_in.encode(), name)
    return list_zip(data, "work.zip")


@pytest.mark.parametrize("name", ["課題/機能.py".encode("shift_jis"), "作業成功.py".encode("big5")])
def test_half_of_a_character_is_not_taken_for_a_folders_end(name):
    (entry,) = listed(name)
    assert not entry.is_clutter
    assert entry.name.count("/") == name.count(b"/")


def test_a_backslash_still_ends_a_folder():
    assert listed("José\\game.py".encode("cp437"))[0].name == "José/game.py"
    assert listed(b"work\\.hidden.py")[0].is_clutter
    assert listed("é\\..\\..\\game.py".encode("cp437"))[0].fault
