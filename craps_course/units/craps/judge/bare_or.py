"""Looks for a condition like `total == 7 or 11`."""

import ast

from craps_course.checking import Subject
from craps_course.checking.constructs import nodes


def has_bare_or(subject: Subject) -> bool:
    """Whether an `or` joins a comparison to a value that is true by itself."""
    return any(
        any(isinstance(side, ast.Compare) for side in node.values)
        and any(isinstance(side, ast.Constant) and side.value for side in node.values)
        for node in nodes(subject.own_code)
        if isinstance(node, ast.BoolOp) and isinstance(node.op, ast.Or)
    )
