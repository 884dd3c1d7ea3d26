"""Records a run line by line, for stepping through afterwards."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from types import FrameType, ModuleType
from typing import Any

from craps_course.harness.events import Stepped
from craps_course.harness.program import Place
from craps_course.harness.recorder import Recorder
from craps_course.harness.values import describe

MAX_LINES = 1000
MAX_FIELDS = 8


@contextmanager
def traced(recorder: Recorder) -> Iterator[None]:
    """Add a `Stepped` event for each of the student's first `MAX_LINES` lines."""
    lines_left = MAX_LINES
    unwinding = False
    origins = recorder.own.intersection(recorder.request.trace_in or recorder.own)

    def trace(frame: FrameType, event: str, value: Any) -> Any:
        nonlocal lines_left, unwinding
        if frame.f_code.co_filename not in origins or recorder.stopped or not lines_left:
            return None
        if event != "return":
            unwinding = event == "exception"
        if event == "line" or (event == "return" and not unwinding):
            lines_left -= 1
            recorder.events.append(
                Stepped(
                    frame.f_code.co_name,
                    sum(1 for _ in recorder.frames()),
                    _variables(frame),
                    describe(value) if event == "return" else None,
                    Place(frame.f_code.co_filename, frame.f_lineno),
                )
            )
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(before)


def _variables(frame: FrameType) -> dict[str, str]:
    used = {
        name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals
    }
    return {
        name: _shown(value)
        for name, value in {**used, **frame.f_locals}.items()
        if name.isidentifier() and (name in frame.f_locals or not _is_code(value))
    }


def _shown(value: object) -> str:
    """An object with no `repr` of its own shows its attributes, which are what a step changes."""
    if type(value).__repr__ is not object.__repr__ or not type(value).__dictoffset__:
        return describe(value)
    fields = islice(vars(value).items(), MAX_FIELDS)
    return f"{type(value).__name__}({', '.join(f'{k}={describe(v, 40)}' for k, v in fields)})"


def _is_code(value: object) -> bool:
    return callable(value) or isinstance(value, ModuleType) or hasattr(value, "__all__")
