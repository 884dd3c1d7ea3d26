import pytest

from craps_course.checking import Lesson
from craps_course.ui.notebook.binding import NotWrittenYet, _placeholder


def test_a_missing_class_can_be_a_parent_and_names_its_lesson_when_used():
    class Child(_placeholder("Parent", Lesson(3, "03_parents.ipynb", "Parents"))):
        def __init__(self, size):
            self.size = size

    with pytest.raises(NotWrittenYet, match="your Parent, from lesson 3"):
        Child(2)
