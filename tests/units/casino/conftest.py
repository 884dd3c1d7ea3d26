import json
from types import SimpleNamespace

import pytest

from craps_course.catalog import load_unit
from craps_course.checking import load_answers


@pytest.fixture(scope="session")
def casino():
    return load_unit("casino")


@pytest.fixture(scope="session")
def casino_answers(solutions, casino):
    return load_answers(solutions, casino)


@pytest.fixture(scope="session")
def engine(casino_answers):
    """The reference answers, run as ordinary Python."""
    names = {"__name__": "engine"}
    exec("\n".join(piece.source for piece in casino_answers.reference.pieces), names)
    return SimpleNamespace(**names)


@pytest.fixture(scope="session")
def bet_class(engine):
    return lambda key: getattr(engine, key.title().replace("_", "") + "Bet")


@pytest.fixture(scope="session")
def shared_data(solutions):
    def read(name):
        path = solutions.parent.parent / "shared" / "data" / name
        if not path.exists():
            pytest.skip(f"../shared/data/{name} is not part of this repository, and is absent.")
        return json.loads(path.read_text(encoding="utf-8"))

    return read
