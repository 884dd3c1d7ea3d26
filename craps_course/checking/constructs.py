"""Looks for a piece of Python that a lesson requires, in a function or its helpers."""

import ast
from collections.abc import Iterator

from craps_course.checking.outline import nodes_in
from craps_course.checking.problem import NotYet, Problem, Rank
from craps_course.checking.subject import Subject
from craps_course.harness import Program


def nodes(program: Program) -> Iterator[ast.AST]:
    for piece in program.pieces:
        yield from nodes_in(piece.source)


def uses(subject: Subject, construct: type[ast.AST]) -> bool:
    return any(isinstance(node, construct) for node in nodes(subject.own_code))


def expect_construct(subject: Subject, construct: type[ast.AST], mistake: str, advice: str) -> None:
    if not uses(subject, construct):
        raise NotYet(Problem("", advice=advice, mistake=mistake, rank=Rank.CONSTRUCT))
