import os
import socket
from pathlib import Path

import pytest

from craps_course.cli import main, start
from craps_course.workbook import read_documents


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """The notebooks that JupyterLab was asked to open. The browser tests start the real one."""
    monkeypatch.chdir(tmp_path)
    notebooks = []
    monkeypatch.setattr(start, "run_lab", lambda _, first, *a, **k: notebooks.append(first))
    return notebooks


def test_start_copies_only_what_is_missing(opened):
    assert main(["start"]) == 0
    mine, lost = Path("my-course/craps/02_dice.ipynb"), Path("my-course/craps/09_play.ipynb")
    mine.write_text("mine")
    lost.unlink()
    assert main(["start"]) == 0
    assert mine.read_text() == "mine"
    assert lost.is_file()
    assert opened[0] == Path("craps/01_welcome.ipynb")


def test_start_reopens_the_lesson_last_worked_on_and_not_a_newer_blank_one(opened):
    assert main(["start"]) == 0
    for name, when in (("casino/02_dice", 1e9), ("blackjack/01_cards", 1e9 + 60)):
        path = Path(f"my-course/{name}.ipynb")
        path.write_bytes(path.read_bytes().replace(b"# YOUR CODE HERE", b"pass"))
        os.utime(path, (when, when))
    assert main(["start"]) == 0
    assert opened[1] == Path("blackjack/01_cards.ipynb")


@pytest.mark.parametrize("name", ["craps/5", "craps/05", "05_money", "craps\\05_money.ipynb"])
def test_fresh_keeps_every_old_copy_where_checks_do_not_look(opened, name):
    main(["start", "work"])
    lesson = Path("work/craps/05_money.ipynb")
    blank = lesson.read_bytes()
    for attempt in ("def first(): 1", "def second(): 2"):
        lesson.write_text(attempt)
        assert main(["start", "work", "--fresh", name]) == 0
    backups = sorted(path.read_text() for path in Path("work/craps/backups").iterdir())
    assert backups == ["def first(): 1", "def second(): 2"]
    assert (lesson.read_bytes(), opened[-1]) == (blank, Path("craps/05_money.ipynb"))
    assert not [each for each in read_documents(Path("work"))[0] if "backups" in each.name]


def test_fresh_does_not_guess_between_two_units_lessons(opened, capsys):
    assert main(["start", "work", "--fresh", "02_dice"]) == 2
    assert "craps/02_dice, casino/02_dice" in capsys.readouterr().err


def test_an_instructors_lessons_come_with_their_other_files(opened):
    Path("own/craps").mkdir(parents=True)
    for name in ("01_ours.ipynb", "extra_exercises.py", ".DS_Store"):
        Path("own/craps", name).write_text("ours")
    assert main(["start", "--lessons", "own"]) == 0
    copied = sorted(path.name for path in Path("my-course/craps").iterdir())
    assert copied == ["01_ours.ipynb", "extra_exercises.py"]
    assert main(["start", "own", "--lessons", "own", "--fresh", "1"]) == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--fresh", "99"], 'no lesson "99"'),
        (["--fresh", ""], 'no lesson ""'),
        (["--lessons", "nowhere"], "not a lessons folder"),
        (["--port", "70000"], "from 0 to 65535"),
        (["a-file"], "is a file"),
    ],
)
def test_a_wrong_call_names_its_cause_and_writes_nothing(opened, capsys, arguments, cause):
    Path("a-file").touch()
    assert main(["start", *arguments]) == 2
    assert cause in capsys.readouterr().err
    assert list(Path().iterdir()) == [Path("a-file")]


def test_a_port_in_use_is_refused(opened, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["start", "--port", str(taken.getsockname()[1])]) == 2
    assert "Choose another with --port" in capsys.readouterr().err
