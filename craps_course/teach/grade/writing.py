"""Names and writes the files of an output folder."""

import errno
import hashlib
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TextIO

from craps_course.errors import CourseError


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
    move(_draft(path), path)


@contextmanager
def writing(path: Path) -> Iterator[TextIO]:
    """A text file that takes the place of `path` only once it is whole."""
    with _open_draft(path) as draft:
        yield draft
    move(_draft(path), path)


@contextmanager
def sealed(path: Path, notes: list[str]) -> Iterator[TextIO]:
    """Like `writing`, for a table that people may type in. `notes` is told if one was kept."""
    with _open_draft(path) as draft:
        yield draft
    new = _digest(_draft(path))
    if path.exists() and _digest(path) != new:
        notes += keep_if_edited(path)
    # The seal fits the old file too, in case the run is killed before that is replaced.
    write_file(seal_of(path), new + (_digest(path) if path.exists() else b""))
    move(_draft(path), path)
    seal(path)


def keep_if_edited(path: Path) -> list[str]:
    """Move the file aside unless it is just as we wrote it, and give a note if so."""
    digests = seal_of(path).read_bytes() if seal_of(path).exists() else b""
    if not path.exists() or _digest(path) in digests:
        return []
    names = (path.with_stem(f"{path.stem}-edited-{copy}") for copy in count(1))
    move(path, kept := next(name for name in names if not name.exists()))
    return [f"{path.name} had been edited, so that copy is kept as {kept.name}."]


def seal(path: Path) -> None:
    write_file(seal_of(path), _digest(path))


def seal_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.sha256")


def move(source: Path, target: Path) -> None:
    """Replace `target`. Windows refuses while another program has either file open."""
    try:
        source.replace(target)
    except PermissionError:
        raise CourseError(
            f"{target if target.exists() else source} cannot be replaced. If it is open in Excel "
            "or another program, close it and run this again. No marks were lost."
        ) from None


def refuse_if_open(*paths: Path) -> None:
    """Raise now if one of these files could not be replaced later."""
    for path in filter(Path.exists, paths):
        move(path, path)


def refuse_if_full(error: Exception, path: Path) -> None:
    """Say so plainly if writing to `path` failed for want of room."""
    # SQLite reports a journal that it cannot begin as some other error.
    if is_full(error) or (path.parent.exists() and shutil.disk_usage(path.parent).free == 0):
        raise full_disk(path) from None


def is_full(error: Exception) -> bool:
    by_system = getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
    return by_system or getattr(error, "sqlite_errorname", "") == "SQLITE_FULL"


def full_disk(path: Path) -> CourseError:
    return CourseError(f"The disk that holds {path} is full: free some space and run this again.")


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def _open_draft(path: Path) -> TextIO:
    # Excel reads a CSV file in the system's code page unless it has a byte-order mark.
    encoding = "utf-8-sig" if path.suffix == ".csv" else "utf-8"
    return _draft(path).open("w", encoding=encoding, errors="replace", newline="")


def _draft(path: Path) -> Path:
    # Always the same name, so the next run uses up whatever a killed one left.
    return path.with_name(f".{path.name}.part")
