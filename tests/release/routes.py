"""Ways to use the course that work alike on the release and on today's code."""

import base64
import json
import os
import re
import subprocess
import sys
import tarfile
from pathlib import Path

import nbformat

from craps_course.cli import main

HERE = Path(__file__).parent
AT_THE_TABLE = r"""
import datetime, re, ipywidgets
from craps_course import dashboard, start_lesson

start_lesson("monopoly", 13)
made = []
ipywidgets.Widget.on_widget_constructed(lambda widget: (made.append(widget), widget.open()))
dashboard(seed=130)

def buttons():
    return {w.description: w for w in made if isinstance(w, ipywidgets.Button) and not w.disabled}

def resume(saved):
    (upload,) = (widget for widget in made if isinstance(widget, ipywidgets.FileUpload))
    file = dict(name="old.json", type="", size=len(saved), content=memoryview(saved))
    upload.value = (file | dict(last_modified=datetime.datetime.now()),)
"""
SAVE = r"""
buttons()["Save"].click()
print(*re.findall(r"json;base64,[\w+/=]+", " ".join(str(w.get_state()) for w in made)))
"""


def unpack(archive, folder):
    with tarfile.open(HERE / archive) as opened:
        opened.extractall(folder, filter="data")


def grade(submissions, unit, *options):
    """Grades into `graded/`, and returns its `results.json`."""
    arguments = ["grade", submissions, "--unit", unit, "--out", "graded", "--jobs", "1"]
    assert main([*arguments, *options]) == 0
    return json.loads(Path("graded/results.json").read_bytes())


def run_notebooks(*notebooks):
    """All the text that the notebooks show. Each must run to its end with no error of ours."""
    done = subprocess.run(
        [sys.executable, "-P", HERE / "run_notebooks.py", *notebooks],
        # Without saved bytecode, each notebook would compile its unit again.
        env=os.environ | {"IPYTHONDIR": ".ipython", "PYTHONDONTWRITEBYTECODE": ""},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert len(results) == len(notebooks) > 0, done.stderr
    for result in results:
        assert result["errors"] == [], result
        assert "Ready: " in result["shown"], result
        assert not re.search("Our check broke|craps_course/", result["shown"]), result
    return "\n".join(result["shown"] for result in results)


def monopoly_save(code):
    """The file that Save gives after `code`, which may call `buttons` and `resume`, has run."""
    cells = [nbformat.v4.new_code_cell(source) for source in (AT_THE_TABLE, code, SAVE)]
    for cell in cells:
        cell.id = f"scratch-{cell.id}"
    path = Path("solutions/monopoly/table.ipynb")
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    shown = run_notebooks(path)
    path.unlink()
    return base64.b64decode(re.search(r"json;base64,(\S+)", shown)[1])
