"""Caches runs by request. Each run starts from a fresh namespace, so a repeat gives the same."""

from craps_course.harness.request import Request, Run, Runner


class CachingRunner:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._runs: dict[str, Run] = {}

    def run(self, request: Request) -> Run:
        if request.replies:
            # These are seldom repeated, and long to compare.
            return self._runner.run(request)
        key = repr(tuple(vars(request).values()))
        if key not in self._runs:
            self._runs[key] = self._runner.run(request)
        return self._runs[key]
