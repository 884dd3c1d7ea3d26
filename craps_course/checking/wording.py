"""Finds a value in text of the student's own wording, or the braces that stand in its place."""

import ast
import re
from functools import lru_cache

from craps_course.checking.numbers import numbers_in, uncoloured
from craps_course.checking.outline import nodes_in
from craps_course.checking.problem import Explanation
from craps_course.harness import Place, Program

MISSING_F = (
    "Python puts a value in place of braces only when the letter f comes just before the "
    "string's opening quote."
)
LACKS_F: Explanation = ("missing_f", MISSING_F)
_PLACEHOLDER = re.compile(r"\{[^\W\d][^{}\n]*\}")
_F_STRING = re.compile(r"""(?<=[\s(\[=])f(?:"[^"'\n]*"|'[^"'\n]*')""")
"""One with no quote inside. Most braces are in these, and a source is slow to look through."""


def mentions(text: str, value: str | int) -> bool:
    """Whether a name or a number is in the text, however it is capitalised and laid out."""
    if isinstance(value, int):
        # A comma or a dash before it may only be a separator, as in "Owl,1,110".
        return bool(re.search(rf"(?<!\d){value}(?!\d)", text)) or value in numbers_in(text)
    spelt = r"[\W_]*".join(filter(str.isalnum, value))
    return value in text or bool(re.search(rf"(?i)(?<![a-z]){spelt}(?![a-z])", uncoloured(text)))


def shows_placeholder(printed: str) -> bool:
    """Whether output holds something like `{balance}`."""
    return bool(_PLACEHOLDER.search(printed))


def lacking_f(code: Program, shown: str | None = None) -> Place | None:
    """The first string of the code that lacks its `f`. With `shown`, the first that is in it."""
    for piece in code.pieces:
        for placeholder, line in _placeholders(piece.source):
            if shown is None or placeholder.casefold() in shown.casefold():
                return Place(piece.origin, piece.first_line + line - 1)
    return None


@lru_cache(maxsize=512)
def _placeholders(source: str) -> tuple[tuple[str, int], ...]:
    """Braces in plain strings that hold a name which the code uses, each with its line."""
    if not _PLACEHOLDER.search(_F_STRING.sub("", source)):
        return ()
    nodes = nodes_in(source)
    names = {n.id for n in nodes if isinstance(n, ast.Name)}
    names |= {n.arg for n in nodes if isinstance(n, ast.arg)}
    meant = {part for n in nodes if isinstance(n, ast.JoinedStr) for part in n.values}
    meant |= {n.value for n in nodes if isinstance(n, ast.Expr | ast.Attribute)}
    # A string that is kept may be a template, to be filled in by `format` later.
    if ".format" in source:
        meant |= {n.value for n in nodes if isinstance(n, ast.Assign)}
    return tuple(
        (placeholder, node.lineno)
        for node in nodes
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in meant
        for placeholder in _PLACEHOLDER.findall(node.value)
        if names.intersection(re.findall(r"\w+", placeholder))
    )
