"""Redirects the standard streams for one thread alone.

From version 7, ipykernel may run a widget's callback on one thread while a cell runs on another.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock, get_ident
from typing import Any

_REDIRECTING = RLock()
"""Threads take turns, or one could put back a stream that the other has finished with."""


class _ByThread:
    """Acts as one stream in the thread that made it, and as another in the rest."""

    def __init__(self, own: object, others: object) -> None:
        vars(self).update(_thread=get_ident(), _own=own, _others=others)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream(), name)

    def __setattr__(self, name: str, value: object) -> None:
        """IPython replaces `sys.stdout.write` as each cell starts."""
        setattr(self._stream(), name, value)

    def _stream(self) -> object:
        return self._own if get_ident() == self._thread else self._others


@contextmanager
def redirected(output: object, typed: object = None) -> Iterator[None]:
    """Send this thread's `sys.stdout` and `sys.stderr` to `output`, and read from `typed`."""
    with _REDIRECTING:
        before = sys.stdin, sys.stdout, sys.stderr
        sys.stdin = _ByThread(typed, sys.stdin) if typed else sys.stdin
        sys.stdout, sys.stderr = _ByThread(output, sys.stdout), _ByThread(output, sys.stderr)
        try:
            yield
        finally:
            sys.stdin, sys.stdout, sys.stderr = before
