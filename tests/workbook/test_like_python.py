"""Each function of a generated program must return what it returns in plain Python."""

import importlib
import os
import runpy
import sys

import pytest

from craps_course.checking import Exercise, Lesson, Unit
from craps_course.exporting import export
from craps_course.harness import LocalRunner, Request
from craps_course.workbook import Cell, Document, resolve
from tests.workbook.shapes import FUNCTIONS, Writer

SEEDS = int(os.environ.get("SHAPES", "40"))
"""Set SHAPES to try more."""
UNIT = Unit(
    "shapes",
    "Shapes",
    [Lesson(1, "01.ipynb", "Shapes")],
    [Exercise(name, 1, "", ()) for name in FUNCTIONS],
)


@pytest.fixture
def python(tmp_path_factory):
    """Runs `game.py` as a script, beside the other files, and calls each function."""

    def python(files):
        folder, before = tmp_path_factory.mktemp("game"), (list(sys.path), set(sys.modules))
        for name, text in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        sys.path.insert(0, str(folder))
        importlib.invalidate_caches()
        try:
            names = runpy.run_path(str(folder / "game.py"), run_name="__main__")
            return [names[name]() for name in FUNCTIONS]
        finally:
            sys.path[:] = before[0]
            for name in {"tools", "arcade", "arcade.tools"} - before[1]:
                sys.modules.pop(name, None)

    return python


def ours(documents):
    runner = LocalRunner(resolve(documents, [*FUNCTIONS, "main"]).program)
    runs = [runner.run(Request(name)) for name in FUNCTIONS]
    return [run.crash or run.value for run in runs]


def scripts(files):
    return [Document.of_source(text, name) for name, text in files.items()]


def test_a_script_with_stray_code_in_it(python):
    for seed in range(SEEDS):
        writer = Writer(seed)
        blocks = [*writer.start(), *writer.body()]
        text = "\n".join(writer.with_stray_code(blocks))
        assert ours(scripts({"game.py": text})) == python({"game.py": "\n".join(blocks)}), text


def test_a_notebook_with_stray_cells_in_it(python):
    for seed in range(SEEDS):
        writer = Writer(f"notebook {seed}")
        blocks = [*writer.start(), *writer.body()]
        sources = writer.with_stray_code(blocks)
        cells = tuple(Cell(source, f"cell {at}") for at, source in enumerate(sources))
        expected = python({"game.py": "\n".join(blocks)})
        assert ours([Document("game.ipynb", cells)]) == expected, "\n# %%\n".join(sources)


def test_a_script_with_a_module_of_its_own(python):
    for seed in range(SEEDS):
        files = Writer(f"module {seed}").with_module()
        assert ours(scripts(files)) == python(files), "\n# ---\n".join(files.values())


def test_an_export_runs_alone_and_reads_back_the_same(python):
    search_path = list(sys.path)
    for seed in range(SEEDS // 4):
        files = Writer(f"export {seed}").with_module()
        exported = {"game.py": export(UNIT, scripts(files)).text}
        expected = python(files)
        assert python(exported) == expected, exported["game.py"]
        assert ours(scripts(exported)) == expected, exported["game.py"]
        assert sys.path == search_path
