"""The form on which a new game's players are named."""

import ipywidgets as widgets

from craps_course.ui.dashboard.frame import styled
from craps_course.ui.dashboard.markup import Panel
from craps_course.units.monopoly.play.record import NAMES, Seat, require_seats
from craps_course.units.monopoly.view.pieces import badge

KINDS = ("person", "computer", "empty")


class Seating:
    def __init__(self, kinds: tuple[str, ...], seed_box: widgets.Text) -> None:
        self.names, self.kinds, rows = [], [], []
        for at, name in enumerate(NAMES):
            kind = kinds[at] if at < len(kinds) else "empty"
            self.names.append(widgets.Text(name, description=f"Name {at + 1}"))
            self.kinds.append(
                widgets.Dropdown(options=KINDS, value=kind, description=f"Seat {at + 1}")
            )
            row = widgets.HBox([Panel(badge(at, "")), self.names[at], self.kinds[at]])
            rows.append(styled(row, "mp-seat"))
        self.widget = styled(widgets.VBox([*rows, styled(seed_box, "mp-seed")]), "mp-seating")

    def seats(self) -> tuple[Seat, ...]:
        """Raises `CourseError` if the form cannot be used."""
        seats = tuple(
            Seat(name.value.strip(), kind.value == "computer")
            for name, kind in zip(self.names, self.kinds, strict=True)
            if kind.value != "empty"
        )
        require_seats(seats)
        return seats
