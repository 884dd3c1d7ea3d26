"""Lists every statement of the selected files, and looks them up by the names that they bind."""

import ast
import re
from collections import defaultdict
from functools import cached_property

from craps_course.harness.program import ALWAYS
from craps_course.workbook.documents import Cell, Document
from craps_course.workbook.found import Found
from craps_course.workbook.modules import Modules, imports_in, module_path, split_import
from craps_course.workbook.selection import Selection
from craps_course.workbook.statements import Statement, all_statements, parse

_NOT_A_CALL = re.compile(r"(?:\b(?:def|class)\s+|\b(?=\w+\b(?!\()))(\w+)", re.IGNORECASE)
_USE = re.compile(r"(?<!def )(?<![\w.])(\w+)\s*([(.])")


class Index:
    def __init__(self, selection: Selection, modules: Modules, names: tuple[str, ...]) -> None:
        self.statements: list[Found] = []
        self.binders: dict[str, list[Found]] = defaultdict(list)
        self._skipped: list[Cell] = []
        self.lazy_annotations: set[int] = set()
        """The ids of the documents with `from __future__ import annotations`."""
        self.module_names: frozenset[str] = frozenset()
        """Every name by which the code knows one of the student's modules."""
        for document in selection.modules:
            self._add(document, module_path(document), modules)
        for document in selection.scripts:
            self._add(document, "", modules)
        if selection.modules:
            self._link_modules(names)

    @cached_property
    def uses(self) -> set[tuple[str, str]]:
        """Each name that some function calls or takes an attribute of, with its `(` or `.`."""
        definitions = (f.statement for f in self.statements if f.statement.kind == "definition")
        return {use for definition in definitions for use in _USE.findall(definition.source)}

    def set_aside(self, names: set[str]) -> dict[str, str]:
        """Those of these names that an example or scratch cell defines, with its origin."""
        return {
            name: cell.origin
            for cell in self._skipped
            # Half of a lesson's cells are examples, and parsing them all would slow every start.
            if not names.isdisjoint(_NOT_A_CALL.findall(cell.source))
            for statement in all_statements(cell.source)
            if statement.kind not in ("import", "stub")
            for name in statement.binds
            if name in names
        }

    def _add(self, document: Document, module: str, modules: Modules) -> None:
        unreached = "run" if module else "imported"
        for cell in document.cells:
            if cell.role == "skipped":
                self._skipped.append(cell)
                if "import" not in cell.source:
                    continue
            for statement in all_statements(cell.source):
                if statement.module == "__future__":
                    if "annotations" in statement.binds:
                        self.lazy_annotations.add(id(document))
                # An import is harmless wherever it stands, and students lean on an example's.
                elif cell.role == "skipped" and statement.kind != "import":
                    continue
                elif statement.when != unreached:
                    is_own = modules.links(document, statement)
                    for part in split_import(statement) if is_own else [statement]:
                        links = modules.links(document, part) if is_own else ()
                        self._keep(Found(len(self.statements), document, cell, part, module, links))

    def _keep(self, found: Found) -> None:
        self.statements.append(found)
        for name in found.statement.binds:
            self.binders[name].append(found)

    def _link_modules(self, names: tuple[str, ...]) -> None:
        importers = [found for found in self.statements if found.imports]
        self.module_names = frozenset(name for found in importers for name in _module_names(found))
        defined = {
            name for found in self.statements if found.module for name in found.statement.binds
        }
        for found in self.statements:
            if found.imports or not self.module_names.isdisjoint(found.statement.needs):
                found.module_needs = tuple(self._taken(found.statement, defined, set(names)))

    def _taken(self, statement: Statement, defined: set[str], exercises: set[str]) -> set[str]:
        """What a statement takes from the modules: all of it, if it passes a module about."""
        taken = {name for found in imports_in(statement) for name in found.names} - {ALWAYS}
        if statement.kind == "import":
            return taken
        nodes = list(ast.walk(parse(statement.source)))
        dotted = {node.value: node.attr for node in nodes if isinstance(node, ast.Attribute)}
        for node in nodes:
            if getattr(node, "id", getattr(node, "attr", "")) in self.module_names:
                if node not in dotted:
                    return taken | defined
                taken.add(dotted[node])
        if re.search(r"import_module|__import__", statement.source):
            return taken | defined
        return taken & (defined | exercises | self.module_names)


def _module_names(found: Found) -> set[str]:
    parts = {part for written, _ in found.imports for part in written.split(".") if part}
    aliases = (
        node for node in ast.walk(parse(found.statement.source)) if isinstance(node, ast.alias)
    )
    renamed = {alias.asname for alias in aliases if alias.name.rpartition(".")[2] in parts}
    return parts | {name for name in renamed if name}
