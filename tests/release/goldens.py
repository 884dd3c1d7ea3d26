"""The scores and messages of every program in `tests/answers/`.

`tests/gates/` holds them to their recorded copies. After a change that is meant to alter them,
record them again and read the diff:

    python -m tests.release.goldens [UNIT...]
"""

import sys
from pathlib import Path

from craps_course.catalog import load_unit, unit_names
from craps_course.checking import load_answers
from craps_course.teach import bank

ROOT = Path(__file__).parents[2]
GOLDEN = Path(__file__).parent / "golden"


def marks(unit, answers, source):
    """The total, then each result that lost marks or carries a note."""
    results = bank.mark_source(unit, answers, source).values()
    yield f"{sum(r.score for r in results):g} of {sum(r.max_score for r in results):g}"
    for result in results:
        if result.status != "passed" or result.notes:
            score = f"{result.score:g}/{result.max_score:g}"
            yield f"-- {result.exercise} {score} {result.status} {result.mistake or '-'}"
            yield result.message


def record(name):
    unit, folder = load_unit(name), ROOT / "tests/answers" / name
    answers = load_answers(ROOT / "solutions", unit)
    programs = {f"right/{stem}": source for stem, source in bank.right_programs(folder).items()}
    programs |= {f"wrong/{wrong.name}": wrong.source for wrong in bank.wrong_programs(folder)}
    return "".join(
        f"== {title}: " + "\n".join(marks(unit, answers, source)) + "\n\n"
        for title, source in programs.items()
    )


if __name__ == "__main__":
    for unit_name in sys.argv[1:] or unit_names():
        (GOLDEN / f"{unit_name}.txt").write_text(record(unit_name), encoding="utf-8")
