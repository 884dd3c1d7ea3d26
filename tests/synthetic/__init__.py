"""Synthetic classes, whose scores are known from how they were put together.

students = make_class(200, seed=1, damaged=0.2)
written = write_class(students, folder / "download", "canvas")
"""

from tests.synthetic.banked import make_banked_student
from tests.synthetic.damage import DAMAGE, RUNAWAYS
from tests.synthetic.layouts import LAYOUTS, Written, write_class
from tests.synthetic.students import Student, make_class, make_student

__all__ = [
    "DAMAGE",
    "LAYOUTS",
    "RUNAWAYS",
    "Student",
    "Written",
    "make_banked_student",
    "make_class",
    "make_student",
    "write_class",
]
