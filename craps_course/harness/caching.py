"""Caches runs by request. Each finds the program as it was loaded, so a repeat gives the same."""

import marshal

from craps_course.harness.request import Request, Run, Runner


class CachingRunner:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._runs: dict[tuple[str, str | bytes], Run] = {}

    def run(self, request: Request) -> Run:
        if request.replies:
            # These are seldom repeated, and long to compare.
            return self._runner.run(request)
        key = _key(request)
        if key not in self._runs:
            self._runs[key] = self._runner.run(request)
        return self._runs[key]


def _key(request: Request) -> tuple[str, str | bytes]:
    """Unlike the request's own equality, this tells 1 from 1.0 and from True."""
    values = tuple({**vars(request), "scenario": ""}.values())
    try:
        return request.scenario, marshal.dumps(values, 2)
    except ValueError:
        return request.scenario, repr(values)
