"""Reads the reference answers and hidden tests out of an instructor's `solutions/` folder."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from craps_course.checking.exercise import Check, Probe
from craps_course.checking.instructor_code import run_source
from craps_course.checking.unit import Unit
from craps_course.errors import CourseError
from craps_course.harness import Program
from craps_course.workbook import Document, read_document, resolve

HIDDEN_REGION = re.compile(r"### BEGIN HIDDEN TESTS\n(.*?)### END HIDDEN TESTS", re.DOTALL)

declared: dict[str, dict[str, Check]] = defaultdict(dict)
"""Hidden checks whose cells have been run in this process, by exercise and name."""


def hidden(exercise_id: str, *, part: str | None = None) -> Callable[[Probe], Probe]:
    """Add a hidden check, from a `### BEGIN HIDDEN TESTS` region of a solution notebook."""

    def add(function: Probe) -> Probe:
        declared[exercise_id][function.__name__] = Check(function, part)
        return function

    return add


@dataclass(frozen=True)
class Answers:
    documents: tuple[Document, ...]
    """The solution notebooks."""
    reference: Program
    hidden: Mapping[str, list[Check]]
    alternatives: Program = field(default_factory=Program)
    """Second versions of helpers whose contract the rules leave open."""

    def versions(self, name: str, shared: frozenset[str] = frozenset()) -> list[Program]:
        """Each right version of a helper, with what it needs apart from the `shared` names."""
        programs = (self.reference, self.alternatives)
        return [
            program.needed_by(name, without=shared) for program in programs if program.piece(name)
        ]


def load_answers(solutions: Path, unit: Unit) -> Answers:
    """Runs the hidden regions, so `solutions` must be trusted. Raises if anything is missing."""
    paths = sorted((solutions / unit.name).glob("*.ipynb"))
    if not paths:
        raise CourseError(f"{solutions} holds no solution notebooks for the {unit.name} unit.")
    # The prefix keeps our cells' origins apart from a student's cells of the same name.
    documents = tuple(read_document(path, f"solutions/{path.name}") for path in paths)
    work = resolve(documents, unit.names)
    checks = _hidden_checks(documents)
    for exercise_id, found in checks.items():
        for check in found:
            unit.exercise(exercise_id).require_part(check.part)
    for exercise in unit.graded:
        if not all(map(work.has, exercise.names)) or exercise.id not in checks:
            raise CourseError(f"{solutions} lacks the answer or hidden tests for {exercise.id}.")
    answers = Answers(documents, work.program, checks)
    other = solutions / f"{unit.name}_alternatives.py"
    if not other.exists():
        return answers
    document = read_document(other, f"solutions/{other.name}")
    return replace(answers, alternatives=resolve([document], unit.names).program)


def _hidden_checks(documents: tuple[Document, ...]) -> dict[str, list[Check]]:
    before = dict(declared)
    declared.clear()
    try:
        for document in documents:
            names: dict[str, object] = {"__name__": "hidden_tests"}
            for cell in document.cells:
                if source := "\n".join(HIDDEN_REGION.findall(cell.source)):
                    title = f"The hidden tests in {cell.origin}"
                    run_source(source, f"<{title}>", title, names)
        return {exercise_id: list(found.values()) for exercise_id, found in declared.items()}
    finally:
        declared.clear()
        declared.update(before)
