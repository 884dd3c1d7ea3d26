import pytest

from craps_course.catalog import load_unit, unit_names
from craps_course.errors import CourseError
from craps_course.play.seeds import typed_seed


def test_a_typed_seed_is_a_whole_number_or_is_left_to_chance():
    assert typed_seed(" 42 ") == 42
    assert len({typed_seed(" ") for _ in range(20)}) > 1
    with pytest.raises(CourseError, match="and not 'ten'"):
        typed_seed("ten")


@pytest.mark.parametrize("unit", unit_names())
def test_every_dashboard_refuses_a_wrong_seed_or_table_in_the_same_words(unit):
    dashboard = load_unit(unit).view().dashboard
    with pytest.raises(CourseError, match="A seed is a whole number"):
        dashboard(None, lambda: None, seed="7")
    with pytest.raises(CourseError, match=r"There is no table \[1\]\. There are "):
        dashboard([1], lambda: None)
