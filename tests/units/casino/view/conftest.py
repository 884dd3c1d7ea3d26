import pytest

from craps_course.catalog import load_unit
from craps_course.teach.export import export
from craps_course.workbook import Document, read_documents, resolve


@pytest.fixture(scope="session")
def engine_source(solutions):
    return export(load_unit("casino"), read_documents(solutions / "casino")[0]).text


@pytest.fixture(scope="session")
def work_with(engine_source):
    """The reference engine, with later definitions added and some names taken away."""

    def work(added="", only=None):
        names = load_unit("casino").names if only is None else only
        # The script's closing lines play a game, which would bring in the whole engine.
        definitions = engine_source.partition('if __name__ == "__main__":')[0]
        return resolve([Document.of_source(f"{definitions}\n{added}")], names)

    return work
