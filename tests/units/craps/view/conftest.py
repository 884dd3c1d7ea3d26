import pytest

from craps_course.play.tables import find_table
from craps_course.units.craps.play.tables import TABLES
from craps_course.units.craps.view.dashboard import Dashboard
from craps_course.units.craps.view.projector import Projector
from craps_course.workbook import parse_document, resolve
from tests.ui.player import WidgetUser


class Player(WidgetUser):
    def roll(self, *totals):
        for total in totals:
            self.board.loaded.value = total
            self.press("Roll")

    @property
    def buttons(self):
        return self.controls.first.description, self.controls.second.description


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

        chosen = find_table(TABLES, table), load, seed
        player = Player((Projector if projector else Dashboard)(*chosen))
        if replay is not None:
            player.board.open_script(replay)
        player.files = files
        return player

    return open_table
