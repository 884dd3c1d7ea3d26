"""What a lesson imports. Each name is loaded on first use, so that the import is quick."""

import importlib
import sys
from typing import TYPE_CHECKING, Any

from craps_course.forwarding import Forwarder

if TYPE_CHECKING:
    from craps_course.kernel.borrow import borrow
    from craps_course.kernel.checks import check
    from craps_course.kernel.hints import hint
    from craps_course.kernel.pictures import picture
    from craps_course.kernel.progress import progress
    from craps_course.kernel.quiz import quiz
    from craps_course.kernel.set_up import start_lesson
    from craps_course.kernel.widgets import dashboard, hand_in

__all__ = [
    "borrow",
    "check",
    "dashboard",
    "hand_in",
    "hint",
    "picture",
    "progress",
    "quiz",
    "start_lesson",
]

sys.meta_path.insert(0, Forwarder())

_HOMES = {
    "borrow": "borrow",
    "check": "checks",
    "dashboard": "widgets",
    "hand_in": "widgets",
    "hint": "hints",
    "picture": "pictures",
    "progress": "progress",
    "quiz": "quiz",
    "start_lesson": "set_up",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.kernel.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
