"""What a file's name and date say about which of two copies is the current one."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import NamedTuple

from craps_course.workbook.documents import Document

SAME_MOMENT = 2
"""Seconds. Files this close were copied together, so their times say nothing of their age."""
COPY_NUMBER = re.compile(r"(?:\((\d{1,4})\)|-(?:Copy)?(\d{1,4}))\.\w+$")
_VERSION = re.compile(r"(?:\((\d{1,4})\)|(?:-|copy|v|version)[ _]?(\d{1,4}))\.\w+$", re.IGNORECASE)
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")
_OLD = frozenset({"old", "older", "backup", "bak", "draft", "orig", "previous", "prev", "unused"})


class Age(NamedTuple):
    """Of two copies, the one for which this is greater is the current one."""

    not_named_old: bool
    modified: float
    version: int

    def reason_over(self, other: "Age") -> str:
        """Why this copy counts, to follow "as". Empty if nothing tells the two apart."""
        if self.not_named_old != other.not_named_old:
            return "its name does not mark it as old"
        return "it is later" if self != other else ""


def ages(copies: Iterable[Document]) -> list[Age]:
    copies = list(copies)
    newest = max(copy.modified for copy in copies)
    return [_age(copy, newest) for copy in copies]


def _age(document: Document, newest: float) -> Age:
    words = {word.lower() for word in _WORD.findall(str(PurePosixPath(document.name)))}
    modified = newest if newest - document.modified <= SAME_MOMENT else document.modified
    version = _VERSION.search(document.name)
    return Age(_OLD.isdisjoint(words), modified, int(version[1] or version[2]) if version else 0)


def is_notebook(document: Document) -> bool:
    return ".ipynb" in document.name.lower()


def is_loose(document: Document) -> bool:
    """Whether it is no lesson, and so has no place of its own in the order of the files."""
    numbered = is_notebook(document) and PurePosixPath(document.name).name[:2].isdigit()
    return document.lesson is None and not document.live and not numbered
