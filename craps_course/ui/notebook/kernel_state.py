"""Explains the problems that come from a notebook's state, and not from the code on the page."""

import builtins
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from craps_course.checking import Exercise, Fact, Problem, Rank, Result
from craps_course.checking.attempt import nothing_for
from craps_course.ui.messages import notice, show
from craps_course.ui.notebook.session import Session, running
from craps_course.workbook import Cell, Work, resolve
from craps_course.workbook.statements import statements

RUN_IT = "Click in that cell and press Shift+Enter, then try again."


def with_kernel_state(
    result: Result, session: Session, work: Work, namespace: Mapping[str, Any]
) -> Result:
    """Adds notes on cells not run, work not saved and built-in names that were overwritten."""
    exercise = session.unit.exercise(result.exercise)
    pieces = work.program.needed_by(*exercise.names).pieces
    used = {*exercise.names, *(name for piece in pieces for name in piece.needs)}
    notes = [_how_to_restore(name, namespace) for name in overwritten(namespace) if name in used]
    edited = next(_edited_since_run(session, used), None)
    if edited and result.status != "passed":
        return replace(_not_run(exercise, *edited), notes=tuple(notes))
    if edited:
        notes.append(f"You have changed {edited[0]} since its cell last ran. {RUN_IT}")
    else:
        notes += _unlike_saved(session, exercise, work)
    return replace(result, notes=(*result.notes, *notes))


def _not_run(exercise: Exercise, name: str, origin: str) -> Result:
    problem = Problem(
        f"You have changed {name}, but Python still has the old one.",
        (Fact("Changed in", origin),),
        f"A change counts once its cell has been run. {RUN_IT}",
        "cell_not_run",
        Rank.MISSING,
    )
    return nothing_for(exercise, "waiting", problem)


def _edited_since_run(session: Session, names: set[str]) -> Iterator[tuple[str, str]]:
    """Each name, with its cell, whose saved definition is newer than the one that was run."""
    notebook = session.notebook(session.saved()[0])
    for run in session.live.runs:
        cell = run.saved_in(notebook)
        if notebook and cell and cell.role != "skipped" and notebook.modified > run.time:
            before = {statement.source for statement in statements(run.source)}
            for statement in statements(cell.source):
                if statement.source not in before:
                    yield from ((name, run.origin) for name in statement.names if name in names)


def _unlike_saved(session: Session, exercise: Exercise, work: Work) -> Iterator[str]:
    """Warns if the saved files, which a grader reads, lack the definition that was just run."""
    saved, _ = session.saved()
    notebook, name = session.notebook(saved), exercise.names[0]
    piece = work.program.piece(name)
    run = next((run for run in session.live.runs if piece and run.origin == piece.origin), None)
    if not (piece and run and run.id and notebook and notebook.modified > run.time):
        return
    on_file = resolve(saved, [name], extras=exercise.extra)
    other = on_file.program.piece(name) if on_file.has(name) else None
    if other is None and work.has(name):
        yield f"This {name} is not in your saved notebook. Was its cell deleted? Put it back."
    elif other is not None and other.source != piece.source:
        yield (
            f"Your saved work has a different {name}, in {other.origin}, and that is the one "
            "that would be marked. Keep only the one that you want."
        )


def overwritten(namespace: Mapping[str, Any]) -> list[str]:
    """The built-in functions whose names now hold plain values."""
    return [
        name
        for name, value in namespace.items()
        if not name.startswith("_") and callable(vars(builtins).get(name)) and not callable(value)
    ]


def _how_to_restore(name: str, namespace: Mapping[str, Any]) -> str:
    return (
        f"{name} is one of Python's own functions, but a line that starts {name} = has replaced "
        f"it in this notebook with a value of type {type(namespace[name]).__name__}. "
        f"Give that variable another name, then run this in a new cell: del {name}"
    )


def explain_error(outcome: Any) -> None:
    """After a cell fails, name the cause if it lies in some other cell."""
    session = running()
    error = getattr(outcome, "error_in_exec", None)
    if session is None or error is None:
        return
    if isinstance(error, NameError) and error.name:
        _explain_name(session, error.name, outcome.info.raw_cell)
    elif isinstance(error, TypeError) and "not callable" in str(error):
        frame = error.__traceback__
        while frame and frame.tb_next:
            frame = frame.tb_next
        names, used = (
            (frame.tb_frame.f_globals, frame.tb_frame.f_code.co_names) if frame else ({}, ())
        )
        for name in overwritten(names):
            if name in used:
                show(
                    notice(
                        f"{name} has been overwritten.",
                        _how_to_restore(name, names),
                        tone="not-yet",
                    )
                )


def _explain_name(session: Session, name: str, source: str) -> None:
    for caller in ("check", "hint", "picture", "dashboard"):
        if f"{caller}({name})" in source:
            show(notice(f'The name goes in quotes: {caller}("{name}")', tone="not-yet"))
            return
    notebook = session.notebook(session.saved()[0])
    done = {run.saved_in(notebook) for run in session.live.runs}
    for cell in notebook.cells if notebook else ():
        if cell not in done and _defines(cell, name):
            headline = f"{name} comes from a cell that has not been run yet."
            show(notice(headline, f"It is in {cell.origin}. {RUN_IT}", tone="not-yet"))
            return


def _defines(cell: Cell, name: str) -> bool:
    return any(name in statement.names for statement in statements(cell.source))
