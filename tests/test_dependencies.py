"""Every package that we import is declared in `pyproject.toml`, with a lower bound."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
PROVIDERS = packages_distributions()


def imported(path):
    """The top-level packages that a file imports, apart from Python's and ours."""
    nodes = list(ast.walk(ast.parse(path.read_bytes())))
    modules = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    modules += [n.module for n in nodes if isinstance(n, ast.ImportFrom) and not n.level]
    packages = {module.partition(".")[0] for module in modules}
    return packages - {*sys.stdlib_module_names, "craps_course", "tests"}


def undeclared(path, *extras):
    lines = PROJECT["dependencies"] + [line for extra in extras for line in EXTRAS[extra]]
    declared = {canonicalize_name(Requirement(line).name) for line in lines}
    return sorted(
        package
        for package in imported(path)
        if declared.isdisjoint(map(canonicalize_name, PROVIDERS.get(package, [package])))
    )


def extras_for(path):
    """Only the site and the cluster may import what a plain install lacks."""
    return {"site", "cluster"} & {part.removesuffix(".py") for part in path.relative_to(ROOT).parts}


def test_an_import_that_is_installed_but_undeclared_is_found(tmp_path):
    program = "import json, zmq, distributed\ndef late():\n    from yaml.loader import Loader\n"
    (path := tmp_path / "module.py").write_text(program)
    assert undeclared(path) == ["distributed", "yaml"]
    assert undeclared(path, "cluster") == ["yaml"]


def test_the_package_imports_only_what_it_declares():
    paths = sorted(ROOT.glob("craps_course/**/*.py"))
    found = {str(path): undeclared(path, *extras_for(path)) for path in paths}
    assert paths
    assert {path: packages for path, packages in found.items() if packages} == {}


def test_the_tests_import_only_what_the_test_extra_declares():
    paths = {*ROOT.glob("tests/**/*.py")} - {*ROOT.glob("tests/answers/**/*.py")}
    found = {str(path): undeclared(path, "test", "site", "cluster") for path in paths}
    assert {path: packages for path, packages in found.items() if packages} == {}


@pytest.mark.parametrize("extra", ["", "cluster", "site", "test"])
def test_every_requirement_has_a_lower_bound(extra):
    for requirement in map(Requirement, EXTRAS[extra] if extra else PROJECT["dependencies"]):
        operators = {specifier.operator for specifier in requirement.specifier}
        assert operators & {">=", "~="} or requirement.name == PROJECT["name"], requirement
