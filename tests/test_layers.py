import ast
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

import craps_course
from craps_course.catalog import unit_names
from craps_course.forwarding import MOVED

PACKAGE = Path(craps_course.__file__).parent
# Lowest first. A layer may import itself and those before it.
LAYERS = [
    "harness",
    "workbook",
    "checking",
    "questions",
    "ladder",
    "play",
    "ui",
    "units",
    "catalog",
    "kernel",
    "teach",
    "cli",
]
SHARED = {
    "edition",
    "errors",
    "forwarding",
    "launch",
    "lesson_lists",
    "limits",
    "settings",
    "stored",
}
# Single modules, and the layer in which each stands.
LONE = {
    "packing": "play",
    "exporting": "play",
    "updating": "kernel",
    "__init__": "kernel",
    "authoring": "teach",
    "__main__": "cli",
}


def imports_of(path):
    package = ".".join(path.relative_to(PACKAGE.parent).parent.parts)
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


@pytest.fixture(scope="module")
def imports():
    """(importer, imported), both split at their dots, with our package's name off the first."""
    return [
        (path.relative_to(PACKAGE).with_suffix("").parts, tuple(name.split(".")))
        for path in PACKAGE.rglob("*.py")
        for name in imports_of(path)
    ]


def height(name):
    return LAYERS.index(LONE.get(name, name) if name not in craps_course.__all__ else "kernel")


def test_every_module_belongs_to_a_layer():
    tops = {path.relative_to(PACKAGE).with_suffix("").parts[0] for path in PACKAGE.rglob("*.py")}
    assert tops == {*LAYERS, *SHARED, *LONE}


def test_imports_point_down_the_layers(imports):
    ours = [(source, target) for source, target in imports if target[0] == "craps_course"]
    upward = [
        (source, target)
        for source, target in ours
        if target[1:] and target[1] not in SHARED
        if height(target[1]) > height("workbook" if source[0] in SHARED else source[0])
    ]
    assert ours
    assert upward == []


def test_teach_alone_imports_nbgrader(imports):
    assert {source[0] for source, target in imports if target[0] == "nbgrader"} == {"teach"}


def test_widgets_stay_in_ui_and_in_the_units_views_and_labs(imports):
    users = {source for source, target in imports if target[0] in ("ipywidgets", "anywidget")}
    homes = {source[2] if source[0] == "units" else source[0] for source in users}
    assert {"ui", "view"} <= homes <= {"ui", "view", "lab"}


def test_nothing_outside_a_unit_imports_from_it(imports):
    reaching = [
        (source, target)
        for source, target in imports
        if target[:2] == ("craps_course", "units") and source[0] != "units"
    ]
    assert reaching == []


def test_our_code_uses_no_old_import_path(imports):
    paths = {".".join(target[:end]) for _, target in imports for end in range(2, len(target) + 1)}
    assert paths & MOVED.keys() == set()


def test_units_never_import_each_other(imports):
    units = set(unit_names())
    crossing = [
        (source, target)
        for source, target in imports
        if target[0] == "craps_course" and len(units.intersection((*source, *target))) > 1
    ]
    assert crossing == []


def test_what_a_notebook_imports_needs_no_thread_process_or_signal(imports):
    missing_in_a_browser = {"threading", "multiprocessing", "subprocess", "signal", "concurrent"}
    starts_no_thread = {("threading", "RLock"), ("threading", "get_ident")}
    needy = [
        (source, target)
        for source, target in imports
        if source[0] not in ("teach", "cli", "launch") and "confined" not in source
        if target[0] in missing_in_a_browser or "confined" in target
        if target not in starts_no_thread
    ]
    assert needy == []


@pytest.mark.slow
def test_a_students_imports_load_nothing_of_teach():
    code = "import sys; from craps_course import *; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    loaded = run.stdout.split()
    ours = ("teach", "cli", "launch", "harness.confined")
    banned = ("nbgrader", "chardet", *(f"craps_course.{name}" for name in ours))
    assert "craps_course.kernel.checks" in loaded
    assert [name for name in loaded if name.startswith(banned)] == []
