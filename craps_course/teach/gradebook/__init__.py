"""nbgrader's gradebook, and the files that make an output folder an nbgrader course."""

from craps_course.teach.gradebook.book import Gradebook, open_gradebook
from craps_course.teach.gradebook.course import Course
from craps_course.teach.gradebook.layout import Layout, read_layout

__all__ = ["Course", "Gradebook", "Layout", "open_gradebook", "read_layout"]
