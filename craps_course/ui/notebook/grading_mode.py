"""Tells a lesson whether nbgrader is running it."""

import os


def grading_mode() -> str:
    """`validate` or `autograde` under nbgrader, and otherwise empty."""
    return os.environ.get("NBGRADER_EXECUTION", "")
