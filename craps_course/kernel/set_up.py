"""`start_lesson`: the first cell of every lesson."""

from html import escape
from importlib.resources import files
from pathlib import Path

from IPython.core.getipython import get_ipython

from craps_course.catalog import load_unit
from craps_course.checking import Exercise
from craps_course.kernel import autograde
from craps_course.ui.messages import Message, code, grid, lesson_link, notice, paragraph, show
from craps_course.ui.notebook import browser, kernel_state, predict
from craps_course.ui.notebook.binding import bind_earlier_work, undo_placeholders
from craps_course.ui.notebook.grading_mode import grading_mode
from craps_course.ui.notebook.session import Session, begin, running
from craps_course.ui.notebook.watchdog import Watchdog
from craps_course.workbook import Work

MAX_ROWS = 12
_SAVE_KEY = f"<script>{(files(__package__) / 'save_key.js').read_text('utf-8')}</script>"


def start_lesson(unit: str, lesson: int) -> None:
    """Get this lesson ready, and bring in the functions that you wrote in earlier ones."""
    if grading_mode() == "autograde":
        session = autograde.start(unit, lesson)
    else:
        session = Session(load_unit(unit, Path.cwd()), lesson, Path.cwd())
    session.unit.lesson(lesson)
    shell = get_ipython()
    if before := running():
        session.live, session.hints_given = before.live, before.hints_given
    elif shell is not None:
        session.live.follow(shell)
        shell.register_magic_function(predict.predict, "cell")
        shell.events.register("post_run_cell", kernel_state.explain_error)
        shell.events.register("post_run_cell", lambda _: undo_placeholders(shell.user_ns))
        if browser.IN_BROWSER:
            Watchdog(shell).start()
    begin(session)
    work = session.work()
    earlier = [each for each in session.unit.exercises if each.lesson < lesson and not each.extra]
    troubles = bind_earlier_work(session, work, earlier, shell.user_ns) if shell else []
    if browser.files_hidden():
        show(notice(browser.FILES_HIDDEN, tone="not-yet"))
    show(_message(session, work, earlier, [*session.saved()[1], *troubles]))


def load_ipython_extension(shell: object) -> None:
    """Starts a grader's kernel, whose test cells must work even if the set-up cell was deleted."""
    start_lesson(autograde.submitted_unit(), 1)


def _message(session: Session, work: Work, earlier: list[Exercise], notes: list[str]) -> Message:
    lesson = session.unit.lesson(session.lesson)
    headline = f"Ready: {session.unit.title}, lesson {lesson.number}, {lesson.title}."
    wanted: dict[str, Exercise] = {}
    for exercise in earlier:
        for name in exercise.names:
            if exercise.points or work.has(name):
                wanted.setdefault(name, exercise)
    rows = [(name, *_whereabouts(name, work), each.lesson) for name, each in wanted.items()]
    missing = [name for name in wanted if not work.has(name)]
    if missing:
        notes = [*notes, "Write what is missing, save that notebook, then run this cell again."]
    body = _listing(
        [
            (status, code(name), lesson_link(session.unit.lesson(number)), _small(where))
            for name, status, where, number in rows
        ]
    )
    lines = [f"  {status:9}{name} ({where or f'lesson {n}'})" for name, status, where, n in rows]
    return Message(
        "\n".join([headline, *lines, *notes]),
        paragraph(headline, "cc-head") + body + "".join(map(paragraph, notes)) + _SAVE_KEY,
        "not-yet" if missing else "info",
    )


def _listing(rows: list[tuple[str, ...]]) -> str:
    """A long list is folded away, apart from the first few rows that need attention."""
    if len(rows) <= MAX_ROWS:
        return grid(rows)
    wanting = [row for row in rows if row[0] != "Found"]
    summary = f"Found {len(rows) - len(wanting)} of {len(rows)} earlier definitions"
    return f"{grid(wanting[:MAX_ROWS])}<details><summary>{summary}</summary>{grid(rows)}</details>"


def _whereabouts(name: str, work: Work) -> tuple[str, str]:
    if name in work.broken:
        piece, fault = work.broken[name]
        return "Broken", f"Python cannot read line {fault.line} of {piece.origin}"
    found = work.program.piece(name)
    return ("Found", found.origin) if found and work.has(name) else ("Missing", "")


def _small(text: str) -> str:
    return f'<span class="cc-small">{escape(text)}</span>'
