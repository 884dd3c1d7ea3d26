"""Finds the table that a student asked for by name."""

import difflib
from collections.abc import Mapping
from typing import TypeVar

from craps_course.errors import CourseError

Table = TypeVar("Table")


def table_named(name: object, tables: Mapping[str, Table], usual: Table) -> Table:
    """The usual table, if no name is given."""
    if name is None:
        return usual
    if isinstance(name, str) and name in tables:
        return tables[name]
    close = difflib.get_close_matches(str(name).lower(), tables, n=1)
    guess = f' Did you mean "{close[0]}"?' if close else ""
    names = ", ".join(f'"{each}"' for each in tables)
    raise CourseError(
        f"There is no table {name!r}.{guess} There are {names}, and dashboard() alone."
    )
