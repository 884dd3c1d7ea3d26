"""Reads one student's work files, opening their own zips in memory and under the limits."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from craps_course.errors import CourseError
from craps_course.limits import MB, Limits
from craps_course.teach.intake.entries import ESCAPES, LINK, Entry, list_zip
from craps_course.workbook import Document, parse_document
from craps_course.workbook.decoding import decode
from craps_course.workbook.folder import is_work_file
from craps_course.workbook.versions import SAME_MOMENT

MAX_DEPTH = 3
MAX_ZIP_ENTRIES = 20_000
MAX_WORK_FILES = 500
_OTHER_ARCHIVE = re.compile(r"\.(rar|7z|tar|tgz|gz|bz2|xz)$", re.IGNORECASE)
_MAY_BE_RENAMED = re.compile(r"(^|/)[^./]+$|\.(txt|json|(ipynb|py)[^./]+)$", re.IGNORECASE)
_WORK_INSIDE = re.compile(r'\A\s*\{[\s\S]*"cell_type"|^def \w+\(.*\):', re.MULTILINE)


class WorkFile(NamedTuple):
    name: str
    data: bytes
    modified: float


class Upload(NamedTuple):
    """One file that a student handed in."""

    entry: Entry
    attempt: int = 0
    """Later attempts have higher numbers."""
    dated: bool = False
    """Whether the learning system set the entry's time, which then also dates a zip's content."""


@dataclass(frozen=True)
class Files:
    """A student's work files. Iterate over it to get them."""

    found: tuple[WorkFile, ...]
    notes: tuple[str, ...] = ()
    refused: bool = False
    """Whether something that may hold work was left unread."""

    def __iter__(self) -> Iterator[WorkFile]:
        return iter(self.found)

    def documents(self, limits: Limits) -> tuple[list[Document], list[str]]:
        """The readable documents, and these notes with one more for each unreadable file."""
        documents, notes = [], list(self.notes)
        for file in self.found:
            try:
                documents.append(parse_document(*file, limits))
            except CourseError as error:
                notes.append(str(error))
        return documents, notes


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def may_hold_work(name: str) -> bool:
    return is_work_file(name) or is_zip(name) or bool(_OTHER_ARCHIVE.search(name))


def read_files(uploads: Sequence[Upload], limits: Limits) -> Files:
    """Never raises: whatever cannot be read is named in a note."""
    reader = _Reader(limits)
    kept: list[WorkFile] = []
    newest_first = sorted(uploads, key=lambda upload: -upload.attempt)
    for _, attempt in groupby(newest_first, key=lambda upload: upload.attempt):
        files = [file for upload in attempt for file in reader.upload(upload)]
        kept = [*reader.still_needed(files, kept), *kept] if kept else files
    if not kept and not reader.refused:
        reader.notes.append(_nothing_found(reader.others))
    return Files(tuple(_named_apart(kept)), tuple(dict.fromkeys(reader.notes)), reader.refused)


class _Reader:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.bytes_left = limits.unpacked_mb * MB
        self.files_left = MAX_WORK_FILES
        self.notes: list[str] = []
        self.others: list[str] = []
        self.refused = False

    def upload(self, upload: Upload) -> list[WorkFile]:
        files = self._entry(upload.entry, None, 0)
        if not upload.dated:
            return files
        times = sorted({file.modified for file in files}, reverse=True)
        ages = {time: index * (SAME_MOMENT + 1) for index, time in enumerate(times)}
        return [f._replace(modified=upload.entry.modified - ages[f.modified]) for f in files]

    def still_needed(self, earlier: list[WorkFile], later: list[WorkFile]) -> list[WorkFile]:
        """An earlier attempt gives only the lessons that the later ones lack."""
        have = self._lessons(later)
        if not have:
            self.notes.append("The last attempt holds no readable work, so an earlier one is used.")
            return earlier
        needed = []
        for file in earlier:
            if any(have) and any(self._lessons([file]) - have):
                self.notes.append(f"{file.name} is from an earlier attempt, as the last lacks it.")
                needed.append(file)
        return needed

    def _lessons(self, files: list[WorkFile]) -> set[tuple[str | None, int] | None]:
        documents, _ = Files(tuple(files)).documents(self.limits)
        return {
            None if document.lesson is None else (document.unit, document.lesson)
            for document in documents
        }

    def _entry(self, entry: Entry, archive: bytes | None, depth: int) -> list[WorkFile]:
        try:
            return self._open(entry, archive, depth)
        except CourseError as error:
            self.notes.append(str(error))
            self.refused = True
            return []

    def _open(self, entry: Entry, archive: bytes | None, depth: int) -> list[WorkFile]:
        name = entry.name
        in_ignored_folder = not is_work_file(f"{name.rpartition('/')[0]}/any.py")
        if entry.is_clutter or (in_ignored_folder and entry.fault != ESCAPES):
            return []
        if entry.fault:
            raise CourseError(f"{name} was refused: it {entry.fault}.")
        if is_zip(name):
            return self._zip(name, self._read(entry, archive), depth + 1)
        if _OTHER_ARCHIVE.search(name):
            raise CourseError(f"{name} was not opened: zip is the only kind of archive we read.")
        if is_work_file(name):
            self._refuse_large(entry)
            return [WorkFile(name, self._read(entry, archive), entry.modified)]
        return self._renamed(entry, archive)

    def _renamed(self, entry: Entry, archive: bytes | None) -> list[WorkFile]:
        """Work that has lost its ending is known by its content."""
        fits = entry.cost <= min(self.limits.notebook_mb * MB, self.bytes_left)
        if fits and self.files_left > MAX_WORK_FILES / 2 and _MAY_BE_RENAMED.search(entry.name):
            data = self._read(entry, archive)
            if _WORK_INSIDE.search(decode(data)):
                self.notes.append(f"{entry.name} holds Python work despite its name, and was read.")
                return [WorkFile(entry.name, data, entry.modified)]
        if entry.name and not entry.name.endswith("/"):
            self.others.append(entry.name)
        return []

    def _zip(self, name: str, data: bytes, depth: int) -> list[WorkFile]:
        if depth > MAX_DEPTH:
            raise CourseError(f"{name} was refused: zips may lie at most {MAX_DEPTH} deep.")
        # Counted in the raw bytes, since listing a million entries is itself slow.
        if data.count(b"PK\x01\x02") > MAX_ZIP_ENTRIES:
            raise CourseError(f"{name} was refused: it holds over {MAX_ZIP_ENTRIES:,} files.")
        entries = list_zip(data, name)
        for entry in entries:
            if entry.fault in (ESCAPES, LINK) or (entry.fault and may_hold_work(entry.name)):
                raise CourseError(f"{name} was refused: {entry.name} in it {entry.fault}.")
        self._require_room(name, sum(entry.cost for entry in entries))
        files = [file for entry in entries for file in self._entry(entry, data, depth)]
        if files:
            self.notes.append(f"{name} was unpacked.")
        return files

    def _read(self, entry: Entry, archive: bytes | None) -> bytes:
        if self.files_left <= 0:
            raise CourseError(f"Only the first {MAX_WORK_FILES} files were read.")
        self._require_room(entry.name, entry.cost)
        self.bytes_left -= entry.cost
        self.files_left -= 1
        return entry.read(archive)

    def _require_room(self, name: str, size: int) -> None:
        if size > self.bytes_left:
            raise CourseError(
                f"{name} was refused: its {size / MB:,.1f} MB take this submission "
                f"over the limit unpacked_mb = {self.limits.unpacked_mb:g}."
            )

    def _refuse_large(self, entry: Entry) -> None:
        if entry.size > self.limits.notebook_mb * MB:
            raise CourseError(
                f"{entry.name} was refused: it is {entry.size / MB:,.1f} MB, over the limit "
                f"notebook_mb = {self.limits.notebook_mb:g}. Clear its outputs and save it again."
            )


def _nothing_found(others: list[str]) -> str:
    more = f" and {len(others) - 5} more" if len(others) > 5 else ""
    only = f", only {', '.join(others[:5])}{more}" if others else ""
    return f"No notebook or Python file was handed in{only}."


def _named_apart(files: list[WorkFile]) -> Iterator[WorkFile]:
    """A second file of one name is numbered as a browser would, so each cell has its own origin."""
    taken: set[str] = set()
    for file in files:
        stem, dot, ending = file.name.rpartition(".") if "." in file.name else (file.name, "", "")
        name, copy = file.name, 1
        while name in taken:
            copy += 1
            name = f"{stem} ({copy}){dot}{ending}"
        taken.add(name)
        yield file._replace(name=name)
