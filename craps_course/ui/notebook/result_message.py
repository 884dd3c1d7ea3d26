"""The message that shows how one exercise did."""

from markupsafe import Markup

from craps_course.checking import Exercise, Figure, PartResult, Rank, Result, Status
from craps_course.ui.messages import Message, Tone, facts_grid, folded, grid, paragraph

TONES: dict[Status, Tone] = {
    "passed": "good",
    "failed": "not-yet",
    "not_started": "quiet",
    "waiting": "info",
    "needs_review": "info",
}
LONGEST_SOURCES = 120
_FIGURE = Markup(
    '<div style="flex:1 1 210px;max-width:320px"><div class="cc-small">{0.label}</div>'
    '<img style="width:100%;margin:0" alt="{0.label}" src="{0.address}"></div>'
)


def result_message(
    result: Result,
    stepper: Markup | None = None,
    sources: str = "",
    footer: str = "",
    *,
    fold_rules: bool = False,
) -> Message:
    """The sources and the footer are small print."""
    message = Message(result.headline, TONES[result.status], text=result.message)
    if problem := result.problem:
        message.add(facts_grid(problem) + _figures(problem.figures) + paragraph(problem.advice))
    message.add(Markup().join(map(paragraph, result.notes))).add(stepper or Markup())
    rules, text = _checklist(result)
    message.add(folded("The parts that are marked", rules) if rules and fold_rules else rules, text)
    return message.add(_sources(sources), sources).small_print(footer)


def stage_message(exercise: Exercise, number: int) -> Message:
    """What goes above a problem of this stage."""
    titles = [stage.title for stage in exercise.stages]
    if number == 1:
        return Message(f"You are on stage 1 of {len(titles)}: {titles[0]}.", "quiet")
    done = Message(f"Stage {number - 1} of {len(titles)} passed: {titles[number - 2]}.", "good")
    ahead = f"Next is stage {number}: {titles[number - 1]}."
    return done.say(f"{ahead} If you have not begun it, the message below can wait.")


def _sources(text: str) -> Markup:
    """A long list is folded away, so that it does not crowd out the message."""
    shown = paragraph(text, "cc-small")
    return shown if len(text) <= LONGEST_SOURCES else folded("Where each function came from", shown)


def _figures(figures: tuple[Figure, ...]) -> Markup:
    drawn = Markup().join(map(_FIGURE.format, figures))
    return drawn and Markup('<div class="cc-row">{}</div>').format(drawn)


def _checklist(result: Result) -> tuple[Markup, str]:
    """Each rule's status, as HTML and as text, unless there is only one or the code never ran."""
    ran = result.problem is None or result.problem.rank > Rank.SHAPE
    if len(result.parts) < 2 or result.status not in ("passed", "failed") or not ran:
        return Markup(), ""
    rules = [(*_status(part), part.title) for part in result.parts]
    html = grid((f"{sign} {status}", title) for sign, status, title in rules)
    return html, "\n".join(f"  {status:11}{title}" for _, status, title in rules)


def _status(part: PartResult) -> tuple[str, str]:
    if part.problem is None:
        return "✓", "Passed"
    return ("·", "Not tried") if part.problem.rank == Rank.KNOCK_ON else ("✗", "Not yet")
