import zipfile

import pytest

from craps_course.errors import CourseError
from craps_course.teach.site.downloads import Downloads


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    """With no npm, and a pip that looks only in an empty folder."""
    (tmp_path / "index").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "index"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path / "index"))
    return Downloads(tmp_path / "cache", print)


def test_npm_is_needed_only_until_the_interpreter_is_cached(downloads):
    with pytest.raises(CourseError, match=r"Install Node\.js"):
        downloads.interpreter("1.0")
    downloads.cache.mkdir()
    (downloads.cache / "pyodide-1.0.tgz").touch()
    assert downloads.interpreter("1.0") == downloads.cache / "pyodide-1.0.tgz"


@pytest.mark.slow
def test_a_wheel_is_fetched_once_and_a_failure_is_explained(downloads, tmp_path):
    with pytest.raises(CourseError, match=r"(?s)could not be downloaded.*toy-dice==1\.0"):
        downloads.wheels({"toy-dice": "1.0"}, "3.14.2")
    assert list(downloads.cache.iterdir()) == []

    source = tmp_path / "index/toy_dice-1.0-py3-none-any.whl"
    with zipfile.ZipFile(source, "w") as wheel:
        about = "Metadata-Version: 2.1\nName: toy-dice\nVersion: 1.0\n"
        wheel.writestr("toy_dice-1.0.dist-info/METADATA", about)
        wheel.writestr("toy_dice-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    first = downloads.wheels({"toy-dice": "1.0"}, "3.14.2")
    source.unlink()
    assert downloads.wheels({"toy-dice": "1.0"}, "3.14.2") == first
    assert first == {"toy-dice": downloads.cache / source.name}
