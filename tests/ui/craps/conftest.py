import html
import re

import pytest

from craps_course.ui.craps.board import Board
from craps_course.ui.craps.stage import Stage
from craps_course.units.craps.sitting import find_table
from craps_course.workbook import parse_document, resolve


class Player:
    """Uses a dashboard only through its widgets, as a person would."""

    def __init__(self, board):
        self.board, self.controls = board, board.controls

    def press(self, *labels):
        for label in labels:
            next(w for w in _inside(self.board.widget) if _label(w) == label).click()

    def type(self, *texts):
        for text in texts:
            self.controls.box.value = text
            self.controls.box._handle_custom_msg({"event": "submit"}, [])

    def roll(self, *totals):
        for total in totals:
            self.board.loaded.value = total
            self.press("Roll")

    def reads(self, panel):
        markup = getattr(self.board, panel).value
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())

    @property
    def buttons(self):
        return self.controls.first.description, self.controls.second.description

    @property
    def markup(self):
        return "".join(w.value for w in _inside(self.board.widget) if type(w).__name__ == "HTML")


def _label(widget):
    return widget.description if hasattr(widget, "click") else None


def _inside(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from _inside(child)


@pytest.fixture
def reference(answers):
    """The answers as one script, without their ungraded improvements."""
    return "\n\n".join(piece.source for piece in answers.reference.pieces) + "\n"


@pytest.fixture
def sit(craps, reference):
    """Opens a table on the reference with `added` after it, or on `source` alone."""

    def open_table(added="", table=None, source=None, seed=1, replay=None, projector=False):
        files = {"game.py": reference + added if source is None else source}

        def load():
            return resolve([parse_document("game.py", files["game.py"].encode())], craps.names)

        chosen = find_table(table), load, seed
        player = Player(Stage(*chosen) if projector else Board(*chosen, replay))
        player.files = files
        return player

    return open_table
