"""Under a failed sitting, a button that opens it in the dashboard."""

from markupsafe import Markup

from craps_course.harness import Request
from craps_course.ui.dashboard import view_of
from craps_course.ui.messages import Html, show
from craps_course.ui.notebook.session import Session

# A reopened notebook has lost its widgets, and JupyterLab would put an error in their place.
_HIDE_LOST_WIDGET = Markup(
    '<style class="cc-widget-next">.jp-OutputArea-child:has(.cc-widget-next) + .jp-OutputArea-child'
    " .jp-OutputArea-output:not(:has(*)) { display: none; }</style>"
)


def offer_replay(session: Session, example: Request, extras: bool) -> None:
    if example.function != "main":
        return
    import ipywidgets  # Slow to import, and no other check needs it.

    button = ipywidgets.Button(description="Replay this sitting at the table")
    button.layout.width = "auto"
    box = ipywidgets.VBox([ipywidgets.HBox([button])])

    def replay(_: object) -> None:
        dashboard = view_of(session.unit).dashboard
        box.children = [dashboard(None, lambda: session.work(extras=extras), replay=example)]

    button.on_click(replay)
    show(Html("", _HIDE_LOST_WIDGET))
    show(box)
