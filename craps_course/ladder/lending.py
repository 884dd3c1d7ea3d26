"""Puts released answers into a student's program in place of their own attempts."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from craps_course.checking import Exercise, Marker, Result, Unit
from craps_course.harness import Piece, Program
from craps_course.ladder.answers import Answer
from craps_course.workbook import Cell, Document, Work, resolve
from craps_course.workbook.statements import statements


def lend(work: Work, answer: Answer, origin: str, source: str | None = None) -> Work:
    """The work with this answer in it, or with `source` standing for the answer's code."""
    names = defined_by(answer)
    kept = [piece for piece in work.program.pieces if not names.intersection(piece.names)]
    # The student's copy of what a lesson gives is left alone, as their other code may rely on it.
    given = [
        piece
        for piece in _pieces("\n".join(answer.given), f"what comes with {origin}")
        if not all(map(work.has, piece.names))
    ]
    ours = _pieces(answer.source if source is None else source, origin)
    return replace(
        work,
        program=Program(_in_load_order([*given, *kept, *ours])),
        stubs=work.stubs - names,
        broken={name: fault for name, fault in work.broken.items() if name not in names},
        unindented={name: line for name, line in work.unindented.items() if name not in names},
        left_out=tuple(left for left in work.left_out if names.isdisjoint(left.piece.names)),
    )


def defined_by(answer: Answer) -> set[str]:
    return {name for statement in statements(answer.source) for name in statement.names}


def read_by(answer: Answer) -> set[str]:
    """The global names that the answer reads."""
    found = (*statements(answer.source), *statements("\n".join(answer.given)))
    return {name for statement in found for name in statement.needs}


def tried_alone(unit: Unit, exercise: Exercise, work: Work) -> Result:
    """By its visible checks, without trying its helpers' too."""
    with Marker(replace(unit, exercises=[exercise]), work) as marker:
        return marker.result(exercise.id)


def passes(unit: Unit, exercise: Exercise, work: Work) -> bool:
    # Naming the mistake would take more runs.
    return tried_alone(unit, exercise.changed(mistakes=[]), work).status == "passed"


@lru_cache(maxsize=256)
def _pieces(source: str, origin: str) -> tuple[Piece, ...]:
    names = [name for statement in statements(source) for name in statement.names]
    return resolve([Document(origin, (Cell(source, origin),))], names).program.pieces


def _in_load_order(pieces: list[Piece]) -> tuple[Piece, ...]:
    """As they stand, except that each follows what it needs to load, such as its parent class."""
    placed: dict[Piece, None] = {}
    entered: set[Piece] = set()

    def place(piece: Piece) -> None:
        if piece not in entered:
            entered.add(piece)
            for name in _needs_to_load(piece):
                for first in [other for other in pieces if name in other.names][:1]:
                    place(first)
            placed[piece] = None

    for piece in pieces:
        place(piece)
    return tuple(placed)


def _needs_to_load(piece: Piece) -> Iterable[str]:
    return (name for statement in statements(piece.source) for name in statement.needs_to_load)
