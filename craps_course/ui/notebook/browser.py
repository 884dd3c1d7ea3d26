"""What differs when the kernel runs in a web page, on a site that `craps-course site` built."""

import sys
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython

IN_BROWSER = sys.platform == "emscripten"
DRIVE = Path("/drive")
"""Where the kernel finds the files that the browser has saved."""
FILES_HIDDEN = (
    "Python cannot read your saved lessons, because this browser is blocking service workers. "
    "Leave private browsing, or allow this site to store data, then reload the page."
)


def files_hidden() -> bool:
    return IN_BROWSER and not DRIVE.is_dir()


def requested_cell() -> str:
    """The running cell's id, which the browser's kernel is sent but does not pass to IPython."""
    return str(_request().get("metadata", {}).get("cellId") or "")


def request_id() -> str:
    """Changes with each cell run and each click. Empty outside a browser."""
    return str(_request().get("header", {}).get("msg_id", ""))


def _request() -> Any:
    shell: Any = get_ipython()
    return shell.kernel.get_parent() if IN_BROWSER and hasattr(shell, "kernel") else {}
