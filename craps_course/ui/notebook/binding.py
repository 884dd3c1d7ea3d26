"""Puts a student's earlier functions into this notebook, so that they can call them."""

import builtins
import io
import linecache
import warnings
from collections.abc import Callable
from typing import Any, NoReturn

from craps_course.checking import Exercise
from craps_course.errors import CourseError
from craps_course.harness import LocalRunner, Piece
from craps_course.harness.guards import future_flags
from craps_course.harness.local import is_loading
from craps_course.harness.set_up import unloaded
from craps_course.harness.streams import redirected
from craps_course.ladder.borrowing import BORROWED_FILE, lent_pieces
from craps_course.ui.notebook.session import Session, running
from craps_course.workbook import Work
from craps_course.workbook.documents import role_of
from craps_course.workbook.statements import statements


class NotWrittenYet(CourseError):
    """A function from an earlier lesson was called before it was written."""


def bind_earlier_work(session: Session, work: Work, namespace: dict[str, Any]) -> list[str]:
    """Returns a note on each piece that would not load. What this kernel defined is left alone."""
    wanted = [*session.earlier, *map(session.unit.exercise, work.borrowed)]
    homes = {name: exercise for exercise in reversed(wanted) for name in exercise.names}
    already_run = {run.origin for run in session.live.runs}
    notes = []
    program = work.program.needed_by(*filter(work.has, homes))
    # Nothing guards this kernel, so a line that asks, plays or never ends is found out first.
    tried = unloaded(program, LocalRunner(program)) if work.set_up & {*program.pieces} else []
    unsafe = {at for at, cause in tried if cause in ("asks", "starts_game", "too_long")}
    for at, piece in enumerate(program.pieces):
        # Python itself loads the pieces of a module, when it is imported.
        is_skipped = at in unsafe or piece.module or piece.origin in already_run
        if not is_skipped and not _hides_builtin(piece):
            faults = _load(piece, namespace)
            notes += [] if piece in work.try_outs else faults
    for name, exercise in homes.items():
        if not work.has(name):
            namespace[name] = _placeholder(name, session, exercise)
    return notes


def undo_placeholders(namespace: dict[str, Any]) -> None:
    """Put back what a cell's untouched stubs replaced, if it is borrowed or the cell ungraded."""
    session = running()
    if session is None or not session.live.runs:
        return
    run = session.live.runs[-1]
    stubs = [found.names[0] for found in statements(run.source) if found.kind == "stub"]
    ungraded = role_of(run.id) == "extra"
    if not stubs or not (ungraded or (session.folder / BORROWED_FILE).exists()):
        return
    work = session.work_with_borrowed(extras=ungraded)
    for name in filter(work.has, stubs):
        piece = work.program.piece(name)
        if piece is not None and (ungraded or piece in lent_pieces(work)):
            _load(piece, namespace)


def _hides_builtin(piece: Piece) -> bool:
    """A slip like `input = 5` stays in the lesson where it was made."""
    is_variable = not piece.source.startswith(("def ", "class ", "from ", "import ", "@"))
    return is_variable and any(hasattr(builtins, name) for name in piece.names)


def _load(piece: Piece, namespace: dict[str, Any]) -> list[str]:
    source = "\n" * (piece.first_line - 1) + piece.source + "\n"
    # One name for each piece, under which a traceback finds the student's own lines.
    file = f"{piece.origin} ({piece.names[0]})"
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    outer = is_loading.set(True)
    try:
        with warnings.catch_warnings(), redirected(io.StringIO()):
            warnings.simplefilter("ignore")
            exec(compile(source, file, "exec", future_flags(piece)), namespace)
    except (Exception, SystemExit) as error:
        where = f"Line {piece.first_line} of {piece.origin}"
        return [f"{where} could not be run. Python said {type(error).__name__}: {error}"]
    finally:
        is_loading.reset(outer)
    return []


def _placeholder(name: str, session: Session, exercise: Exercise) -> Callable[..., object]:
    def missing(*args: object, **keywords: object) -> NoReturn:
        lesson = session.unit.lesson(exercise.lesson)
        lines = [
            f"This needs your {name}, from lesson {lesson.number} ({lesson.file}).",
            "Finish it there and save that notebook. Then run this lesson's set-up cell again.",
            session.offer_to_lend(exercise.id),
        ]
        raise NotWrittenYet("\n".join(filter(None, lines)))

    missing.__name__ = missing.__qualname__ = name
    if not name[0].isupper():
        return missing
    # A class may be named as a parent or in an `except` before anything of it is used.
    return type(name, (Exception,), {"__new__": missing})
