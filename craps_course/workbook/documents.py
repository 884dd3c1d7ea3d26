"""Reads a notebook or a `.py` file into cells, however it was saved."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from craps_course.errors import CourseError
from craps_course.limits import DEFAULT_LIMITS, MB, Limits
from craps_course.workbook.decoding import FOR_CODE, decode

Role = Literal["work", "extra", "skipped", "text", "unsure"]
"""`extra` cells are played but never cost marks. `text` is Markdown that may hold an answer.
An `unsure` cell has lost its id and may be either the lesson's or the student's own."""

_MARKS: dict[str, Role] = {
    "example": "skipped",
    "scratch": "skipped",
    "extra": "extra",
    "unsure": "unsure",
}
_SET_UP = re.compile(r"""^start_lesson\(\s*["'](\w+)["']\s*,\s*(\d{1,3})\b""", re.MULTILINE)
_DEFINITION = re.compile(r"^(def|class) \w+", re.MULTILINE)


@dataclass(frozen=True)
class Cell:
    source: str
    origin: str
    """Where a student would look for it, such as `02_dice.ipynb, cell 7`. Unique in a work."""
    role: Role = "work"
    id: str = ""
    number: int = 0
    """Its place in a saved notebook, counted from 1."""


@dataclass(frozen=True)
class Document:
    name: str
    cells: tuple[Cell, ...]
    unit: str | None = None
    lesson: int | None = None
    modified: float = 0
    live: bool = False
    """Whether these are the cells that a running kernel has been given, oldest first."""
    held_in: str = ""
    """The file that holds it, if it is a module inside another. It counts only if imported."""

    @property
    def file(self) -> str:
        return self.held_in or self.name

    @classmethod
    def of_source(cls, source: str, name: str = "work.py") -> "Document":
        return cls(name, (Cell(_tidy(source), name),))


def role_of(cell_id: str, tags: Any = ()) -> Role:
    """The role given by an id such as `example-two-dice`, or by a tag.

    Lessons use ids, which outlive stripped metadata and are all that a kernel is told.
    """
    marks = [cell_id.partition("-")[0], *(tags if isinstance(tags, list | tuple) else ())]
    return next((role for mark, role in _MARKS.items() if mark in marks), "work")


def read_document(path: Path, name: str = "", limits: Limits = DEFAULT_LIMITS) -> Document:
    """The file's cells. Raises `CourseError`, naming the cause, if it has none to give."""
    name = name or path.name
    try:
        status = path.stat()
        _refuse_large(name, status.st_size, limits)
        return parse_document(name, path.read_bytes(), status.st_mtime, limits)
    except OSError as error:
        raise CourseError(f"{name} could not be read: {error.strerror}.") from None


def parse_document(
    name: str, data: bytes, modified: float = 0, limits: Limits = DEFAULT_LIMITS
) -> Document:
    """Like `read_document`, for bytes. The content decides what it is, not the name."""
    _refuse_large(name, len(data), limits)
    if data.startswith((b"%PDF", b"PK\x03\x04")):
        kind = "a PDF" if data.startswith(b"%PDF") else "a zip or Word file"
        raise CourseError(f"{name} is {kind}, not a notebook or Python code.")
    text = decode(data, FOR_CODE)
    start = text.lstrip()[:1]
    if not text.strip("\0 \t\r\n"):
        raise CourseError(f"{name} is empty.")
    if start == "<":
        raise CourseError(f"{name} is a web page, not a notebook. Download the .ipynb file itself.")
    if text.startswith("{\\rtf"):
        raise CourseError(f"{name} was saved as rich text. Save it as plain text.")
    if start == "{":
        cells = _notebook_cells(name, text)
    elif name.lower().endswith(".ipynb") and not _DEFINITION.search(text):
        raise CourseError(f"{name} is not a notebook, and holds no Python definitions.")
    else:
        cells = (Cell(_tidy(text), name),)
    set_up = next((found for cell in cells if (found := _SET_UP.search(cell.source))), None)
    unit, lesson = (set_up[1], int(set_up[2])) if set_up else (None, None)
    return Document(name, cells, unit, lesson, modified)


def _refuse_large(name: str, size: int, limits: Limits) -> None:
    if size > limits.notebook_mb * MB:
        raise CourseError(
            f"{name} is {size / MB:.1f} MB, over the limit notebook_mb = {limits.notebook_mb:g}. "
            "Clear its outputs and save it again."
        )


def _notebook_cells(name: str, text: str) -> tuple[Cell, ...]:
    try:
        notebook = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        cut_off = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "is cut off before its end" if cut_off else f"is damaged at line {error.lineno}"
        raise CourseError(f"{name} {cause}, so it cannot be opened as a notebook.") from None
    except (RecursionError, ValueError):
        raise CourseError(f"{name} is damaged, so it cannot be opened as a notebook.") from None
    sheets = notebook.get("worksheets")  # Format 3.
    holder = sheets[0] if isinstance(sheets, list) and sheets else notebook
    entries = holder.get("cells") if isinstance(holder, dict) else None
    if not isinstance(entries, list):
        raise CourseError(f"{name} is not a notebook: it has no cells.")
    cells = (
        _cell(entry, name, number)
        for number, entry in enumerate(entries, start=1)
        if isinstance(entry, dict)
    )
    return tuple(cell for cell in cells if cell is not None)


def _cell(entry: dict[str, Any], name: str, number: int) -> Cell | None:
    source = entry.get("source", entry.get("input"))
    if isinstance(source, list):
        source = "".join(line for line in source if isinstance(line, str))
    if not isinstance(source, str):
        return None
    metadata = entry.get("metadata")
    metadata = metadata if isinstance(metadata, dict) else {}
    cell_id = str(entry.get("id") or metadata.get("id") or "")
    role = role_of(cell_id, metadata.get("tags"))
    if entry.get("cell_type", "code") != "code":
        if role != "work" or "```" in source or not _DEFINITION.search(source):
            return None
        role = "text"
    return Cell(_tidy(source), f"{name}, cell {number}", role, cell_id, number)


def _tidy(source: str) -> str:
    """Source with plain line ends, and without the marks that editors leave in."""
    source = source.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    return source.lstrip("\ufeff").rstrip("\x1a").encode(errors="replace").decode()
