"""The two ends of the scale: the solution earns every mark, and the blank lessons none."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence

from craps_course.checking import Answers, Exercise, Marker, Result, Unit
from craps_course.workbook import Document, parse_document, resolve


def solution_faults(unit: Unit, answers: Answers) -> list[str]:
    """Practice must pass too, and so must the visible checks that hidden ones replace."""
    failed = {
        exercise.id: result
        for key in (None, answers)
        for exercise, result in _results(unit, answers.documents, key)
        if result.status != "passed"
    }
    return [
        f"The solution does not pass {name}.\n{textwrap.indent(result.message, '  ')}"
        for name, result in failed.items()
    ]


def blank_faults(unit: Unit, answers: Answers, files: Mapping[str, bytes]) -> list[str]:
    blanks = [parse_document(lesson.file, files[lesson.file]) for lesson in unit.lessons]
    return [
        f"The blank lessons already earn credit for {exercise.id}. Put its answer between "
        "### BEGIN SOLUTION and ### END SOLUTION, and give each part a check that can fail."
        for exercise, result in _results(unit, blanks, answers)
        if result.score or result.status == "passed"
    ]


def _results(
    unit: Unit, documents: Sequence[Document], answers: Answers | None
) -> Iterator[tuple[Exercise, Result]]:
    for extras in (False, True):
        with Marker(unit, resolve(documents, unit.names, extras=extras), answers) as marker:
            for exercise in unit.exercises:
                if exercise.extra == extras:
                    yield exercise, marker.result(exercise.id)
