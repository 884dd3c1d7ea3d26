"""Puts a built site in its folder, replacing only the files that an earlier build put there."""

import json
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from craps_course.errors import CourseError
from craps_course.workbook.decoding import decode

RECORD = "craps-course-site.json"
FORMAT = 1


def our_files(out: Path) -> set[str]:
    """What an earlier build wrote in `out`. Refuses a folder that holds something else instead."""
    if out.exists() and not out.is_dir():
        raise CourseError(f"{out} is a file. Give the name of a new folder for the site.")
    if (out / RECORD).is_file():
        return _read_record(out)
    # Hidden files are let be, so that a fresh clone of a pages repository will do.
    if out.exists() and any(not path.name.startswith(".") for path in out.iterdir()):
        raise CourseError(f"{out} is not empty, and is not a site of ours. Choose a new folder.")
    return set()


def publish(built: Path, out: Path) -> None:
    old = our_files(out)
    new = {path.relative_to(built).as_posix() for path in built.rglob("*") if path.is_file()}
    for name in sorted(new - old):
        if (out / name).exists() and (out / name).read_bytes() != (built / name).read_bytes():
            raise CourseError(f"{out / name} is not ours, and the site needs its name. Move it.")
    out.mkdir(parents=True, exist_ok=True)
    # Recorded first, so that a build which is cut short can simply be run again.
    _write_record(out, old | new)
    for name in new:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(built / name, out / name)
    for name in old - new:
        _remove(out, name)
    _write_record(out, new)


def _read_record(out: Path) -> set[str]:
    path = out / RECORD
    try:
        record = json.loads(decode(path.read_bytes()))
        if record["format"] != FORMAT:
            raise CourseError(f"{path} has format {record['format']!r}. This release reads 1.")
        if isinstance(record["files"], list) and all(_is_in(out, n) for n in record["files"]):
            return set(record["files"])
    except (ValueError, LookupError, TypeError):
        pass
    raise CourseError(f"{path} is damaged, so nothing was changed. Build in a new folder.")


def _is_in(out: Path, name: str) -> bool:
    return out.resolve() in (out / name).resolve().parents


def _write_record(out: Path, names: Iterable[str]) -> None:
    draft = out / f".{RECORD}"
    draft.write_text(json.dumps({"format": FORMAT, "files": sorted(names)}, indent=0), "utf-8")
    draft.replace(out / RECORD)


def _remove(out: Path, name: str) -> None:
    (out / name).unlink(missing_ok=True)
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (out / parent).rmdir()
