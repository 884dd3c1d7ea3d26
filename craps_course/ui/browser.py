"""What differs when the kernel runs in a web page, on a site that `craps-course site` built."""

import os
import sys
from pathlib import Path
from typing import Any

from craps_course.errors import CourseError
from craps_course.ui.cards import kindly, show

IN_BROWSER = sys.platform == "emscripten"
DRIVE = Path("/drive")
"""Where the kernel finds the files that the browser has saved."""
FILES_HIDDEN = (
    "Python cannot read your saved lessons, because this browser is blocking service workers. "
    "Leave private browsing, or allow this site to store data, then reload the page."
)


def files_hidden() -> bool:
    return IN_BROWSER and not DRIVE.is_dir()


def requested_cell(shell: Any) -> str:
    """The running cell's id, which the browser's kernel is sent but does not pass to IPython."""
    request = shell.kernel.get_parent() if IN_BROWSER else {}
    return str(request.get("metadata", {}).get("cellId") or "")


@kindly
def play(unit: str) -> None:
    """The unit's dashboard on a page of its own, through the saved work."""
    from craps_course.ui.table import page

    if files_hidden():
        raise CourseError(FILES_HIDDEN)
    os.environ.update(page.Page(unit, str(DRIVE / unit)).environment())
    show(page.show())
