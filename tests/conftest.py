import compileall
import os
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import craps_course
from craps_course.catalog import load_unit
from craps_course.checking import load_answers
from craps_course.edition import ANSWERS_FILE
from craps_course.ladder.answers import read_answers
from craps_course.teach.released_answers import released_answers

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_configure(config):
    """Under PYTHONDONTWRITEBYTECODE, each of hundreds of kernels would compile the package anew."""
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(Path(craps_course.__file__).parent, quiet=2)


@pytest.fixture(scope="session", autouse=True)
def ipc_kernels():
    """Has Jupyter use `kernels/ipc_provisioner.py`, here and in the processes that we start."""
    folder = str(Path(__file__).with_name("kernels"))
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        patch.setenv("PYTHONPATH", folder, prepend=os.pathsep)
        patch.setenv("JUPYTER_DEFAULT_PROVISIONER_NAME", "ipc-provisioner")
        yield


@pytest.fixture(scope="session")
def solutions():
    return Path(__file__).parent.parent / "solutions"


@pytest.fixture(scope="session")
def craps():
    return load_unit("craps")


@pytest.fixture(scope="session")
def answers(solutions, craps):
    return load_answers(solutions, craps)


@pytest.fixture(scope="session")
def released(solutions, tmp_path_factory):
    """Gives one of our units and all of its answers, by way of their file."""

    @cache
    def of(name):
        unit, folder = load_unit(name), tmp_path_factory.mktemp(name)
        lessons = [lesson.number for lesson in unit.lessons]
        (folder / ANSWERS_FILE).write_bytes(released_answers(solutions, unit, lessons))
        return unit, read_answers(folder)

    return of
