"""Runs each notebook named on the command line, and prints what it showed as a line of JSON.

Each gets a fork of this process, which is as fresh as a new kernel and far cheaper.
"""

import importlib
import json
import multiprocessing
import os
import sys
from pathlib import Path

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

import craps_course


def run(path):
    os.chdir(path.parent)
    shell, shown, errors = InteractiveShell.instance(), [], []
    for cell in json.loads(path.read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            with capture_output() as captured:
                outcome = shell.run_cell("".join(cell["source"]), True, cell_id=cell["id"])
            shown += [captured.stdout, captured.stderr]
            shown += [output.data.get("text/plain", "") for output in captured.outputs]
            if not outcome.success and "raises-exception" not in cell["metadata"].get("tags", ()):
                errors.append(f"{cell['id']}: {outcome.error_before_exec or outcome.error_in_exec}")
    print(json.dumps({"notebook": path.name, "errors": errors, "shown": "\n".join(shown)}))


if __name__ == "__main__":
    paths = [Path(name).resolve() for name in sys.argv[1:]]
    InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    for module in ("ipywidgets", "anywidget"):
        importlib.import_module(module)
    for name in craps_course.__all__:
        getattr(craps_course, name)
    for path in paths:
        fork = multiprocessing.get_context("fork").Process(target=run, args=(path,))
        fork.start()
        fork.join()
