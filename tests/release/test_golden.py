"""The scores and messages of every program in `tests/answers/`, against their recorded copies.

After a change that is meant to alter them, record them again and read the diff:

    python -m tests.release.test_golden [UNIT...]
"""

import sys
from pathlib import Path

import pytest

from craps_course.catalog import load_unit, unit_names
from craps_course.checking import load_answers
from craps_course.teach.bank import mark_source, right_programs, wrong_programs

ROOT = Path(__file__).parents[2]
GOLDEN = Path(__file__).parent / "golden"


def marks(unit, answers, source):
    """The total, then each result that lost marks or carries a note."""
    results = mark_source(unit, answers, source).values()
    yield f"{sum(r.score for r in results):g} of {sum(r.max_score for r in results):g}"
    for result in results:
        if result.status != "passed" or result.notes:
            score = f"{result.score:g}/{result.max_score:g}"
            yield f"-- {result.exercise} {score} {result.status} {result.mistake or '-'}"
            yield result.message


def record(name):
    unit, bank = load_unit(name), ROOT / "tests/answers" / name
    answers = load_answers(ROOT / "solutions", unit)
    programs = {f"right/{stem}": source for stem, source in right_programs(bank).items()}
    programs |= {f"wrong/{wrong.name}": wrong.source for wrong in wrong_programs(bank)}
    return "".join(
        f"== {title}: " + "\n".join(marks(unit, answers, source)) + "\n\n"
        for title, source in programs.items()
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", unit_names())
def test_the_bank_gets_its_recorded_scores_and_messages(name):
    recorded = (GOLDEN / f"{name}.txt").read_text(encoding="utf-8")
    assert record(name).splitlines() == recorded.splitlines()


if __name__ == "__main__":
    for unit_name in sys.argv[1:] or unit_names():
        (GOLDEN / f"{unit_name}.txt").write_text(record(unit_name), encoding="utf-8")
