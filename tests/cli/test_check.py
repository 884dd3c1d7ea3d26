import pytest

from craps_course.cli import main


def test_the_solutions_pass_and_the_blank_lessons_do_not(solutions, capsys):
    assert main(["check", str(solutions / "craps")]) == 0
    assert "11 of 11" in capsys.readouterr().out
    assert main(["check", str(solutions.parent / "lessons"), "--unit", "craps"]) == 1
    assert "0 of 11" in capsys.readouterr().out


def test_a_script_gets_its_message_without_terminal_codes(tmp_path, capsys):
    script = tmp_path / "game.py"
    script.write_text("def calculate_sum_dice(a, b):\n    print('\\x1b[2J')\n    return a + c")
    assert main(["check", str(script)]) == 1
    shown = capsys.readouterr().out
    assert "line 3 of game.py" in shown
    assert "\\x1b[2J" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere"], "does not exist"),
        (["empty"], "holds no notebook"),
        (["page.ipynb"], "is a web page"),
        (["game.py", "--unit", "poker"], 'no unit "poker"'),
    ],
)
def test_unusable_input_exits_2(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").mkdir()
    (tmp_path / "page.ipynb").write_text("<html>")
    (tmp_path / "game.py").write_text("x = 1")
    assert main(["check", *arguments]) == 2
    assert cause in capsys.readouterr().err
