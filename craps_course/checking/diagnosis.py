"""Names the mistake behind an exercise's failures, beside an example that shows it."""

from collections.abc import Iterator
from dataclasses import replace

from craps_course.checking.classes import misspelt_init
from craps_course.checking.conditions import misleading_condition
from craps_course.checking.exercise import Check, Exercise
from craps_course.checking.outline import classes
from craps_course.checking.problem import Explanation, Problem, Rank
from craps_course.checking.result import Result, after_colon
from craps_course.checking.subject import Subject
from craps_course.harness import Request

_CERTAIN = ("misspelt_key", "missing_f")
"""Causes that show in the case itself. A mistake, which is known by its symptom, is a guess."""


def diagnose(
    exercise: Exercise, subject: Subject, problems: list[Problem], spare: Iterator[Problem]
) -> list[Problem]:
    """The problems, the one to show first. `spare` runs more cases of the rules that failed."""
    if not problems:
        return []
    problems = sorted(problems, key=lambda problem: problem.rank)
    for mistake in () if problems[0].mistake in _CERTAIN else exercise.mistakes:
        tried = _evidence(mistake, subject)
        if tried is not None and (named := _named(mistake, tried, problems, spare)):
            named = _with_condition(named, subject, unless="or_without_comparison") or named
            # Every failure stays in the list, because each costs its own part.
            return sorted([named, *problems], key=lambda problem: problem.rank)
    return [_with_common_cause(problems[0], subject), *problems[1:]]


def naming_helper(
    result: Result, caller: Exercise, helper: Exercise, fault: Problem, *, proven: bool
) -> Result:
    """The result, sending the student on to a helper that has this fault by itself."""
    assert result.problem is not None
    where = f"{helper.id}, from lesson {helper.lesson}"
    lead = f"The fault is in {where}." if proven else f"It uses {where}, which has a fault."
    # The caller's mistakes are known by symptoms, which the helper's fault may only resemble.
    guessed = any(mistake.name == result.mistake for mistake in caller.mistakes)
    why = "" if guessed else result.problem.advice
    if fault.mistake and (guessed or not result.mistake):
        why = f"From its own check: {after_colon(fault.advice)}"
    advice = f'{lead} Start with check("{helper.id}"). {why}'.strip()
    return replace(result, problem=replace(result.problem, advice=advice))


def _evidence(mistake: Check, subject: Subject) -> list[Request] | None:
    """The runs by which a mistake was recognised, or None if it was not."""
    start = len(subject.trials)
    try:
        found = mistake.function(subject)
    except Exception:
        # A test for one mistake may trip over the odd values that another one gives.
        return None
    return [trial.request for trial in subject.trials[start:]] if found else None


def _named(
    mistake: Check, tried: list[Request], problems: list[Problem], spare: Iterator[Problem]
) -> Problem | None:
    """The failure that best shows this mistake, with the mistake's advice on it."""
    problems = [p for p in problems if mistake.part is None or p.part in (mistake.part, None)]
    shown = next((p for p in problems if p.example in tried or p.mistake == mistake.name), None)
    if shown is None and (not problems or problems[0].rank <= Rank.CRASH):
        return None
    if shown is None and tried:
        shown = next(
            (p for p in spare if p.example in tried and mistake.part in (None, p.part)), None
        )
    chosen, advice = shown or problems[0], mistake.sentence
    if shown is None and tried and chosen.example:
        advice = f"From other cases that we tried: {after_colon(advice)}"
    return replace(chosen, advice=advice, mistake=mistake.name, rank=min(chosen.rank, Rank.MISTAKE))


def _with_common_cause(problem: Problem, subject: Subject) -> Problem:
    """The problem, explained by a slip that Python runs without complaint, if it has one."""
    if explained := _with_condition(problem, subject):
        return explained
    if problem.example and problem.rank > Rank.CRASH and (why := _set_up_skipped(subject)):
        return replace(problem, advice=why[1], mistake=problem.mistake or why[0])
    return problem


def _with_condition(problem: Problem, subject: Subject, unless: str = "") -> Problem | None:
    """The problem, put down to a condition that misled its example. It keeps any id that it has."""
    found = problem.example and misleading_condition(subject, problem.example)
    if not found or found[1][0] == unless:
        return None
    place, (mistake, advice) = found
    code = subject.program.line(place)
    return replace(
        problem, place=place, code=code, advice=advice, mistake=problem.mistake or mistake
    )


def _set_up_skipped(subject: Subject) -> Explanation | None:
    cls = classes(subject.own_code).get(subject.name)
    return misspelt_init(cls) if cls else None
