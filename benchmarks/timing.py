"""The stopwatch that the benchmarks share."""

import time
from collections.abc import Callable


def milliseconds(action: Callable[[], object]) -> float:
    """CPU time, which another program on the machine hardly changes."""
    start = time.process_time()
    action()
    return 1000 * (time.process_time() - start)
