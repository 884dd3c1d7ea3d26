import os
import zipfile

import pytest

from craps_course.cli import main
from craps_course.limits import Limits
from craps_course.packing import pack, unsaved
from craps_course.teach.intake import find_submissions
from craps_course.workbook import Document, arrange, resolve
from tests.synthetic import make_student
from tests.synthetic.layouts import write_files
from tests.synthetic.notebooks import Notebooks


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_finished_work_is_packed_byte_for_byte_and_grade_takes_it(tmp_path, capsys):
    student = make_student(1, skill=1)
    write_files(tmp_path / "craps", {**student.files, "backups/old.py": b"x = 1", "a.pdf": b""})
    assert main(["pack"]) == 0
    assert "Every graded exercise passes" in capsys.readouterr().out
    (only,) = find_submissions(tmp_path / "craps-hand-in.zip").submissions
    assert {file.name: file.data for file in only.files()} == student.files


def test_unfinished_and_unreadable_work_is_named_and_the_rest_is_packed(tmp_path, capsys):
    write_files(tmp_path, {"game.py": b"def roll_die():\n    return 9", "02_dice.ipynb": b""})
    assert main(["pack", "-o", "class/s001.zip"]) == 1
    said = capsys.readouterr().out
    assert "Left out: 02_dice.ipynb is empty." in said
    assert [line.split()[1] for line in said.splitlines() if line.startswith("  roll_die")] == [
        "Not"
    ]
    (only,) = find_submissions(tmp_path / "class").submissions
    assert (only.student_id, [file.name for file in only.files()]) == ("s001", ["craps/game.py"])


def test_the_later_of_two_copies_is_still_the_later_after_packing(tmp_path):
    write_files(tmp_path, {"game.py": b"def main(): 2", "game (1).py": b"def main(): 1"})
    os.utime("game (1).py", (0, 0))
    main(["pack"])
    files = find_submissions(tmp_path / "craps-hand-in.zip").submissions[0].files()
    assert arrange(files.documents(Limits())[0], "craps")[0][-1].name == "game.py"


def test_only_an_earlier_pack_is_ever_overwritten(tmp_path, capsys):
    write_files(tmp_path, {"game.py": b"main = 1", "photos.zip": b"mine"})
    assert [main(["pack", "game.py"]) for _ in range(2)] == [1, 1]
    assert zipfile.ZipFile("craps-hand-in.zip").namelist() == [
        "craps/hand-in.json",
        "craps/game.py",
    ]
    assert [main(["pack", "-o", name]) for name in ("photos.zip", "game.py")] == [2, 2]
    assert "pack did not make it" in capsys.readouterr().err
    assert [(tmp_path / name).read_bytes() for name in ("photos.zip", "game.py")] == [
        b"mine",
        b"main = 1",
    ]


def test_only_the_work_and_what_it_needs_is_packed_and_the_rest_is_listed(tmp_path, capsys):
    needed = {
        "02_dice.ipynb": b'{"cells": []}',
        "game.py": b"import cse231_random, tools.dice\ndef roll_die():\n    return wobble()",
        "tools/dice.py": b"import faces",
        "faces.py": b"SIDES = 6",
        "cse231_random.py": b"def randint(a, b):\n    return 3",
        "run_first.py": b"def wobble():\n    return 3",
    }
    unrelated = {"taxes.py": b"import keys\nOWED = 1", "keys.py": b"KEY = 'x'"}
    write_files(tmp_path, {**needed, **unrelated, "try.py": b"from game import roll_die"})
    main(["pack"])
    packed = zipfile.ZipFile("craps-hand-in.zip").namelist()
    assert set(packed) == {f"craps/{name}" for name in (*needed, "hand-in.json")}
    assert "We left out keys.py, taxes.py, try.py." in capsys.readouterr().out


def test_a_folder_of_other_code_is_refused(tmp_path, capsys):
    write_files(tmp_path, {"taxes.py": b"OWED = 1"})
    assert main(["pack"]) == 2
    assert "holds no saved craps work. We left out taxes.py." in capsys.readouterr().err


def test_a_folder_without_work_is_refused(tmp_path, capsys):
    assert main(["pack"]) == 2
    assert "holds no saved craps work" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_changed_helper_counts_as_unsaved(craps):
    source = "def faces():\n    return 6\ndef roll_die():\n    return faces()"
    saved = [Document.of_source(source)]
    edited = resolve([Document.of_source(source.replace("6", "7"))], craps.names)
    assert unsaved(craps, saved, resolve(saved, craps.names)) == []
    assert unsaved(craps, saved, edited) == ["faces"]


def test_a_written_question_is_named_only_while_it_has_points_and_no_answer(tmp_path, craps):
    name, cells, at = (notebooks := Notebooks()).find("why_the_house_wins")

    def notes():
        (tmp_path / name).write_bytes(notebooks.saved(name))
        return pack(tmp_path, craps).notes

    assert notes() == ()
    cells[at]["metadata"]["nbgrader"]["points"] = 5
    assert notes() == (f"why_the_house_wins, in {name}, carries marks and has no answer yet.",)
    cells[at]["source"] = "The edge adds up."
    assert notes() == ()
