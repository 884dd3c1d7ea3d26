"""Fills a student's folder with lessons, and never loses what is already there."""

from collections.abc import Mapping
from pathlib import Path

from craps_course.catalog import units_in
from craps_course.cli.sources import (
    is_address,
    is_lesson,
    lasting_name,
    read_source,
    stock_lessons,
)
from craps_course.edition import EDITION_FILE
from craps_course.errors import CourseError
from craps_course.updating.plan import apply, back_up, plan
from craps_course.updating.record import STOCK, Record, read_record, replace_file

LOOK_SECONDS = 4
"""How long `start` waits to learn whether there is an update."""


def find_lessons(given: Path | None = None) -> Path:
    """The blank lessons: as given, or ours."""
    if given and not lessons_in(given):
        raise CourseError(f"{given} is not a lessons folder: it should hold UNIT/*.ipynb.")
    return given or stock_lessons()


def lessons_in(folder: Path) -> list[Path]:
    return [
        path.relative_to(folder)
        for unit in units_in(folder)
        for path in sorted((folder / unit).glob("[!.]*.ipynb"))
    ]


def fill(folder: Path, given: str | None, fresh: str | None = None) -> Path | None:
    """Adds what is missing, says if there is an update, and returns the lesson made fresh."""
    record = read_record(folder)
    source = record.source if given is None else lasting_name(given)
    require_work_folder(folder, source or STOCK)
    handed_out = source is None and any(folder.glob(f"*/{EDITION_FILE}"))
    if given is None and (handed_out or source not in (None, STOCK)):
        return _resume(folder, record, fresh)
    files = read_source(source or STOCK)
    # A folder that is older than our records may have come from anywhere.
    record.source = source or (None if lessons_in(folder) else STOCK)
    name = None if fresh is None else _refresh(folder, fresh, files)
    changes = plan(folder, record, files)
    waiting = [change for change in changes if change.kind in ("merged", "damaged")]
    if record.source is None:
        waiting = [change for change in changes if change.kind not in ("new", "same")]
    apply(folder, record, files, [change for change in changes if change not in waiting])
    if copied := sum(change.kind == "new" for change in changes):
        print(f"Copied {copied} lesson file{'s' * (copied != 1)}.")
    if record.source and any(change.kind == "merged" for change in waiting):
        _offer_update(folder)
    return name


def _resume(folder: Path, record: Record, fresh: str | None) -> Path | None:
    """Works from the record alone, so that an edition that is out of reach stops nobody."""
    files = {name: text.encode() for name, text in record.notebooks.items()}
    if fresh is not None and not files:
        raise CourseError("--fresh needs the blank lessons. Add --lessons EDITION.")
    name = None if fresh is None else _refresh(folder, fresh, files)
    for lesson, data in files.items():
        create(folder / lesson, data)
    try:
        latest = read_source(record.source, LOOK_SECONDS) if record.source else {}
    except CourseError as error:
        print(f"Could not look for new lessons. {error}")
    else:
        if any(change.kind not in ("same", "damaged") for change in plan(folder, record, latest)):
            _offer_update(folder)
    return name


def _offer_update(folder: Path) -> None:
    print(f'There is an update to your lessons. To get it, run: craps-course update "{folder}"')


def _refresh(folder: Path, asked: str, files: Mapping[str, bytes]) -> Path:
    """Puts a clean copy of one lesson in place."""
    name = _lesson_named(asked, [Path(name) for name in files if is_lesson(name)])
    path = folder / name
    kept = f" Your old one is {back_up(path, path.read_bytes())}" if path.exists() else ""
    replace_file(path, files[name.as_posix()])
    print(f"{name} is a clean copy.{kept}")
    return name


def _lesson_named(asked: str, lessons: list[Path]) -> Path:
    """A lesson from its number or file name, with its unit in front if need be."""
    path = Path(asked.replace("\\", "/"))
    unit, stem = path.parent.name, path.name.removesuffix(".ipynb")
    found = [
        name
        for name in lessons
        if unit in ("", name.parent.name)
        and (stem == name.stem or stem.zfill(2) == name.stem.partition("_")[0])
    ]
    if len(found) == 1:
        return found[0]
    options = ", ".join(name.with_suffix("").as_posix() for name in found or lessons)
    trouble = f'"{asked}" could be several lessons' if found else f'There is no lesson "{asked}"'
    raise CourseError(f"{trouble}. Choose from: {options}.")


def require_work_folder(folder: Path, source: str) -> None:
    if folder.exists() and not folder.is_dir():
        raise CourseError(f"{folder} is a file. Give the name of a folder for your work.")
    lessons = stock_lessons() if source == STOCK else Path(source)
    if not is_address(source) and folder.resolve().is_relative_to(lessons.resolve()):
        raise CourseError(f"{folder} holds the blank lessons. Keep your work in another folder.")


def create(path: Path, content: bytes) -> bool:
    """Write a new file. Returns False, and changes nothing, if the name is taken."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except OSError:
        # Half a lesson would be taken for the student's own, and never replaced.
        path.unlink()
        raise
    return True
