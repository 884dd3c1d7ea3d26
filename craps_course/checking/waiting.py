"""Checks an exercise whose helpers are missing or wrong, on the cases that do not need them."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import wraps
from itertools import islice

from craps_course.checking.attempt import attempt
from craps_course.checking.chance import subject_for
from craps_course.checking.exercise import Check, Exercise
from craps_course.checking.marker import Marker
from craps_course.checking.problem import NotYet, Problem, Rank
from craps_course.checking.result import Result, after_colon
from craps_course.checking.subject import Subject
from craps_course.checking.tripwires import TripCounter, tripped, with_tripwires
from craps_course.harness import Run, Runner
from craps_course.harness.caching import CachingRunner

MAX_CASES = 60
"""How many of a rule's cases to run by themselves, in search of one that fails unaided."""
MAX_LISTED = 6


def as_far_as_it_goes(marker: Marker, exercise_id: str) -> Result:
    """The marker's result, unless that is waiting and the exercise has a failure of its own.

    Either way it says which rules wait. This takes more runs, so a mere count goes without.
    """
    return _tried(marker, exercise_id, {})


def lending_offer(wanted: Iterable[str], lendable: Collection[str]) -> str:
    """A sentence that points to `borrow` for the first of these exercises that it can lend."""
    first = next((name for name in wanted if name in lendable), None)
    return f'To go on with ours for now, run borrow("{first}").' if first else ""


def _is_at_fault(marker: Marker, helper: str, known: dict[str, bool]) -> bool:
    """A helper that is only waiting itself can still serve the cases that it gets right."""
    if helper not in known:
        known[helper] = True
        known[helper] = _tried(marker, helper, known).status != "waiting"
    return known[helper]


def _tried(marker: Marker, exercise_id: str, at_fault: dict[str, bool]) -> Result:
    waiting = marker.result(exercise_id)
    if not waiting.waiting_on or waiting.problem is None:
        return waiting
    exercise, program = marker.unit.exercise(exercise_id), marker.work.program
    faulty = [helper for helper in waiting.waiting_on if _is_at_fault(marker, helper, at_fault)]
    faulty = faulty or list(waiting.waiting_on)
    names = {name for helper in faulty for name in marker.unit.exercise(helper).names}
    wired = with_tripwires(program, sorted(names.difference(exercise.names)))
    with marker.harness(program) as as_written, marker.harness(wired) as runner:
        counter = TripCounter(CachingRunner(runner))
        sorter = _Sorter(exercise, as_written, counter)
        checks = [sorter.wrap(check) for check in exercise.checks]
        subject = subject_for(exercise, wired, counter)
        # A test for a mistake could take a tripwire's doing for the student's.
        found = attempt(exercise.changed(mistakes=[]), checks, subject)
    if found.status != "failed":
        passing = ["Every case that we could try without it passes."] if sorter.passed else []
        return replace(waiting, notes=(*waiting.notes, *passing, *sorter.notes("Waiting")))
    untried = replace(waiting.problem, rank=Rank.KNOCK_ON)
    parts = tuple(
        replace(part, problem=untried)
        if part.problem is None and {part.id, None} & sorter.waiting_parts
        else part
        for part in found.parts
    )
    notes = (*waiting.notes, *sorter.notes(f"Waiting on {', '.join(faulty)}"))
    return replace(found, parts=parts, notes=notes, waiting_on=waiting.waiting_on)


class _Sorter:
    """Sorts the rules into those that pass, those that fail unaided and those that wait."""

    def __init__(self, exercise: Exercise, as_written: Runner, wired: TripCounter) -> None:
        self._exercise, self._as_written, self._wired = exercise, as_written, wired
        self.passed = False
        self._waiting: dict[str, None] = {}
        self.waiting_parts: set[str | None] = set()

    def wrap(self, check: Check) -> Check:
        """The check, failing only on a case that needs no faulty helper."""

        @wraps(check.function)
        def sort(subject: Subject) -> None:
            before = self._wired.trips
            try:
                check.function(subject)
            except NotYet as failure:
                self._sort_failure(check, failure)
            except Exception:
                if not self._wired.trips:
                    raise
                self._waits(check)
            else:
                if self._wired.trips > before:
                    self._waits(check)
                else:
                    self.passed = True

        return replace(check, function=sort)

    def notes(self, label: str) -> list[str]:
        notes = [f"{label}: {after_colon(rule, *self._exercise.names)}" for rule in self._waiting]
        more = [f"{len(notes) - MAX_LISTED} more are waiting too."]
        return notes if len(notes) <= MAX_LISTED + 1 else notes[:MAX_LISTED] + more

    def _sort_failure(self, check: Check, failure: NotYet) -> None:
        own = [problem for problem in failure.problems if self._is_own(problem)]
        for problem in failure.problems:
            if problem not in own:
                self._waits(check, problem.part)
        if own:
            raise NotYet(*own)
        if later := next(filter(self._is_own, islice(failure.others, MAX_CASES)), None):
            raise NotYet(later)

    def _is_own(self, problem: Problem) -> bool:
        """Whether its case goes the same way with the student's helpers and without them."""
        if problem.example is None or problem.rank == Rank.KNOCK_ON:
            return not self._wired.trips
        run = self._wired.run(problem.example)
        return not tripped(run) and _ending(run) == _ending(self._as_written.run(problem.example))

    def _waits(self, check: Check, part: str | None = None) -> None:
        """A check that covers several parts may say which of them it could not try."""
        is_narrower = part is not None and part != check.part
        title = self._exercise.parts[part].title if part and is_narrower else check.sentence
        self._waiting[f"{title.rstrip('.')}."] = None
        self.waiting_parts.add(part or check.part)


def _ending(run: Run) -> tuple[object, ...]:
    return run.outcome, repr(run.value), run.crash, run.printed
