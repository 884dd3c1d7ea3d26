"""Tells a unit's work from the other code that lies in the same folder."""

from collections.abc import Sequence

from craps_course.workbook.documents import Document
from craps_course.workbook.modules import Modules, imports_in, module_path, statements_of
from craps_course.workbook.resolve import resolve


def belonging(
    documents: Sequence[Document], names: Sequence[str], lesson_files: Sequence[str]
) -> list[Document]:
    """The lessons, the files that define one of these names, and the files that those need."""
    own = {
        document.name
        for document in documents
        if document.lesson is not None or document.name in lesson_files or _defines(document, names)
    }
    chosen = _with_imports(own, documents)
    if len(chosen) < len(documents):
        chosen = _with_imports(own | _suppliers(chosen, documents, names), documents)
    return chosen


def _defines(document: Document, names: Sequence[str]) -> bool:
    statements = (found for found in statements_of(document) if found.kind != "import")
    return any(name in names for statement in statements for name in statement.binds)


def _with_imports(names: set[str], documents: Sequence[Document]) -> list[Document]:
    modules = Modules(documents)
    reached = {document.name: document for document in documents if document.name in names}
    waiting = list(reached.values())
    for importer in waiting:
        # `Modules` leaves out a course's stand-in for `random`, since checks never load it.
        written = {found.written for line in statements_of(importer) for found in imports_in(line)}
        by_name = (other for other in documents if module_path(other) in written)
        for other in (*modules.imported_by(importer), *by_name):
            if other.name not in reached:
                reached[other.name] = other
                waiting.append(other)
    return [document for document in documents if document.name in reached]


def _suppliers(
    chosen: Sequence[Document], documents: Sequence[Document], names: Sequence[str]
) -> set[str]:
    """The files whose definitions checks use with no import, as after `%run helpers.py`."""
    without, whole = (resolve(files, names, extras=True).program for files in (chosen, documents))
    needs = {*names, *(name for piece in whole.pieces for name in piece.needs)}
    lacking = filter(None, (whole.piece(name) for name in needs if not without.piece(name)))
    origins = {piece.origin for piece in lacking}
    return {file.name for file in documents if any(cell.origin in origins for cell in file.cells)}
