"""Works out what an edition would change in a student's folder, and then changes it."""

import itertools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Literal

from craps_course.edition import ANSWERS_FILE, EDITION_FILE
from craps_course.errors import CourseError
from craps_course.updating.alignment import content
from craps_course.updating.merge import merge_notebook, read_notebook
from craps_course.updating.record import Record, digest, replace_file
from craps_course.workbook.decoding import decode
from craps_course.workbook.documents import parse_document
from craps_course.workbook.folder import BACKUPS, EXTRA_EXERCISES, UNIT_FILE

Kind = Literal["new", "merged", "replaced", "kept", "same", "damaged"]
_MILLISECOND = 1_000_000


@dataclass(frozen=True)
class Change:
    """What becomes of one of the edition's files."""

    name: str
    kind: Kind
    data: bytes = b""
    note: str = ""
    renamed_from: str = ""

    @property
    def is_lesson(self) -> bool:
        return self.name.endswith(".ipynb")


def plan(folder: Path, record: Record, files: Mapping[str, bytes]) -> list[Change]:
    """A change for each file, the lessons last since they may need the others. Writes nothing."""
    changes = [
        (_lesson if name.endswith(".ipynb") else _other)(folder, record, name, files)
        for name in files
    ]
    return sorted(changes, key=lambda change: change.is_lesson)


def apply(
    folder: Path, record: Record, files: Mapping[str, bytes], changes: Iterable[Change]
) -> None:
    """The record is written last, so after an interruption the same plan finishes the job."""
    changes = [change for change in changes if change.kind != "damaged"]
    replacing = [change for change in changes if change.kind in ("merged", "replaced")]
    for change in replacing:
        if PurePosixPath(change.name).name not in (EDITION_FILE, ANSWERS_FILE):
            old = folder / (change.renamed_from or change.name)
            back_up(old, old.read_bytes())
    for change in changes:
        path, given = folder / change.name, files[change.name]
        if change.renamed_from:
            (folder / change.renamed_from).rename(path)
        if change.kind == "merged":
            # A file's time tells a grader which of two copies holds the later work.
            replace_file(path, change.data, path.stat().st_mtime_ns + _MILLISECOND)
        elif change.kind in ("new", "replaced"):
            replace_file(path, change.data)
        elif change.kind == "kept":
            back_up(path.with_stem(f"{path.stem}.new"), given)
        if change.is_lesson and record.digests.get(change.name) != digest(given):
            former = _former_name(record, change.name, files)
            if former in record.notebooks:
                record.earlier[change.name] = record.notebooks.pop(former)
            record.notebooks[change.name] = decode(given)
        record.digests[change.name] = digest(given)
    record.save(folder)


def back_up(path: Path, data: bytes) -> Path:
    """Keeps the data as a numbered copy of `path`, where no check looks, unless it is there."""
    copies = (path.parent / BACKUPS / f"{path.stem}.{n}{path.suffix}" for n in itertools.count(1))
    copy = next(copy for copy in copies if not copy.exists() or copy.read_bytes() == data)
    if not copy.exists():
        replace_file(copy, data)
    return copy


def _other(folder: Path, record: Record, name: str, files: Mapping[str, bytes]) -> Change:
    path, new, given = folder / name, files[name], record.digests.get(name)
    if not path.exists():
        return Change(name, "new", new)
    mine = digest(path.read_bytes())
    if mine == digest(new):
        return Change(name, "same")
    unrecorded_code = given is None and path.name in (UNIT_FILE, EXTRA_EXERCISES)
    if mine == given or path.name == EDITION_FILE or unrecorded_code:
        return Change(name, "replaced", new)
    # Answers that differ from those given are the full set, from --self-study.
    if given == digest(new) or path.name == ANSWERS_FILE:
        return Change(name, "same")
    return Change(name, "kept", note=f"you changed it, so the new one is in {BACKUPS}/")


def _lesson(folder: Path, record: Record, name: str, files: Mapping[str, bytes]) -> Change:
    former, new = _former_name(record, name, files), files[name]
    renamed_from = "" if (folder / name).exists() or former == name else former
    path = folder / (renamed_from or name)
    if not path.exists():
        return Change(name, "new", new)
    mine = path.read_bytes()
    if digest(mine) == digest(new) and not renamed_from:
        return Change(name, "same")
    try:
        given = _as_given(record, former, mine)
        if given is not None and digest(given) == digest(new) and not renamed_from:
            return Change(name, "same")
        merged = merge_notebook(name, given, mine, new)
    except CourseError as error:
        return Change(name, "damaged", note=f"{error} It was left as it is.")
    if merged.data == mine and not renamed_from:
        return Change(name, "same")
    notes = [
        f"it was {PurePosixPath(former).name}" * bool(renamed_from),
        f"{_cells(merged.corrected)} corrected" * bool(merged.corrected),
        f"{_cells(merged.beside)} of yours kept, with the new one below" * bool(merged.beside),
    ]
    note = "; ".join(filter(None, notes)) or "its points or checks changed"
    data = new if given is not None and digest(mine) == digest(given) else merged.data
    return Change(name, "merged", data, note, renamed_from)


def _as_given(record: Record, name: str, mine: bytes) -> bytes | None:
    """The version of the lesson that the student's copy grew from."""
    given, earlier = (
        texts[name].encode() if name in texts else None
        for texts in (record.notebooks, record.earlier)
    )
    if given is None or earlier is None:
        return given
    own, last, before = (
        set(map(content, read_notebook(name, data)["cells"])) for data in (mine, given, earlier)
    )
    saved_over = own & (before - last) and not own & (last - before)
    return earlier if saved_over else given


def _former_name(record: Record, name: str, files: Mapping[str, bytes]) -> str:
    """An instructor may rename a lesson's file. Its set-up cell still says which it is."""
    gone = [] if name in record.notebooks else sorted(record.notebooks.keys() - files.keys())
    lesson = _which(name, files[name]) if gone else None
    alike = (
        old for old in gone if lesson and _which(old, record.notebooks[old].encode()) == lesson
    )
    return next(alike, name)


def _which(name: str, data: bytes) -> tuple[str, int] | None:
    try:
        document = parse_document(name, data)
    except CourseError:
        return None
    return None if document.lesson is None else (str(document.unit), document.lesson)


def _cells(count: int) -> str:
    return f"{count} cell{'s' * (count != 1)}"
