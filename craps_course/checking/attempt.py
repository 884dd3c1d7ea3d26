"""Runs one exercise's checks against one program, and picks the problem to show."""

from collections.abc import Sequence
from dataclasses import replace

from craps_course.checking.exercise import Check, Exercise
from craps_course.checking.instructor_code import describe_fault
from craps_course.checking.problem import CannotTell, Fact, NotYet, Problem, Rank
from craps_course.checking.result import PartResult, Result, Status
from craps_course.checking.subject import Subject

RUNAWAY = {"too_slow", "too_much_memory", "ended_python"}
"""These are costly to meet, so the first one ends the exercise's checks."""


def attempt(exercise: Exercise, checks: Sequence[Check], subject: Subject) -> Result:
    """A check passes by returning. It may return advice, as a string, that costs nothing."""
    problems: list[Problem] = []
    notes: list[str] = []
    for check in checks:
        try:
            note = check.function(subject)
        except NotYet as failure:
            problems += [_complete(problem, check, subject) for problem in failure.problems]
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
    problems = sorted(_with_mistake(exercise, subject, problems), key=lambda each: each.rank)
    parts = tuple(
        PartResult(name, title, points, next((p for p in problems if p.part in (name, None)), None))
        for name, (points, title) in exercise.parts.items()
    )
    if problems:
        return Result(exercise.id, "failed", parts, problems[0])
    return Result(exercise.id, "passed", parts, notes=tuple(notes))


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


def _complete(problem: Problem, check: Check, subject: Subject) -> Problem:
    return replace(
        problem,
        rule=problem.rule or check.sentence,
        part=problem.part or check.part,
        code=subject.program.line(problem.place),
    )


def _with_mistake(exercise: Exercise, subject: Subject, problems: list[Problem]) -> list[Problem]:
    """The problems, with the first recognised mistake's message on the example that shows it."""
    for mistake in exercise.mistakes if problems else ():
        start = len(subject.trials)
        try:
            if not mistake.function(subject):
                continue
        except Exception:
            # A test for one mistake may trip over the odd values that another one gives.
            continue
        tried = [trial.request for trial in subject.trials[start:]]
        shown = [problem for problem in problems if problem.example in tried]
        chosen = min(shown or problems, key=lambda problem: problem.rank)
        if not shown and chosen.rank <= Rank.CRASH:
            continue
        rank = min(chosen.rank, Rank.MISTAKE)
        named = replace(chosen, advice=mistake.sentence, mistake=mistake.name, rank=rank)
        return [named, *(problem for problem in problems if problem is not chosen)]
    return problems
