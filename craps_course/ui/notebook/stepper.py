"""Lets a student step through their own code on the case that failed.

The run is recorded once and stepped through in the page. That needs no widget, so it still
works when the notebook is reopened without its kernel.
"""

import json
from dataclasses import replace
from importlib.resources import files
from typing import Any, NamedTuple

from markupsafe import Markup

from craps_course.checking.explain import explain_ending
from craps_course.harness import (
    Asked,
    LocalRunner,
    Piece,
    Place,
    Printed,
    Program,
    Request,
    Run,
    Stepped,
)
from craps_course.limits import Limits

MAX_STEPS = 300
MAX_OUTPUT = 20_000
# Tracing is slow, so an endless loop is stopped soon after the last step that can be shown.
_LIMITS = Limits(steps=MAX_STEPS * 50)
_STYLE = Markup("""
.cc-stepper .cc-panes { display: flex; flex-wrap: wrap; gap: 0 10px; }
.cc-stepper .cc-panes > div { flex: 2 1 14em; min-width: 0; }
.cc-stepper .cc-panes > div:first-child { flex: 3 1 26em; }
.cc-stepper .cc-now { background: color-mix(in srgb, #e8b400 32%, transparent); font-weight: 700; }
.cc-stepper input { flex: 1; }
""")
# Plain text, since it travels in an attribute until the stepper is opened.
_PAGE = """
<div class="cc-row">
<button type="button" data-is="back">Back</button>
<button type="button" data-is="next">Next</button>
<input type="range" data-is="slider" aria-label="Step" min="0" value="0">
<span data-is="count" class="cc-small"></span></div>
<p data-is="says" role="status"></p>
<div class="cc-panes">
<div><p class="cc-small" data-is="origin"></p>
<div class="cc-panel" data-is="pane"><pre data-is="code"></pre></div></div>
<div><p class="cc-small">Variables</p><div class="cc-panel"><pre data-is="variables"></pre></div>
<p class="cc-small">Output so far</p><div class="cc-panel"><pre data-is="output"></pre></div></div>
</div>
"""


class Step(NamedTuple):
    piece: int
    line: int
    says: str
    variables: dict[str, str]
    printed: int
    """How many characters of the output have appeared."""


def stepper(
    program: Program, example: Request, focus: tuple[str, ...] = (), start: int = 0
) -> Markup:
    """HTML for the stepper, or nothing if none of the student's lines ran.

    Given the names in `focus`, it steps over whatever is outside their cells. It opens at the
    step `start`.
    """
    cells = tuple(piece.origin for piece in map(program.piece, focus) if piece)
    recording = record(program, replace(example, trace_in=cells))
    if not recording["steps"]:
        return Markup()
    script = files(__package__).joinpath("stepper.js").read_text(encoding="utf-8")
    return Markup(
        '<style>{}</style><details class="cc-stepper" data-lm-suppress-shortcuts="true" '
        'data-recording="{}" data-page="{}" ontoggle="{}"><summary>Watch it run</summary>'
        "<div>Run this check again to step through your code.</div></details>"
    ).format(_STYLE, json.dumps(recording | {"start": start}), _PAGE, script)


def record(program: Program, example: Request) -> dict[str, Any]:
    """The steps, with the code and output that they point into."""
    run = LocalRunner(program, _LIMITS).run(replace(example, trace=True, skip=0))
    steps: list[Step] = []
    output, cut = "", False
    for event in run.events:
        if isinstance(event, Stepped) and event.place and event.function != "<module>":
            if cut := len(steps) == MAX_STEPS:
                break
            if (piece := _piece_at(program, event.place)) is not None:
                says, line = _says(event, event.place), event.place.line
                steps.append(Step(piece, line, says, event.variables, _length(output)))
        elif len(output) < MAX_OUTPUT:
            output += _shown(event)[:MAX_OUTPUT]
    if steps and (cut or run.outcome != "returned"):
        says = f"These were the first {MAX_STEPS} steps." if cut else _ending(run, program)
        steps.append(steps[-1]._replace(says=says, printed=_length(output)))
    pieces = {step.piece: _listing(program.pieces[step.piece]) for step in steps}
    return {"steps": [step._asdict() for step in steps], "pieces": pieces, "output": output}


def _length(text: str) -> int:
    """The length as JavaScript counts it, where an emoji is two."""
    return len(text.encode("utf-16-le", errors="replace")) // 2


def _shown(event: object) -> str:
    if isinstance(event, Asked):
        return f"{event.prompt}{event.answer}\n"
    return event.text if isinstance(event, Printed) else ""


def _piece_at(program: Program, place: Place) -> int | None:
    for index, piece in enumerate(program.pieces):
        within = 0 <= place.line - piece.first_line <= piece.source.count("\n")
        if piece.origin == place.origin and within:
            return index
    return None


def _listing(piece: Piece) -> dict[str, Any]:
    return {"origin": piece.origin, "first": piece.first_line, "lines": piece.source.split("\n")}


def _says(step: Stepped, place: Place) -> str:
    if step.returning is None:
        return f"Line {place.line} of {step.function} is about to run."
    return f"{step.function} returns {step.returning}."


def _ending(run: Run, program: Program) -> str:
    if run.crash:
        return f"Python stops here with {run.crash.kind}: {run.crash.message}"
    if run.outcome in ("wants_input", "wants_dice"):
        wanted = "an answer" if run.outcome == "wants_input" else "another die"
        return f"It now waits for {wanted}, and this case ends here."
    return explain_ending(run, program)[1]
