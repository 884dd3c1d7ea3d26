"""The irreversible restrictions that a child on Linux applies before it gets student code."""

import ctypes
import os
import resource
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from craps_course.harness.confined.config import ChildConfig
from craps_course.limits import MB

with suppress(ImportError):
    import landlock

OPEN_FILES = 32
NOBODY = 65534
_SET_PARENT_DEATH_SIGNAL, _SET_SECCOMP, _SET_NO_NEW_PRIVILEGES = 1, 22, 38
_FILTER_MODE, _INSTRUCTION_BYTES = 2, 8
_prctl = ctypes.CDLL(None, use_errno=True).prctl
_prctl.argtypes = (ctypes.c_int, *[ctypes.c_ulong] * 4)


class _Filter(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


def prepare_restrictions(config: ChildConfig) -> None:
    """Work out in the fork server what is the same for every child."""
    with suppress(Exception):  # Each child then fails in the same way, and reports it.
        _file_rules(tuple(config.readable))


def apply_restrictions(config: ChildConfig) -> list[str]:
    """Confine this process to its current folder. Returns what the kernel accepted."""
    applied = _try(config, "rlimits", _rlimits)
    applied += _try(config, "landlock", _landlock) or _try(config, "nobody", _nobody)
    # A change of user clears this, and the filter forbids it, so it goes between them.
    _control(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)
    return applied + _try(config, "seccomp", _seccomp)


def _try(config: ChildConfig, name: str, restriction: Callable[[ChildConfig], None]) -> list[str]:
    # The grader reports a missing one, and refuses a child that has fewer than its trial child.
    if name in config.restrictions:
        with suppress(Exception):
            restriction(config)
            return [name]
    return []


def _control(option: int, value: int, address: int = 0) -> None:
    if _prctl(option, value, address, 0, 0):
        raise OSError(ctypes.get_errno(), "prctl failed")


def _rlimits(config: ChildConfig) -> None:
    limits = config.limits
    for kind, wanted in (
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_AS, limits.memory_mb * MB),
        (resource.RLIMIT_FSIZE, limits.output_mb * MB),
        (resource.RLIMIT_NOFILE, OPEN_FILES),
        # The grader stops a child sooner. This holds if the grader is itself suspended.
        (resource.RLIMIT_CPU, limits.submission_seconds + 5),
    ):
        hard = resource.getrlimit(kind)[1]
        most = int(wanted) if hard == resource.RLIM_INFINITY else min(int(wanted), hard)
        resource.setrlimit(kind, (most, most))


def _landlock(config: ChildConfig) -> None:
    # The binding takes any errno left by an earlier call for a failure of its own.
    ctypes.set_errno(0)
    everything, allowed = _file_rules(tuple(config.readable))
    rules = landlock.Ruleset(everything)
    for path, access in allowed.items():
        rules.allow(path, rules=access)
    rules.apply()


@cache
def _file_rules(readable: tuple[str, ...]) -> tuple[int, dict[str, int]]:
    """Every kind of access that this kernel can forbid, and what is allowed under each path."""
    access = landlock.FSAccess
    read = access.READ_FILE | access.READ_DIR
    write = access.all_file() & ~access.EXECUTE
    allowed = {path: read if Path(path).is_dir() else access.READ_FILE for path in readable}
    scratch = read | write | access.MAKE_REG | access.REMOVE_FILE
    return access.all(), allowed | {os.devnull: write, ".": scratch}


def _nobody(config: ChildConfig) -> None:
    """In a container without Landlock, root can at least let file permissions do their work."""
    Path(config.folder).chmod(0o711)
    Path().chmod(0o707)
    os.setgroups([])
    os.setgid(NOBODY)
    os.setuid(NOBODY)


def _seccomp(config: ChildConfig) -> None:
    code = bytes.fromhex(config.syscalls)
    rules = _Filter(len(code) // _INSTRUCTION_BYTES, code)
    _control(_SET_NO_NEW_PRIVILEGES, 1)
    _control(_SET_SECCOMP, _FILTER_MODE, ctypes.addressof(rules))
