"""A message as a notebook shows it: HTML where that can be drawn, and plain text elsewhere.

Text is escaped wherever it is passed. Only `Markup` reaches the page as it is.
"""

import functools
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, ParamSpec, Self, TypeVar
from urllib.parse import quote

from IPython.core.getipython import get_ipython
from IPython.display import display
from markupsafe import Markup, escape

from craps_course.checking import Lesson, Problem
from craps_course.checking.result import shown_facts
from craps_course.errors import CourseError
from craps_course.ui.theme import CSS, NOT_YET, PAPER

Tone = Literal["good", "not-yet", "info", "quiet"]
P = ParamSpec("P")
T = TypeVar("T")

MAX_CODE = 20_000
NO_MATHS = "mathjax_ignore tex2jax_ignore"
"""Without these classes, the text between two dollar amounts is set as mathematics."""
_STYLE = Markup(re.sub(r"\s+", " ", CSS))
_CODE = re.compile(r'(\b\w+\((?:"[\w.]+")?\)|\b[a-z]+(?:_[a-z]+)+\b(?!\.ipynb)|\bdel \w+$)')


class Message:
    """A headline in a coloured box. Each method adds a part below it, and returns the message."""

    def __init__(self, headline: str, tone: Tone = "info", *, text: str | None = None) -> None:
        """`text` stands in for the headline in the plain form."""
        self._html, self._tone = [paragraph(headline, "cc-head")], tone
        self._lines = [headline if text is None else text]

    def add(self, html: Markup, text: str = "") -> Self:
        self._html.append(html)
        self._lines.append(text)
        return self

    def say(self, *paragraphs: str) -> Self:
        for text in paragraphs:
            self.add(paragraph(text), text)
        return self

    def small_print(self, text: str) -> Self:
        return self.add(paragraph(text, "cc-small"), text)

    def warning(self, text: str) -> Self:
        return self.add(
            _div(f"border-left:3px solid {NOT_YET};padding-left:8px", paragraph(text)), text
        )

    def code(self, text: str) -> Self:
        return self.add(_panel(text), _shortened(text))

    def folded_code(self, summary: str, text: str) -> Self:
        return self.add(folded(summary, _panel(text)))

    def chart(self, svg: Markup) -> Self:
        style = f"background:{PAPER};border-radius:5px;margin-top:6px;padding:6px;max-width:680px"
        return self.add(_div(style, svg))

    def table(self, rows: Sequence[Sequence[str]], heads: Sequence[str] = ()) -> Self:
        text = "\n".join(" | ".join(row) for row in (heads, *rows) if row)
        return self.add(grid(rows, heads), text)

    def facts(self, problem: Problem) -> Self:
        text = "\n".join(f"{fact.label}: {fact.text}" for fact in shown_facts(problem))
        return self.add(facts_grid(problem), text)

    def show(self) -> None:
        show(self)

    def __html__(self) -> Markup:
        box = Markup('<style>{}</style><div class="cc-card cc-{} {}">{}</div>')
        return box.format(_STYLE, self._tone, NO_MATHS, Markup().join(self._html))

    def _repr_html_(self) -> str:
        return str(self.__html__())

    def __repr__(self) -> str:
        return "\n".join(filter(None, self._lines))


@dataclass(frozen=True, repr=False)
class Html:
    """Output with no box around it."""

    text: str
    html: Markup

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return str(escape(self.html))


def show(thing: Any) -> None:
    if get_ipython() is None:
        print(repr(thing))
    else:
        display(thing)


def notice(headline: str, *lines: str, tone: Tone = "info") -> Message:
    return Message(headline, tone).say(*lines)


def shows_errors(function: Callable[P, T]) -> Callable[P, T | None]:
    """Shows a `CourseError` as a message, without raising it, so that Run All carries on."""

    @functools.wraps(function)
    def call(*args: P.args, **keywords: P.kwargs) -> T | None:
        try:
            return function(*args, **keywords)
        except CourseError as error:
            Message(str(error), "not-yet").show()
            return None

    return call


def paragraph(text: str, style: str = "") -> Markup:
    """Prose, with the names of functions set as code."""
    parts = (code(part) if at % 2 else part for at, part in enumerate(_CODE.split(text)))
    return Markup('<p class="{}">{}</p>').format(style, Markup().join(parts)) if text else Markup()


def code(text: str) -> Markup:
    return Markup("<code>{}</code>").format(text)


def folded(summary: str, body: Markup) -> Markup:
    return Markup("<details><summary>{}</summary>{}</details>").format(summary, body)


def grid(rows: Iterable[Sequence[str]], heads: Sequence[str] = ()) -> Markup:
    """An HTML table, in which the first cell of each row is its heading."""
    row = Markup('<tr><th scope="row">{}</th>{}</tr>')
    cell, heading = Markup("<td>{}</td>"), Markup('<th scope="col">{}</th>')
    body = Markup().join(
        row.format(first, Markup().join(map(cell.format, rest))) for first, *rest in rows
    )
    head = Markup().join(map(heading.format, heads))
    head = head and Markup("<thead><tr>{}</tr></thead>").format(head)
    return body and Markup("<table>{}<tbody>{}</tbody></table>").format(head, body)


def facts_grid(problem: Problem) -> Markup:
    value = Markup("<pre>{}</pre>")
    return grid((fact.label, value.format(fact.text)) for fact in shown_facts(problem))


def lesson_link(lesson: Lesson) -> Markup:
    link = Markup('<a href="{}">lesson {}, {}</a>')
    return link.format(quote(lesson.file), lesson.number, lesson.title)


def _div(style: str, body: Markup) -> Markup:
    return Markup('<div style="{}">{}</div>').format(style, body)


def _panel(text: str) -> Markup:
    return Markup('<div class="cc-panel" tabindex="0"><pre>{}</pre></div>').format(_shortened(text))


def _shortened(text: str) -> str:
    half = MAX_CODE // 2
    return text if len(text) <= MAX_CODE else f"{text[:half]}\n...\n{text[-half:]}"
