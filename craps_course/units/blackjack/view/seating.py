"""The form that answers all of a program's questions about who is playing."""

import ipywidgets as widgets

from craps_course.errors import CourseError
from craps_course.ui.dashboard.frame import styled

USUAL = (
    ("human", "Guest", 50),
    ("bot", "Owl", 20),
    ("bot", "Fox", 60),
    ("empty", "Bee", 0),
    ("empty", "Elk", 90),
)


class _Chair:
    def __init__(self, number: int, kind: str, name: str, playfulness: int) -> None:
        self.kind = widgets.Dropdown(
            options=("empty", "human", "bot"), value=kind, description=f"Seat {number}"
        )
        self.name = widgets.Text(name, description="Name")
        self.playfulness = widgets.BoundedIntText(
            playfulness, min=0, max=100, step=5, description="Playfulness"
        )
        self.widget = styled(widgets.VBox([self.kind, self.name, self.playfulness]), "bj-chair")
        self.kind.observe(lambda _: self._fit(), "value")
        self._fit()

    def _fit(self) -> None:
        self.name.layout.visibility = "hidden" if self.kind.value == "empty" else None
        self.playfulness.layout.visibility = None if self.kind.value == "bot" else "hidden"

    def answers(self) -> list[str]:
        bot = [str(self.playfulness.value)] if self.kind.value == "bot" else []
        return [self.name.value, self.kind.value, *bot]


class Seating:
    def __init__(self) -> None:
        self.chairs = [_Chair(number, *usual) for number, usual in enumerate(USUAL, start=1)]
        self.widget = styled(widgets.HBox([chair.widget for chair in self.chairs]), "bj-seating")

    def answers(self) -> list[str]:
        """In the order of the rules. One that was refused would put all the rest out of step."""
        taken = [chair for chair in self.chairs if chair.kind.value != "empty"]
        names = {chair.name.value.strip() for chair in taken} - {""}
        if not taken:
            raise CourseError("Put a human or a bot in at least one seat.")
        if len(names) < len(taken):
            raise CourseError("Each player needs a name of their own.")
        return [str(len(taken)), *(answer for chair in taken for answer in chair.answers())]
