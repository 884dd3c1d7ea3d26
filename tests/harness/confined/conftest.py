import shutil
import subprocess
import sys
import textwrap
from contextlib import ExitStack
from functools import cache

import pytest

from craps_course.harness import Piece, Program
from craps_course.harness.confined import Sandbox
from craps_course.limits import Limits

SMALL = Limits(call_seconds=0.2, memory_mb=120)


@cache
def why_not(mode):
    if mode != "plain" and sys.platform != "linux":
        return f"the {mode} mode needs Linux"
    if mode == "bubblewrap":
        trial = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "true"]
        if not shutil.which("bwrap") or subprocess.run(trial, capture_output=True).returncode:
            return "bubblewrap is not installed, or may not make namespaces here"
    return None


@pytest.fixture(scope="session")
def require():
    def skip_without(mode):
        if why_not(mode):
            pytest.skip(why_not(mode))

    return skip_without


@pytest.fixture(scope="session")
def sandbox_for(require):
    """An open sandbox, shared by every test that asks for the same one."""
    with ExitStack() as stack:

        @cache
        def opened(mode, limits=SMALL):
            require(mode)
            return stack.enter_context(Sandbox(limits, mode))

        yield opened


@pytest.fixture(
    params=[
        "fork",
        pytest.param("plain", marks=pytest.mark.slow),
        pytest.param("bubblewrap", marks=pytest.mark.slow),
    ]
)
def mode(request, require):
    require(request.param)
    return request.param


@pytest.fixture
def sandbox(sandbox_for, mode):
    return sandbox_for(mode)


@pytest.fixture(scope="session")
def program():
    def of(source):
        return Program((Piece(textwrap.dedent(source).strip(), "café.ipynb, cell 2"),))

    return of
