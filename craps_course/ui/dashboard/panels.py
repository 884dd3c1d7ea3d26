"""The status line, and the cards beside a table."""

from collections.abc import Sequence
from functools import lru_cache
from urllib.parse import quote

from markupsafe import Markup

from craps_course.checking import Lesson
from craps_course.harness import Called, Place
from craps_course.harness.values import describe
from craps_course.play.blockers import Blocker
from craps_course.play.replay import Said
from craps_course.ui.dashboard.markup import html, joined
from craps_course.ui.dashboard.page import on_own_page, on_projector

CALLS_SHOWN = 40


def div(style: str, *parts: str) -> Markup:
    return html('<div class="{}">{}</div>', style, joined(parts))


def card(title: str, body: str, style: str = "") -> Markup:
    return html('<section class="ct-card {}"><header>{}</header>{}</section>', style, title, body)


def scrolling(label: str, body: str, style: str = "ct-scroll") -> Markup:
    """A box that the keyboard can reach and scroll."""
    box = '<div class="{}" tabindex="0" role="group" aria-label="{}">{}</div>'
    return html(box, style, label, body)


def status(news: str, question: str) -> Markup:
    # A widget's content is replaced whole, and only an alert is read out on being inserted.
    return html(
        '<div class="ct-status" role="alert" aria-live="polite">'
        "<span>{}</span> <strong>{}</strong></div>",
        news,
        question,
    )


def output(transcript: Sequence[Said]) -> Markup:
    text = joined(_bold(said.text) if said.typed else said.text for said in transcript)
    body = div("ct-lines", text) if text else div("ct-quiet", "Nothing printed yet.")
    return card("Your program's output", scrolling("Output", body), "ct-output")


def calls(made: Sequence[Called]) -> str:
    if on_projector():
        return ""
    rows = joined(map(_call, made[-CALLS_SHOWN:]))
    body = div("", rows) if rows else div("ct-quiet", "Calls show here as they return.")
    return card("Your functions, on this move", scrolling("Calls", body), "ct-calls")


def blocker(found: Blocker) -> Markup:
    """The functions that are missing, or the line at which the program stopped."""
    if on_projector():
        return _blocker_without_code(found)
    missing = joined(_missing(name, lesson) for name, lesson in found.missing)
    parts = (
        missing and html("<ul>{}</ul>", missing),
        line(found.place, found.code),
        found.error and div("ct-error", found.error),
        div("", found.advice),
        html("<div>{} press <b>Reload code</b>.</div>", "Then" if missing else "After an edit,"),
    )
    return card(found.title, joined(parts), "ct-waiting" if missing else "ct-blocker")


def borrowed(sentence: str) -> str:
    """Which functions are not the student's own. A room is told only that there are some."""
    if sentence and on_projector():
        return div("ct-quiet", "Some of this code is borrowed.")
    return sentence and card("Borrowed code", div("", sentence), "ct-note")


def note(title: str, sentence: str, advice: str, place: Place | None, code: str | None) -> Markup:
    return card(title, div("", sentence) + line(place, code) + div("", advice), "ct-note")


def line(place: Place | None, code: str | None) -> str:
    if place is None or code is None or on_projector():
        return ""
    return div("ct-line", html("<small>{}, line {}</small><code>{}</code>", *place, code.strip()))


def _blocker_without_code(found: Blocker) -> Markup:
    if not found.missing:
        return card("This game cannot go on.", div("", "Its program has a fault."), "ct-blocker")
    numbers = sorted({lesson.number for _, lesson in found.missing})
    needs = f"lesson{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"
    return card("This game is not finished.", div("", f"It needs {needs}."), "ct-waiting")


def _missing(name: str, lesson: Lesson) -> Markup:
    title = f"lesson {lesson.number}, {lesson.title}"
    link = html('<a href="{}" target="_blank">{}</a>', quote(lesson.file), title)
    # A page of its own has no notebooks beside it to link to.
    where = f"{title} ({lesson.file})" if on_own_page() else link
    return html("<li><code>{}</code> is in {}</li>", name, where)


@lru_cache(maxsize=64)
def _bold(text: str) -> Markup:
    """Kept, because every move redraws the same few answers many times."""
    return html("<b>{}</b>", text)


def _call(call: Called) -> Markup:
    given = ", ".join(describe(arg, 40) for arg in call.args)
    row = '<div class="ct-call"><span>{}</span> <b>→ {}</b></div>'
    return html(row, f"{call.name}({given})", describe(call.value, 60))
