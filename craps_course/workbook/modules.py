"""Works out which of a student's files each `import` of theirs means."""

import ast
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import PurePosixPath
from typing import NamedTuple

from craps_course.workbook.documents import Document
from craps_course.workbook.statements import Statement, all_statements, parse

EMBED = "own_module"
"""An export holds each module as a call of this, with the module's file name and its text."""
EXPORTED = "# Written by craps-course export"
_WRITEFILE = re.compile(r"\s*%%(?:write)?file +(\S+\.py)[ \t]*\n")


class Import(NamedTuple):
    written: str
    """The module, with any leading dots."""
    names: tuple[str, ...] = ()
    """What follows `from module import`."""


@lru_cache(maxsize=1024)
def imports_in(statement: Statement) -> tuple[Import, ...]:
    """Every import in a statement, however deep inside it."""
    if statement.kind == "broken" or "import" not in statement.source:
        return ()
    found = []
    for node in ast.walk(parse(statement.source)):
        match node:
            case ast.Import(aliases):
                found += [Import(alias.name) for alias in aliases]
            case ast.ImportFrom(module, aliases, level):
                names = tuple(alias.name for alias in aliases)
                found.append(Import("." * level + (module or ""), names))
            case ast.Call(callee, [ast.Constant(str(module)), *_]):
                if ast.unparse(callee).endswith(("__import__", "import_module")):
                    found.append(Import(module))
    return tuple(found)


def module_path(document: Document) -> str:
    """Such as `casino/dice`, or `casino` for its `__init__.py`. Empty if it is not a `.py` file."""
    path = PurePosixPath(document.name)
    if path.suffix.lower() != ".py" or document.live:
        return ""
    return str(path.parent if path.stem == "__init__" else path.with_suffix(""))


def is_dice_stand_in(document: Document) -> bool:
    """Whether this is a file like `cse231_random.py`, whose place our scripted dice take."""
    stem = PurePosixPath(module_path(document)).name
    return "random" in stem and any(
        "randint" in statement.binds and statement.kind != "import"
        for statement in statements_of(document)
    )


def statements_of(document: Document) -> Iterator[Statement]:
    for cell in document.cells:
        if cell.role != "skipped":
            yield from all_statements(cell.source)


def with_embedded_modules(documents: Sequence[Document]) -> list[Document]:
    """The documents, after the modules that their `%%writefile` cells and exports hold."""
    names = {document.name for document in documents}
    embedded: dict[str, Document] = {}
    for document in documents:
        for name, source in _embedded(document):
            path = str(PurePosixPath(document.name).parent / name)
            if path not in names:
                embedded[path] = replace(Document.of_source(source, path), held_in=document.name)
    return [*embedded.values(), *map(_without_embedding_calls, documents)]


def _embedded(document: Document) -> Iterator[tuple[str, str]]:
    for cell in document.cells:
        if written := _WRITEFILE.match(cell.source):
            yield written[1], cell.source[written.end() :]
        yield from ((name, text) for _, name, text in _embedding_calls(cell.source))


def _embedding_calls(source: str) -> Iterator[tuple[str, str, str]]:
    """Each call in an export, with its module's file name and text."""
    for statement in all_statements(source) if f"\n{EMBED}(" in source else ():
        match statement.kind == "action" and parse(statement.source):
            case ast.Expr(ast.Call(ast.Name(callee), [ast.Constant(name), ast.Constant(text)])):
                if callee == EMBED and isinstance(name, str) and isinstance(text, str):
                    yield statement.source, name, text


def _without_embedding_calls(document: Document) -> Document:
    """If they ran, they would write files and put them on our own `sys.path`."""
    cells = list(document.cells)
    for at, cell in enumerate(document.cells):
        for call, _, _ in _embedding_calls(cell.source):
            cells[at] = replace(
                cell, source=cells[at].source.replace(call, "\n" * call.count("\n"))
            )
    return document if (*cells,) == document.cells else replace(document, cells=tuple(cells))


class Modules:
    """The student's `.py` files and folders, by path."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self.files = {
            path: document
            for document in documents
            if (path := module_path(document)) and not is_dice_stand_in(document)
        }
        self._paths = {str(up) for path in self.files for up in PurePosixPath(path).parents}
        self._paths.update(self.files)
        self._by_name = {PurePosixPath(path).name: path for path in sorted(self._paths)}

    def links(self, document: Document, statement: Statement) -> tuple[tuple[str, str], ...]:
        """Each of these modules that a statement imports: its name as written, and its path."""
        links: dict[str, str] = {}
        for written, names in imports_in(statement) if self.files else ():
            for name, path in self._steps(document, written):
                links[name] = path
            if written in links:
                prefix = written if written.endswith(".") else f"{written}."
                inner = self._children(links[written]) if names == ("*",) else names
                paths = {prefix + name: str(PurePosixPath(links[written], name)) for name in inner}
                links |= {name: path for name, path in paths.items() if path in self._paths}
        return tuple(links.items())

    def imported_by(self, document: Document) -> list[Document]:
        """The other files that a document imports itself."""
        cells = document.cells if self.files else ()
        statements = (s for cell in cells for s in all_statements(cell.source))
        paths = {path for statement in statements for _, path in self.links(document, statement)}
        found = [self.files[path] for path in sorted(paths) if path in self.files]
        return [other for other in found if other is not document]

    def _children(self, package: str) -> list[str]:
        paths = map(PurePosixPath, self.files)
        return [path.name for path in paths if str(path.parent) == package]

    def _steps(self, document: Document, written: str) -> list[tuple[str, str]]:
        """The packages on the way to a module and then the module, or nothing if it is not here."""
        dotted = written.lstrip(".")
        dots, parts = written[: len(written) - len(dotted)], dotted.split(".") if dotted else []
        folders = list(PurePosixPath(document.name).parents)
        if dots:
            folders = folders[len(dots) - 1 : len(dots)]
        elif parts and parts[0] in self._by_name:
            # After the importer's own folders comes any other, as `sys.path.append` would allow.
            folders.append(PurePosixPath(self._by_name[parts[0]]).parent)
        for folder in folders:
            path = str(folder.joinpath(*parts))
            if path in self._paths and (dots or self._hides_library(document, parts[0], path)):
                counts = range(1, len(parts) + 1)
                steps = [
                    (dots + ".".join(parts[:n]), str(folder.joinpath(*parts[:n]))) for n in counts
                ]
                return steps or [(written, path)]
        return []

    def _hides_library(self, importer: Document, name: str, path: str) -> bool:
        """A file called `time.py` is meant only if the importer uses something that it defines."""
        if name in ("random", "craps_course") or self.files.get(path) is importer:
            return False
        if name not in sys.stdlib_module_names:
            return True
        text = "\n".join(cell.source for cell in importer.cells)
        uses = " ".join(re.findall(rf"\b{name}(?:\.\w+| import .*)", text))
        statements = statements_of(self.files[path]) if path in self.files else ()
        defined = {bound for s in statements if s.kind != "import" for bound in s.binds}
        return not defined.isdisjoint(re.findall(r"\w+", uses.replace(name, "")))


def split_import(statement: Statement) -> list[Statement]:
    """One statement for each name of `from module import a, b`, so that each can fail alone."""
    node = parse(statement.source) if len(statement.binds) > 1 else None
    if not isinstance(node, ast.ImportFrom):
        return [statement]
    sources = (
        ast.unparse(ast.ImportFrom(node.module, [alias], node.level)) for alias in node.names
    )
    return [
        replace(statement, source=source, names=(name,), binds=(name,))
        for source, name in zip(sources, statement.binds, strict=True)
    ]
