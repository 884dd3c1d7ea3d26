"""`hand_in`: buttons that download the unit's work, packed or as one Python program."""

from collections.abc import Callable

import ipywidgets
from markupsafe import Markup

from craps_course.checking.result import STATUS_WORDS
from craps_course.errors import CourseError
from craps_course.exporting import export
from craps_course.ladder.borrowing import borrowed_note
from craps_course.packing import Pack, pack, unsaved
from craps_course.ui.download import download_link
from craps_course.ui.messages import Message, code, grid, lesson_link, notice, paragraph
from craps_course.ui.notebook.browser import FILES_HIDDEN, files_hidden
from craps_course.ui.notebook.session import Session, current

_SAVE_FIRST = "Save your notebooks first, with File ▸ Save All. Only saved work is packed."
_WAITING = (
    "An exercise that is waiting needs an earlier one, and may be right. It is still marked, "
    "with ours in place of any graded exercise that it lacks."
)
_IF_NOT_STARTED = Markup("<p>If the download did not start, use this link: {}</p>")
_AS_THEY_ARE = Markup("<p>Or download the saved files as they are: {}</p>")


def hand_in() -> ipywidgets.Widget:
    """Nothing is read or packed until a button is pressed, and nothing is ever written."""
    session = current()
    status = ipywidgets.HTML(_announced(notice(_SAVE_FIRST, tone="quiet")))

    def button(label: str, style: str, make: Callable[[Session], Message]) -> ipywidgets.Button:
        def press(_: object) -> None:
            try:
                if files_hidden():
                    raise CourseError(FILES_HIDDEN)
                message = make(session)
            except (CourseError, OSError) as error:
                message = notice("Nothing was packed.", str(error), tone="not-yet")
            status.value = _announced(message)

        layout = {"width": "max-content", "height": "36px"}
        made = ipywidgets.Button(description=label, button_style=style, layout=layout)
        made.on_click(press)
        return made

    buttons = [
        button("Download my work to hand in", "primary", _packed),
        button("Download my game as a program", "", _program),
    ]
    return ipywidgets.VBox([ipywidgets.HBox(buttons, layout={"flex_flow": "wrap"}), status])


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
    if borrowed := session.work_with_borrowed(extras=True).borrowed:
        lines.append(
            f"It holds only your own code, so it may go wrong until your {', '.join(borrowed)} "
            f"{'passes' if len(borrowed) == 1 else 'pass'}."
        )
    link = download_link(name, module.text.encode(), "text/x-python")
    message = Message(headline, "not-yet" if changed or borrowed or module.missing else "good")
    return message.say(*lines).add(_IF_NOT_STARTED.format(link))


def _announced(message: Message) -> Markup:
    """A screen reader reads this out whenever it changes."""
    return Markup('<div role="status">{}</div>').format(message)


def _packed(session: Session) -> Message:
    packed = pack(session.folder, session.unit)
    changed = unsaved(session.unit, packed.documents, session.work(extras=True))
    if changed:
        headline = "Not downloaded yet: some of your work is not saved."
        lines = [
            f"What you last ran differs from what is saved for {', '.join(changed)}.",
            "Run those cells, choose File ▸ Save All, then press the button again.",
        ]
        link = _AS_THEY_ARE.format(_link(packed))
    else:
        headline = "Your work is packed. Upload the zip where your instructor asked for it."
        lines = [f"Left out: {cause}" for cause in packed.unreadable] + list(packed.notes)
        link = _IF_NOT_STARTED.format(_link(packed, start=True))
    if borrowed := borrowed_note(session.unit, session.work_with_borrowed().borrowed):
        lines.append(f"Nothing that you borrowed is in the zip. {borrowed}")
    files = ", ".join(document.name for document in packed.documents)
    ready = not (changed or packed.unfinished or packed.unreadable)
    message = Message(headline, "good" if ready else "not-yet").say(*lines).add(link)
    return message.add(_unfinished(session, packed)).small_print(f"It holds {files}.")


def _link(packed: Pack, start: bool = False) -> Markup:
    return download_link(packed.name, packed.data, "application/zip", start=start)


def _unfinished(session: Session, packed: Pack) -> Markup:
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
    said = paragraph(f"Unfinished in the saved files: {count}.") + grid(rows)
    return said + paragraph(_WAITING) if any(r.waiting_on for r in packed.unfinished) else said
