"""Every key is confirmed by plain Python, over the right and wrong programs of all four banks."""

from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

from craps_course.catalog import BUILT_IN, load_unit
from craps_course.questions.paper import make_paper
from craps_course.questions.question import Kind
from craps_course.teach.bank import right_programs, wrong_programs
from craps_course.teach.quiz.run import as_data
from craps_course.workbook import Document, resolve
from tests.questions import plain

pytestmark = pytest.mark.slow
BANKS = Path(__file__).parent.parent / "answers"


def paper(unit, source, exercises, seed, count):
    work = resolve([Document.of_source(source)], unit.names)
    return make_paper(unit, work, exercises, seed, count)


@pytest.fixture(scope="module")
def sat():
    """By unit, each right program with its paper, and each wrong one with one on its fault."""
    right, wrong = {}, {}
    for unit in map(load_unit, BUILT_IN):
        exercises = [exercise for exercise in unit.exercises if not exercise.extra]
        right[unit.name] = [
            (source, paper(unit, source, exercises, name, 5))
            for name, source in right_programs(BANKS / unit.name).items()
        ]
        wrong[unit.name] = [
            (slip.source, paper(unit, slip.source, [unit.exercise(slip.exercise)], slip.name, 1))
            for slip in wrong_programs(BANKS / unit.name)
        ]
    return right, wrong


def test_plain_python_gets_each_key_from_the_page_alone(sat):
    kinds = Counter()
    for by_unit in sat:
        for unit, papers in by_unit.items():
            questions = [as_data(question) for _, questions in papers for question in questions]
            assert len(questions) >= 15, unit
            for question in questions:
                assert plain.answer(question) == question["answer"], question
                kinds[question["kind"]] += 1
    assert set(kinds) == set(get_args(Kind))


def test_a_result_is_also_that_of_the_whole_program_however_wrong(sat):
    results = [
        (source, as_data(question))
        for by_unit in sat
        for papers in by_unit.values()
        for source, questions in papers
        for question in questions
        if question.family == "result"
    ]
    assert len(results) > 100
    for source, question in results:
        assert plain.answer(question, source) == question["answer"], question


def test_nearly_every_complete_program_gets_five_mixed_questions(sat):
    for unit, papers in sat[0].items():
        full = [
            len(questions) == 5
            and len({question.family for question in questions}) >= 3
            and len({question.exercise for question in questions}) >= 3
            for _, questions in papers
        ]
        assert sum(full) >= 0.95 * len(full), unit
