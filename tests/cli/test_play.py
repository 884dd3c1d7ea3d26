import io
import socket

import pytest

from craps_course.cli import main
from craps_course.kernel.page import Page, show


@pytest.fixture
def play(monkeypatch, capsys):
    def run(work, typed, *options):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main(["play", "craps", "--from", str(work), "--no-gui", *options])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def script(tmp_path):
    def write(source):
        (tmp_path / "game.py").write_text(source)
        return tmp_path / "game.py"

    return write


def test_a_seed_repeats_a_terminal_sitting(play, solutions):
    first, again, other = (
        play(solutions / "craps", "100\n10\nno\n", "--seed", seed) for seed in ("3", "3", "4")
    )
    assert first == again != other
    assert first[0] == 0 and "Balance: 90" in first[1]


def test_the_end_of_input_leaves_the_table_quietly(play, solutions):
    status, out, err = play(solutions / "craps", "100\n")
    assert (status, err) == (0, "") and "You left the table." in out


def test_ctrl_c_leaves_the_table_quietly(play, solutions, monkeypatch):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    assert play(solutions / "craps", "")[::2] == (0, "")


def test_a_crash_shows_the_students_line_and_none_of_ours(play, script):
    status, _, err = play(script("def main():\n    int(input('How much? '))\n"), "ten\n")
    assert status == 1
    assert "game.py, line 2" in err and "int(input('How much? '))" in err
    assert "craps_course" not in err


def test_rolling_for_ever_is_stopped(play, script):
    source = "import random\ndef main():\n    while True:\n        random.randint(1, 6)\n"
    status, _, err = play(script(source), "")
    assert status == 1 and "while True:" in err


def test_a_missing_main_is_named_with_its_lesson(play, script):
    status, _, err = play(script("x = 1\n"), "")
    assert status == 1 and "main: lesson 6, 06_main.ipynb" in err


def test_unusable_work_is_refused(play, tmp_path):
    assert play(tmp_path, "")[0] == play(tmp_path / "absent", "")[0] == 2
    (tmp_path / "06_main.ipynb").write_text("")
    status, _, err = play(tmp_path, "")
    assert status == 2 and "06_main.ipynb" in err


def test_a_busy_port_is_refused(capsys, solutions):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["demo", "--solutions", str(solutions), "--port", port]) == 2
    assert f"Port {port}" in capsys.readouterr().err


def test_an_odd_path_reaches_the_page_unchanged(tmp_path, monkeypatch):
    folder = tmp_path / "Zoë's {{ work }} $HOME"
    folder.mkdir()
    (folder / "game.py").write_text("def main():\n    print('found it')\n")
    for name, value in Page("craps", str(folder)).environment().items():
        monkeypatch.setenv(name, value)
    assert "found it" in show().children[-1].children[-1].value
