"""Finds the facts about code that was left out, or that may not be what the student meant."""

import ast
import builtins
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice, takewhile

from craps_course.harness import Piece
from craps_course.workbook.attempts import VARIABLE
from craps_course.workbook.found import Found
from craps_course.workbook.index import Index
from craps_course.workbook.statements import Statement, parse
from craps_course.workbook.work import LeftOut

_CHANGED = re.compile(r"^\s*(\w+)\s*(?:[.\[]|[-+*/|]?=(?!=))", re.MULTILINE)


def runs_code(found: Found) -> bool:
    """Whether loading a statement does more than define something or write a value out."""
    statement = found.statement
    if statement.kind == "definition":
        return statement.source.startswith("@")
    return statement.kind == "action" or (statement.kind == "assignment" and bool(statement.needs))


def text_cell_notes(answers: Mapping[str, Found]) -> Iterator[str]:
    for name, found in answers.items():
        if found.cell.role == "text" and found.statement.kind == "definition":
            origin = found.cell.origin
            yield f"{name} was read from {origin}, which is a text cell, not a code cell."


def left_out(
    index: Index, chosen: Mapping[str, list[Found]], kept: Mapping[Found, set[str]]
) -> Iterator[LeftOut]:
    """The statements that change something needed, and that cannot be part of the program."""
    users = {(id(found.document), need) for found in kept for need in found.statement.needs}
    for found in index.statements:
        statement = found.statement
        if statement.kind == "broken" and not statement.binds and found.cell.role == "work":
            names = [name for name in _CHANGED.findall(statement.source) if name in chosen]
            if names:
                yield LeftOut(replace(found.piece, names=tuple(names)), "Python cannot read it")
        elif statement.kind in VARIABLE and found not in kept and found.cell.role == "work":
            if names := [name for name in _library_changed(index, statement) if name in chosen]:
                reason = "it changes a module that is not yours"
                yield LeftOut(replace(found.piece, names=tuple(names)), reason, uncertain=True)
            for name in statement.binds:
                last = (chosen.get(name) or [found])[-1]
                if (id(found.document), name) in users and _competes(last, found):
                    reason = f"{last.document.name} gives {name} another value"
                    yield LeftOut(replace(found.piece, names=(name,)), reason, uncertain=True)


def _library_changed(index: Index, statement: Statement) -> Iterator[str]:
    """The imported names that a line like `getcontext().prec = 3` bears on."""
    if statement.kind == "assignment" and not statement.binds:
        for found in index.binders.get(re.split(r"\W", statement.source)[0], ()):
            if found.statement.kind == "import" and not found.imports:
                yield from found.statement.binds


def _competes(used: Found, other: Found) -> bool:
    return (
        used.document is not other.document
        and used.statement.kind in VARIABLE
        and used.statement.source != other.statement.source
        and not (used.document.live or other.document.live or other.module)
    )


def rebound(
    answers: Mapping[str, Found], exercises: frozenset[str]
) -> Iterator[tuple[str, frozenset[str]]]:
    """Each built-in that the program replaces, with the exercises written beside that line."""
    for name, found in answers.items():
        if callable(getattr(builtins, name, None)) and name not in exercises:
            beside = (
                n for n in exercises & answers.keys() if answers[n].document is found.document
            )
            yield name, frozenset(beside)


def unindented(
    index: Index, answers: Mapping[str, Found], exercises: frozenset[str]
) -> Iterator[tuple[str, Piece]]:
    """Each exercise whose `def` is followed, at the margin, by what looks like its body."""
    for name in exercises & answers.keys():
        found = answers[name]
        attempts = index.binders[name] if found.statement.kind == "stub" else [found]
        for attempt in attempts:
            rest = islice(index.statements, attempt.order + 1, None)
            below = list(takewhile(partial(_may_be_body, attempt), rest))
            if below and _is_body(attempt.statement, [found.statement for found in below]):
                yield name, below[0].piece


def _may_be_body(function: Found, found: Found) -> bool:
    statement = found.statement
    is_code = statement.kind in VARIABLE or (statement.kind == "broken" and not statement.binds)
    return found.cell is function.cell and statement.when == "always" and is_code


def _is_body(head: Statement, below: list[Statement]) -> bool:
    if not head.source.startswith("def ") or head.kind == "broken":
        return False
    faults = " ".join(statement.fault.message for statement in below if statement.fault)
    if "outside function" in faults or (head.kind == "stub" and "unexpected indent" in faults):
        return True
    needs = {name for statement in below for name in statement.needs}
    parameters = {node.arg for node in ast.walk(parse(head.source)) if isinstance(node, ast.arg)}
    does_the_job = not needs.isdisjoint({*parameters, "print", "input"})
    return head.kind == "stub" and does_the_job and head.names[0] not in needs
