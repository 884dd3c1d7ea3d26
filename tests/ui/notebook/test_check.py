import subprocess
import sys

import pytest

from craps_course.checking.answers import declared
from craps_course.kernel import checks

RIGHT = "def calculate_sum_dice(a, b):\n    return a + b"
WRONG = "def calculate_sum_dice(a, b):\n    return a * b"
STUB = "def calculate_sum_dice(a, b):\n    raise NotImplementedError()"
CHECK = 'check("calculate_sum_dice")'
JUST_NOW = -1


def test_importing_the_package_loads_nothing_heavy():
    code = (
        "import sys; from craps_course import check, hint, progress, start_lesson, dashboard;"
        "print([m for m in ('nbgrader', 'ipywidgets', 'craps_course.teach') if m in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"


def test_the_kernel_wins_over_the_saved_file_and_is_named(kernel):
    kernel.save(2, {"answer": WRONG})
    kernel.start(2)
    assert "from 02_dice.ipynb, cell 2, as last saved" in kernel.run(CHECK).text
    kernel.run(RIGHT, "answer")
    shown = kernel.run(CHECK).text
    assert shown.startswith("Passed")
    assert "calculate_sum_dice from cell [3]" in shown


def test_a_rerun_cell_replaces_its_earlier_run_and_its_saved_form(kernel):
    kernel.save(2, {"answer": RIGHT})
    kernel.start(2)
    kernel.run(RIGHT, "answer")
    kernel.run(RIGHT.replace("dice", "dise"), "answer")
    assert "calculate_sum_dise" in kernel.run(CHECK).text


def test_cells_run_before_the_set_up_cell_count_and_survive_its_rerun(kernel):
    kernel.run(RIGHT, "early")
    kernel.start(2)
    kernel.start(2)
    assert "calculate_sum_dice from cell [1]" in kernel.run(CHECK).text


@pytest.mark.parametrize("cell_id", ["scratch-try", None])
def test_a_scratch_cell_is_skipped_with_or_without_ids(kernel, cell_id):
    kernel.save(2, {"answer": RIGHT, "scratch-try": WRONG})
    kernel.start(2)
    kernel.run(WRONG, cell_id)
    assert kernel.run(CHECK).text.startswith("Passed")


def test_an_extra_cell_is_played_but_not_marked(kernel):
    kernel.start(2)
    kernel.run(RIGHT, "answer")
    kernel.run(WRONG, "extra-better")
    assert kernel.run(CHECK).text.startswith("Passed")
    work = checks.current().work(extras=True)
    assert work.program.piece("calculate_sum_dice").source == WRONG


@pytest.mark.parametrize("ran", [STUB, WRONG])
def test_a_cell_changed_but_not_run_is_explained(kernel, ran):
    kernel.start(2)
    kernel.run(ran, "answer")
    kernel.save(2, {"answer": RIGHT}, ago=JUST_NOW)
    assert "Python still has the old one" in kernel.run(CHECK).text


def test_a_pass_warns_when_the_saved_work_would_be_marked_differently(kernel):
    kernel.start(2)
    kernel.run(RIGHT, "deleted")
    kernel.save(2, {"answer": WRONG}, ago=JUST_NOW)
    assert "different calculate_sum_dice, in 02_dice.ipynb, cell 2" in kernel.run(CHECK).text
    kernel.save(2, {"deleted": RIGHT}, ago=JUST_NOW - 1)
    assert "different" not in kernel.run(CHECK).text


def test_an_overwritten_builtin_is_explained_after_its_line_has_gone(kernel):
    kernel.start(5)
    kernel.run("int = 5", "slip")
    kernel.run("number = 5", "slip")
    kernel.run("def get_bank_balance():\n    return int(input('Balance? '))", "answer")
    assert "del int" in kernel.run('check("get_bank_balance")').text
    assert "int has been overwritten" in kernel.run("int('3')").text


def test_a_name_from_a_cell_not_yet_run_is_explained(kernel):
    kernel.save(2, {"answer": RIGHT})
    kernel.start(2)
    assert "It is in 02_dice.ipynb, cell 2" in kernel.run("calculate_sum_dice(1, 2)").text


def test_a_syntax_error_just_run_is_reported_over_a_saved_right_answer(kernel):
    kernel.save(2, {"other": RIGHT})
    kernel.start(2)
    kernel.run(RIGHT.replace(":", ""), "answer")
    assert "ends with a colon" in kernel.run(CHECK).text


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        ('check("calculate_sum")', 'Did you mean "calculate_sum_dice"?'),
        ("check()", 'check("roll_die")'),
        ("check(calculate_sum_dice(1, 2))", "name in quotes"),
        ("check(calculate_sum_dice)", 'goes in quotes: check("calculate_sum_dice")'),
        ('check("roll_die", 3)', "name in quotes"),
        ("hint(7)", 'hint("roll_die")'),
        ('picture("dise")', 'Did you mean "dice"?'),
        ('picture("game", 1, 2, 3)', "cannot show that"),
    ],
)
def test_a_wrong_call_gets_a_message_and_no_error(kernel, call, advice):
    kernel.start(2)
    kernel.run(RIGHT)
    shown = kernel.run(call)
    assert shown.error is None
    assert advice in shown.text


def test_an_undefined_name_without_quotes_is_explained(kernel):
    kernel.start(2)
    assert 'check("roll_die")' in kernel.run("check(roll_die)").text


def test_check_before_set_up_points_to_the_set_up_cell(kernel):
    assert "set-up cell" in kernel.run(f"from craps_course import check\n{CHECK}").text


def test_a_fault_of_ours_is_owned_up_to(kernel, monkeypatch):
    kernel.start(2)
    monkeypatch.setattr(checks, "visible_marker", lambda *_: 1 / 0)
    shown = kernel.run(CHECK)
    assert shown.error is None
    assert "The fault is ours" in shown.text


def test_a_students_markup_stays_text(kernel):
    kernel.start(2)
    kernel.run("def calculate_sum_dice(a, b):\n    print('\"><img src=x>')\n    return '<img>'")
    html = kernel.run(CHECK).html
    assert "&lt;img src=x&gt;" in html
    assert "<img" not in html


def test_an_exercise_with_parts_lists_each_rule(kernel):
    kernel.start(3)
    kernel.run("def first_roll_result(t):\n    return 'win' if t == 7 or t == 11 else 'point'")
    shown = kernel.run('check("first_roll_result")').text
    assert "Passed     7 and 11 win" in shown
    assert "Not yet    2, 3 and 12 lose" in shown


def test_hidden_checks_run_by_hand_in_a_solution_notebook(kernel):
    kernel.start(2)
    kernel.run(RIGHT)
    try:
        kernel.run(
            "from craps_course.authoring import hidden\n"
            "@hidden('calculate_sum_dice')\n"
            "def impossible(total):\n    total(1, 1).expect_return(3)"
        )
        assert kernel.run(CHECK).text.startswith("Not yet: impossible")
    finally:
        declared.clear()


def test_validate_raises_the_message_alone_and_only_for_graded_work(kernel, monkeypatch):
    monkeypatch.setenv("NBGRADER_EXECUTION", "validate")
    kernel.start(2)
    kernel.run(WRONG)
    [traceback] = kernel.run(CHECK).error._render_traceback_()
    assert traceback.startswith("Not yet")
    assert kernel.run('check("play_one_game")').error is None
    assert kernel.run('check("misspelt")').error is not None
    assert "left out" in kernel.run("dashboard()").text
    kernel.run(RIGHT)
    shown = kernel.run(CHECK)
    assert (shown.error, shown.value, shown.stderr) == (None, None, "")


def test_autograde_without_the_answers_fails_loudly(kernel, monkeypatch):
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    assert "nbgrader_config.py" in str(kernel.start(2).error)
    assert kernel.run(CHECK).error is not None


def test_a_class_keeps_its_capital_in_a_headline(kernel):
    kernel.run('from craps_course import start_lesson\nstart_lesson("monopoly", 2)')
    kernel.run("class Tile:\n    def __init__(self, kind):\n        raise NotImplementedError()")
    assert kernel.run('check("Tile")').text.startswith("Not started: Tile is waiting")


def test_an_empty_class_is_told_that_a_docstring_will_do(kernel):
    kernel.run('from craps_course import start_lesson\nstart_lesson("casino", 1)')
    kernel.run("class CrapsError(Exception):\nclass DieValueError(CrapsError):\n    pass")
    assert "a docstring will do" in kernel.run('check("errors")').text
