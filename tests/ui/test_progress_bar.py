import pytest

from craps_course.ui.lab.progress_bar import progress_bar


@pytest.fixture
def shown(monkeypatch):
    texts = []
    for method in ("display", "update"):
        monkeypatch.setattr(
            f"IPython.display.DisplayHandle.{method}",
            lambda self, bundle, raw: texts.append(bundle["text/plain"]),
        )
    return texts


def test_a_short_job_shows_no_bar(shown):
    with progress_bar("Games", 10, delay=3600) as report:
        report(10)
    assert shown == []


def test_a_long_job_shows_a_bar_that_leaves_even_if_interrupted(shown):
    with pytest.raises(KeyboardInterrupt), progress_bar("Games", 5000, delay=0) as report:
        report(1000)
        raise KeyboardInterrupt
    assert shown == ["Games: 1,000 of 5,000", ""]
