from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from craps_course.catalog import load_unit
from craps_course.checking import load_answers

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    # Jupyter picks a kernel's ports before the kernel binds them, so another test can take one.
    retry = pytest.mark.flaky(reruns=1, only_rerun="Kernel died before replying to kernel_info")
    for item in items:
        if item.get_closest_marker("slow"):
            item.add_marker(retry)


@pytest.fixture(scope="session")
def solutions():
    return Path(__file__).parent.parent / "solutions"


@pytest.fixture(scope="session")
def craps():
    return load_unit("craps")


@pytest.fixture(scope="session")
def answers(solutions, craps):
    return load_answers(solutions, craps)
