"""A message as a notebook shows it: HTML where that can be drawn, and plain text elsewhere."""

import functools
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape
from typing import Any, Literal, ParamSpec, TypeVar
from urllib.parse import quote

from IPython.core.getipython import get_ipython
from IPython.display import display

from craps_course.checking import Lesson
from craps_course.errors import CourseError
from craps_course.ui.theme import CSS

Tone = Literal["good", "not-yet", "info", "quiet"]
P = ParamSpec("P")
T = TypeVar("T")

_STYLE = re.sub(r"\s+", " ", CSS)
_CODE = re.compile(r"\b\w+\((?:&quot;[\w.]+&quot;)?\)|\b[a-z]+(?:_[a-z]+)+\b(?!\.ipynb)|\bdel \w+$")


@dataclass(frozen=True, repr=False)
class Message:
    text: str
    body: str
    """HTML, in which anything of the student's is already escaped."""
    tone: Tone = "info"

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        # Without the ignore classes, the text between two dollar amounts is set as mathematics.
        classes = f"cc-card cc-{self.tone} mathjax_ignore tex2jax_ignore"
        return f'<style>{_STYLE}</style><div class="{classes}">{self.body}</div>'


def show(thing: Any) -> None:
    if get_ipython() is None:
        print(repr(thing))
    else:
        display(thing)


def notice(headline: str, *lines: str, tone: Tone = "info") -> Message:
    body = paragraph(headline, "cc-head") + "".join(map(paragraph, lines))
    return Message("\n".join((headline, *lines)), body, tone)


def paragraph(text: str, style: str = "") -> str:
    """Escaped prose, with the names of functions set as code."""
    marked = _CODE.sub(lambda found: f"<code>{found[0]}</code>", escape(text))
    return f'<p class="{style}">{marked}</p>' if text else ""


def grid(rows: Iterable[tuple[str, ...]]) -> str:
    """A table of HTML cells, in which the first of each row is its heading."""
    lines = [
        f'<tr><th scope="row">{first}</th>{"".join(f"<td>{cell}</td>" for cell in rest)}</tr>'
        for first, *rest in rows
    ]
    return f"<table><tbody>{''.join(lines)}</tbody></table>" if lines else ""


def code(text: str) -> str:
    return f"<code>{escape(text)}</code>"


def lesson_link(lesson: Lesson) -> str:
    return f'<a href="{quote(lesson.file)}">lesson {lesson.number}, {escape(lesson.title)}</a>'


def shows_errors(function: Callable[P, T]) -> Callable[P, T | None]:
    """Show a wrong call as a message and not an error, so that Run All carries on."""

    @functools.wraps(function)
    def call(*args: P.args, **keywords: P.kwargs) -> T | None:
        try:
            return function(*args, **keywords)
        except CourseError as error:
            show(notice(str(error), tone="not-yet"))
            return None

    return call


@dataclass(frozen=True, repr=False)
class Html:
    """Output with no card around it."""

    text: str
    html: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return self.html
