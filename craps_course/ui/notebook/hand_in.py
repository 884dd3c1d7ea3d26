"""`hand_in`: buttons that download the unit's work, packed or as one Python program."""

from collections.abc import Callable

import ipywidgets

from craps_course.checking.result import STATUS_WORDS
from craps_course.errors import CourseError
from craps_course.exporting import export
from craps_course.packing import Pack, pack, unsaved
from craps_course.ui.download import download_link
from craps_course.ui.messages import Message, code, grid, lesson_link, notice, paragraph
from craps_course.ui.notebook.browser import FILES_HIDDEN, files_hidden
from craps_course.ui.notebook.session import Session, current

_SAVE_FIRST = "Save your notebooks first, with File ▸ Save All. Only saved work is packed."


def hand_in() -> ipywidgets.Widget:
    """Nothing is read or packed until a button is pressed, and nothing is ever written."""
    session = current()
    report = ipywidgets.HTML(_live(notice(_SAVE_FIRST, tone="quiet")))

    def button(label: str, style: str, make: Callable[[Session], Message]) -> ipywidgets.Button:
        def press(_: object) -> None:
            try:
                if files_hidden():
                    raise CourseError(FILES_HIDDEN)
                card = make(session)
            except (CourseError, OSError) as error:
                card = notice("Nothing was packed.", str(error), tone="not-yet")
            report.value = _live(card)

        layout = {"width": "max-content", "height": "36px"}
        made = ipywidgets.Button(description=label, button_style=style, layout=layout)
        made.on_click(press)
        return made

    buttons = [
        button("Download my work to hand in", "primary", _report),
        button("Download my game as a program", "", _program),
    ]
    return ipywidgets.VBox([ipywidgets.HBox(buttons, layout={"flex_flow": "wrap"}), report])


def _program(session: Session) -> Message:
    """What `craps-course export` writes, for a student who has no terminal."""
    documents, notes = session.saved()
    module, name = export(session.unit, documents), f"my_{session.unit.name}.py"
    if not module.text:
        raise CourseError(f"There is nothing to export yet. {_SAVE_FIRST}")
    headline = f"Your game is in {name}. To play it where Python is installed: python {name}"
    lines = [*module.missing, *notes, *module.notes]
    if changed := unsaved(session.unit, documents, session.work(extras=True)):
        lines.insert(0, f"It lacks your latest {', '.join(changed)}. {_SAVE_FIRST}")
    link = download_link(name, module.text.encode(), "text/x-python")
    body = paragraph(headline, "cc-head") + "".join(map(paragraph, lines))
    body += f"<p>If the download did not start, use this link: {link}</p>"
    return Message(headline, body, "not-yet" if changed or module.missing else "good")


def _live(card: Message) -> str:
    return f'<div role="status">{card._repr_html_()}</div>'


def _report(session: Session) -> Message:
    packed = pack(session.folder, session.unit)
    changed = unsaved(session.unit, packed.documents, session.work(extras=True))
    if changed:
        headline = "Not downloaded yet: some of your work is not saved."
        lines = [
            f"What you last ran differs from what is saved for {', '.join(changed)}.",
            "Run those cells, choose File ▸ Save All, then press the button again.",
        ]
        link = f"<p>Or download the saved files as they are: {_link(packed)}</p>"
    else:
        headline = "Your work is packed. Upload the zip where your instructor asked for it."
        lines = [f"Left out: {cause}" for cause in packed.unreadable] + list(packed.notes)
        link = f"<p>If the download did not start, use this link: {_link(packed, start=True)}</p>"
    files = paragraph(f"It holds {', '.join(each.name for each in packed.documents)}.", "cc-small")
    body = paragraph(headline, "cc-head") + "".join(map(paragraph, lines)) + link
    ready = not (changed or packed.unfinished or packed.unreadable)
    return Message(
        headline, body + _unfinished(session, packed) + files, "good" if ready else "not-yet"
    )


def _link(packed: Pack, start: bool = False) -> str:
    return download_link(packed.name, packed.data, "application/zip", start=start)


def _unfinished(session: Session, packed: Pack) -> str:
    if not packed.unfinished:
        return paragraph("Every graded exercise passes its checks in the saved files.")
    unit = session.unit
    rows = [
        (
            code(result.exercise),
            STATUS_WORDS[result.status],
            lesson_link(unit.lesson(unit.exercise(result.exercise).lesson)),
        )
        for result in packed.unfinished
    ]
    count = f"{len(rows)} of the {len(unit.graded)} graded exercises"
    return paragraph(f"Unfinished in the saved files: {count}.") + grid(rows)
