"""Looks for a piece of Python that a lesson requires, in a function or its helpers."""

import ast
import warnings
from collections.abc import Iterator
from functools import lru_cache

from craps_course.checking.problem import NotYet, Problem, Rank
from craps_course.checking.subject import Subject
from craps_course.harness import Program


def nodes(program: Program) -> Iterator[ast.AST]:
    for piece in program.pieces:
        yield from _nodes(piece.source)


@lru_cache(maxsize=512)
def _nodes(source: str) -> tuple[ast.AST, ...]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return tuple(ast.walk(ast.parse(source)))


def uses(subject: Subject, construct: type[ast.AST]) -> bool:
    return any(isinstance(node, construct) for node in nodes(subject.own_code))


def expect_construct(subject: Subject, construct: type[ast.AST], mistake: str, advice: str) -> None:
    if not uses(subject, construct):
        raise NotYet(Problem("", advice=advice, mistake=mistake, rank=Rank.CONSTRUCT))
