"""Tries many cases in one run, then shows a failing one by itself."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from craps_course.checking.problem import NotYet, Problem
from craps_course.checking.trial import Trial
from craps_course.checking.tripwires import tripped

if TYPE_CHECKING:
    from craps_course.checking.subject import Subject

Case = TypeVar("Case")


def postpone(
    subject: "Subject", cases: Sequence[Case], all_right: Callable[["Subject", list[Case]], bool]
) -> bool:
    """Whether the cases are left for `attempt_at_one_go`, which will call `all_right` on them.

    That must use a `traceless` request, or a case could pass by what another check's left behind.
    """
    if subject.postponed is not None:
        subject.postponed.setdefault(all_right, []).extend(cases)
    return subject.postponed is not None


def expect_batch(
    batch: Trial,
    cases: Sequence[Case],
    is_right: Callable[[Case, Any], bool],
    expect_alone: Callable[[Case], object],
) -> Sequence[Case]:
    """Fail on the first case that is wrong alone, or return those wrong only in the batch.

    The batch returns a report for each case, which `is_right` judges.
    """
    if batch.run.outcome in ("out_of_time", "out_of_memory", "lost"):
        batch.expect_finish()
    if batch.run.outcome != "returned":
        if tripped(batch.run):
            # One case needs a faulty helper, and the others are kept to be tried without it.
            _fail_on_first(cases, expect_alone)
        for case in cases:
            expect_alone(case)
        return ()
    reports = zip(cases, batch.value, strict=True)
    suspects = [case for case, report in reports if not is_right(case, report)]
    _fail_on_first(suspects, expect_alone)
    return suspects


def _fail_on_first(cases: Sequence[Case], expect_alone: Callable[[Case], object]) -> None:
    problems = _problems(cases, expect_alone)
    if first := next(problems, None):
        raise NotYet(first, others=problems)


def _problems(cases: Sequence[Case], expect_alone: Callable[[Case], object]) -> Iterator[Problem]:
    for case in cases:
        try:
            expect_alone(case)
        except NotYet as failure:
            yield from failure.problems
