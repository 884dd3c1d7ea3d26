import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from craps_course.errors import CourseError
from craps_course.harness import LocalRunner, Request
from craps_course.limits import Limits
from craps_course.workbook import Document, arrange, parse_document, read_documents, resolve
from craps_course.workbook.statements import all_statements

STUB = 'def f():\n    """Do it."""\n    raise NotImplementedError()'


def notebook(*cells):
    """A cell is its source, or its id and source."""
    pairs = [cell if isinstance(cell, tuple) else (f"c{n}", cell) for n, cell in enumerate(cells)]
    entries = [
        {"cell_type": "markdown" if name == "text" else "code", "id": name, "source": source}
        for name, source in pairs
    ]
    return json.dumps({"cells": entries}, indent=1, ensure_ascii=False)


def work_of(*cells, extras=False):
    return resolve([parse_document("n.ipynb", notebook(*cells).encode())], ["f"], extras=extras)


def value(work):
    return LocalRunner(work.program).run(Request("f")).value


def returning(number):
    return f"def f():\n    return {number}"


def test_the_last_attempt_wins_but_never_a_stub():
    assert value(work_of(returning(1), returning(2), STUB)) == 2
    assert not work_of(STUB).has("f")


@pytest.mark.parametrize(
    "noise",
    [
        "f()",
        "x = input()",
        "f = f()",
        "%matplotlib inline",
        "!ls",
        "while True:\n    pass",
        "def g(:\n    pass",
        "print('a'",
        "int = int(input())",
        "raise SystemExit",
    ],
)
def test_other_code_costs_nothing_in_the_same_cell_or_another(noise):
    answer = returning("int('1')")
    assert value(work_of(noise, answer, noise)) == 1
    assert value(work_of(f"{noise}\n{answer}\n{noise}")) == 1


def test_only_what_the_answer_needs_is_kept():
    work = work_of("import os\nimport math\nA = 2\nB = 3\nA += 1", returning("math.floor(A)"))
    assert [piece.names for piece in work.program.pieces] == [("math",), ("A",), ("A",), ("f",)]
    assert value(work) == 3


def test_examples_and_scratch_cells_are_skipped_and_said_to_be():
    assert value(work_of(returning(1), ("scratch-1", returning(2)))) == 1
    assert value(work_of(("example-1", "n = 5"), returning("n"))) is None
    assert work_of(STUB, ("scratch-1", returning(2))).set_aside == {"f": "n.ipynb, cell 2"}


def test_an_ungraded_improvement_is_played_but_not_marked():
    cells = (returning(1), ("extra-1", returning(2)))
    assert (value(work_of(*cells)), value(work_of(*cells, extras=True))) == (1, 2)


def test_an_answer_in_a_text_cell_is_rescued_with_a_note():
    work = work_of(STUB, ("text", returning(1)), ("text", f"```\n{returning(2)}\n```"))
    assert value(work) == 1
    assert "text cell" in work.notes[0]


def test_a_syntax_error_is_placed_and_loses_to_a_readable_attempt():
    broken = "\n\ndef f()\n    return 2"
    assert work_of(STUB, broken).broken["f"][1].line == 3
    assert value(work_of(returning(1), broken)) == 1


def test_the_live_kernel_reports_the_cell_just_run_even_if_broken():
    live = Document.of_source("def f(:\n    pass", "live")
    documents = [Document.of_source(returning(1)), Document("live", live.cells, live=True)]
    assert "f" in resolve(documents, ["f"]).broken


def test_a_built_in_overwritten_in_another_lesson_does_no_harm():
    documents = [
        Document.of_source(returning("sum([1, 2])")),
        Document.of_source("sum = 7", "b.py"),
    ]
    assert value(resolve(documents, ["f"])) == 3


def test_a_base_class_rewritten_later_still_loads_first():
    cells = ("class A:\n    n = 1", "class B(A):\n    pass", "class A:\n    n = 2")
    assert value(work_of(*cells, returning("B.n"))) == 2


def test_a_deleted_name_gives_the_built_in_back():
    assert value(work_of("def len(x):\n    return 5", "del len", returning("len([1])"))) == 1


def test_a_package_offers_the_modules_that_it_lists():
    files = {"p/__init__.py": "__all__ = ['r']", "p/r.py": "n = 1"}
    files["game.py"] = f"from p import *\n{returning('r.n')}"
    assert (
        value(resolve([Document.of_source(text, name) for name, text in files.items()], "f")) == 1
    )


def test_work_split_over_two_scripts_is_joined():
    documents = [
        Document.of_source("def g():\n    return 4", "helpers.py"),
        Document.of_source(f"from helpers import g\n{returning('g()')}", "main.py"),
    ]
    assert value(resolve(documents, ["f"])) == 4


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("name", ["n.ipynb", "n.py"])
def test_a_file_reads_the_same_however_it_was_saved(name, encoding):
    source = returning("'é'") + "  # gagné"
    text = (notebook(source) if name.endswith("ipynb") else source).replace("\n", "\r\n")
    assert value(resolve([parse_document(name, text.encode(encoding))], ["f"])) == "é"


WORDS = {"gbk": "骰子一", "sjis": "可能", "big5": "成功", "euc-kr": "주사위", "cp1251": "очки"}


@pytest.mark.parametrize(("encoding", "word"), WORDS.items())
def test_a_script_is_read_in_the_code_page_that_it_names(encoding, word):
    source = f"# -*- coding: {encoding} -*-\n{word} = '{word}'\n{returning(word)}"
    assert value(resolve([parse_document("n.py", source.encode(encoding))], ["f"])) == word


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (notebook(STUB).encode()[:-25], "cut off"),
        (b"<!DOCTYPE html><p>", "web page"),
        (b"%PDF-1.7", "a PDF"),
        (b'{"a": 1}', "no cells"),
        (b" " * 2000, "notebook_mb"),
    ],
)
def test_an_unusable_file_names_its_cause(data, cause):
    with pytest.raises(CourseError, match=cause):
        parse_document("n.ipynb", data, limits=Limits(notebook_mb=0.001))


@pytest.mark.parametrize(("age_of_copy", "expected"), [(0, 2), (-60, 2), (60, 1)])
def test_of_two_versions_the_later_is_used_and_named(tmp_path, age_of_copy, expected):
    for name, number, age in (("a.ipynb", 1, 0), ("a (1).ipynb", 2, age_of_copy)):
        (tmp_path / name).write_text(notebook('start_lesson("craps", 2)', returning(number)))
        os.utime(tmp_path / name, (10_000 - age, 10_000 - age))
    (tmp_path / "old_export.py").write_text(returning(3))
    documents, notes = arrange(read_documents(tmp_path)[0], "craps")
    assert value(resolve(documents, ["f"])) == expected
    assert notes[0].startswith(f"{documents[-1].name} was used for lesson 2")


@given(
    st.lists(st.sampled_from(["def f():", "    ", "\n", "(", '"""', "x = ", "@", "\\", "1", ":"]))
)
def test_no_jumble_in_another_cell_harms_an_answer(fragments):
    jumble = "".join(fragments).replace("def f", "def g")
    assert value(work_of(jumble, returning(1), jumble)) == 1


@pytest.mark.parametrize("module", ["unit", "extra_exercises"])
def test_an_instructors_file_is_neither_read_nor_importable(tmp_path, monkeypatch, module):
    (tmp_path / f"{module}.py").write_text(returning(1))
    (tmp_path / "game.py").write_text(f"def f():\n    import {module}")
    monkeypatch.syspath_prepend(tmp_path)
    documents, _ = read_documents(tmp_path)
    assert [document.name for document in documents] == ["game.py"]
    run = LocalRunner(resolve(documents, ["f"]).program).run(Request("f"))
    assert run.crash.kind == "ModuleNotFoundError"


@pytest.mark.parametrize(
    "made", ["[n * k for n in ns]", "{n * k for n in ns}", "{n: k for n in ns}"]
)
def test_a_comprehension_keeps_its_variable_to_itself_on_every_python(made):
    (statement,) = all_statements(f"table = {made}")
    assert (statement.binds, set(statement.needs)) == (("table",), {"k", "ns"})
