"""A real IPython shell in this process, with a folder of saved notebooks beside it."""

import builtins
import os
import sys
import time
from dataclasses import dataclass

import nbformat
import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from craps_course.ui.notebook import session


@dataclass
class Shown:
    text: str
    html: str
    error: BaseException | None
    value: object
    stderr: str


class Kernel:
    def __init__(self, shell, folder, unit):
        self.shell, self.folder, self.unit = shell, folder, unit

    def run(self, source, cell_id=None):
        with capture_output() as captured:
            outcome = self.shell.run_cell(source, store_history=True, cell_id=cell_id)
        text, html = (
            "\n".join(output.data.get(kind, "") for output in captured.outputs)
            for kind in ("text/plain", "text/html")
        )
        error = outcome.error_in_exec
        return Shown(captured.stdout + text, html, error, outcome.result, captured.stderr)

    def start(self, lesson):
        return self.run(f'from craps_course import *\nstart_lesson("craps", {lesson})', "set-up")

    def save(self, lesson, cells, ago=60):
        """Save a lesson with these cells, by id, as if that was done some seconds ago."""
        cells = {"set-up": f'start_lesson("craps", {lesson})', **cells}
        made = [nbformat.v4.new_code_cell(source, id=name) for name, source in cells.items()]
        path = self.folder / self.unit.lesson(lesson).file
        nbformat.write(nbformat.v4.new_notebook(cells=made), path)
        os.utime(path, (time.time() - ago,) * 2)


@pytest.fixture
def kernel(tmp_path, monkeypatch, craps):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / ".ipython"))
    monkeypatch.setattr(session, "_current", None)
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    before = set(vars(builtins))
    config = Config({"HistoryManager": {"enabled": False}})
    config.InteractiveShell.colors = "nocolor"
    shell = InteractiveShell.instance(config=config)
    shell.display_formatter.active_types = ["text/plain", "text/html"]
    yield Kernel(shell, tmp_path, craps)
    InteractiveShell.clear_instance()
    for name in set(vars(builtins)) - before:
        delattr(builtins, name)
