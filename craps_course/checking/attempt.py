"""Runs one exercise's checks against one program, and picks the problem to show."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from craps_course.checking.diagnosis import diagnose
from craps_course.checking.exercise import Check, Exercise
from craps_course.checking.instructor_code import describe_fault
from craps_course.checking.problem import CannotTell, Fact, NotYet, Problem
from craps_course.checking.result import PartResult, Result, Status
from craps_course.checking.subject import Subject
from craps_course.checking.trial import without_inner_names
from craps_course.checking.wording import MISSING_F, lacking_f
from craps_course.harness import Program

RUNAWAY = {"too_slow", "too_much_memory", "ended_python"}
"""Each takes long to reach, so the first one ends the exercise's checks."""
MAX_SPARE = 12
"""How many more of a check's failing cases to run, in search of one that shows a mistake."""


def attempt(exercise: Exercise, checks: Sequence[Check], subject: Subject) -> Result:
    """A check passes by returning. It may return advice, as a string, that costs nothing."""
    problems: list[Problem] = []
    others: list[tuple[Check, Iterable[Problem]]] = []
    notes: list[str] = []
    for check in checks:
        try:
            note = check.function(subject)
        except NotYet as failure:
            problems += [_complete(problem, check, subject) for problem in failure.problems]
            others.append((check, failure.others))
        except CannotTell as doubt:
            return nothing_for(exercise, "needs_review", _complete(doubt.problem, check, subject))
        except AssertionError as failure:
            facts = subject.trials[-1].facts() if subject.trials else ()
            problems.append(_complete(Problem("", facts, str(failure)), check, subject))
        except Exception as error:
            return nothing_for(exercise, "needs_review", our_fault(error))
        else:
            notes += [note] if isinstance(note, str) else []
        if problems and problems[-1].mistake in RUNAWAY:
            return nothing_for(exercise, "failed", problems[-1])
    problems = diagnose(exercise, subject, problems, _spare(others, subject))
    parts = tuple(
        PartResult(name, title, points, next((p for p in problems if p.part in (name, None)), None))
        for name, (points, title) in exercise.parts.items()
    )
    if problems:
        return Result(exercise.id, "failed", parts, problems[0])
    return Result(exercise.id, "passed", parts, notes=tuple(notes or _note_on_braces(subject)))


def attempt_at_one_go(
    exercise: Exercise, checks: Sequence[Check], subject: Subject
) -> Result | None:
    """Most answers are right, so try the cases of all the checks in one run.

    None if that did not settle it. Then only `attempt`, on a new subject, can say what is wrong.
    """
    subject.postponed = {}
    result = attempt(exercise, checks, subject)
    if subject.postponed and result.status != "passed":
        return None
    with suppress(Exception):
        if all(all_right(subject, cases) for all_right, cases in subject.postponed.items()):
            return result
    return None


def nothing_for(exercise: Exercise, status: Status, problem: Problem) -> Result:
    """A result in which this one problem costs every part."""
    parts = tuple(
        PartResult(name, title, points, problem) for name, (points, title) in exercise.parts.items()
    )
    return Result(exercise.id, status, parts, problem)


def our_fault(error: Exception) -> Problem:
    cause = describe_fault(error) or f"{type(error).__name__}: {error}"
    return Problem(
        "Our check broke. The fault is ours, not yours.",
        (Fact("Our error", cause[:300], quoted=True),),
        "Please show this to your instructor.",
        ours=True,
    )


def _note_on_braces(subject: Subject) -> list[str]:
    piece = subject.program.piece(subject.name)
    if line := piece and subject.program.line(lacking_f(Program((piece,)))):
        return [f"It costs no marks, but look at this line: {line.strip()}\n{MISSING_F}"]
    return []


def _complete(problem: Problem, check: Check, subject: Subject) -> Problem:
    return replace(
        problem,
        facts=tuple(
            fact._replace(text=without_inner_names(fact.text)) if fact.quoted else fact
            for fact in problem.facts
        ),
        rule=problem.rule or check.sentence,
        part=problem.part or check.part,
        code=subject.program.line(problem.place),
    )


def _spare(others: list[tuple[Check, Iterable[Problem]]], subject: Subject) -> Iterator[Problem]:
    for check, problems in others:
        # The marks are settled, so a case that cannot be judged is only one example fewer.
        with suppress(Exception):
            yield from (
                _complete(problem, check, subject) for problem in islice(problems, MAX_SPARE)
            )
