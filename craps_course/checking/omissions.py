"""Tells a student about code of theirs that an exercise needs, and that was not run."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from craps_course.checking.attempt import nothing_for
from craps_course.checking.exercise import Exercise
from craps_course.checking.problem import Fact, Problem, Rank
from craps_course.checking.result import Result, after_colon
from craps_course.checking.syntax import syntax_problem
from craps_course.harness import Piece, Place, Program, Runner
from craps_course.harness.set_up import Cause, unloaded
from craps_course.workbook import Work
from craps_course.workbook.work import LeftOut

MAX_NOTES = 3
_REASONS: dict[Cause, str] = {
    "asks": "it waits for someone to type",
    "starts_game": "it starts the game",
    "too_long": "it did not finish within the limits",
    "no_file": "it needs a file that we cannot open",
    "crashed": "it stopped with an error",
}


def unfinished(work: Work, runner: Runner) -> Iterator[LeftOut]:
    """The top-level statements that could not be run to their end."""
    for position, cause in unloaded(work.program, runner):
        piece = work.program.pieces[position]
        if piece in work.set_up:
            # A line like `input = input("Name? ")` could only have made things worse.
            harmless = cause == "crashed" or work.rebound.keys() >= set(piece.names)
            yield LeftOut(piece, _REASONS[cause], uncertain=not harmless)


def with_omissions(
    exercise: Exercise, result: Result, work: Work, omitted: Sequence[LeftOut], grading: bool
) -> Result:
    """The result with a note on each omission, or sent for review if one may have cost marks."""
    if result.problem is None:
        omitted = [left for left in omitted if left.piece not in work.try_outs]
    elif grading and result.status == "failed" and result.problem.rank != Rank.CONSTRUCT:
        crashed = result.problem.rank == Rank.CRASH
        for left in omitted:
            if left.uncertain and (crashed or left.piece not in work.try_outs):
                return nothing_for(exercise, "needs_review", _doubt(exercise, left, result.problem))
    notes = (
        f"Line {piece.first_line} of {piece.origin} was left out, as {reason}: {_head(piece)}"
        for piece, reason, _ in omitted[:MAX_NOTES]
    )
    return replace(result, notes=(*result.notes, *notes))


def _doubt(exercise: Exercise, left: LeftOut, found: Problem) -> Problem:
    return Problem(
        f"{exercise.id} relies on a line that was left out, as {left.reason}.",
        (Fact("Without it", f"not yet: {after_colon(found.rule)}"),),
        "Your instructor will decide what it earns.",
        "set_up_left_out",
        place=Place(left.piece.origin, left.piece.first_line),
        code=_head(left.piece),
    )


def _head(piece: Piece) -> str:
    return piece.source.partition("\n")[0][:160]


def with_missing_helper(result: Result, work: Work, needs: set[str]) -> Result:
    """A helper that was not loaded shows up as an unknown name. Give the real cause."""
    problem = result.problem
    if problem is None or problem.rank != Rank.CRASH:
        return result
    line = problem.code or ""
    for name in sorted(needs & {*work.broken, *work.set_aside}):
        on_line = re.search(rf"(?<![\w.]){name}\b(\s*\()?", line)
        if on_line and name in work.broken:
            return _blaming(result, syntax_problem(name, *work.broken[name]))
        if name in work.set_aside and ((on_line and on_line[1]) or _in_stub(name, work, problem)):
            return _blaming(result, _in_scratch(name, work, problem))
        if on_line:
            note = f"{name} has a value only in {work.set_aside[name]}, which checks leave alone."
            return replace(result, notes=(*result.notes, note))
    return result


def _in_stub(name: str, work: Work, problem: Problem) -> bool:
    stub = work.program.piece(name)
    return stub is not None and Program((stub,)).line(problem.place) is not None


def _in_scratch(name: str, work: Work, crash: Problem) -> Problem:
    return replace(
        crash,
        rule=f"{name} is only in a cell for experiments, which checks leave alone.",
        facts=(Fact("We found it in", work.set_aside[name]),),
        advice="Move it into the cell of the function that calls it, then run that cell.",
        mistake="helper_in_scratch",
    )


def _blaming(result: Result, cause: Problem) -> Result:
    parts = tuple(
        replace(part, problem=cause) if part.problem == result.problem else part
        for part in result.parts
    )
    return replace(result, problem=cause, parts=parts)


def with_unindented(exercise: Exercise, result: Result, work: Work) -> Result:
    """An answer at the margin leaves its function empty, or cut short. Say so."""
    name = next((name for name in exercise.names if name in work.unindented), None)
    if name is None or result.status not in ("failed", "not_started"):
        return result
    piece = work.unindented[name]
    problem = Problem(
        f"This line is not indented, so it is not part of {name}.",
        advice="A function's lines start four spaces further in than its def. "
        "Select them and press Tab, then run the cell again.",
        mistake="answer_not_indented",
        rank=Rank.SHAPE,
        place=Place(piece.origin, piece.first_line),
        code=_head(piece),
    )
    return replace(_blaming(result, problem), status="failed")
