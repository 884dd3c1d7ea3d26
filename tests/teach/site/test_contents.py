import ast
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from craps_course.checking.answers import HIDDEN_REGION
from craps_course.cli import main
from craps_course.cli.course_folder import find_lessons
from craps_course.edition import Edition
from craps_course.errors import CourseError
from craps_course.teach import site
from craps_course.teach.released_answers import released_answers
from craps_course.teach.site.contents import package_files, read_course, refuse_leaks
from craps_course.teach.site.runtime import COPIED, FOR_LESSONS, pure_python_files
from craps_course.workbook import read_document

PIG = Path(__file__).parents[3] / "examples/pig/solutions"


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


def test_an_own_unit_is_searched_for_its_answers_or_named_as_unsearched(
    solutions, tmp_path, capsys, monkeypatch
):
    (folder := tmp_path / "edition/pig").mkdir(parents=True)
    shutil.copy(PIG / "pig/unit.py", folder)
    text = (PIG / "pig/02_the_computer.ipynb").read_text("utf-8")
    (folder / "02_the_computer.ipynb").write_text(text.replace("BEGIN ", ""), "utf-8")
    command = ["site", str(tmp_path / "out"), "--lessons", str(folder.parent), "--solutions"]
    assert main([*command, str(PIG)]) == 2
    assert "gives away the answer in 02_the_computer.ipynb" in capsys.readouterr().err
    monkeypatch.setattr(site, "build_site", lambda _, lessons, *__: read_course(lessons).units)
    assert main([*command, str(solutions)]) == 0
    assert "No solutions were at hand for Pig" in capsys.readouterr().out


@pytest.fixture
def edition(solutions, craps, tmp_path):
    """Two lessons are out, with the second one's answers. The others have been left lying there."""
    folder = shutil.copytree(find_lessons() / "craps", tmp_path / "edition/craps")
    (folder / "edition.json").write_bytes(Edition("CS 101", {}, (1, 2), (2,)).to_bytes())
    (folder / "answers.json").write_bytes(released_answers(solutions, craps, [2]))
    return folder.parent


def test_an_edition_gives_its_title_its_answers_and_only_the_lessons_that_are_out(edition):
    course = read_course(edition)
    assert (course.title, read_course(edition, "Ours").title) == ("CS 101", "Ours")
    assert list(course.lessons) == ["craps/01_welcome.ipynb", "craps/02_dice.ipynb"]
    assert course.files.keys() - course.lessons == {"craps/answers.json", "craps/edition.json"}


def test_answers_that_were_never_released_make_no_site(edition, solutions, craps):
    (edition / "craps/answers.json").write_bytes(released_answers(solutions, craps, [2, 3]))
    with pytest.raises(CourseError, match="first_roll_result, which is not released"):
        read_course(edition)


def test_released_answers_pass_the_gate_in_their_own_file_and_hidden_tests_do_not(
    edition, solutions, tmp_path
):
    (few := tmp_path / "solutions/craps").mkdir(parents=True)
    cells = read_document(Path(shutil.copy(solutions / "craps/02_dice.ipynb", few))).cells
    answers = (edition / "craps/answers.json").read_bytes()
    refuse_leaks({"craps/answers.json": answers}, {}, few.parent)
    with pytest.raises(CourseError, match="gives away the answer"):
        refuse_leaks({"craps/old/answers.json": answers}, {}, few.parent)
    tests = json.dumps("\n".join(HIDDEN_REGION.findall("\n".join(cell.source for cell in cells))))
    with pytest.raises(CourseError, match="from the hidden tests"):
        refuse_leaks({"craps/answers.json": tests.encode()}, {}, few.parent)


def test_the_site_carries_everything_that_its_modules_import():
    files = package_files()
    nodes = [
        node
        for name, data in files.items()
        if name.endswith(".py")
        for node in ast.walk(ast.parse(data))
    ]
    modules = {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    modules |= {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    ours = {name[:-3].removesuffix("/__init__").replace("/", ".") for name in files}
    theirs = {*sys.stdlib_module_names, *FOR_LESSONS, *COPIED, "IPython", "traitlets"}
    assert "craps_course.kernel.checks" in modules
    modules.discard("craps_course.teach.stock")  # Imported only for an nbgrader_config.py.
    assert {each for each in modules - ours if each.partition(".")[0] not in theirs} == set()


def test_the_sites_markupsafe_escapes_without_its_compiled_part(tmp_path):
    for name, data in pure_python_files("markupsafe").items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    program = "from markupsafe import Markup; print(Markup('<b>{}</b>').format('<i>'))"
    printed = subprocess.check_output([sys.executable, "-S", "-c", program], cwd=tmp_path)
    assert printed.strip() == b"<b>&lt;i&gt;</b>"
