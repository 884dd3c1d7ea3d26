"""`%%predict`: runs a cell, and holds back its output until the student has guessed it."""

import ast
import io
import traceback
from importlib.resources import files
from typing import Any, NamedTuple

from IPython.core.getipython import get_ipython
from IPython.core.magic import no_var_expand
from markupsafe import Markup

from craps_course.errors import CourseError
from craps_course.harness.streams import redirected
from craps_course.ui.messages import Message, show
from craps_course.ui.notebook.choices import choices_in, right_choice

MAX_OUTPUT = 20_000
_FILE = "<this cell>"
_TEXT_BOX = Markup('<input type="text" aria-label="Your guess"><button>See</button>')


class Outcome(NamedTuple):
    printed: str
    error: str = ""
    """The exception's name."""
    message: str = ""
    refused: bool = False
    """Whether one of the course's own commands refused, which leaves nothing to guess."""

    @property
    def text(self) -> str:
        return "\n".join(filter(None, (self.printed.rstrip("\n"), self.message))) or "(nothing)"


class _Output(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, MAX_OUTPUT - self.tell())])
        return len(text)


@no_var_expand
def predict(line: str, cell: str) -> None:
    """Guess what this cell prints. Choices go on the first line: `%%predict 5 | 23 | an error`"""
    shell: Any = get_ipython()
    show(prediction(choices_in(line), run(cell, shell.user_ns)))


def run(cell: str, namespace: dict[str, Any]) -> Outcome:
    """What the code prints, with the value of a last expression, as a notebook would show it."""
    output = _Output()
    try:
        with redirected(output):
            # The magic is line 1 of the cell.
            tree = ast.parse("\n" + cell, _FILE)
            last = tree.body[-1] if tree.body else None
            if isinstance(last, ast.Expr):
                tree.body.pop()
            exec(compile(tree, _FILE, "exec"), namespace)
            if isinstance(last, ast.Expr):
                value = eval(compile(ast.Expression(last.value), _FILE, "eval"), namespace)
                output.write("" if value is None else repr(value))
    except CourseError as error:
        return Outcome(output.getvalue(), message=str(error), refused=True)
    except (Exception, SystemExit) as error:
        return Outcome(output.getvalue(), type(error).__name__, _describe(error))
    return Outcome(output.getvalue())


def _describe(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == _FILE]
    line, said = (lines or [None])[-1], str(error)
    if isinstance(error, SyntaxError):
        line, said = error.lineno, error.msg
    return f"{type(error).__name__} on line {line}: {said}".removesuffix(": ")


def prediction(choices: list[str], outcome: Outcome) -> Message:
    if outcome.refused:
        return Message("", "not-yet").say(outcome.message)
    buttons = Markup().join(map(Markup("<button>{}</button>").format, choices))
    right = right_choice(choices, outcome.printed, outcome.error) or ""
    script = files(__package__).joinpath("predict.js").read_text(encoding="utf-8")
    body = Markup(
        '<div class="cc-row" data-lm-suppress-shortcuts="true" onclick="{}" '
        'onkeydown="this.onclick(event)" data-printed="{}" data-error="{}" '
        'data-right="{}">{}</div>'
        '<p role="status"></p>'
        '<details data-lm-suppress-shortcuts="true"><summary class="cc-small">What happened'
        '</summary><div class="cc-panel"><pre>{}</pre></div></details>'
    ).format(script, outcome.printed, outcome.error, right, buttons or _TEXT_BOX, outcome.text)
    return Message("What will this print? Decide, then see.", text=outcome.text).add(body)
