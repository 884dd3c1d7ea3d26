"""Recognises the output of an f-string that lacks its `f`."""

import re

MISSING_F = (
    "Python puts a value in place of braces only when the letter f comes just before the "
    "string's opening quote."
)
_PLACEHOLDER = re.compile(r"\{[^\W\d][^{}\n]*\}")


def shows_placeholder(printed: str) -> bool:
    """Whether output holds something like `{balance}`."""
    return bool(_PLACEHOLDER.search(printed))
