import subprocess
import sys
from dataclasses import replace

import pytest

from craps_course.catalog import load_unit, unit_names
from craps_course.checking import Marker, load_answers
from craps_course.cli import main
from craps_course.teach.bank import mark_source, wrong_programs
from craps_course.teach.export import export
from craps_course.workbook import Document, read_documents, resolve

DIE = "def roll_die():\n    return {}(1, 6)\n"


def plain_python(*arguments, cwd, typed=""):
    """Python with no site-packages, and so without the course."""
    command = [sys.executable, "-S", "-E", *arguments]
    return subprocess.run(command, cwd=cwd, input=typed, capture_output=True, text=True, timeout=60)


def run_export(work, output, *more, unit="craps"):
    return main(["export", unit, "--from", str(work), "-o", str(output), *more])


def exported(craps, source):
    return export(craps, [Document.of_source(source)])


@pytest.fixture
def work(tmp_path):
    (tmp_path / "mine.py").write_text("def calculate_sum_dice(a, b):\n    return a + b\n")
    return tmp_path


SLIP_IN = {"blackjack": "deck", "monopoly": "render_game", "casino": "DiceRoll"}


@pytest.mark.parametrize("name", unit_names())
def test_the_solution_exports_to_a_quiet_module_with_full_marks(name, solutions, tmp_path):
    assert run_export(solutions / name, tmp_path / "game.py", unit=name) == 0
    imported = plain_python("-c", "import game", cwd=tmp_path)
    assert (imported.returncode, imported.stdout, imported.stderr) == (0, "", "")
    text = (tmp_path / "game.py").read_text("utf-8")
    assert "SOLUTION" not in text and "hidden(" not in text
    unit = load_unit(name)
    work = resolve(read_documents(tmp_path)[0], unit.names)
    with Marker(unit, work, load_answers(solutions, unit)) as marker:
        assert {marker.result(exercise.id).status for exercise in unit.graded} == {"passed"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("blackjack", "Duel().hit()"),
        ("monopoly", "game(render_game(['Ada', 'Bo']))"),
        ("casino", "Game().roll_complete(DiceRoll(3, 4), print)"),
    ],
)
def test_the_line_that_starts_a_faulty_game_changes_no_mark(name, start, solutions):
    unit = load_unit(name)
    answers = load_answers(solutions, unit)

    def marks(source):
        return [(r.status, r.score) for r in mark_source(unit, answers, source).values()]

    wrong = wrong_programs(solutions.parent / "tests/answers" / name)
    source = next(one.source for one in wrong if one.exercise == SLIP_IN[name])
    plain = marks(source)
    assert "failed" in dict(plain)
    assert marks(export(unit, [Document.of_source(source)]).text) == plain
    assert marks(f"{source}\ndef play():\n    while input():\n        {start}\nplay()") == plain


def test_the_reference_script_survives_an_awkward_player(solutions, tmp_path):
    run_export(solutions / "craps", tmp_path / "game.py")
    played = plain_python("game.py", cwd=tmp_path, typed="ten\n100\n-1000\n10\n No \n")
    assert (played.returncode, played.stderr) == (0, "")
    assert played.stdout.count("Balance: 110") + played.stdout.count("Balance: 90") == 1


@pytest.mark.parametrize(
    "source",
    [
        "from cse231_random import randint\n" + DIE.format("randint"),
        "from cse231_random import *\n" + DIE.format("randint"),
        "import cse231_random\n" + DIE.format("cse231_random.randint"),
        "import cse231_random as random\n" + DIE.format("random.randint"),
        "L = [3]\ndef randint(a, b):\n    return L.pop()\n" + DIE.format("randint"),
    ],
)
def test_a_stand_in_for_random_becomes_the_real_thing(craps, source):
    names = {"__name__": "game"}
    exec(exported(craps, source).text, names)
    assert {names["roll_die"]() for _ in range(500)} == {1, 2, 3, 4, 5, 6}


def test_comments_are_kept_and_stray_statements_are_not(craps):
    kept = "# Above.\ndef calculate_sum_dice(a, b):\n    return a + b  # Beside.\n    # Below."
    text = exported(craps, f"print('stray')\n{kept}\nx = input()\nmain()").text
    assert kept in text
    assert "stray" not in text and "input" not in text


def test_notebook_conveniences_work_in_a_terminal(craps, tmp_path):
    source = "from IPython.display import clear_output\ndef main():\n  clear_output()\n  display(7)"
    (tmp_path / "game.py").write_text(exported(craps, source).text)
    assert plain_python("game.py", cwd=tmp_path).stdout == "7\n"


def test_what_is_missing_is_named(craps):
    source = "import numpy\ndef roll_die()\n  return 1\ndef main():\n  numpy.sum(SIDES)"
    module = exported(craps, source)
    missing = "\n".join(module.missing)
    assert "continue_to is not written yet. It is in lesson 5." in missing
    assert "Python cannot read roll_die: expected ':' (line 2 of work.py)." in missing
    assert "main uses SIDES" in missing
    assert "imports numpy" in module.notes[0]


def test_a_unit_may_supply_its_own_ending(craps):
    text = exported(replace(craps, ending="START = main"), "def main():\n    print(1)").text
    assert "START = main" in text and "__main__" not in text


def test_blank_lessons_give_no_file(solutions, tmp_path, capsys):
    assert run_export(solutions.parent / "lessons/craps", tmp_path / "game.py") == 1
    assert "nothing to export yet" in capsys.readouterr().out
    assert not (tmp_path / "game.py").exists()


def test_an_untouched_export_is_replaced_and_never_read_back(work):
    game = work / "game.py"
    assert run_export(work, game) == 1
    game.write_bytes(b"\xef\xbb\xbf" + game.read_bytes().replace(b"\n", b"\r\n"))
    (work / "mine.py").write_text("def continue_to():\n    return False\n")
    assert run_export(work, game) == 1
    assert "def continue_to" in game.read_text() and "sum_dice" not in game.read_text()


@pytest.mark.parametrize("edit", ["# Mine.\n{}", "{}print(1)\n", "print(1)\n"])
def test_an_edited_or_foreign_file_needs_force_and_is_then_kept(work, edit, capsys):
    game = work / "game.py"
    run_export(work, game)
    game.write_text(edited := edit.format(game.read_text()))
    assert run_export(work, game) == 2
    assert "--force" in capsys.readouterr().err
    assert game.read_text() == edited
    assert run_export(work, game, "--force") == 1
    assert (work / "game.py.1.bak").read_text() == edited != game.read_text()


@pytest.mark.parametrize("name", ["02_dice.ipynb", "random.py", "."])
def test_an_unusable_output_name_is_refused(work, name):
    assert run_export(work, work / name, "--force") == 2
    assert [path.name for path in work.iterdir()] == ["mine.py"]
