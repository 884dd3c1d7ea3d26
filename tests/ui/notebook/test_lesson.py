import pytest

DICE = {
    "import": "from random import randint",
    "answer": "def roll_die():\n    return randint(1, 6)",
    "stray": "print('stray')\nwhile True:\n    pass",
}


def test_earlier_functions_can_be_called_and_nothing_else_is_run(kernel):
    kernel.save(2, DICE)
    shown = kernel.start(3)
    assert "Found    roll_die (02_dice.ipynb, cell 3)" in shown.text
    assert "stray" not in shown.text
    assert kernel.run("roll_die()").value in range(1, 7)


def test_earlier_set_up_is_run_quietly_unless_it_asks_or_never_ends(kernel):
    cells = {
        "list": "FACES = []",
        "fill": "for face in range(1, 7):\n    FACES.append(face)\n    print('stray')",
        "asks": "FACES.append(input())",
        "endless": "while True:\n    FACES.reverse()",
        "answer": "def roll_die():\n    return FACES",
    }
    kernel.save(2, cells)
    assert "stray" not in kernel.start(3).text
    assert kernel.run("roll_die()").value == [1, 2, 3, 4, 5, 6]


def test_a_missing_function_names_its_lesson_without_a_traceback(kernel):
    shown = kernel.start(3)
    assert "Missing  roll_die (lesson 2)" in shown.text
    assert 'href="02_dice.ipynb"' in shown.html
    [message] = kernel.run("roll_die()").error._render_traceback_()
    assert "lesson 2 (02_dice.ipynb)" in message


def test_set_up_names_practice_that_was_skipped(kernel):
    assert "Practice" not in kernel.start(4).text
    assert (
        "Practice that you have not written yet: play_one_game (lesson 4)." in kernel.start(6).text
    )
    kernel.save(4, {"a": "def play_one_game():\n    return 'win'"})
    assert "Practice" not in kernel.start(6).text


def test_running_set_up_again_brings_in_new_work_but_keeps_this_notebooks(kernel):
    kernel.start(3)
    kernel.run("def calculate_sum_dice(a, b):\n    return 'mine'")
    kernel.save(2, {**DICE, "sum": "def calculate_sum_dice(a, b):\n    return a + b"})
    kernel.start(3)
    assert kernel.run("calculate_sum_dice(roll_die(), 1)").value == "mine"


def test_set_up_reports_damage_and_carries_on(kernel):
    (kernel.folder / "01_welcome.ipynb").write_text('{"cells": [')
    kernel.save(2, {"a": "import nowhere\ndef roll_die():\n    return nowhere.x"})
    kernel.save(3, {"a": "def first_roll_result(total)\n    return 1"})
    shown = kernel.start(4)
    assert shown.error is None
    assert "01_welcome.ipynb is cut off" in shown.text
    assert "No module named 'nowhere'" in shown.text
    assert "Broken   first_roll_result (Python cannot read line 1" in shown.text


def test_an_overwritten_builtin_stays_in_its_own_lesson(kernel):
    kernel.save(2, {"a": "int = 3\ndef roll_die():\n    return int('4')"})
    kernel.start(3)
    assert kernel.run("int('5')").value == 5


def test_an_instructors_extra_exercise_is_loaded(kernel):
    (kernel.folder / "extra_exercises.py").write_text(
        "from craps_course.authoring import Exercise\n"
        "double = Exercise('double', 2, 'Doubles', ('Try adding.',))"
    )
    kernel.start(2)
    assert "Try adding." in kernel.run('hint("double")').text


def test_hints_come_one_at_a_time(kernel, craps):
    hints = craps.exercise("roll_die").hints
    kernel.start(2)
    shown = [kernel.run('hint("roll_die")').text for _ in hints]
    assert [sum(hint in text for hint in hints) for text in shown] == [1, 2, 3]


def test_progress_counts_what_passes_and_names_what_is_next(kernel):
    kernel.save(2, DICE)
    kernel.start(3)
    shown = kernel.run("progress()").text
    assert "1 of 11" in shown
    assert "Next: display_game_rules, in lesson 1" in shown


@pytest.mark.parametrize(
    ("cell", "happened"),
    [
        ("print('2' + '3')", "23"),
        ("print(1)\n'a' * 2", "1\n'aa'"),
        ("total = 1", "(nothing)"),
        ("print(1)\n1 / 0", "1\nZeroDivisionError on line 3: division by zero"),
        ("if 1\n    pass", "SyntaxError on line 2: expected ':'"),
    ],
)
def test_predict_holds_back_output_and_errors(kernel, cell, happened):
    kernel.start(1)
    shown = kernel.run(f"%%predict 5 | <b>\n{cell}")
    assert (shown.text, shown.error) == (happened, None)
    assert "<button>&lt;b&gt;</button>" in shown.html


def test_predict_shows_its_choices_as_they_are_written(kernel):
    kernel.start(1)
    kernel.run("total = 7")
    assert (
        "<button>{1}</button><button>$total</button>"
        in kernel.run("%%predict {1} | $total\n1").html
    )


def test_predict_runs_at_once_in_the_students_namespace(kernel):
    kernel.start(1)
    assert 'type="text"' in kernel.run("%%predict\ntotal = 7").html
    assert kernel.run("total").value == 7


def test_progress_leads_on_through_the_ungraded_lessons(kernel, answers):
    kernel.save(6, {"answer": "\n".join(piece.source for piece in answers.reference.pieces)})
    kernel.start(6)
    shown = kernel.run("progress()").text
    assert "Next: lesson 7, Why the house wins." in shown
    assert "Not yet" not in shown


def test_an_untouched_improvement_leaves_the_earlier_function_callable(kernel):
    kernel.save(5, {"answer": "def is_valid_wager_amount(a, b):\n    return a <= b"})
    kernel.start(9)
    kernel.run("def is_valid_wager_amount(a, b):\n    raise NotImplementedError()", "extra-wager")
    assert kernel.run("is_valid_wager_amount(1, 2)").value is True


def test_a_long_list_of_earlier_work_is_folded_away(kernel):
    shown = kernel.run("from craps_course import start_lesson\nstart_lesson('casino', 10)")
    in_view, folded = shown.html.split("<details>")
    assert (in_view.count("<tr>"), "Found 0 of" in folded) == (12, True)
    assert "BettingTable" in folded


def test_a_title_that_is_a_question_gets_no_full_stop(kernel):
    said = kernel.run('from craps_course import start_lesson\nstart_lesson("monopoly", 12)')
    assert said.text.startswith("Ready: Campus Monopoly, lesson 12, Where do tokens land?\n")
