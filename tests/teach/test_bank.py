"""The banks of synthetic programs: the right ones pass, and each wrong one says why.

Craps's are tried here one by one. The build gate in `tests/gates` tries every unit's.
"""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from craps_course.catalog import load_unit, unit_names
from craps_course.checking import load_answers
from craps_course.teach.bank import right_faults, right_programs, wrong_faults, wrong_programs

BANK = Path(__file__).parents[1] / "answers"
RIGHT = right_programs(BANK / "craps")
WRONG = {wrong.name: wrong for wrong in wrong_programs(BANK / "craps")}


@cache
def course(name):
    unit = load_unit(name)
    return unit, load_answers(BANK.parents[1] / "solutions", unit)


@pytest.mark.slow
@pytest.mark.parametrize("key", RIGHT)
def test_another_right_program_earns_full_marks(key):
    assert right_faults(*course("craps"), RIGHT[key]) == []


@pytest.mark.slow
@pytest.mark.parametrize("key", WRONG)
def test_one_slip_costs_once_and_gets_its_own_message(key):
    assert wrong_faults(*course("craps"), WRONG[key]) == []


@pytest.mark.parametrize("name", unit_names())
def test_every_known_mistake_has_a_wrong_program(name):
    exercises = load_unit(name).exercises
    known = {(each.id, mistake.name) for each in exercises for mistake in each.mistakes}
    assert known - {(each.exercise, each.mistake) for each in wrong_programs(BANK / name)} == set()


def test_the_bank_notices_a_misjudged_program():
    wrong = wrong_programs(BANK / "craps")[0]
    assert right_faults(*course("craps"), wrong.source)
    assert wrong_faults(*course("craps"), replace(wrong, mistake="another"))
    assert wrong_faults(*course("craps"), replace(wrong, loses=("another",)))
