import json
import re
from random import Random

import pytest

from craps_course.catalog import load_unit
from craps_course.checking import load_answers
from craps_course.play.tables import find_table
from craps_course.units.blackjack.play.drivers import RANKS, SUITS
from craps_course.units.blackjack.play.tables import TABLES
from craps_course.units.blackjack.view.dashboard import Dashboard
from craps_course.workbook import parse_document, resolve
from tests.ui.player import WidgetUser


class Player(WidgetUser):
    def __init__(self, board, files):
        super().__init__(board)
        self.files = files

    def seat(self, *players):
        """Each is a name or, for a bot, a name and a playfulness."""
        for chair in self.board.seating.chairs:
            chair.kind.value = "empty"
        for chair, player in zip(self.board.seating.chairs, players, strict=False):
            chair.kind.value = "human" if isinstance(player, str) else "bot"
            chair.name.value, chair.playfulness.value = (
                (player, 0) if isinstance(player, str) else player
            )
        self.press("Sit down")

    @property
    def cards(self):
        return re.findall(r'data-card="([^"]*)"', self.board.cloth.value)

    @property
    def state(self):
        """All that the widgets send to the browser."""
        states = [widget.get_state() for widget in self.widgets]
        return json.dumps(states, ensure_ascii=False)


@pytest.fixture(scope="session")
def blackjack():
    return load_unit("blackjack")


@pytest.fixture(scope="session")
def pieces(blackjack, solutions):
    return load_answers(solutions, blackjack).reference.pieces


@pytest.fixture(scope="session")
def reference(pieces):
    return "\n\n".join(piece.source for piece in pieces) + "\n"


@pytest.fixture(scope="session")
def shuffled():
    def stack(decks, seed):
        cards = [suit + rank for suit in SUITS for rank in RANKS] * decks
        Random(seed).shuffle(cards)
        return cards

    return stack


@pytest.fixture
def sit(blackjack, reference):
    """Opens a table on the reference with `added` after it, or on `source` alone."""

    def open_table(table=None, added="", source=None, seed=404):
        files = {"game.py": reference + added if source is None else source}

        def load():
            return resolve([parse_document("game.py", files["game.py"].encode())], blackjack.names)

        return Player(Dashboard(find_table(TABLES, table), load, seed), files)

    return open_table
