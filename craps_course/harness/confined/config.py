"""The settings of a child process: its limits, what it may read and its restrictions."""

import json
import os
import stat
import sys
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from craps_course.limits import Limits

PACKAGE = Path(__file__).resolve().parents[2]
_SYSTEM = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/share/zoneinfo", "/etc/ld.so.cache")
_PASSED_ON = ("SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
_START = """\
import sys
sys.path.insert(0, sys.argv[1])
import craps_course
sys.path[:] = sys.path[1:] + sys.argv[4:]
from craps_course.harness.confined.server import main
main(*sys.argv[2:4])
"""


@dataclass(frozen=True)
class ChildConfig:
    limits: Limits
    folder: str
    """Holds a scratch folder for each child."""
    readable: tuple[str, ...] = ()
    restrictions: tuple[str, ...] = ()
    """Any of `rlimits`, `landlock`, `nobody` and `seccomp`."""
    syscalls: str = ""
    """The compiled seccomp filter, in hexadecimal."""

    def command(self, role: str) -> list[str]:
        """Starts an interpreter that has run no start-up file and sees no current folder."""
        start = [interpreter(), "-S", "-P", "-c", _START, str(PACKAGE.parent)]
        return [*start, role, json.dumps(asdict(self)), *_installed_packages()]

    @classmethod
    def parse(cls, text: str) -> Self:
        fields = json.loads(text)
        return cls(**fields | {"limits": Limits(**fields["limits"])})


def interpreter() -> str:
    # On Windows a virtual environment's own program is only a launcher for this one.
    return os.path.realpath(getattr(sys, "_base_executable", sys.executable))


def environment() -> dict[str, str]:
    """Nothing of the grader's but what Python needs in order to start."""
    fixed = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "OPENBLAS_NUM_THREADS": "1"}
    return fixed | {name: os.environ[name] for name in _PASSED_ON if name in os.environ}


def readable() -> tuple[str, ...]:
    """What imports need. The package's parent is not here: in a checkout it holds the answers."""
    python = (Path(os.__file__).parent, Path(sys.base_prefix, "lib"))
    paths = [*map(Path, _SYSTEM), *python, *(path.resolve() for path in python), PACKAGE]
    found = [*(str(path) for path in paths if path.exists()), *_installed_packages()]
    return tuple(dict.fromkeys(found))


def can_become_nobody() -> bool:
    """Whether we are root, and a user with no rights could still import all that we can."""
    paths = {path for root in readable() for path in (Path(root), *Path(root).parents)}
    return os.geteuid() == 0 and all(path.stat().st_mode & stat.S_IROTH for path in paths)


def _installed_packages() -> list[str]:
    paths = (Path(entry) for entry in sys.path if entry.endswith("-packages"))
    return [str(path.resolve()) for path in paths if path.is_dir()]
