"""`craps-course check`: the visible checks, in the terminal."""

import argparse
import re
from functools import partial
from pathlib import Path

from craps_course.checking import Exercise, Marker, Result, Unit
from craps_course.checking.adjustments import with_lessons_out
from craps_course.checking.result import STATUS_WORDS, after_colon
from craps_course.checking.waiting import as_far_as_it_goes
from craps_course.cli.arguments import add_lessons_argument
from craps_course.cli.work_units import lesson_folder, unit_for, units_begun
from craps_course.errors import CourseError
from craps_course.harness import LocalRunner
from craps_course.ladder.borrowing import borrowed_note, is_borrowed, with_borrowed
from craps_course.lesson_lists import lessons_in_words
from craps_course.limits import Limits
from craps_course.settings import load_settings
from craps_course.workbook import Document, arrange, read_documents, resolve

# A student's output may hold codes that would clear or recolour the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "work", type=Path, metavar="WORK", help="a folder of notebooks, a notebook or a .py file"
    )
    parser.add_argument("--unit", metavar="U", help="default: each unit that the work has begun")
    add_lessons_argument(parser, "judge only these (default: all that are out)")


def run(options: argparse.Namespace) -> int:
    limits = load_settings().limits
    documents, unreadable = read_documents(options.work, limits)
    if not documents:
        raise CourseError(" ".join(unreadable) or f"{options.work} holds no notebook or .py file.")
    work = options.work
    units = [unit_for(work, options.unit)] if options.unit else units_begun(work, documents)
    for note in unreadable:
        _say(f"Note: {note}")
    units = [with_lessons_out(unit, options.lessons) for unit in units]
    passed = [_report(unit, lesson_folder(work, unit.name), documents, limits) for unit in units]
    return 0 if all(passed) else 1


def _report(unit: Unit, folder: Path, documents: list[Document], limits: Limits) -> bool:
    """Print each exercise's result. Returns whether all the graded ones pass."""
    ordered, notes = arrange(documents, unit.name)
    plain, improved = (
        with_borrowed(unit, resolve(ordered, unit.names, extras=extras), folder)
        for extras in (False, True)
    )
    borrowed = [exercise for exercise in unit.exercises_out if is_borrowed(unit, plain, exercise)]
    for note in filter(None, (*notes, *plain.notes, borrowed_note(unit, plain.borrowed))):
        _say(f"Note: {note}")
    harness = partial(LocalRunner, limits=limits)
    with (
        Marker(unit, plain, None, harness) as marker,
        Marker(unit, improved, None, harness) as extra,
    ):
        for exercise in unit.exercises_out:
            if exercise in borrowed:
                _say(f"Borrowed     {_title(exercise)}")
            else:
                result = as_far_as_it_goes(extra if exercise.extra else marker, exercise.id)
                _say(_describe(exercise, result))
        own = [exercise for exercise in unit.graded if exercise not in borrowed]
        done = sum(marker.result(exercise.id).status == "passed" for exercise in own)
    _say(f"\n{unit.title}: {done} of {len(unit.graded)} graded exercises pass the visible checks.")
    finished = done == len(unit.graded) and not borrowed
    if finished and unit.out:
        _say(f"You are done with {lessons_in_words(unit.out)}.")
    return finished


def _title(exercise: Exercise) -> str:
    unmarked = "" if exercise.points else f", {exercise.worth}"
    return f"{exercise.id} (lesson {exercise.lesson}{unmarked})"


def _describe(exercise: Exercise, result: Result) -> str:
    title = _title(exercise)
    if result.status == "passed":
        return "\n  ".join((f"Passed       {title}", *result.notes))
    if result.status == "not_started" and result.mistake in (None, "cell_not_run"):
        return f"Not started  {title}"
    assert result.problem is not None
    lines = [after_colon(result.problem.rule, exercise.id), *result.details]
    return f"{STATUS_WORDS[result.status]:13}{title}: " + "\n".join(lines).replace("\n", "\n  ")


def _say(text: str) -> None:
    print(_CONTROL.sub(lambda found: repr(found[0])[1:-1], text))
