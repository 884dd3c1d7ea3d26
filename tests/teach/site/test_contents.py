import ast
import json
import subprocess
import sys

import pytest

from craps_course.cli import main
from craps_course.errors import CourseError
from craps_course.teach.site.contents import package_files, refuse_leaks
from craps_course.teach.site.runtime import COPIED, FOR_LESSONS, pure_python_files


@pytest.mark.parametrize("one_line", [False, True])
def test_solution_notebooks_are_refused_even_with_nothing_to_compare(solutions, one_line):
    notebook = json.loads((solutions / "craps/02_dice.ipynb").read_bytes())
    for cell in notebook["cells"] if one_line else ():
        cell["source"] = "".join(cell["source"])
    with pytest.raises(CourseError, match=r"02\.ipynb holds a solution"):
        refuse_leaks({"02.ipynb": json.dumps(notebook).encode()}, {}, None)


@pytest.mark.slow
def test_lessons_that_somebody_has_filled_in_make_no_site(solutions, tmp_path, capsys):
    text = (solutions / "craps/04_the_point.ipynb").read_text("utf-8")
    (lessons := tmp_path / "lessons/craps").mkdir(parents=True)
    (lessons / "04_the_point.ipynb").write_text(text.replace("BEGIN ", ""), "utf-8")
    options = ["--lessons", str(lessons.parent), "--solutions", str(solutions)]
    assert main(["site", str(tmp_path / "out"), *options]) == 2
    assert "gives away the answer" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_the_site_carries_everything_that_its_modules_import():
    files = package_files()
    nodes = [
        node
        for name, data in files.items()
        # The server behind `play` is never imported by a notebook.
        if name.endswith(".py")
        for node in ast.walk(ast.parse(data))
    ]
    modules = {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    modules |= {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    ours = {name[:-3].removesuffix("/__init__").replace("/", ".") for name in files}
    theirs = {*sys.stdlib_module_names, *FOR_LESSONS, *COPIED, "IPython", "traitlets"}
    assert "craps_course.kernel.checks" in modules
    assert {each for each in modules - ours if each.partition(".")[0] not in theirs} == set()


def test_the_sites_markupsafe_escapes_without_its_compiled_part(tmp_path):
    for name, data in pure_python_files("markupsafe").items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    program = "from markupsafe import Markup; print(Markup('<b>{}</b>').format('<i>'))"
    printed = subprocess.check_output([sys.executable, "-S", "-c", program], cwd=tmp_path)
    assert printed.strip() == b"<b>&lt;i&gt;</b>"
