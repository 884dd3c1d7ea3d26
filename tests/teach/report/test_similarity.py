from itertools import combinations
from pathlib import Path
from types import SimpleNamespace

import pytest

from craps_course.catalog import load_unit, unit_names
from craps_course.checking import load_answers
from craps_course.teach.grade.record import Excerpt, Record
from craps_course.teach.report.similarity import Similarity
from craps_course.workbook.statements import statements
from tests.synthetic.answers import ANSWERS
from tests.synthetic.copies import ORIGINAL

RIGHT = Path(__file__).parents[2] / "answers"


def flagged(unit, answers, sources, most_sharing=None):
    similarity = Similarity(unit, answers)
    for student, source in sources.items():
        code = tuple(
            Excerpt("game.py", each.first_line, each.source) for each in statements(source)
        )
        similarity.add(Record(student, (SimpleNamespace(code=code),)))
    pairs = similarity.pairs(most_sharing or similarity.most_sharing)
    return [tuple(s.definition.student.id for s in pair[0].sides) for pair in pairs]


@pytest.mark.parametrize("name", unit_names())
def test_different_right_programs_are_not_flagged_even_in_a_class_of_two(name, solutions):
    unit = load_unit(name)
    programs = {p.stem: p.read_text(encoding="utf-8") for p in RIGHT.glob(f"{name}/right/*.py")}
    # With nothing discounted as common, each pair stands as it would alone.
    assert flagged(unit, load_answers(solutions, unit), programs, most_sharing=1000) == []


def test_the_mains_that_the_lessons_lead_to_are_not_flagged(craps, answers):
    mains = [each.source for each in ANSWERS["main"]] + [answers.reference.piece("main").source]
    mains = [each.replace("$", "") for each in mains]
    assert flagged(craps, answers, dict(enumerate(mains * 2)), most_sharing=1000) == []


def test_a_long_winded_answer_to_a_short_exercise_is_not_flagged(craps, answers):
    def copies(name):
        return dict.fromkeys("ab", ORIGINAL.replace("main", name))

    assert flagged(craps, answers, copies("first_roll_result")) == []
    assert flagged(craps, answers, copies("my_helper")) == [("a", "b")]


def test_a_small_ring_is_flagged_and_what_many_wrote_is_not(craps, answers):
    def sharing(count):
        return {f"s{number:02}": ORIGINAL * (number < count) for number in range(30)}

    assert flagged(craps, answers, sharing(3)) == list(combinations(["s00", "s01", "s02"], 2))
    assert flagged(craps, answers, sharing(16)) == []


def test_code_that_the_lessons_give_is_not_flagged(craps, answers):
    handed_out = SimpleNamespace(cells=[SimpleNamespace(source=ORIGINAL)])
    lessons = SimpleNamespace(documents=[handed_out], reference=answers.reference)
    assert flagged(craps, lessons, dict.fromkeys("ab", ORIGINAL)) == []
