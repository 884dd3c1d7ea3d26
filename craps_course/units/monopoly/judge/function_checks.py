"""Judges the drawing lessons' plain functions, whose numbers may be ints or floats."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from craps_course.checking import Fact, Subject
from craps_course.checking.explain import explain_value
from craps_course.harness.values import describe, same
from craps_course.units.monopoly.judge.jobs import expect_jobs, fail, perform, report_of

REFUSED = "a ValueError"
Call = tuple[tuple[Any, ...], Any]
"""The arguments, and the result or `REFUSED`."""
_CHANGED = (
    "changes_its_argument",
    "The caller's list and yours are one list. Build a new one for the result.",
)


def result_of(subject: Subject, *args: Any) -> tuple[Any, Any]:
    """What it gave, and its arguments afterwards."""
    value, left = report_of(perform(subject, "call", [args]), _facts(subject, args))
    return value, left


def expect_calls(subject: Subject, *calls: Call, fields: Sequence[str] = ()) -> None:
    """`fields` names the items of a result that is a tuple."""

    def expect_alone(call: Call) -> None:
        args, wanted = call
        got, left = result_of(subject, *args)
        trial, facts = subject.trials[-1], _facts(subject, args)
        if not same(left, args):
            fail(
                trial, facts, "the box stays as it was", f"it became {describe(left[0])}", _CHANGED
            )
        if not _equal(got, wanted):
            why = explain_value(replace(trial.run, value=got), wanted)
            plain = REFUSED in (got, wanted) or isinstance(got, int | float)
            fail(trial, facts, *_difference(wanted, got, fields), (None, "") if plain else why)

    expect_jobs(subject, "call", calls, [args for args, _ in calls], _is_right, expect_alone)


def expect_pips(subject: Subject, *cases: Call) -> None:
    """Each case is the rolls to show in turn, then the visible pips or `REFUSED`."""

    def expect_alone(case: Call) -> None:
        rolls, wanted = case[0], _pips(case[1])
        if (got := pips_after(subject, *rolls)) != wanted:
            fail(
                subject.trials[-1], _pip_facts(subject, rolls), _pip_words(wanted), _pip_words(got)
            )

    scripts = [rolls for rolls, _ in cases]
    expect_jobs(
        subject, "pips", cases, scripts, lambda case, got: got == _pips(case[1]), expect_alone
    )


def pips_after(subject: Subject, *rolls: Any) -> Any:
    return report_of(perform(subject, "pips", [rolls]), _pip_facts(subject, rolls))


def _pips(lit: Any) -> Any:
    return lit if lit == REFUSED else ["visible" if at in lit else "hidden" for at in range(7)]


def _pip_words(pips: Any) -> str:
    if pips == REFUSED:
        return REFUSED
    kinds = dict.fromkeys(map(describe, pips))
    found = ((kind, [at for at, pip in enumerate(pips) if describe(pip) == kind]) for kind in kinds)
    return "\n".join(sorted((f"pips {places} are {kind}" for kind, places in found), key=len))


def _pip_facts(subject: Subject, rolls: Sequence[Any]) -> list[Fact]:
    return [Fact("We called", ", then ".join(f"{subject.name}({roll!r}, pips)" for roll in rolls))]


def _facts(subject: Subject, args: Sequence[Any]) -> list[Fact]:
    return [Fact("We called", f"{subject.name}({', '.join(map(repr, args))})")]


def _is_right(call: Call, report: Any) -> bool:
    return _equal(report[0], call[1]) and same(report[1], call[0])


def _equal(got: Any, wanted: Any) -> bool:
    return type(got) is not bool and bool(got == wanted)


def _shown(result: Any) -> str:
    return REFUSED if result == REFUSED else describe(result)


def _difference(wanted: Any, got: Any, fields: Sequence[str]) -> tuple[str, str]:
    if not (type(got) is type(wanted) is tuple and len(got) == len(fields)):
        return _shown(wanted), _shown(got)
    wrong = [at for at in range(len(fields)) if got[at] != wanted[at]]
    expected, happened = (
        "\n".join(f"{fields[at]} is {describe(values[at])}" for at in wrong)
        for values in (wanted, got)
    )
    return expected, happened
