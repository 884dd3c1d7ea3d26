"""Tests the tests: faulty answers must lose marks, and harmless rewrites must keep them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from craps_course.checking import Answers, Marker, Result, Unit, load_answers
from craps_course.errors import CourseError
from craps_course.teach.mutation.changes import Change
from craps_course.teach.mutation.marking import first_losses
from craps_course.teach.mutation.mutants import mutants
from craps_course.teach.mutation.rewrites import rewrites
from craps_course.teach.mutation.survivors import entry_for, read_survivors
from craps_course.units import load_unit
from craps_course.workbook import Work

REQUIRED_PERCENT = 98
Outcomes = tuple[tuple[Change, Result | None], ...]
"""Each change, with the result that cost it a mark if one did."""


@dataclass(frozen=True)
class MutationReport:
    mutants: Outcomes
    rewrites: Outcomes
    listed: Mapping[Change, str]
    file: Path

    @property
    def survivors(self) -> list[Change]:
        return [change for change, loss in self.mutants if loss is None]

    @property
    def caught(self) -> int:
        """A listed survivor is explained, but it still counts as a miss."""
        return len(self.mutants) - len(self.survivors)

    def summary(self) -> Iterator[str]:
        total = len(self.mutants)
        unsure = sum(loss is not None and loss.status == "needs_review" for _, loss in self.mutants)
        kept = sum(loss is None for _, loss in self.rewrites)
        yield (
            f"{self.caught} of {total} mutants caught ({self.caught / max(total, 1):.1%}), "
            f"{unsure} of them by being sent for review."
        )
        yield f"{kept} of {len(self.rewrites)} harmless rewrites kept full marks."
        for change in self.survivors:
            if change in self.listed:
                yield f"{change.function}: {change.line} -> {change.becomes}"
                yield f"  {self.listed[change]}"

    def faults(self) -> Iterator[str]:
        if 100 * self.caught < REQUIRED_PERCENT * len(self.mutants):
            yield f"Fewer than {REQUIRED_PERCENT}% of the mutants were caught."
        for change in self.survivors:
            if change not in self.listed:
                yield (
                    f"This mutant earns full marks. Add a check, or list it in {self.file} with "
                    f'equivalent = "why" or left_free = "why".\n{entry_for(change)}'
                )
        for change in self.listed:
            if change not in self.survivors:
                yield f"This no longer survives. Remove it from {self.file}.\n{entry_for(change)}"
        for change, loss in self.rewrites:
            if loss is not None:
                yield (
                    f"A harmless rewrite of {change.function} ({change.becomes}) "
                    f"lost marks in {loss.exercise}.\n{loss.message}"
                )


def mutate_unit(solutions: Path, name: str) -> MutationReport:
    """Changes every graded answer and what it uses."""
    file = solutions / f"{name}_survivors.toml"
    listed = read_survivors(file)
    unit = load_unit(name, solutions / name)
    answers = load_answers(solutions, unit)
    _require_full_marks(unit, answers)
    reference = answers.reference
    used = reference.needed_by(*(each for exercise in unit.graded for each in exercise.names))
    positions = [at for at, piece in enumerate(reference.pieces) if piece in used.pieces]
    faulty = [variant for at in positions for variant in mutants(reference.pieces[at], at)]
    variants = [*faulty, *rewrites(unit, reference, positions)]
    losses = first_losses(solutions, name, variants)
    outcomes = tuple(zip((variant.change for variant in variants), losses, strict=True))
    return MutationReport(outcomes[: len(faulty)], outcomes[len(faulty) :], listed, file)


def _require_full_marks(unit: Unit, answers: Answers) -> None:
    """A check that fails everything would seem to catch every mutant."""
    with Marker(unit, Work(answers.reference), answers) as marker:
        for exercise in unit.graded:
            if (result := marker.result(exercise.id)).status != "passed":
                raise CourseError(f"The solution must pass {exercise.id} first.\n{result.message}")
