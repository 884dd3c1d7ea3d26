"""What `hint` shows above the written hints: an outline, an answer, a message to a teacher."""

from collections.abc import Sequence

from markupsafe import Markup

from craps_course.checking import Exercise, Result, Unit
from craps_course.ladder.answers import Answer
from craps_course.ladder.outlines import Section
from craps_course.ui.messages import Message, code, paragraph
from craps_course.workbook import Work

# A page that is not served securely has no clipboard, so the text is left selected for Ctrl+C.
_COPY = (
    "const text = this.parentElement.previousElementSibling;"
    "getSelection().selectAllChildren(text.firstChild);"
    "const say = (words) => (this.nextElementSibling.textContent = words);"
    "say('Selected. Press Ctrl+C to copy it.');"
    "navigator.clipboard?.writeText(text.textContent).then(() => say('Copied.'), () => {});"
)
_WHOLE = Markup('<div class="cc-panel" style="max-height:none"><pre>{}</pre></div>')
_COPYABLE = _WHOLE + Markup(
    '<div class="cc-row" data-lm-suppress-shortcuts="true"><button onclick="{}">Copy</button>'
    '<span class="cc-small" role="status"></span></div>'
)


def outline(sections: Sequence[Section]) -> tuple[Markup, str]:
    """As HTML and as plain text."""
    html, lines = Markup(), []
    for section in sections:
        if section.name:
            html += Markup("<p>In {}:</p>").format(code(section.name))
            lines.append(f"In {section.name}:")
        html += _COPYABLE.format(section.comments, _COPY)
        lines.append(section.comments)
    return html, "\n".join(lines)


def answer_message(exercise: Exercise, answer: Answer) -> Message:
    message = Message(f"Our answer to {exercise.id}")
    message.add(_WHOLE.format(answer.source), answer.source)
    for text in filter(None, answer.account.split("\n\n")):
        message.add(_with_code(" ".join(text.split())), text)
    return message.small_print(
        "Read it until you could explain each line. Then scroll away, and write it from memory."
    )


def _with_code(text: str) -> Markup:
    """An account marks its code with backticks."""
    parts = (code(part) if at % 2 else part for at, part in enumerate(text.split("`")))
    return Markup("<p>{}</p>").format(Markup().join(parts))


def request_for_help(unit: Unit, work: Work, result: Result) -> tuple[Markup, str]:
    """All that a teacher needs, in a form that any mail or chat can carry."""
    exercise = unit.exercise(result.exercise)
    lesson = unit.lesson(exercise.lesson)
    text = "\n\n".join(
        [
            f"I am stuck on {exercise.id}, in {unit.title}, lesson {lesson.number} "
            f"({lesson.file}). I have been through the hints.",
            f"The task: {exercise.summary}",
            f"My code:\n\n{_code_for(unit, exercise, work) or '(I have not written any yet.)'}",
            f"The check says:\n\n{result.message}",
            "What I expected, and what I have tried:",
        ]
    )
    lead = (
        "Send this to your teacher, with its last line finished. Explaining a bug often finds it."
    )
    return paragraph(lead) + _COPYABLE.format(text, _COPY), f"{lead}\n\n{text}"


def _code_for(unit: Unit, exercise: Exercise, work: Work) -> str:
    """Their attempt and its helpers, but not their answers to other exercises."""
    others = frozenset() if exercise.extra else frozenset(unit.names).difference(exercise.names)
    pieces = work.program.needed_by(*exercise.names, without=others).pieces
    names = {*exercise.names, *(name for piece in pieces for name in piece.needs)} - others
    broken = [piece for name, (piece, _) in work.broken.items() if name in names]
    return "\n\n".join(piece.source for piece in (*pieces, *broken))
