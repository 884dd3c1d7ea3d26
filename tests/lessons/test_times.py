"""The time at the top of each lesson follows the method in docs/authoring.md."""

import re
from itertools import pairwise

import pytest

from craps_course.catalog import BUILT_IN
from tests.lessons.notebooks import ROOT, SOLUTION, Cell, lessons_of

WORDS_A_MINUTE = 130
MINUTES = {"example": 1, "prediction": 2, "table": 5, "exercise": 3, "line": 1.5, "written": 10}
LEEWAY = 5
"""Times are rounded to five minutes, and a small edit should not have to change one."""


def minutes_for(cell):
    if cell.kind == "text":
        return len(re.findall(r"\w[\w'.]*", cell.source)) / WORDS_A_MINUTE
    if cell.kind == "answer":
        lines = "".join(SOLUTION.findall(cell.source)).splitlines()
        different = {line.strip() for line in lines if re.match(r'\s*("\w+":|\w)', line)}
        return MINUTES["exercise"] + MINUTES["line"] * len(different)
    if cell.source.startswith("%%predict"):
        return MINUTES["prediction"]
    if cell.source.startswith("dashboard("):
        return MINUTES["table"] * (2 if cell.source == "dashboard()" else 1)
    return MINUTES.get(cell.kind, 0)


def estimate(lesson):
    """A paragraph that begins "Your turn" asks for work even where no answer cell follows."""
    unmarked = [
        cell
        for cell, after in pairwise(lesson)
        if "**Your turn.**" in cell.source and after.kind != "answer"
    ]
    return sum(map(minutes_for, lesson)) + MINUTES["exercise"] * len(unmarked)


def stated(lesson):
    found = re.match(r"# .*\n\n\*About (\d+) minutes\b", lesson[0].source)
    assert found, f"{lesson[0]} needs *About {estimate(lesson):.0f} minutes* under its title"
    return int(found[1])


@pytest.mark.parametrize("unit", BUILT_IN)
def test_each_lesson_opens_with_a_time_that_fits_its_work(unit):
    wrong = {
        lesson[0].lesson: 5 * round(estimate(lesson) / 5)
        for lesson in lessons_of(unit)
        if abs(stated(lesson) - estimate(lesson)) > LEEWAY
    }
    assert wrong == {}, "Give these times in the lessons and in docs/units"


@pytest.mark.parametrize("unit", BUILT_IN)
def test_the_teaching_notes_give_the_same_times(unit):
    notes = (ROOT / "docs/units" / f"{unit}.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| \d+\. [^|]+\| (\d+) \|", notes, re.M)
    assert list(map(int, listed)) == [stated(lesson) for lesson in lessons_of(unit)]


def test_an_estimate_counts_the_reading_and_the_different_lines_to_write():
    answer = "def f():\n  ### BEGIN SOLUTION\n  a = 1\n  a = 1\n\n  return a\n  ### END SOLUTION"
    cells = [("text", "word " * 260), ("example", "%%predict\n1"), ("answer", answer)]
    assert estimate([Cell("", "", *cell) for cell in cells]) == 2 + 2 + 3 + 2 * 1.5
