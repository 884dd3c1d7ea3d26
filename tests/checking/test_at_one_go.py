"""A grader tries an exercise's cases in one run first. That may save time, and nothing else."""

from contextlib import nullcontext

import pytest

from craps_course.checking import Answers, Exercise, Marker, Unit
from craps_course.checking.unit import Lesson
from craps_course.harness import LocalRunner, Program, Run
from craps_course.units.blackjack.judge import call_checks
from craps_course.units.blackjack.judge.call_cases import Case
from craps_course.units.casino.judge import snippets
from craps_course.workbook import Document, resolve

EXPECT = {
    "blackjack": lambda subject, n: call_checks.expect(subject, Case({"n": n}, 2 * n)),
    "casino": lambda subject, n: snippets.expect(subject, {f"{subject.name}({n})": 2 * n}),
}
RIGHT = "def double(n):\n    return 2 * n"
OTHERS = {
    "wrong": "def double(n):\n    return 2",
    "crashing": "def double(n):\n    return 2 * n // (3 - n) * (3 - n)",
    "endless": "def double(n):\n    while n == 3: pass\n    return 2 * n",
    "right only after an earlier check": (
        "def double(n):\n    global two\n    if n == 1:\n        two = 2\n    return two * n"
    ),
    "right only by itself": (
        "seen = []\ndef double(n):\n    seen.append(n)\n    return 2 * sum(seen)"
    ),
    "right only on a later draw": (
        "import random\ndef double(n):\n"
        "    return 2 * n * (n == 1) + (random.random() < 0.8 and n > 1) * 2 * n"
    ),
    "too long for one run": "def double(n):\n    for _ in range(60_000): pass\n    return 2 * n",
}


def doubling(name, expect):
    exercise = Exercise(name, lesson=1, summary="Doubles", parameters=("n",), hints=("a", "b", "c"))
    for n in (1, 2, 3):

        def check(subject, n=n):
            """It doubles."""
            expect(subject, n)

        check.__name__ = f"doubles_{n}"
        exercise.check(check)
    return exercise


class Noting(LocalRunner):
    def __init__(self, program, requests):
        super().__init__(program)
        self.requests = requests

    def run(self, request):
        self.requests.append(request)
        return super().run(request)


def marked(source, style, *, grading, runner=Noting, names=("double",)):
    """The results, and the requests that they took."""
    exercises = tuple(doubling(name, EXPECT[style]) for name in names)
    unit = Unit("tiny", "Tiny", (Lesson(1, "01_tiny.ipynb", "Tiny"),), exercises)
    work, requests = resolve([Document.of_source(source)], names), []
    answers = Answers((), Program(), {}) if grading else None
    with Marker(unit, work, answers, lambda code: nullcontext(runner(code, requests))) as marker:
        return [marker.result(name) for name in names], requests


@pytest.mark.parametrize("style", EXPECT)
def test_a_right_answer_takes_one_run(style):
    (result,), requests = marked(RIGHT, style, grading=True)
    assert (result.status, len(requests)) == ("passed", 1)


@pytest.mark.parametrize("style", EXPECT)
@pytest.mark.parametrize("kind", OTHERS)
def test_any_other_gets_what_it_would_check_by_check(kind, style):
    at_one_go, requests = marked(OTHERS[kind], style, grading=True)
    one_by_one, fewer = marked(OTHERS[kind], style, grading=False)
    assert at_one_go == one_by_one
    assert requests[0].traceless and requests[1:] == fewer
    is_right = kind in ("right only by itself", "too long for one run")
    assert (at_one_go[0].status == "passed") == is_right


def test_a_submission_waits_out_only_one_run_of_many_cases():
    class Slow(Noting):
        def run(self, request):
            run = super().run(request)
            return Run("out_of_time") if request.traceless else run

    source = f"{RIGHT}\n{RIGHT.replace('double', 'twice')}"
    results, requests = marked(
        source, "casino", grading=True, runner=Slow, names=("double", "twice")
    )
    assert [result.status for result in results] == ["passed", "passed"]
    assert sum(request.traceless for request in requests) == 1
