"""Packs a student's saved work into one zip, and says what in it is unfinished."""

import io
import json
import time
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from craps_course.checking import Marker, Result, Unit
from craps_course.errors import CourseError
from craps_course.limits import DEFAULT_LIMITS, MB, Limits
from craps_course.workbook import Document, Work, arrange, read_documents, resolve
from craps_course.workbook.belonging import belonging
from craps_course.workbook.decoding import decode

MANIFEST = "hand-in.json"
FORMAT = 1
MAX_LEFT_OUT = 12
_ZIP_YEARS = (315_532_800, 4_354_819_198)
"""The times that a zip can hold: from 1980 to 2107."""


@dataclass(frozen=True)
class Pack:
    name: str
    data: bytes
    documents: tuple[Document, ...]
    unfinished: tuple[Result, ...]
    """Each graded exercise whose visible checks do not pass in the packed files."""
    unreadable: tuple[str, ...]
    """Why each file that was left out could not be read."""
    notes: tuple[str, ...]


def pack(work: Path, unit: Unit, limits: Limits = DEFAULT_LIMITS) -> Pack:
    """The unit's files in `work`, a folder or one file, exactly as saved. Writes nothing."""
    found, unreadable = read_documents(work, limits)
    documents, _ = arrange(found, unit.name)
    if work.is_dir():
        documents = belonging(documents, unit.names, [lesson.file for lesson in unit.lessons])
    left_out = _left_out(unit, {file.name for file in found} - {file.name for file in documents})
    if not documents:
        nothing = f"{work} holds no saved {unit.name} work."
        raise CourseError(" ".join([nothing, *unreadable, *left_out]))
    choices = arrange(documents, unit.name)[1]
    data = _zip(work, unit, documents, limits)
    with Marker(unit, resolve(documents, unit.names)) as marker:
        results = [marker.result(exercise.id) for exercise in unit.graded]
    unfinished = tuple(result for result in results if result.status != "passed")
    name = f"{unit.name}-hand-in.zip"
    notes = (*left_out, *choices, *_unanswered(work, unit, documents))
    return Pack(name, data, tuple(documents), unfinished, tuple(unreadable), notes)


def unsaved(unit: Unit, saved: Sequence[Document], live: Work) -> list[str]:
    """The names whose code in a running notebook is not what the saved files hold."""
    on_disk = resolve(saved, unit.names, extras=True)
    names = [*unit.names, *(name for piece in live.program.pieces for name in piece.names)]
    return [name for name in dict.fromkeys(names) if _code(live, name) != _code(on_disk, name)]


def is_pack(path: Path) -> bool:
    """Whether this is a zip that `pack` made, and so may be replaced by a newer one."""
    try:
        with zipfile.ZipFile(path) as opened:
            return any(name.partition("/")[2] == MANIFEST for name in opened.namelist())
    except (OSError, zipfile.BadZipFile):
        return False


def _left_out(unit: Unit, names: set[str]) -> list[str]:
    shown = ", ".join(sorted(names)[:MAX_LEFT_OUT])
    rest = f" and {len(names) - MAX_LEFT_OUT} more" if len(names) > MAX_LEFT_OUT else ""
    why = f"Only {unit.name} lessons, files that define an exercise and what those use are packed."
    return [f"We left out {shown}{rest}. {why}"] if names else []


def _unanswered(work: Path, unit: Unit, documents: Sequence[Document]) -> Iterator[str]:
    """No check can tell a student of a written question that they have passed over."""
    latest = {document.lesson: document.name for document in documents}
    for name in (name for lesson, name in latest.items() if unit.is_out(lesson or 0)):
        # Anything but an intact notebook has no such cell.
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            path = work / name if work.is_dir() else work
            for cell in json.loads(decode(path.read_bytes()))["cells"]:
                grading = cell["metadata"].get("nbgrader", {})
                if grading.get("points") and "".join(cell["source"]).strip() == "YOUR ANSWER HERE":
                    yield f"{grading['grade_id']}, in {name}, carries marks and has no answer yet."


def _code(work: Work, name: str) -> str:
    piece = work.broken[name][0] if name in work.broken else work.program.piece(name)
    return piece.source.strip() if piece and name not in work.stubs else ""


def _zip(work: Path, unit: Unit, documents: Sequence[Document], limits: Limits) -> bytes:
    paths = {
        document.name: work / document.name if work.is_dir() else work for document in documents
    }
    size = sum(path.stat().st_size for path in paths.values())
    if size > limits.unpacked_mb * MB:
        raise CourseError(
            f"The work is {size / MB:.1f} MB, over the limit unpacked_mb = {limits.unpacked_mb:g}. "
            "Clear the notebooks' outputs and save them again."
        )
    manifest = json.dumps({"format": FORMAT, "unit": unit.name}).encode()
    newest = max(document.modified for document in documents)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(_entry(f"{unit.name}/{MANIFEST}", newest), manifest)
        for document in documents:
            entry = _entry(f"{unit.name}/{document.name}", document.modified)
            archive.writestr(entry, paths[document.name].read_bytes())
    return buffer.getvalue()


def _entry(name: str, modified: float) -> zipfile.ZipInfo:
    """The time travels with the file, since it tells a grader which of two copies is later."""
    when = time.gmtime(min(max(modified, _ZIP_YEARS[0]), _ZIP_YEARS[1]))
    entry = zipfile.ZipInfo(name.encode(errors="replace").decode(), when[:6])
    entry.compress_type, entry.external_attr = zipfile.ZIP_DEFLATED, 0o100644 << 16
    return entry
