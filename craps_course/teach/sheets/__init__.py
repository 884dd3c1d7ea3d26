"""Fills in the grade sheet that an instructor downloaded from a learning system."""

from craps_course.teach.sheets.fill import Filled, Mark, fill_sheet
from craps_course.teach.sheets.match import match_rows
from craps_course.teach.sheets.read import Row, Sheet, read_sheet
from craps_course.teach.spreadsheet import as_text

__all__ = ["Filled", "Mark", "Row", "Sheet", "as_text", "fill_sheet", "match_rows", "read_sheet"]
