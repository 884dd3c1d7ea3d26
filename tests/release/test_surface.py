"""The release's commands, flags and names still exist, and take what they took."""

import inspect
import json
from pathlib import Path

import pytest

from tests.release.surface import arguments_of, find, parameters_of

RECORDED = json.loads(Path(__file__).with_name("surface.json").read_bytes())
Parameter = inspect.Parameter
BY_PLACE = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
BY_NAME = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
GATHERING = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def breaks(recorded, today):
    """The recorded parameters that a caller can no longer rely on, and any new required one."""
    old, new = (
        list(inspect.signature(eval(f"lambda {text[1:-1]}: None")).parameters.values())
        for text in (recorded, today)
    )
    heirs = {was.name: heir(was, place, new) for place, was in enumerate(old)}
    lost = [was.name for was in old if not keeps_default(was, heirs[was.name])]
    added = [now for now in new if now not in heirs.values() and now.kind not in GATHERING]
    return lost + [now.name for now in added if now.default is Parameter.empty]


def heir(was, place, parameters):
    """The parameter that now takes every argument which `was` took."""
    if was.kind in GATHERING:
        return next((now for now in parameters if now.kind == was.kind), None)
    if was.kind in BY_PLACE:
        parameters = [now for now in parameters[place : place + 1] if now.kind in BY_PLACE]
    if was.kind in BY_NAME:
        parameters = [now for now in parameters if now.name == was.name and now.kind in BY_NAME]
    return next(iter(parameters), None)


def keeps_default(was, now):
    if now is None or was.default is Parameter.empty:
        return now is not None
    return now.default is not Parameter.empty and was.default in (..., now.default)


@pytest.mark.parametrize(
    ("today", "broken"),
    [
        ("(a, b=1, *, c=2)", []),
        ("(a, b=1, d=3, *, c=2, within=None)", []),
        ("(x, b=1, *, c=2)", ["a", "x"]),
        ("(a, d=3, b=1, *, c=2)", ["b"]),
        ("(a, b=5, *, c=2)", ["b"]),
        ("(a, b, *, c=2)", ["b"]),
        ("(a, /, b=1)", ["a", "c", "a"]),
        ("(a, b=1, *, c=2, d)", ["d"]),
    ],
)
def test_a_signature_may_only_gain_optional_parameters(today, broken):
    assert breaks("(a, b=1, *, c=2)", today) == broken


@pytest.mark.parametrize("command", RECORDED["commands"])
def test_a_command_takes_the_arguments_that_it_took(command):
    recorded, today = RECORDED["commands"][command], arguments_of(*command.split())
    assert recorded.keys() - today.keys() == set()
    for name, now in today.items():
        was = recorded.get(name, now | {"required": False})
        assert now["values"] == was["values"], name
        assert was["required"] or not now["required"], name
        assert not now["choices"] or set() < set(was["choices"]) <= set(now["choices"]), name


@pytest.mark.parametrize("module", sorted({path.split(":")[0] for path in RECORDED["names"]}))
def test_a_module_has_its_names_and_they_take_what_they_took(module):
    for path, recorded in RECORDED["names"].items():
        if path.startswith(f"{module}:"):
            today = parameters_of(find(path))
            if recorded is not None:
                assert today and not breaks(recorded, today), f"{path}{recorded} is now {today}"
