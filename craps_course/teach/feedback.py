"""One student's feedback, as a page that needs no other file, no script and no network."""

import keyword
import re
from datetime import datetime
from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING, NamedTuple

from jinja2 import Environment, FunctionLoader, StrictUndefined, Template
from markupsafe import Markup

from craps_course.teach.safe_markdown import markdown

if TYPE_CHECKING:  # The grader imports this module.
    from craps_course.teach.grade.record import Mark, PartMark, Record

MAX_LINES = 400
MAX_LINE_LENGTH = 500
_TOKEN = re.compile(
    r"""(?P<comment>\#.*)|(?P<string>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""
    rf"|\b(?P<keyword>{'|'.join(keyword.kwlist)})\b"
)
_SPAN = Markup('<span class="{}">{}</span>')
_POINTER = '<span class="pointer">▲ This is where the problem showed.</span>'


class Listing(NamedTuple):
    origin: str
    items: Markup
    """An `<li>` for each line. A loop in the template would take most of the page's time."""
    left_out: int


class Section(NamedTuple):
    """One exercise, as the template shows it."""

    mark: "Mark"
    tone: str
    status: str
    rule: str
    facts: list[tuple[str, str]]
    parts: "tuple[PartMark, ...]"
    listings: list[Listing]


def feedback_page(record: "Record", title: str = "", course: str = "") -> str:
    """The page's HTML. `title` is the unit's. Only what the record holds can appear in it."""
    page = load_template("feedback.html", "feedback.css").render(
        record=record,
        title=" · ".join(filter(None, [course, f"{title} feedback" if title else "Feedback"])),
        sections=[_section(mark) for mark in record.marks],
        earned=sum(mark.score for mark in record.marks),
        submitted=_time(record.submitted_at),
    )
    # A student's program can print half a character, which no file can hold.
    return page.encode(errors="replace").decode()


@cache
def load_template(name: str, *stylesheets: str) -> Template:
    folder = files(__package__) / "templates"
    environment = Environment(
        loader=FunctionLoader(lambda file: (folder / file).read_text(encoding="utf-8")),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
    )
    environment.filters["points"] = lambda score: f"{round(score, 2):g}"
    environment.filters["markdown"] = markdown
    environment.filters["breakable"] = _breakable
    style = Markup("".join((folder / sheet).read_text(encoding="utf-8") for sheet in stylesheets))
    return environment.get_template(name, globals={"style": style})


def _section(mark: "Mark") -> Section:
    listings = _listings(mark)
    marked = any(_POINTER in listing.items for listing in listings)
    facts = [*mark.facts, *(() if marked else mark.line)]
    rule = "" if mark.is_unscored else mark.rule
    parts = mark.parts if len(mark.parts) > 1 and rule and mark.status != "not_started" else ()
    return Section(mark, *_status(mark), rule, facts, parts, listings)


def _status(mark: "Mark") -> tuple[str, str]:
    if mark.status == "needs_review":
        return "review", "Not marked yet" if mark.is_unscored else "Needs review"
    if mark.kind != "code" and mark.manual_score is not None:
        return ("good", "Full marks") if mark.status == "passed" else ("lost", "Marked")
    if mark.status == "not_started":
        return "quiet", "Not started"
    if mark.status == "passed":
        return "good", "Passed"
    return "lost", "Partly right" if mark.score else "Not passed"


def _listings(mark: "Mark") -> list[Listing]:
    listings: list[Listing] = []
    room = MAX_LINES
    for origin, first, source in mark.code:
        texts = source.split("\n")
        marked = mark.place.line if mark.place and mark.place.origin == origin else None
        lines = [
            _item(number, coloured(text[: MAX_LINE_LENGTH + 1]), number == marked)
            for number, text in enumerate(texts, start=first)
            if number - first < room or number == marked
        ]
        room = max(0, room - len(lines))
        items, left_out = Markup("".join(lines)), len(texts) - len(lines)
        if listings and (listings[-1].origin == origin or not lines):
            last = listings.pop()
            origin, items, left_out = last.origin, last.items + items, last.left_out + left_out
        listings.append(Listing(origin, items, left_out))
    return listings


def _item(number: int, code: Markup, is_marked: bool) -> str:
    if is_marked:
        return f'<li value="{number}" class="marked"><mark>{code}</mark>{_POINTER}</li>\n'
    return f'<li value="{number}">{code}</li>\n'


@lru_cache(maxsize=4096)
def coloured(line: str) -> Markup:
    """One pattern does here. Pygments would cost more than all the rest of the page."""
    if len(line) > MAX_LINE_LENGTH:
        line = line[:MAX_LINE_LENGTH] + "…"
    pieces: list[str] = []
    end = 0
    for token in _TOKEN.finditer(line):
        pieces += [line[end : token.start()], _SPAN.format(token.lastgroup, token[0])]
        end = token.end()
    return Markup().join([*pieces, line[end:]])


@cache
def _breakable(name: str) -> Markup:
    """A long name that a narrow screen breaks at its underscores."""
    return Markup("_<wbr>").join(name.split("_"))


def _time(iso: str | None) -> str:
    if iso is None:
        return ""
    time = datetime.fromisoformat(iso)
    return f"{time:%Y-%m-%d at %H:%M} {time.tzname() or '(no time zone given)'}"
