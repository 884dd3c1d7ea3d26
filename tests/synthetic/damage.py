"""What happens to real submissions. Each function does one thing to a student's notebooks.

It returns the exercises that should then score 0. Most damage should cost nothing.
"""

import copy

from tests.synthetic.notebooks import code_cell, text

DAMAGE = {}
RUNAWAYS = {}
DICE_LESSON = ("roll_die", "calculate_sum_dice")


def damage(function):
    DAMAGE[function.__name__] = function
    return function


def runaway(function):
    RUNAWAYS[function.__name__] = function
    return function


@damage
def duplicated_answer(work):
    work.add_after("answer-roll_die", copy.deepcopy(work.answer("roll_die")))


@damage
def deleted_test(work):
    _, cells, at = work.find("check-first_roll_result")
    del cells[at]


@damage
def test_made_markdown(work):
    _, cells, at = work.find("check-roll_die")
    _make_markdown(cells[at])


@damage
def stripped_metadata(work):
    for notebook in work.lessons.values():
        notebook["metadata"] = {}
        for cell in notebook["cells"]:
            cell["metadata"] = {}


@damage
def renamed_file(work):
    work.lessons["my homework (1).ipynb"] = work.lessons.pop(work.file_of("roll_die"))


@damage
def two_versions(work):
    name = work.file_of("calculate_sum_dice")
    work.raw[name.replace(".ipynb", " (1).ipynb")] = work.saved(name)
    work.write("calculate_sum_dice", "def calculate_sum_dice(a, b):\n    return a * b")


@damage
def byte_order_mark(work):
    work.raw = {name: b"\xef\xbb\xbf" + work.saved(name) for name in work.lessons}


@damage
def utf_16(work):
    work.raw = {name: work.saved(name).decode().encode("utf-16") for name in work.lessons}


@damage
def crlf(work):
    for notebook in work.lessons.values():
        for cell in notebook["cells"]:
            cell["source"] = text(cell).replace("\n", "\r\n")
    work.raw = {name: work.saved(name) + b"\r\n" for name in work.lessons}


@damage
def answer_below_test(work):
    moved = code_cell(text(work.answer("continue_to")), "a1b2c3d4")
    work.write("continue_to", "def continue_to():\n    raise NotImplementedError()")
    work.add_after("check-continue_to", moved)


@damage
def answer_made_markdown(work):
    _make_markdown(work.answer("first_roll_result"))


@damage
def writes_to_stderr(work):
    _start_with(work, "calculate_sum_dice", "import sys", 'print("debug", file=sys.stderr)')


@damage
def exits(work):
    return _replace_sum(work, "exit()")


@damage
def top_level_input_magic_and_loop(work):
    cell = work.answer("roll_die")
    cell["source"] = "%matplotlib inline\n" + text(cell) + '\n\nname = input("Name? ")\n'
    work.add_after("answer-roll_die", code_cell("!ls\nwhile True:\n    roll_die()", "e5f6a7b8"))


@damage
def stub_left_under_answer(work):
    return _replace_sum(work, "total = a + b", "raise NotImplementedError()")


@damage
def other_kernel_and_clutter(work):
    name = work.file_of("roll_die")
    for notebook in work.lessons.values():
        notebook["metadata"]["kernelspec"] = {"name": "conda-env-py", "display_name": "Conda"}
    old = b"def roll_die():\n    return 0\n"
    work.raw = {
        "lesson.html": b"<html></html>",
        "lesson.pdf": b"%PDF-1.7",
        f"__MACOSX/._{name}": b"\0\5\x16\7",
        ".ipynb_checkpoints/old-checkpoint.ipynb": old,
    }


@damage
def empty_file(work):
    work.raw[work.file_of("roll_die")] = b""
    return DICE_LESSON


@damage
def cut_off_file(work):
    name = work.file_of("roll_die")
    work.raw[name] = work.saved(name)[:300]
    return DICE_LESSON


@damage
def web_page(work):
    work.raw[work.file_of("roll_die")] = b"<!DOCTYPE html><html><title>Sign in</title></html>"
    return DICE_LESSON


@runaway
def endless_loop(work):
    return _replace_sum(work, "while a > 0:", "    b = b + 1", "return b")


@runaway
def output_flood(work):
    return _replace_sum(work, "while True:", '    print("rolling " * 1000)')


@runaway
def memory_hog(work):
    return _replace_sum(work, "rolls = [a] * 2_000_000_000", "return len(rolls)")


def _make_markdown(cell):
    cell["cell_type"] = "markdown"
    del cell["outputs"], cell["execution_count"]


def _replace_sum(work, *lines):
    body = "".join(f"\n    {line}" for line in lines)
    work.write("calculate_sum_dice", f"def calculate_sum_dice(a, b):{body}")
    return ("calculate_sum_dice",)


def _start_with(work, exercise, *lines):
    cell = work.answer(exercise)
    if "NotImplementedError" not in text(cell):
        added = "".join(f"    {line}\n" for line in lines)
        cell["source"] = text(cell).replace("):\n", f"):\n{added}", 1)
