import tarfile
from pathlib import Path

import pytest


@pytest.fixture
def old_course(tmp_path, monkeypatch):
    """The current folder, holding an instructor's copy of the release's course."""
    root = tmp_path / "course"
    with tarfile.open(Path(__file__).with_name("course.tar.xz")) as archive:
        archive.extractall(root, filter="data")
    monkeypatch.chdir(root)
    return root
