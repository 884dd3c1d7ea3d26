"""Finds the numbers in a program's output, and compares results that hold floats."""

import math
import re
from fractions import Fraction
from functools import lru_cache
from typing import Any

from craps_course.errors import CourseError
from craps_course.harness.values import same

_ESCAPE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_NUMBER = re.compile(
    r"""
    (?P<minus>(?<![\w-])-[$€£]?)?      # Not a range such as 2-12, nor a ruled line.
    (?P<digits>\d{1,3}(?:,\d{3})+(?!\d) | \d{1,30})
    (?:[.,]00?(?!\d))?                 # 120.0 and 120,00 are both 120.
    """,
    re.VERBOSE,
)


def numbers_in(text: str) -> list[int]:
    """Every whole number in the text, in order."""
    # Sittings print the same short lines over and over.
    return list(_remembered(text)) if len(text) < 200 else _find(text)


@lru_cache(maxsize=2048)
def _remembered(text: str) -> tuple[int, ...]:
    return tuple(_find(text))


def _find(text: str) -> list[int]:
    return [
        int(found["digits"].replace(",", "")) * (-1 if found["minus"] else 1)
        for found in _NUMBER.finditer(uncoloured(text))
    ]


def uncoloured(text: str) -> str:
    """The text without a terminal's colour codes."""
    return _ESCAPE.sub("", text)


def is_number(value: Any) -> bool:
    """True and False do not count."""
    return type(value) in (int, float, Fraction)


def matches(value: Any, expected: Any, within: float | None) -> bool:
    """Whether two values are the same, but for numbers at any depth that differ by `within`."""
    if within is None:
        return same(value, expected)
    if not is_number(within) or not 0 <= within < math.inf:
        raise CourseError(f"within must be a number that is 0 or more, not {within!r}.")
    if is_number(value) and is_number(expected):
        both_nan = value != value and expected != expected
        return (
            both_nan or value == expected or bool(expected - within <= value <= expected + within)
        )
    if type(value) is type(expected) is dict and value.keys() == expected.keys():
        return all(matches(value[key], expected[key], within) for key in expected)
    if type(value) is type(expected) in (list, tuple) and len(value) == len(expected):
        return all(
            matches(item, wanted, within) for item, wanted in zip(value, expected, strict=True)
        )
    return same(value, expected)
