import pytest

from craps_course.ui.notebook.binding import NotWrittenYet, _placeholder
from craps_course.ui.notebook.session import Session


def test_a_missing_class_can_be_a_parent_and_names_its_lesson_when_used(craps, tmp_path):
    session, exercise = Session(craps, 4, tmp_path), craps.exercise("first_roll_result")

    class Child(_placeholder("Parent", session, exercise)):
        def __init__(self, size):
            self.size = size

    with pytest.raises(NotWrittenYet, match="your Parent, from lesson 3"):
        Child(2)
