import html
import re


class WidgetUser:
    """Uses a dashboard only through its widgets, as a person would."""

    def __init__(self, board):
        self.board, self.controls = board, board.controls

    def press(self, *labels):
        for label in labels:
            buttons = (each for each in self.widgets if hasattr(each, "click"))
            button = next(each for each in buttons if each.description == label)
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
        return _inside(self.board.widget)

    @property
    def markup(self):
        return "".join(each.value for each in self.widgets if type(each).__name__ == "HTML")


def _inside(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from _inside(child)
