"""Finds the student's line in the stack that `faulthandler` writes for a stuck or dying child."""

import re
from dataclasses import replace

from craps_course.harness.program import Place, Program
from craps_course.harness.request import Outcome

LAST_FRAME = b" in serve\n"
_FRAME = re.compile(rb'^  File "(.{1,600})", line (\d{1,9}) in (.*)$', re.MULTILINE)
_ERRORS = {
    "out_of_time": "TimeoutError('this took longer than the limit call_seconds allows')",
    "out_of_memory": "MemoryError('this needed more than the limit memory_mb allows')",
    "lost": "SystemError('this shut Python down')",
}


def student_frames(stack: bytes, program: Program) -> list[tuple[Place, bytes]]:
    """Each of the program's running lines with its function's name, innermost first."""
    origins = {p.origin.encode("ascii", "backslashreplace"): p.origin for p in program.pieces}
    return [
        (Place(origins[file], int(number)), function)
        for file, number, function in _FRAME.findall(stack)
        if file in origins
    ]


def without_fatal_piece(program: Program, stack: bytes, outcome: Outcome) -> Program:
    """If the child was lost while loading a piece, the program with an error in its place.

    Every call loads every piece, so that one would otherwise cost every exercise.
    """
    loading = [place for place, name in student_frames(stack, program) if name == b"<module>"]
    if not loading or outcome not in _ERRORS:
        return program
    pieces = tuple(
        piece
        if Program((piece,)).line(loading[-1]) is None
        else replace(piece, source=f"raise {_ERRORS[outcome]}")
        for piece in program.pieces
    )
    return replace(program, pieces=pieces)
