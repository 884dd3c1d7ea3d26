"""A sitting at the dashboard, without widgets: what the student's program has made of it."""

from craps_course.units.craps.play.state import Note, TableState, Watcher, whole_number
from craps_course.units.craps.play.tables import Table, find_table
from craps_course.units.craps.play.throws import TOTALS, Throw, ruling

__all__ = [
    "TOTALS",
    "Note",
    "Table",
    "TableState",
    "Throw",
    "Watcher",
    "find_table",
    "ruling",
    "whole_number",
]
