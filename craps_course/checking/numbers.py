"""Finds the numbers in a program's output, whatever words are around them."""

import re
from functools import lru_cache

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
        for found in _NUMBER.finditer(_ESCAPE.sub("", text))
    ]
