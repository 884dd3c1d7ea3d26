from functools import cache

import pytest

from craps_course.catalog import load_unit
from craps_course.edition import ANSWERS_FILE
from craps_course.ladder.answers import read_answers
from craps_course.teach.released_answers import released_answers


@pytest.fixture(scope="session")
def released(solutions, tmp_path_factory):
    """Gives one of our units and all of its answers, by way of their file."""

    @cache
    def of(name):
        unit, folder = load_unit(name), tmp_path_factory.mktemp(name)
        lessons = [lesson.number for lesson in unit.lessons]
        (folder / ANSWERS_FILE).write_bytes(released_answers(solutions, unit, lessons))
        return unit, read_answers(folder)

    return of
