"""The tables that `dashboard(name)` opens: a unit's whole game, and the small ones before it."""

import difflib
from collections.abc import Sequence
from typing import NamedTuple

from craps_course.errors import CourseError


class Table(NamedTuple):
    name: str | None
    needs: tuple[str, ...]
    """The student's names that must be written before it opens."""
    caption: str = ""
    moves: tuple[str, ...] = ()
    """Buttons of its own. Each answers the table's question with its label."""
    placeholder: str = ""
    """What may be typed in place of a move, if anything may."""


def find_table(tables: Sequence[Table], name: object) -> Table:
    """The table with this name. The last is the whole game, which needs no name."""
    if name is None:
        return tables[-1]
    named = {table.name: table for table in tables if table.name}
    if isinstance(name, str) and name in named:
        return named[name]
    close = difflib.get_close_matches(str(name).lower(), named, n=1)
    guess = f' Did you mean "{close[0]}"?' if close else ""
    names = ", ".join(f'"{known}"' for known in named)
    raise CourseError(
        f"There is no table {name!r}.{guess} There are {names}, and dashboard() alone."
    )
