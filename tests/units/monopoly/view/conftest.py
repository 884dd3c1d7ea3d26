import html
import re

import pytest

from craps_course.play.tables import find_table
from craps_course.units.monopoly import UNIT
from craps_course.units.monopoly.play.tables import TABLES
from craps_course.units.monopoly.view.dashboard import Dashboard
from craps_course.workbook import Document, read_documents, resolve
from tests.ui.player import WidgetUser

SHORT_GAME = 130


class Players(WidgetUser):
    @property
    def scene(self):
        return self.board.sitting.scene

    def play_until(self, label):
        """Keep pressing the first button until it has this label."""
        for _ in range(400):
            if self.controls.first.description == label:
                return
            self.controls.first.click()
        pytest.fail(f"The first button never said {label}.")

    def seat(self, *kinds, names=()):
        for box, kind in zip(self.board.seating.kinds, (*kinds, *["empty"] * 5), strict=False):
            box.value = kind
        for box, name in zip(self.board.seating.names, names, strict=False):
            box.value = name
        self.press("Start game")

    @property
    def text(self):
        plain = re.sub("(?s)<style.*?</style>|<[^>]*>", " ", self.markup)
        return " ".join(html.unescape(plain).split())


@pytest.fixture(scope="session")
def monopoly_work(solutions):
    """The reference answers up to a lesson, with any definitions in `source` in their place."""
    documents = read_documents(solutions / "monopoly")[0]

    def work(source="", lesson=99):
        written = [each for each in documents if each.lesson <= lesson]
        return resolve([*written, Document.of_source(source)], UNIT.names)

    return work


@pytest.fixture
def sit_down(monopoly_work):
    """Two people at a table, with the game started."""

    def sit(source="", table=None, lesson=99, seed=SHORT_GAME, start=True):
        sources = [source]
        board = Dashboard(
            find_table(TABLES, table), lambda: monopoly_work(sources[-1], lesson), seed
        )
        players = Players(board)
        players.edit = sources.append
        if start and board.controls.first.description == "Start game":
            players.seat("person", "person")
        return players

    return sit
