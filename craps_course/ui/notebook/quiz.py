"""A quiz as a notebook shows it. Like the stepper it runs in the page, and needs no widget."""

from importlib.resources import files

from markupsafe import Markup

from craps_course.harness import Piece, Program
from craps_course.questions.examples import request_for
from craps_course.questions.perform import ORIGIN
from craps_course.questions.question import Question, Sentence
from craps_course.ui.messages import Message, code
from craps_course.ui.notebook.stepper import stepper

_CARD = Markup(
    "<style>div.cc-card .cc-quiz section > .cc-panel {{ max-height: none; }}</style>"
    '<div class="cc-quiz" data-lm-suppress-shortcuts="true" onclick="{}" '
    'onkeydown="this.onclick(event)">{}<p data-is="total" tabindex="-1" hidden></p></div>'
)
_QUESTION = Markup(
    '<section data-kind="{kind}" data-answer="{answer}" {hidden}>'
    '<p class="cc-small">{heading}</p><div class="cc-panel"><pre>{listing}</pre></div>{prompt}'
    '<div class="cc-row"><input type="text" aria-label="{label}" autocomplete="off" '
    'autocapitalize="off" spellcheck="false"><button data-is="check">Check</button>'
    '<button data-is="onward" hidden>{onward}</button></div>'
    '<p data-is="verdict" role="status"></p>'
    '<div data-is="why" hidden><p>The answer is {shown}. {reason}</p>{stepper}</div></section>'
)


def quiz_message(questions: list[Question]) -> Message:
    script = files(__package__).joinpath("quiz.js").read_text(encoding="utf-8")
    sections = Markup().join(_section(questions, at) for at in range(len(questions)))
    text = "\n\n".join(f"{_listing(question)}\n{question.prompt}" for question in questions)
    message = Message("Can you follow your own code? This carries no marks.")
    message.add(_CARD.format(script, sections), text)
    # A reopened notebook may not be trusted to run the script.
    return message.small_print("If Check does nothing, run this cell again.")


def _section(questions: list[Question], at: int) -> Markup:
    question = questions[at]
    ran = question.changed or question.script
    program = Program((Piece(ran.code, ORIGIN),))
    return _QUESTION.format(
        kind=question.kind,
        answer=question.answer,
        hidden="hidden" * (at > 0),
        heading=f"Question {at + 1} of {len(questions)}, on {question.exercise}",
        listing=_listing(question),
        prompt=Markup().join(Markup("<p>{}</p>").format(_html(s)) for s in question.sentences),
        label=f"Your answer. {question.prompt}",
        onward="Next question" if question is not questions[-1] else "Finish",
        shown=code(question.answer),
        reason=_html(question.reason),
        stepper=stepper(program, request_for(ran), start=question.step),
    )


def _listing(question: Question) -> str:
    return "\n".join(f"{number:2}  {line}" for number, line in enumerate(question.lines, start=1))


def _html(sentence: Sentence) -> Markup:
    bold = Markup("<b>{}</b>")
    return Markup().join(bold.format(code(s)) if at % 2 else s for at, s in enumerate(sentence))
