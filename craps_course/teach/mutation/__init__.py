"""Tests the tests: faulty answers must lose marks, and harmless rewrites must keep them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from craps_course.catalog import load_unit
from craps_course.checking import Answers, Marker, Result, Unit, load_answers
from craps_course.errors import CourseError
from craps_course.questions.changes import Change
from craps_course.questions.mutants import mutants
from craps_course.teach.mutation.marking import first_losses
from craps_course.teach.mutation.rewrites import rewrites
from craps_course.teach.mutation.survivors import entry_for, read_survivors
from craps_course.workbook import Work

REQUIRED_PERCENT = 98
Outcomes = tuple[tuple[Change, Result | None], ...]
"""Each change, with the result that cost it a mark if one did."""


@dataclass(frozen=True)
class MutationReport:
    mutants: Outcomes
    prints: Outcomes
    """Dropped and moved prints. The rules want only some, so they are outside the percentage."""
    rewrites: Outcomes
    listed: Mapping[Change, str]
    file: Path

    @property
    def survivors(self) -> list[Change]:
        return [change for change, loss in (*self.mutants, *self.prints) if loss is None]

    @property
    def caught(self) -> int:
        """A listed survivor is explained, but it still counts as a miss."""
        return _lost(self.mutants)

    def summary(self) -> Iterator[str]:
        unsure = sum(loss is not None and loss.status == "needs_review" for _, loss in self.mutants)
        kept = len(self.rewrites) - _lost(self.rewrites)
        yield f"{_share(self.mutants)} mutants caught, {unsure} of them by being sent for review."
        yield f"{_share((*self.mutants, *self.prints))} if dropped and moved prints are counted."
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
    used = reference.needed_by(*(defined for exercise in unit.graded for defined in exercise.names))
    positions = [at for at, piece in enumerate(reference.pieces) if piece in used.pieces]
    faulty = [variant for at in positions for variant in mutants(reference.pieces[at], at)]
    harmless = list(rewrites(unit, reference, positions))
    losses = first_losses(solutions, name, [*faulty, *harmless])
    return MutationReport(
        tuple((mutant.change, losses[mutant]) for mutant in faulty if not mutant.only_printing),
        tuple((mutant.change, losses[mutant]) for mutant in faulty if mutant.only_printing),
        tuple((rewrite.change, losses[rewrite]) for rewrite in harmless),
        listed,
        file,
    )


def _lost(outcomes: Outcomes) -> int:
    return sum(loss is not None for _, loss in outcomes)


def _share(outcomes: Outcomes) -> str:
    return f"{_lost(outcomes)} of {len(outcomes)} ({_lost(outcomes) / max(len(outcomes), 1):.1%})"


def _require_full_marks(unit: Unit, answers: Answers) -> None:
    """A check that fails everything would seem to catch every mutant."""
    with Marker(unit, Work(answers.reference), answers) as marker:
        for exercise in unit.graded:
            if (result := marker.result(exercise.id)).status != "passed":
                raise CourseError(f"The solution must pass {exercise.id} first.\n{result.message}")
