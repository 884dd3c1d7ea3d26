"""`start_lesson`: the first cell of every lesson."""

import os
import sys
from importlib.resources import files
from pathlib import Path

from IPython.core.getipython import get_ipython
from markupsafe import Markup

import craps_course
from craps_course.catalog import load_unit
from craps_course.checking import Exercise
from craps_course.kernel import autograde
from craps_course.ladder.borrowing import borrowed_note, lent_pieces
from craps_course.ui.messages import (
    Message,
    code,
    folded,
    grid,
    lesson_link,
    notice,
    show,
)
from craps_course.ui.notebook import browser, kernel_state, predict
from craps_course.ui.notebook.binding import bind_earlier_work, undo_placeholders
from craps_course.ui.notebook.grading_mode import grading_mode
from craps_course.ui.notebook.session import Session, begin, current, running
from craps_course.ui.notebook.watchdog import Watchdog
from craps_course.workbook import Work

MAX_ROWS = 12
_ON_COLAB = (
    "This course does not work in Google Colab.",
    "Colab keeps your notebooks where Python cannot read them, so your earlier answers, the "
    "tables and hand_in() would go wrong here.",
    "Use the course's own site, which needs nothing installed. Your instructor has the link. To "
    "keep what you wrote here, download this notebook, then choose Bring my work back on the site.",
)
_SAVE_KEY = Markup("<script>{}</script>").format(
    Markup((files(__package__) / "save_key.js").read_text("utf-8"))
)


def start_lesson(unit: str, lesson: int) -> None:
    """Get this lesson ready, and bring in the functions that you wrote in earlier ones."""
    if grading_mode() == "autograde":
        session = autograde.start(unit, lesson)
    else:
        session = Session(load_unit(unit, Path.cwd()), lesson, Path.cwd())
    session.unit.lesson(lesson)
    shell = get_ipython()
    before = running()
    begin(session)
    if before:
        session.live, session.hints_given = before.live, before.hints_given
    elif shell is not None:
        session.live.follow(shell, lambda: current().notebook(current().saved()[0]))
        shell.register_magic_function(predict.predict, "cell")
        shell.events.register("post_run_cell", kernel_state.explain_error)
        shell.events.register("post_run_cell", lambda _: undo_placeholders(shell.user_ns))
        if browser.IN_BROWSER:
            Watchdog(shell).start()
    if shell is not None:
        # A set-up cell imports only the commands that its own lesson uses.
        for command in set(craps_course.__all__) - shell.user_ns.keys():
            shell.user_ns[command] = getattr(craps_course, command)
    if "google.colab" in sys.modules or "COLAB_RELEASE_TAG" in os.environ:
        show(notice(*_ON_COLAB, tone="not-yet"))
        return
    work = session.work_with_borrowed()
    failures = bind_earlier_work(session, work, shell.user_ns) if shell else []
    if browser.files_hidden():
        show(notice(browser.FILES_HIDDEN, tone="not-yet"))
    show(_message(session, work, [*session.saved()[1], *work.notes, *failures]))


def load_ipython_extension(shell: object) -> None:
    """Starts a grader's kernel, whose test cells must work even if the set-up cell was deleted."""
    unit = autograde.submitted_unit()
    start_lesson(unit.name, unit.lessons[0].number)


def _message(session: Session, work: Work, notes: list[str]) -> Message:
    lesson = session.unit.lesson(session.lesson)
    headline = (
        f"Ready: {session.unit.title}, lesson {lesson.number}, {lesson.title}{lesson.full_stop}"
    )
    wanted: dict[str, Exercise] = {}
    for exercise in session.earlier:
        for name in exercise.names:
            if exercise.points or work.has(name):
                wanted.setdefault(name, exercise)
    rows, lines = {}, []
    for name, exercise in wanted.items():
        status, where = _whereabouts(name, work)
        link = lesson_link(session.unit.lesson(exercise.lesson))
        small = Markup('<span class="cc-small">{}</span>').format(where)
        rows[name] = (status, code(name), link, small)
        lines.append(f"  {status:9}{name} ({where or f'lesson {exercise.lesson}'})")
    if missing := [name for name in wanted if not work.has(name)]:
        notes = [*notes, "Write what is missing, save that notebook, then run this cell again."]
        notes += filter(None, [session.offer_to_lend(wanted[missing[0]].id)])
    # Practice may be skipped, so it is not called missing.
    if skipped := [
        f"{exercise.id} (lesson {exercise.lesson})"
        for exercise in session.earlier
        if exercise.is_practice and wanted.keys().isdisjoint(exercise.names)
    ]:
        notes = [*notes, f"Practice that you have not written yet: {', '.join(skipped)}."]
    listing = grid(rows.values())
    if len(rows) > MAX_ROWS:
        # A long list is folded away, apart from the first few rows that need attention.
        wanting = [row for name, row in rows.items() if name in missing or name in work.broken]
        summary = f"Found {len(rows) - len(wanting)} of {len(rows)} earlier definitions"
        listing = grid(wanting[:MAX_ROWS]) + folded(summary, listing)
    borrowed = borrowed_note(session.unit, work.borrowed)
    message = Message(headline, "not-yet" if missing else "info")
    return message.add(listing, "\n".join(lines)).say(*notes, borrowed).add(_SAVE_KEY)


def _whereabouts(name: str, work: Work) -> tuple[str, str]:
    if name in work.broken:
        piece, fault = work.broken[name]
        return "Broken", f"Python cannot read line {fault.line} of {piece.origin}"
    found = work.program.piece(name)
    if found in lent_pieces(work):
        return "Borrowed", ""
    return ("Found", found.origin) if found and work.has(name) else ("Missing", "")
