"""Under a failed sitting, a button that opens it in the dashboard."""

from functools import partial

from craps_course.checking import Exercise
from craps_course.harness import Request
from craps_course.ui.dashboard import view_of
from craps_course.ui.messages import show
from craps_course.ui.notebook.reopening import with_reopening_note
from craps_course.ui.notebook.session import Session


def offer_replay(session: Session, example: Request, exercise: Exercise) -> None:
    if example.function != "main":
        return
    import ipywidgets  # Slow to import, and no other check needs it.

    button = ipywidgets.Button(description="Replay this sitting at the table")
    button.layout.width = "auto"
    box = ipywidgets.VBox([ipywidgets.HBox([button])])

    def replay(_: object) -> None:
        dashboard = view_of(session.unit).dashboard
        load = partial(session.work_with_borrowed, exercise.extra, judging=exercise)
        box.children = [dashboard(None, load, replay=example)]

    button.on_click(replay)
    show(with_reopening_note(box, "to replay the sitting"))
