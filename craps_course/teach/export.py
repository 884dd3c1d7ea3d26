"""Saves an exported game, and never over a file that somebody has edited."""

import itertools
from pathlib import Path

from craps_course.errors import CourseError
from craps_course.exporting import export, stamp
from craps_course.workbook.decoding import decode

__all__ = ["export", "is_untouched_export", "save"]


def is_untouched_export(path: Path) -> bool:
    """Whether we wrote this file and nobody has edited it, so that replacing it loses nothing."""
    if not path.is_file():
        return False
    body, _, last = decode(path.read_bytes()).replace("\r\n", "\n").rstrip().rpartition("\n")
    return f"{last}\n" == stamp(body)


def save(text: str, path: Path, *, force: bool = False) -> Path | None:
    """Write the module. Returns where the old file was put, if it had to be kept."""
    backup = None
    if path.exists() and not is_untouched_export(path):
        if not force:
            raise CourseError(
                f"{path} already holds something that export did not write. Choose another name, "
                "or pass --force, which keeps a copy of the old file."
            )
        names = (path.with_name(f"{path.name}.{number}.bak") for number in itertools.count(1))
        backup = path.rename(next(name for name in names if not name.exists()))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return backup
