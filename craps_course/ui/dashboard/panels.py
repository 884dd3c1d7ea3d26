"""The panels beside a table, as HTML. Whatever came from a program is escaped here."""

import re
from collections.abc import Sequence
from html import escape
from urllib.parse import quote

from craps_course.checking import Lesson
from craps_course.harness import Called, Place
from craps_course.harness.values import describe
from craps_course.play.blockers import Blocker
from craps_course.play.replay import Said
from craps_course.ui.dashboard.page import on_projector

CALLS_SHOWN = 40
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


def plain(text: str) -> str:
    """A program's text, safe to put in a page and without a terminal's colour codes."""
    return escape(_COLOUR_CODE.sub("", text).encode(errors="replace").decode())


def card(title: str, body: str, style: str = "") -> str:
    return f'<section class="ct-card {style}"><header>{escape(title)}</header>{body}</section>'


def status(news: str, question: str) -> str:
    # A widget's content is replaced whole, and only an alert is read out on being inserted.
    return (
        '<div class="ct-status" role="alert" aria-live="polite">'
        f"<span>{plain(news)}</span> <strong>{plain(question)}</strong></div>"
    )


def output(transcript: Sequence[Said]) -> str:
    text = "".join(
        f"<b>{plain(said.text)}</b>" if said.typed else plain(said.text) for said in transcript
    )
    body = f'<div class="ct-lines">{text}</div>' if text else _empty("Nothing printed yet.")
    return card("Your program's output", _scrolling(body, "Output"), "ct-output")


def calls(made: Sequence[Called]) -> str:
    if on_projector():
        return ""
    rows = "".join(map(_call, made[-CALLS_SHOWN:]))
    body = f"<div>{rows}</div>" if rows else _empty("Calls show here as they return.")
    return card("Your functions, on this move", _scrolling(body, "Calls"), "ct-calls")


def blocker(found: Blocker, links: bool) -> str:
    """`links` is False on a page that has no notebooks beside it."""
    if on_projector():
        return _blocker_without_code(found)
    missing = "".join(
        f"<li><code>{escape(name)}</code> {_lesson(lesson, links)}</li>"
        for name, lesson in found.missing
    )
    body = (
        (f"<ul>{missing}</ul>" if missing else "")
        + line(found.place, found.code)
        + (f'<div class="ct-error">{plain(found.error)}</div>' if found.error else "")
        + f"<div>{plain(found.advice)}</div>"
        + f"<div>{'Then' if missing else 'After an edit,'} press <b>Reload code</b>.</div>"
    )
    return card(found.title, body, "ct-waiting" if missing else "ct-blocker")


def _blocker_without_code(found: Blocker) -> str:
    if not found.missing:
        return card("This game cannot go on.", "<div>Its program has a fault.</div>", "ct-blocker")
    numbers = sorted({lesson.number for _, lesson in found.missing})
    needs = f"lesson{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"
    return card("This game is not finished.", f"<div>It needs {needs}.</div>", "ct-waiting")


def note(title: str, sentence: str, advice: str, place: Place | None, code: str | None) -> str:
    body = f"<div>{plain(sentence)}</div>{line(place, code)}<div>{plain(advice)}</div>"
    return card(title, body, "ct-note")


def line(place: Place | None, code: str | None) -> str:
    if place is None or code is None or on_projector():
        return ""
    return (
        f'<div class="ct-line"><small>{plain(place.origin)}, line {place.line}</small>'
        f"<code>{plain(code.strip())}</code></div>"
    )


def _lesson(lesson: Lesson, links: bool) -> str:
    title = escape(f"lesson {lesson.number}, {lesson.title}")
    if not links:
        return f"is in {title} ({escape(lesson.file)})"
    return f'is in <a href="{quote(lesson.file)}" target="_blank">{title}</a>'


def _call(call: Called) -> str:
    given = ", ".join(describe(each, 40) for each in call.args)
    return (
        f'<div class="ct-call"><span>{plain(f"{call.name}({given})")}</span> '
        f"<b>→ {plain(describe(call.value, 60))}</b></div>"
    )


def _scrolling(body: str, label: str) -> str:
    return f'<div class="ct-scroll" tabindex="0" role="group" aria-label="{label}">{body}</div>'


def _empty(text: str) -> str:
    return f'<div class="ct-quiet">{text}</div>'
