"""Runs student code with scripted input and chance, and reports plain data."""

from craps_course.harness.events import Asked, Called, Drew, Event, Printed, Stepped
from craps_course.harness.local import LocalRunner
from craps_course.harness.program import Piece, Place, Program
from craps_course.harness.request import Crash, Harness, Reply, Request, Run, Runner
from craps_course.harness.values import Opaque

__all__ = [
    "Asked",
    "Called",
    "Crash",
    "Drew",
    "Event",
    "Harness",
    "LocalRunner",
    "Opaque",
    "Piece",
    "Place",
    "Printed",
    "Program",
    "Reply",
    "Request",
    "Run",
    "Runner",
    "Stepped",
]
