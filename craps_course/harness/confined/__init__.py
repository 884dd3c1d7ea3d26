"""Runs student code in confined processes, for grading. A student's notebook never imports this."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from craps_course.harness.confined.sandbox import Sandbox

__all__ = ["Sandbox"]


def __getattr__(name: str) -> Any:
    # Each child imports this package too, and starts sooner without the grader's half of it.
    if name != "Sandbox":
        raise AttributeError(name)
    from craps_course.harness.confined.sandbox import Sandbox

    return Sandbox
