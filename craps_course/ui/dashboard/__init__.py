"""What every game's dashboard is built from. Nothing here knows any one game."""

from craps_course.checking import Unit, View
from craps_course.errors import CourseError


def view_of(unit: Unit) -> View:
    if unit.view is None:
        raise CourseError(f"The {unit.name} unit has no game to play.")
    return unit.view()


def chosen_table(unit: Unit, table: str | None) -> str | None:
    """What `--table` asked for, if the unit has such a game."""
    if table is None or table in (games := view_of(unit).tables):
        return table
    choice = f"Choose {' or '.join(games)}." if games else "It has one game, so leave --table out."
    raise CourseError(f'The {unit.name} unit has no table "{table}" to open. {choice}')
