"""Describes the commands and public names of the package, as data that can be recorded."""

import argparse
import ast
import contextlib
import importlib
import inspect
import io
import json
import tempfile
from pathlib import Path
from unittest import mock

from IPython.core.inputtransformer2 import TransformerManager

from craps_course.cli import main

SUBJECT = ("__call__", "scenario", "expect_returns")
TRIAL = (
    *("value", "printed", "fail", "returned", "crashed", "expect_return", "expect_error"),
    *("expect_finish", "expect_printed_number", "expect_all_typed"),
)
UNDOCUMENTED = {"craps_course.authoring:Exercise.require_part"}
PROBE = f"""
from craps_course.authoring import Exercise
from {__name__} import GIVEN

probe = Exercise("probe", lesson=1, summary="Does nothing", parameters=(), hints=("a", "b", "c"))

@probe.check
def is_given(subject):
    "It runs."
    GIVEN.update(subject=subject, trial=subject())
"""
GIVEN = {}


def parser_of(*command):
    """The parser that answers `craps-course COMMAND --help`."""
    with (
        mock.patch.object(argparse.ArgumentParser, "print_help", autospec=True) as print_help,
        contextlib.suppress(SystemExit),
    ):
        main([*command, "--help"])
    return print_help.call_args.args[0]


def arguments_of(*command):
    """Each flag by its spelling, and each positional argument by its place."""
    actions = parser_of(*command)._actions
    positional = [action for action in actions if not action.option_strings]
    named = {flag: action for action in actions for flag in action.option_strings}
    named |= {f"argument {place}": action for place, action in enumerate(positional, 1)}
    return {
        name: {
            "values": action.nargs,
            "required": action.required and action.nargs != "*",
            "choices": sorted(action.choices or ()),
        }
        for name, action in named.items()
    }


def given_to_a_check():
    """The subject that an instructor's check receives, and the trial that calling it returns."""
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        Path(folder, "extra_exercises.py").write_text(PROBE)
        Path(folder, "work.py").write_text("def probe():\n    return 1\n")
        main(["check", folder, "--unit", "craps"])
    return GIVEN


def find(path):
    """The object at `module:name.attribute`. The module `check` stands for a check's arguments."""
    module, _, names = path.partition(":")
    first, *attributes = names.split(".")
    if module == "check":
        found = (GIVEN or given_to_a_check())[first]
    else:
        # As `from module import name` does, this finds a submodule too.
        found = getattr(__import__(module, fromlist=[first]), first)
    for attribute in attributes:
        found = getattr(found, attribute)
    return found


def parameters_of(found):
    """Each parameter as `name`, `name=default`, `*name` or `**name`, with `/` and `*` between."""
    if not callable(found) or (inspect.isclass(found) and issubclass(found, BaseException)):
        return None
    parameters = [
        parameter.replace(annotation=parameter.empty, default=_literal(parameter.default))
        for parameter in inspect.signature(found).parameters.values()
    ]
    return str(inspect.Signature(parameters)).replace("Ellipsis", "...")


def _literal(default):
    """A default that cannot be written as a literal is recorded as `...`."""
    if default is inspect.Parameter.empty:
        return default
    try:
        return ast.literal_eval(repr(default))
    except (ValueError, SyntaxError):
        return ...


def public_names():
    labs = [f"labs.{unit}" for unit in ("craps", "blackjack", "monopoly", "casino")]
    for suffix in ("", *(f".{name}" for name in ("authoring", "campus", "card_shapes", *labs))):
        module = importlib.import_module(f"craps_course{suffix}")
        for name in getattr(module, "__all__", None) or _defined_in(module):
            yield f"{module.__name__}:{name}"
            if inspect.isclass(found := getattr(module, name)):
                members = (member for member in vars(found) if not member.startswith("_"))
                methods = (m for m in members if inspect.isfunction(getattr(found, m)))
                yield from (f"{module.__name__}:{name}.{method}" for method in methods)
    yield from (f"check:subject.{name}" for name in SUBJECT)
    yield from (f"check:trial.{name}" for name in TRIAL)


def _defined_in(module):
    for node in ast.parse(inspect.getsource(module)).body:
        targets = getattr(node, "targets", [getattr(node, "target", node)])
        names = (getattr(target, "id", getattr(target, "name", "_")) for target in targets)
        yield from (name for name in names if not name.startswith("_"))


def imported_names(course):
    """What a course's notebooks and Python files import from the package."""
    sources = [path.read_text("utf-8") for path in course.glob("solutions/**/*.py")]
    sources.append((course / "nbgrader_config.py").read_text("utf-8"))
    for path in (*course.glob("solutions/*/*.ipynb"), *course.glob("lessons/*/*.ipynb")):
        cells = json.loads(path.read_bytes())["cells"]
        sources += ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    for source in sources:
        for node in ast.walk(ast.parse(TransformerManager().transform_cell(source))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("craps_course"):
                yield from (f"{node.module}:{alias.name}" for alias in node.names)


def points_of(unit_folder):
    cells = [
        cell["metadata"].get("nbgrader", {})
        for path in sorted(unit_folder.glob("*.ipynb"))
        for cell in json.loads(path.read_bytes())["cells"]
    ]
    return {cell["grade_id"]: cell["points"] for cell in cells if cell.get("grade")}


def describe(course):
    commands = arguments_of()["argument 1"]["choices"]
    names = {*public_names(), *imported_names(course)} - UNDOCUMENTED
    return {
        "commands": {"": arguments_of()} | {name: arguments_of(name) for name in commands},
        "names": {name: parameters_of(find(name)) for name in sorted(names)},
        "points": {unit.name: points_of(unit) for unit in sorted(course.glob("lessons/*"))},
    }
