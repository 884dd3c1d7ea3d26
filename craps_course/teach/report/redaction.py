"""Students' text as HTML, in which whatever may name its author can be hidden."""

import re
from collections.abc import Callable, Iterable, Set
from typing import NamedTuple

from markupsafe import Markup, escape

from craps_course.teach.feedback import MAX_LINE_LENGTH, coloured
from craps_course.teach.report.findings import Student

MAX_LINES = 80
MAX_TEXT = 1500
# Strings are matched only so that a # inside one is not taken for a comment.
_REMARK = re.compile(
    r"""(?P<remark>\#.*|^[ \t]*(?P<q>\"\"\"|''')(?s:.*?)(?P=q))"""
    r"""|(?P<t>\"\"\"|''')(?s:.*?)(?P=t)|"(?:\\.|[^"\\\n]){0,500}"|'(?:\\.|[^'\\\n]){0,500}'""",
    re.MULTILINE,
)


class Row(NamedTuple):
    number: int
    code: Markup
    marked: bool
    private: bool
    """Whether it holds only a comment or part of a docstring."""


def redacted(
    text: str, author: Student, show: Callable[[str], Markup] = escape, most: int = MAX_TEXT
) -> Markup:
    """The text, with its author's name and ids set apart."""
    text = text if len(text) <= most else f"{text[:most]}…"
    pieces = _names(author).split(text)
    hidden = Markup('<span class="who">{}</span><span class="anon">…</span>')
    return Markup().join(
        hidden.format(piece) if index % 2 else show(piece) for index, piece in enumerate(pieces)
    )


def rows(
    source: str, first: int, author: Student, marked: Set[int], most: int = MAX_LINES
) -> list[Row]:
    """The first lines, and any marked ones. Comments and docstrings often hold a signature."""
    bare = _REMARK.sub(lambda m: "\n" * m[0].count("\n") if m["remark"] else m[0], source)
    pairs: Iterable[tuple[str, str]] = zip(source.split("\n"), bare.split("\n"), strict=True)
    return [
        _row(number, line[:MAX_LINE_LENGTH], code, author, number in marked)
        for number, (line, code) in enumerate(pairs, start=first)
        if number - first < most or number in marked
    ]


def _row(number: int, line: str, code: str, author: Student, marked: bool) -> Row:
    code = code[:MAX_LINE_LENGTH]
    code = code if line.startswith(code) else ""
    remark = line[len(code) :]
    after = Markup('<span class="who comment">{}</span>').format(remark) if remark else ""
    private = bool(remark) and not code.strip()
    return Row(number, redacted(code, author, coloured) + after, marked, private)


def _names(author: Student) -> re.Pattern[str]:
    whole = [author.id, author.roster_id, author.name]
    words = {*whole, *re.findall(r"[^\W\d_]+", f"{author.name} {author.id}")}
    # A short word or number is far likelier to be a variable or a dice total.
    telling = [w for w in words if len(w) > (3 if w.isdecimal() else 2 if w.isascii() else 1)]
    longest = sorted(telling, key=lambda word: (-len(word), word))
    either = "|".join(map(re.escape, longest)) or "(?!)"
    return re.compile(rf"(?<![a-z0-9])({either})(?![a-z0-9])", re.IGNORECASE)
