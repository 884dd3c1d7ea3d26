"""Checks written as a few lines of Python and what the last line should give.

A failure shows those very lines, so a student can paste them into a cell and run them.
"""

import marshal
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, NoReturn

from craps_course.checking import Exercise, Rank, Subject, Trial
from craps_course.checking.batches import expect_batch, postpone
from craps_course.checking.crash_table import Slip
from craps_course.checking.exercise import Probe
from craps_course.checking.explain import explain_ending, explain_value
from craps_course.checking.problem import Explanation
from craps_course.checking.subject import source_of
from craps_course.checking.wording import LACKS_F, mentions, shows_placeholder
from craps_course.harness import Crash, Request
from craps_course.harness.values import Opaque, same

Cases = Mapping[str, Any]
"""Statements joined by "; ", and the last one's value, `Raises`, `Saying`, `FINE` or `Trap`."""

FINE = object()
"""Any result will do, so long as nothing is raised."""

CASES_AN_ALLOWANCE = 60
"""A long batch gets more steps, or a right program would have to be tried case by case."""
_SEQUENCES = (list, tuple)
_INDIRECT = ("globals", "locals", "vars", "eval", "exec")
_SLIPS = (
    Slip(
        r"'(?!Base|Player)\w+Bet' object has no attribute '(resolves|has_point|override_come_out)'",
        "parent_not_started",
        "The bet lacks something that BaseBet's __init__ gives it. Your __init__ replaces "
        "that one: does it call super().__init__, and is BaseBet its parent?",
    ),
    Slip(
        r"argument of type '(DiceRoll|int)' is not",
        "rolls_not_in_a_list",
        "The word in needs a list or a tuple on its right. Each pair in resolves starts with a "
        "list of rolls, even when there is only one roll. Do all of yours?",
    ),
)


@dataclass(frozen=True)
class Raises:
    kind: str


@dataclass(frozen=True)
class Saying:
    """A message in any words, so long as they give this number."""

    number: int


@dataclass(frozen=True)
class Trap:
    """What is expected, and the result that gives away a known mistake."""

    expected: Any
    seen: Any
    mistake: str
    advice: str


def rule(
    exercise: Exercise, sentence: str, cases: Cases, *, part: str | None = None, given: str = ""
) -> Probe:
    """Add a visible check. A `Trap` is reported only if the cases before it pass."""
    check = check_of(sentence, cases, given=given)
    check.__name__ = f"rule_{len(exercise.checks) + 1}"
    exercise.check(check) if part is None else exercise.check(part=part)(check)
    for trap in cases.values():
        if isinstance(trap, Trap):
            _declare(exercise, trap)
    return check


def check_of(sentence: str, cases: Cases, *, given: str = "") -> Probe:
    """A check that belongs to no exercise, as a stage's own does."""

    def check(subject: Subject) -> None:
        expect(subject, cases, given=given)

    check.__doc__ = sentence
    return check


def expect(subject: Subject, cases: Cases, *, given: str = "") -> None:
    """Try every case in one run, each after `given`, and show the first that fails by itself."""
    pairs = [(_script(given, case), wanted) for case, wanted in cases.items()]
    if len(pairs) < CASES_AN_ALLOWANCE and postpone(subject, pairs, _all_right):
        return
    if expect_batch(
        _batch(subject, [script for script, _ in pairs]),
        pairs,
        lambda pair, report: _agrees(report, _expected(pair[1])),
        lambda pair: _expect_alone(subject, *pair),
    ):
        subject.trials[-1].fail(
            advice="This works alone, and goes wrong after other objects have been used. Do they "
            "share a list, made in the class body or as a default value and not in __init__?",
            mistake="shared_state",
        )


def _expected(wanted: Any) -> Any:
    return wanted.expected if isinstance(wanted, Trap) else wanted


def _declare(exercise: Exercise, trap: Trap) -> None:
    def was_sprung(subject: Subject) -> bool:
        return subject.keep("traps", list[str])[:1] == [trap.mistake]

    was_sprung.__name__, was_sprung.__doc__ = trap.mistake, trap.advice
    if all(known.name != trap.mistake for known in exercise.mistakes):
        exercise.mistake(was_sprung)


class _Script(NamedTuple):
    before: str
    last: str
    code: bytes
    """Both, compiled and marshalled, since every process of every student would compile them."""
    words: frozenset[str]


@lru_cache(maxsize=8192)
def _script(given: str, case: str) -> _Script:
    *lines, last = f"{given}; {case}".removeprefix("; ").split("; ")
    before = "\n".join(lines)
    code = compile(before, "<string>", "exec"), compile(last, "<string>", "eval")
    words = frozenset(re.findall(r"[^\W\d]\w*", f"{before} {last}"))
    return _Script(before, last, marshal.dumps(code), words)


def _reached(scripts: Iterable[_Script]) -> tuple[str, ...]:
    words = frozenset[str]().union(*(script.words for script in scripts))
    return tuple(sorted(words)) if words.isdisjoint(_INDIRECT) else ()


def _all_right(subject: Subject, pairs: list[tuple[_Script, Any]]) -> bool:
    reports = _batch(subject, [script for script, _ in pairs], traceless=True).value
    return reports is not None and all(
        _agrees(report, _expected(wanted))
        for report, (_, wanted) in zip(reports, pairs, strict=True)
    )


def _batch(subject: Subject, scripts: list[_Script], *, traceless: bool = False) -> Trial:
    request = Request(
        scenario=source_of(_run_each),
        args=([script.code for script in scripts],),
        seed=0,
        allowances=1 if traceless else 1 + len(scripts) // CASES_AN_ALLOWANCE,
        reaches=_reached(scripts),
        traceless=traceless,
    )
    return subject.trial(request, "Several short examples, one after another.")


def _run_each(work: Any, scripts: list[bytes]) -> list[Any]:
    import marshal
    from fractions import Fraction

    reports: list[Any] = []
    for before, last in map(marshal.loads, scripts):
        names, stage = {**vars(work), "Fraction": Fraction}, "crashed"
        try:
            exec(before, names)
            stage = "raised"
            reports.append(("gave", eval(last, names)))
        except Exception as error:
            reports.append((stage, [kind.__name__ for kind in type(error).__mro__]))
    return reports


def _run_one(work: Any, before: str, last: str) -> Any:
    from fractions import Fraction

    names = {**vars(work), "Fraction": Fraction}
    exec(before, names)
    return eval(last, names)


def _expect_alone(subject: Subject, script: _Script, wanted: Any) -> None:
    trap = wanted if isinstance(wanted, Trap) else None
    expected = _expected(wanted)
    lines = script.before, script.last
    shown = "\n".join(lines).strip()
    trial = subject.scenario(_run_one, *lines, seed=0, shown=shown, reaches=_reached([script]))
    report: Any = ("gave", trial.value) if trial.run.outcome == "returned" else None
    if trial.run.crash is not None:
        # Only the batch can tell an error in the last line from one in the lines before it.
        report = (_batch(subject, [script]).value or [None])[0]
    if _agrees(report, expected):
        return
    if trap and _agrees(report, trap.seen):
        subject.keep("traps", list[str]).append(trap.mistake)
        # A crash that we can name must not be outranked by the same crash in a later check.
        rank = Rank.CRASH if trial.run.crash else Rank.MISTAKE
        trial.fail(_words(expected), trap.advice, trap.mistake, rank, trial.run.place)
    _fail(trial, report, expected, ".ratio_for(" in script.last and subject.name != "BaseBet")


def _fail(trial: Trial, report: Any, expected: Any, reads_resolves: bool) -> NoReturn:
    if trial.run.crash:
        _name_the_crash(trial, trial.run.crash, report, expected)
    trial.expect_finish()
    mistake, advice = _explain(trial, expected, reads_resolves)
    trial.fail(_words(expected), advice, mistake)


def _name_the_crash(trial: Trial, crash: Crash, report: Any, expected: Any) -> NoReturn:
    stage, kinds = report or ("crashed", ())
    # Python raises ValueError by itself too.
    if "CrapsError" in kinds or ("ValueError" in kinds and "raise" in _line(trial)):
        advice = "Your code refused this. Follow the example to that raise: why is it reached?"
        if isinstance(expected, Raises) and stage == "raised":
            advice = (
                "It is right to refuse this, but with another error. Does that raise name the "
                "wrong class, or should a different rule have been tested first?"
            )
        trial.fail(_words(expected), advice, "wrong_refusal", place=trial.run.place)
    if crash.name and trial.run.place is None:
        advice = f"We found nothing called {crash.name}. Is it written yet, and spelled like that?"
        trial.fail(advice=advice, mistake="not_written")
    mistake, advice = explain_ending(trial.run, trial.program, _SLIPS)
    trial.fail("", advice, mistake, Rank.CRASH, trial.run.place)


def _line(trial: Trial) -> str:
    return trial.program.line(trial.run.place) or ""


def _explain(trial: Trial, expected: Any, reads_resolves: bool) -> Explanation:
    value = trial.value
    if isinstance(expected, Raises) and isinstance(value, Opaque) and value.kind == expected.kind:
        return "error_returned", (
            "That is the right error, but returning it stops nothing. Which keyword does?"
        )
    if isinstance(expected, Raises):
        return "not_refused", (
            "Nothing was raised. Follow the example through your code: which raise is missed?"
        )
    if isinstance(expected, Saying) and shows_placeholder(str(value)):
        return LACKS_F
    if isinstance(expected, Saying):
        return "number_not_in_message", (
            "The player is refused, but not told what would do. An f-string can put the number "
            "into the message."
        )
    if isinstance(expected, Fraction) and isinstance(value, float):
        return "float_for_fraction", (
            "The decimal point shows a float, which is not exact. Write 7 / 6 as Fraction(7, 6)."
        )
    if isinstance(expected, Fraction) and isinstance(value, Fraction) and value.denominator > 2**32:
        return "fraction_of_a_float", (
            "Those huge numbers come from a float: the / was done before Fraction could help. "
            "Give it the top and the bottom, as in Fraction(7, 6)."
        )
    if reads_resolves and value is None:
        return "roll_not_listed", (
            "None means that no pair in this bet's resolves lists the roll. Print its resolves. "
            "If that is empty, did your list reach the parent as resolves=?"
        )
    if expected is None or (isinstance(expected, Fraction) and value is not None):
        return None, ""
    return explain_value(trial.run, expected)


def _words(expected: Any) -> str:
    if isinstance(expected, Raises):
        return f"it to raise {expected.kind}"
    if isinstance(expected, Saying):
        return f"a message with {expected.number} in it"
    if isinstance(expected, Fraction) and expected.denominator == 1:
        return str(expected)
    return "no error" if expected is FINE else repr(expected)


def _agrees(report: Any, expected: Any) -> bool:
    if report is None:
        return False
    stage, value = report
    if isinstance(expected, Raises):
        return stage == "raised" and expected.kind in value
    if isinstance(expected, Saying):
        return stage == "gave" and mentions(str(value), expected.number)
    return stage == "gave" and (expected is FINE or _equal(value, expected))


def _equal(value: Any, expected: Any) -> bool:
    """Chips must be an `int`. A ratio may be an `int` or a `Fraction`, but never a float."""
    if type(expected) is Fraction:
        return type(value) in (int, Fraction) and value == expected
    if isinstance(expected, _SEQUENCES) and isinstance(value, _SEQUENCES):
        return len(value) == len(expected) and all(map(_equal, value, expected))
    return same(value, expected)
