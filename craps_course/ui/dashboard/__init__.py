"""What every game's dashboard is built from. Nothing here knows any one game."""

from craps_course.checking import Unit, View
from craps_course.errors import CourseError


def view_of(unit: Unit) -> View:
    """The unit's own dashboard, or else the console dashboard."""
    if unit.view is not None:
        return unit.view()
    if "main" not in unit.names:
        raise CourseError(f"The {unit.name} unit has no game to play: no exercise is called main.")
    from craps_course.ui.dashboard.console import console_view  # Widgets are slow to import.

    return console_view(unit)


def chosen_table(unit: Unit, table: str | None) -> str | None:
    """What `--table` asked for, if the unit has such a game."""
    if table is None or table in (games := view_of(unit).tables):
        return table
    choice = f"Choose {' or '.join(games)}." if games else "It has one game, so leave --table out."
    raise CourseError(f'The {unit.name} unit has no table "{table}" to open. {choice}')
