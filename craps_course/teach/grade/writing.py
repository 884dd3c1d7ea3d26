"""Names and writes the files of an output folder."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO


def on_disk(student_id: str) -> str:
    """The id as part of a path, in UTF-8 whatever the locale can spell."""
    return student_id if sys.platform == "win32" else os.fsdecode(student_id.encode())


def write_file(path: Path, content: bytes) -> None:
    """Whole or not at all. A file that already has this content is left alone."""
    with suppress(FileNotFoundError):
        if path.read_bytes() == content:
            return
    path.parent.mkdir(parents=True, exist_ok=True)
    _draft(path).write_bytes(content)
    _draft(path).replace(path)


@contextmanager
def writing(path: Path) -> Iterator[TextIO]:
    """A text file that takes the place of `path` only once it is whole."""
    with _draft(path).open("w", encoding="utf-8", errors="replace", newline="") as draft:
        yield draft
    _draft(path).replace(path)


def _draft(path: Path) -> Path:
    # Always the same name, so the next run uses up whatever a killed one left.
    return path.with_name(f".{path.name}.part")
