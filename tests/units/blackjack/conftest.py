from types import SimpleNamespace

import pytest

from craps_course.catalog import load_unit
from craps_course.checking import load_answers


@pytest.fixture(scope="session")
def blackjack():
    return load_unit("blackjack")


@pytest.fixture(scope="session")
def blackjack_answers(solutions, blackjack):
    return load_answers(solutions, blackjack)


@pytest.fixture(scope="session")
def game(blackjack_answers):
    """The reference answers as plain functions, which print nothing."""
    names = {"print": lambda *values, **options: None}
    for piece in blackjack_answers.reference.pieces:
        exec(piece.source, names)
    return SimpleNamespace(**names)
