"""`check`: tries one exercise and shows one message."""

from dataclasses import replace

from IPython.core.getipython import get_ipython
from markupsafe import Markup

from craps_course.checking import Answers, Marker, Result
from craps_course.checking.answers import declared
from craps_course.checking.attempt import RUNAWAY, nothing_for, our_fault
from craps_course.checking.stages import stage_reached
from craps_course.errors import CourseError
from craps_course.harness import Program
from craps_course.kernel import autograde
from craps_course.ladder.borrowing import borrowed_by, borrowed_note, lent_pieces, read_borrowed
from craps_course.ui.messages import notice, show
from craps_course.ui.notebook.grading_mode import grading_mode
from craps_course.ui.notebook.kernel_state import with_kernel_state
from craps_course.ui.notebook.replay_button import offer_replay
from craps_course.ui.notebook.result_message import result_message, stage_message
from craps_course.ui.notebook.session import Session, current
from craps_course.ui.notebook.stepper import stepper
from craps_course.workbook import Work


def check(name: object = None, *unwanted: object) -> float | None:
    """Try your answer to an exercise, as in `check("roll_die")`."""
    try:
        session = current()
        exercise = session.exercise(None if unwanted else name, "check")
    except CourseError as error:
        # nbgrader would give full marks to a cell that only showed a message.
        if grading_mode():
            raise
        show(notice(str(error), tone="not-yet"))
        return None
    if grading_mode() == "autograde" and exercise.points:
        return autograde.mark(exercise)
    try:
        result = _check(session, exercise.id, quoted=isinstance(name, str))
    except Exception as error:
        result = nothing_for(exercise, "needs_review", our_fault(error))
        show(result_message(result))
    if grading_mode() and exercise.points:
        autograde.require_pass(result)
    return None


def visible_marker(session: Session, work: Work) -> Marker:
    """Marks by the visible checks, and by any hidden ones that a solution notebook has run."""
    hidden = {name: list(checks.values()) for name, checks in declared.items()}
    answers = Answers((), Program(), hidden) if hidden else None
    return Marker(session.unit, work, answers)


def _check(session: Session, exercise_id: str, quoted: bool) -> Result:
    exercise = session.unit.exercise(exercise_id)
    work = session.work_with_borrowed(exercise.extra, judging=exercise)
    with visible_marker(session, work) as marker:
        reached = stage_reached(marker, exercise_id)
    result = reached.result
    if grading_mode():
        show(result_message(result))
        return result
    shell = get_ipython()
    result = with_kernel_state(result, session, work, shell.user_ns if shell else {})
    result = replace(result, notes=(*result.notes, *_about_borrowing(session, work, result)))
    if not quoted:
        tip = f'An exercise\'s name goes in quotes: check("{exercise_id}")'
        result = replace(result, notes=(*result.notes, tip))
    # A run that used up its time or memory would only do so again.
    repeatable = shell is not None and result.mistake not in RUNAWAY
    example = result.problem.example if result.problem and repeatable else None
    # Step over the exercises that only set the case up, or they could use up every step.
    focus = exercise.names if exercise.uses else ()
    steps = stepper(work.program, example, focus) if example else Markup()
    stuck = result.status in ("failed", "not_started")
    footer = f'Stuck? Run hint("{exercise_id}") in a new cell.' if stuck else ""
    # If the cell has changed since it was run, that news replaces the problem, and so its stage.
    stage = reached.stage if result.problem is reached.result.problem else None
    if stage:
        show(stage_message(exercise, stage))
    sources = _sources(session, work, exercise.names)
    show(result_message(result, steps, sources, footer, fold_rules=stage is not None))
    if example:
        offer_replay(session, example, exercise)
    return result


def _about_borrowing(session: Session, work: Work, result: Result) -> list[str]:
    unit, name = session.unit, result.exercise
    notes = [borrowed_note(unit, borrowed_by(unit, work, unit.exercise(name)))]
    notes += [session.offer_to_lend(result.waiting_on[0])] if result.waiting_on else []
    try:
        if name in read_borrowed(session.folder):
            done = "Yours now takes over from the one that you borrowed. Save this notebook."
            standing_in = "This tried your own. The borrowed one stands in for it until it passes."
            notes.append(done if result.status == "passed" else standing_in)
    except CourseError as error:
        notes.append(str(error))
    return list(filter(None, notes))


def _sources(session: Session, work: Work, names: tuple[str, ...]) -> str:
    """Where each of the functions tried came from."""
    live = {run.origin for run in session.live.runs}
    saved, _ = session.saved()
    files = {cell.origin: document.name for document in saved for cell in document.cells}
    homes: dict[str, list[str]] = {}
    lent = lent_pieces(work)
    for piece in reversed(work.program.needed_by(*names).pieces):
        name = piece.names[0]
        if name in session.unit.names and work.has(name) and piece not in lent:
            file = piece.origin if name in names else files.get(piece.origin, piece.origin)
            home = piece.origin if piece.origin in live else f"{file}, as last saved"
            homes.setdefault(home, []).append(name)
    found = "; ".join(f"{', '.join(names)} from {home}" for home, names in homes.items())
    return f"We used {found}." if found else ""
