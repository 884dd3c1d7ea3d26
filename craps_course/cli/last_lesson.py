"""Finds where a student left off."""

from collections.abc import Sequence
from pathlib import Path

from craps_course.updating.record import digest, read_record


def last_worked_on(folder: Path, lessons: Sequence[Path]) -> Path:
    """The lesson that was saved last, or the first if none has been touched.

    One that is still as it was handed out may be newer than any, and does not count.
    """
    given = read_record(folder).digests
    latest_first = sorted(lessons, key=lambda name: (folder / name).stat().st_mtime, reverse=True)
    changed = (
        name
        for name in latest_first
        if digest((folder / name).read_bytes()) != given.get(name.as_posix())
    )
    return next(changed, lessons[0])
