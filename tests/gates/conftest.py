import shutil

import pytest


@pytest.fixture
def course(solutions, tmp_path):
    """A copy of the checkout's course, to change and to run nbgrader in."""
    root = tmp_path / "course"
    for name in ("solutions", "lessons"):
        shutil.copytree(solutions.parent / name, root / name)
    shutil.copy(solutions.parent / "nbgrader_config.py", root)
    return root
