import pytest

from craps_course.catalog import load_unit, unit_names


@pytest.mark.parametrize("name", unit_names())
def test_checks_use_only_definitions_from_earlier_exercises(name):
    taught = set()
    for exercise in load_unit(name).exercises:
        assert set(exercise.uses) <= taught, exercise.id
        taught.update(exercise.names)
