import pytest

pytest.register_assert_rewrite("tests.release.routes")

from tests.release.routes import unpack  # noqa: E402


@pytest.fixture
def old_course(tmp_path, monkeypatch):
    """The current folder, holding an instructor's copy of the release's course."""
    unpack("course.tar.xz", tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path
