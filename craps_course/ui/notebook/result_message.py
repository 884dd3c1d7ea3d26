"""Lays out how one exercise did."""

from html import escape

from craps_course.checking import Figure, PartResult, Rank, Result, Status
from craps_course.checking.result import shown_facts
from craps_course.ui.messages import Message, Tone, grid, paragraph

TONES: dict[Status, Tone] = {
    "passed": "good",
    "failed": "not-yet",
    "not_started": "quiet",
    "waiting": "info",
    "needs_review": "info",
}
LONGEST_SOURCES = 120
_SIGNS = {"Passed": "✓", "Not yet": "✗", "Not tried": "·"}


def result_message(
    result: Result, stepper: str = "", sources: str = "", footer: str = ""
) -> Message:
    """`stepper` is HTML. The sources and the footer are small print."""
    problem, rules = result.problem, checklist(result)
    facts = shown_facts(problem) if problem else ()
    body = (
        paragraph(result.headline, "cc-head"),
        grid((escape(fact.label), f"<pre>{escape(fact.text)}</pre>") for fact in facts),
        _figures(problem.figures if problem else ()),
        paragraph(problem.advice if problem else ""),
        *map(paragraph, result.notes),
        stepper,
        grid((f"{_SIGNS[status]} {status}", escape(title)) for status, title in rules),
        _sources(sources),
        paragraph(footer, "cc-small"),
    )
    lines = [result.message, *(f"  {status:11}{title}" for status, title in rules), sources, footer]
    return Message("\n".join(filter(None, lines)), "".join(body), TONES[result.status])


def _sources(text: str) -> str:
    """A long list is folded away, so that it does not crowd out the message."""
    shown = paragraph(text, "cc-small")
    if len(text) <= LONGEST_SOURCES:
        return shown
    return f"<details><summary>Where each function came from</summary>{shown}</details>"


def _figures(figures: tuple[Figure, ...]) -> str:
    drawn = "".join(
        f'<div style="flex:1 1 210px;max-width:320px"><div class="cc-small">{escape(each.label)}'
        f'</div><img style="width:100%;margin:0" alt="{escape(each.label)}" src="{each.address}">'
        "</div>"
        for each in figures
    )
    return drawn and f'<div class="cc-row">{drawn}</div>'


def checklist(result: Result) -> list[tuple[str, str]]:
    """Each rule's status and title, unless there is only one or the code never ran."""
    ran = result.problem is None or result.problem.rank > Rank.SHAPE
    if len(result.parts) < 2 or result.status not in ("passed", "failed") or not ran:
        return []
    return [(_status(part), part.title) for part in result.parts]


def _status(part: PartResult) -> str:
    if part.problem is None:
        return "Passed"
    return "Not tried" if part.problem.rank == Rank.KNOCK_ON else "Not yet"
