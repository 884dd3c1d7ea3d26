"""Which released answers a student has borrowed, and their work with those in it.

The list is a file of its own, so nothing borrowed is in a notebook for a grader to find.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from craps_course.checking import Exercise, Unit
from craps_course.errors import CourseError
from craps_course.harness import Piece, Program
from craps_course.ladder.answers import Answer, read_answers
from craps_course.ladder.lending import lend, passes, read_by
from craps_course.stored import stored_json
from craps_course.workbook import Work

BORROWED_FILE = "borrowed.json"
FORMAT = 1

_verdicts: dict[tuple[Exercise, Program], bool] = {}


def with_borrowed(unit: Unit, work: Work, folder: Path, judging: Exercise | None = None) -> Work:
    """Ours stands in for each borrowed exercise, for as long as their own does not pass.

    The exercise that is being judged is always their own.
    """
    try:
        wanted = set(read_borrowed(folder)) - (_sharing_code(unit, judging) if judging else set())
        answers = read_answers(folder) if wanted else {}
    except CourseError as error:
        return replace(work, notes=(*work.notes, f"Nothing is borrowed, because {error}"))
    return _lent(unit, work, {name: answers[name] for name in wanted & answers.keys()})


def borrow_for(unit: Unit, work: Work, folder: Path, exercise: Exercise) -> Work:
    """Borrow a released answer and any that it cannot run without, unless their own pass."""
    answers, before = read_answers(folder), read_borrowed(folder)
    wanted = {*before, exercise.id, *(other.id for other in needed_for(unit, exercise, answers))}
    lent = _lent(unit, work, {name: answers[name] for name in wanted & answers.keys()})
    if added := [name for name in lent.borrowed if name not in before]:
        _write_borrowed(folder, [*before, *added])
    return lent


def needed_for(unit: Unit, exercise: Exercise, answers: Mapping[str, Answer]) -> list[Exercise]:
    """The earlier exercises that its answer calls, directly or through other released ones."""
    names, needed = read_by(answers[exercise.id]) - set(exercise.names), []
    for earlier in reversed(unit.exercises[: unit.exercises.index(exercise)]):
        if names.intersection(earlier.names) and not earlier.extra:
            needed.append(earlier)
            names |= read_by(answers[earlier.id]) if earlier.id in answers else set()
    return needed[::-1]


def is_borrowed(unit: Unit, work: Work, exercise: Exercise) -> bool:
    return bool(_sharing_code(unit, exercise).intersection(work.borrowed))


def lent_pieces(work: Work) -> list[Piece]:
    origins = set(map(_origin, work.borrowed))
    return [piece for piece in work.program.pieces if piece.origin in origins]


def borrowed_by(unit: Unit, work: Work, exercise: Exercise) -> list[str]:
    """The borrowed exercises that this one's checks run."""
    used = work.program.needed_by(*exercise.names, *exercise.uses)
    return [name for name in work.borrowed if any(map(used.piece, unit.exercise(name).names))]


def borrowed_note(unit: Unit, borrowed: Iterable[str]) -> str:
    """Empty if nothing is borrowed."""
    exercises = [unit.exercise(name) for name in borrowed]
    if not exercises:
        return ""
    listed = ", ".join(f"{exercise.id} (lesson {exercise.lesson})" for exercise in exercises)
    note = f"Borrowed from us, and still to write: {listed}."
    # A grader stands in for a graded helper, but not for a practice one.
    if practice := [exercise.id for exercise in exercises if exercise.is_practice]:
        note += f" Code that calls {' or '.join(practice)} can lose marks until yours passes."
    return note


def _origin(exercise_id: str) -> str:
    return f"the borrowed {exercise_id}"


def _lent(unit: Unit, work: Work, answers: Mapping[str, Answer]) -> Work:
    for exercise in unit.exercises:
        if exercise.id in answers and not own_passes(unit, exercise, work):
            work = lend(work, answers[exercise.id], _origin(exercise.id))
            work = replace(work, borrowed=(*work.borrowed, exercise.id))
    return work


def own_passes(unit: Unit, exercise: Exercise, work: Work) -> bool:
    """Remembered, since each check, lab and table asks again."""
    if not all(map(work.has, exercise.names)):
        return False
    key = exercise, work.program.needed_by(*exercise.names, *exercise.uses)
    if key not in _verdicts:
        _verdicts[key] = passes(unit, exercise, work)
    return _verdicts[key]


def _sharing_code(unit: Unit, exercise: Exercise) -> set[str]:
    """Itself, and any others on the same class. An improvement builds on what is borrowed."""
    others = () if exercise.extra else unit.exercises
    return {other.id for other in others if set(other.names).intersection(exercise.names)}


def read_borrowed(folder: Path) -> list[str]:
    """All that have been borrowed, including any whose own version has since taken over."""
    path = folder / BORROWED_FILE
    if not path.is_file():
        return []
    with stored_json(path, FORMAT, "Delete it, then borrow again.") as stored:
        return [str(name) for name in stored["exercises"]]


def _write_borrowed(folder: Path, names: list[str]) -> None:
    path = folder / BORROWED_FILE
    try:
        path.write_text(f"{json.dumps({'format': FORMAT, 'exercises': names})}\n", "utf-8")
    except OSError as error:
        raise CourseError(f"{path} could not be written: {error.strerror}.") from None
