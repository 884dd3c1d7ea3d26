"""Gives a lesson's cells their roles back when an editor has replaced every id."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import lru_cache
from pathlib import Path

from craps_course.workbook.documents import Cell, Document, Role, read_document
from craps_course.workbook.statements import statements

MAX_CELLS = 1000
_PACKAGE = Path(__file__).parent.parent
_LESSON_FOLDERS = (_PACKAGE / "lessons", _PACKAGE.parent / "lessons")


def with_roles(document: Document, lessons: Sequence[Document] = ()) -> Document:
    """The notebook with the roles of the lesson's own cells, found by lining the two up.

    `lessons` are copies that have their ids. Without one for this lesson, ours is used.
    """
    cells = _code_cells(document)
    if document.lesson is None or not 1 < len(cells) < MAX_CELLS or cells[0].id == "set-up":
        return document
    key = document.unit, document.lesson
    given = (lesson for lesson in lessons if (lesson.unit, lesson.lesson) == key)
    lesson = next(given, None) or _packaged(*key)
    if lesson is None or {cell.id for cell in cells} & {cell.id for cell in lesson.cells}:
        return document
    roles = {cells[at].origin: role for at, role in _roles(cells, _code_cells(lesson))}
    return _recast(document, "work", lambda cell: roles.get(cell.origin, "work"))


def readings(documents: Sequence[Document]) -> list[Sequence[Document]]:
    """The ways to take the `unsure` cells, likeliest first.

    One that defines a name over again is likely an experiment, and any other the student's work.
    """
    if not any(cell.role == "unsure" for document in documents for cell in document.cells):
        return [documents]
    answered = {
        name
        for document in documents
        if document.lesson is not None or document.live
        for cell in document.cells
        if cell.role == "work"
        for name in _names(cell, "definition", "assignment")
    }
    guesses: list[Callable[[Cell], Role]] = [
        lambda cell: "skipped" if answered & _names(cell, "definition", "assignment") else "work",
        lambda cell: "work",
        lambda cell: "skipped",
    ]
    return [[_recast(document, "unsure", guess) for document in documents] for guess in guesses]


def _recast(document: Document, role: Role, new: Callable[[Cell], Role]) -> Document:
    cells = (
        replace(cell, role=new(cell)) if cell.role == role else cell for cell in document.cells
    )
    return replace(document, cells=tuple(cells))


def _code_cells(document: Document) -> list[Cell]:
    return [cell for cell in document.cells if cell.role != "text"]


@lru_cache(maxsize=64)
def _packaged(unit: str, lesson: int) -> Document | None:
    paths = (
        path for folder in _LESSON_FOLDERS for path in folder.glob(f"{unit}/{lesson:02}_*.ipynb")
    )
    return next(map(read_document, paths), None)


def _roles(cells: Sequence[Cell], originals: Sequence[Cell]) -> Iterator[tuple[int, Role]]:
    """Unchanged cells are matched by their text, and those between them by what they define."""
    texts, original_texts = list(map(_text, cells)), list(map(_text, originals))
    matcher = SequenceMatcher(None, texts, original_texts, autojunk=False)
    for tag, start, end, first, last in matcher.get_opcodes():
        if tag == "equal":
            yield from ((start + at, cell.role) for at, cell in enumerate(originals[first:last]))
        elif tag == "replace":
            yield from _edited(dict(enumerate(cells[start:end], start)), originals[first:last])
    # A cell that was only moved keeps its role. A second copy of one is the student's own.
    roles, copies = {_text(cell): cell.role for cell in originals}, Counter(texts)
    yield from ((at, roles[t]) for at, t in enumerate(texts) if t in roles and copies[t] == 1)


def _text(cell: Cell) -> str:
    return " ".join(cell.source.partition("### BEGIN HIDDEN TESTS")[0].split())


def _edited(cells: dict[int, Cell], originals: Sequence[Cell]) -> Iterator[tuple[int, Role]]:
    between: list[int] = []
    for at, cell in cells.items():
        match = _original_of(cell, originals)
        if match is None:
            between.append(at)
            continue
        yield from _by_position(between, originals[:match])
        yield at, originals[match].role
        between, originals = [], originals[match + 1 :]
    yield from _by_position(between, originals)


def _original_of(cell: Cell, originals: Sequence[Cell]) -> int | None:
    """The cell that defines most of the same names. An answer may hold an example's helpers."""
    defined = _names(cell, "definition", "stub", "broken")
    matches = [
        (original.role != "skipped", len(shared), -at)
        for at, original in enumerate(originals)
        if (shared := defined & _names(original, "definition", "stub"))
    ]
    return -max(matches)[2] if matches else None


def _by_position(positions: list[int], originals: Sequence[Cell]) -> Iterator[tuple[int, Role]]:
    if len(positions) == len(originals):
        yield from zip(positions, (original.role for original in originals), strict=True)
    elif any(original.role != "work" for original in originals):
        # One of them may be the lesson's cell, and any other is the student's own.
        yield from ((at, "unsure") for at in positions)


def _names(cell: Cell, *kinds: str) -> set[str]:
    found = statements(cell.source)
    return {name for statement in found if statement.kind in kinds for name in statement.names}
