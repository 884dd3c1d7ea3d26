"""The system calls that a child may make. Every other one fails with a permission error."""

import errno
import os
import tempfile
from collections.abc import Iterator
from functools import cache
from typing import Any

_UNCONDITIONAL = {
    "memory": "brk mmap mmap2 mremap munmap mprotect madvise futex",
    "open files": "read readv pread64 write writev pwrite64 lseek _llseek close dup dup2 dup3 "
    "ftruncate fsync fdatasync getdents64 poll ppoll select pselect6",
    "paths": "stat lstat fstat newfstatat statx stat64 lstat64 fstat64 fstatat64 access faccessat "
    "faccessat2 readlink readlinkat getcwd chdir unlink unlinkat rename renameat renameat2",
    "time": "clock_gettime clock_gettime64 clock_getres gettimeofday time times getrusage "
    "nanosleep clock_nanosleep sched_yield",
    "itself": "getpid gettid getuid geteuid getgid getegid uname getrandom rt_sigaction "
    "rt_sigprocmask rt_sigreturn sigreturn sigaltstack restart_syscall exit exit_group",
}


@cache
def compiled_filter() -> bytes:
    """The filter as the kernel takes it, or nothing where libseccomp is missing.

    Compiling takes far longer than loading, so the grader does it once for all its children.
    """
    try:
        import pyseccomp as seccomp
    except (ImportError, RuntimeError, OSError):
        return b""
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EACCES))
    for name, *conditions in _allowed(seccomp):
        # A negative number is a call that this processor or this libseccomp does not have.
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:
            rules.add_rule(seccomp.ALLOW, name, *conditions)
    with tempfile.TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()


def _allowed(seccomp: Any) -> Iterator[tuple[Any, ...]]:
    import fcntl
    import termios

    yield from ((name,) for names in _UNCONDITIONAL.values() for name in names.split())
    # Before Linux 6.2, Landlock lets a file that is opened only for reading be truncated.
    for mask, wanted in ((os.O_TRUNC, 0), (os.O_ACCMODE, os.O_WRONLY), (os.O_ACCMODE, os.O_RDWR)):
        yield "open", seccomp.Arg(1, seccomp.MASKED_EQ, mask, wanted)
        yield "openat", seccomp.Arg(2, seccomp.MASKED_EQ, mask, wanted)
    # Other commands of these two can have a signal sent to another process.
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD_CLOEXEC):
        yield "fcntl", seccomp.Arg(1, seccomp.EQ, command)
    for command in (termios.FIOCLEX, termios.FIONCLEX, termios.TCGETS):
        yield "ioctl", seccomp.Arg(1, seccomp.EQ, command)
    # It may read its own limits, and set none.
    yield "prlimit64", seccomp.Arg(0, seccomp.EQ, 0), seccomp.Arg(2, seccomp.EQ, 0)
