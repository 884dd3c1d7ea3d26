"""The jobs that a site's pages give to Python. Each works on folders that the page lays out.

`served` has the site's own files, and `saved` the student's. What a job writes in `out` goes back
to the page, which alone changes the saved work.
"""

import json
import shutil
import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from craps_course.catalog import load_unit
from craps_course.checking import Marker
from craps_course.errors import CourseError
from craps_course.kernel.site.restoring import FORMAT, MANIFEST, bring_back, files_in
from craps_course.updating.plan import plan
from craps_course.updating.record import Record, replace_file
from craps_course.workbook import arrange, read_documents, resolve


def run(job: str, folder: str, *values: str) -> str:
    """As JSON: the job's `result` or `error`, and the `files` that it wrote."""
    try:
        reply = {"result": _JOBS[job](Path(folder), *values)}
    except CourseError as error:
        reply = {"error": str(error)}
    return json.dumps({**reply, "files": list(files_in(Path(folder, "out")))})


def progress(root: Path, name: str) -> dict[int, list[int]]:
    """By lesson, how many graded exercises pass their visible checks, and how many there are."""
    folder = root / "served" / name
    shutil.copytree(root / "saved" / name, folder, dirs_exist_ok=True)
    unit = load_unit(name, folder)
    documents, _ = arrange(read_documents(folder)[0], name)
    counts = {exercise.lesson: [0, 0] for exercise in unit.graded}
    with Marker(unit, resolve(documents, unit.names)) as marker:
        for exercise in unit.graded:
            counts[exercise.lesson][0] += marker.result(exercise.id).status == "passed"
            counts[exercise.lesson][1] += 1
    return counts


def save_copy(root: Path) -> None:
    """Zips every saved file, whatever is in it."""
    saved = files_in(root / "saved")
    if not saved:
        raise CourseError("Nothing is saved in this browser yet, so there is nothing to copy.")
    (root / "out").mkdir()
    path = root / "out" / f"my-work-{time.strftime('%Y-%m-%d')}.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(MANIFEST, json.dumps({"format": FORMAT}))
        for name, file in saved.items():
            archive.write(file, name)


def update(root: Path, outdated: str) -> dict[str, Any]:
    """What `craps-course update` would do to the saved lessons that the JSON list names.

    `given` holds the blank lessons that they grew from, where the browser still has those.
    """
    names = json.loads(outdated)
    served = files_in(root / "served")
    lessons = {name: served[name].read_bytes() for name in served if name.endswith(".ipynb")}
    given = {name: file.read_text("utf-8") for name, file in files_in(root / "given").items()}
    corrected, unaffected = [], []
    for change in plan(root / "saved", Record(notebooks=given), lessons):
        former = change.renamed_from or change.name
        if former in names and change.kind == "merged":
            replace_file(root / "out" / change.name, change.data)
            corrected.append({"path": change.name, "from": former, "note": change.note})
        elif former in names and change.kind == "same":
            unaffected.append(change.name)
    return {"corrected": corrected, "unaffected": unaffected}


_JOBS: dict[str, Callable[..., Any]] = {
    job.__name__: job for job in (bring_back, progress, save_copy, update)
}
