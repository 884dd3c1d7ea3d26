import html
import re

from ipywidgets import HTML


class WidgetUser:
    """Uses a dashboard only through its widgets, as a person would."""

    def __init__(self, board):
        self.board, self.controls = board, board.controls

    def press(self, *labels):
        for label in labels:
            buttons = (widget for widget in self.widgets if hasattr(widget, "click"))
            button = next(widget for widget in buttons if widget.description == label)
            assert not button.disabled, f"{label} is disabled"
            button.click()

    def type(self, *texts):
        for text in texts:
            self.controls.box.value = text
            self.controls.box._handle_custom_msg({"event": "submit"}, [])

    def reads(self, panel):
        markup = getattr(self.board, panel).value
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())

    @property
    def widgets(self):
        return inside(self.board.widget)

    @property
    def markup(self):
        return "".join(widget.value for widget in self.widgets if isinstance(widget, HTML))


def inside(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from inside(child)
