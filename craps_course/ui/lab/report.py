"""What an experiment found, built up as one card. All text is escaped here."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from html import escape
from typing import Self

from craps_course.checking import CannotTell, NotYet, Problem
from craps_course.checking.result import shown_facts
from craps_course.ui.messages import Message, Tone, grid, paragraph, show
from craps_course.ui.theme import NOT_YET, PAPER

MAX_CODE = 20_000


class Report:
    def __init__(self, headline: str, tone: Tone = "info") -> None:
        self._html, self._text = [paragraph(headline, "cc-head")], [headline]
        self._tone = tone

    def say(self, text: str) -> Self:
        return self._add(paragraph(text), text)

    def warning(self, text: str) -> Self:
        style = f"border-left:3px solid {NOT_YET};padding-left:8px"
        return self._add(f'<div style="{style}">{paragraph(text)}</div>', text)

    def code(self, text: str) -> Self:
        return self._add(_panel(text), _shortened(text))

    def folded(self, summary: str, text: str) -> Self:
        return self._add(f"<details><summary>{escape(summary)}</summary>{_panel(text)}</details>")

    def chart(self, svg: str) -> Self:
        style = f"background:{PAPER};border-radius:5px;margin-top:6px;padding:6px;max-width:680px"
        return self._add(f'<div style="{style}">{svg}</div>')

    def table(self, rows: Sequence[Sequence[str]], heads: Sequence[str] = ()) -> Self:
        html = grid(tuple(map(escape, row)) for row in rows)
        head = "".join(f'<th scope="col">{escape(each)}</th>' for each in heads)
        html = html.replace("<tbody>", f"<thead><tr>{head}</tr></thead><tbody>") if head else html
        return self._add(html, "\n".join(" | ".join(row) for row in (heads, *rows) if row))

    def evidence(self, problem: Problem) -> Self:
        facts = shown_facts(problem)
        html = grid((escape(fact.label), f"<pre>{escape(fact.text)}</pre>") for fact in facts)
        return self._add(html, "\n".join(f"{fact.label}: {fact.text}" for fact in facts))

    def show(self) -> None:
        show(Message("\n".join(filter(None, self._text)), "".join(self._html), self._tone))

    def _add(self, html: str, text: str = "") -> Self:
        self._html.append(html)
        self._text.append(text)
        return self


@contextmanager
def explaining_problems() -> Iterator[None]:
    """Shows a problem with the student's work and carries on, so that Run All reaches the end."""
    try:
        yield
    except (NotYet, CannotTell) as failure:
        problem = failure.problems[0] if isinstance(failure, NotYet) else failure.problem
        Report(problem.rule, "not-yet").evidence(problem).say(problem.advice).show()


def _panel(text: str) -> str:
    return f'<div class="cc-panel" tabindex="0"><pre>{escape(_shortened(text))}</pre></div>'


def _shortened(text: str) -> str:
    half = MAX_CODE // 2
    return text if len(text) <= MAX_CODE else f"{text[:half]}\n...\n{text[-half:]}"
