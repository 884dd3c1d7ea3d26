"""`progress`: what is done, and what comes next."""

from markupsafe import Markup

from craps_course.checking import Exercise, Result, Unit
from craps_course.checking.result import STATUS_WORDS
from craps_course.kernel.checks import visible_marker
from craps_course.lesson_lists import lessons_in_words
from craps_course.ui.messages import Message, code, grid, lesson_link, show, shows_errors
from craps_course.ui.notebook.session import current

_PASSED = Markup("<strong>✓ {}</strong>")
_BAR = Markup('<progress aria-label="Passed" value="{}" max="{}"></progress>')


@shows_errors
def progress() -> None:
    """Show how every exercise of the unit stands."""
    session = current()
    with (
        visible_marker(session, session.work()) as plain,
        visible_marker(session, session.work(extras=True)) as improved,
    ):
        results = {
            exercise: (improved if exercise.extra else plain).result(exercise.id)
            for exercise in session.unit.exercises_out
        }
    show(_message(session.unit, results, session.lesson))


def _message(unit: Unit, results: dict[Exercise, Result], here: int) -> Message:
    to_do = [exercise for exercise in unit.graded if results[exercise].status != "passed"]
    total = len(unit.graded)
    headline = f"{unit.title}: {total - len(to_do)} of {total} graded exercises pass."
    rows, lines, last_lesson = [], [], None
    for exercise, result in results.items():
        # An improvement that a later lesson asks for has not been attempted yet.
        early = exercise.extra and exercise.lesson > here and result.status != "passed"
        status = STATUS_WORDS["not_started" if early else result.status]
        kind = f" ({exercise.worth})"
        repeated = exercise.lesson == last_lesson
        link = Markup() if repeated else lesson_link(unit.lesson(exercise.lesson))
        words = _PASSED.format(status) if result.status == "passed" else status
        rows.append((link, code(exercise.id) + kind, words))
        lines.append(f"  {status:14}{exercise.id}{kind}, lesson {exercise.lesson}")
        last_lesson = exercise.lesson
    message = Message(headline, "info" if to_do else "good")
    message.add(_BAR.format(total - len(to_do), total)).add(grid(rows), "\n".join(lines))
    return message.add(*_next_step(unit, to_do, here))


def _next_step(unit: Unit, to_do: list[Exercise], here: int) -> tuple[Markup, str]:
    """As HTML and as plain text."""
    html = Markup("<p><strong>Next:</strong> {}.</p>")
    if to_do:
        name, lesson = to_do[0].id, unit.lesson(to_do[0].lesson)
        text = f"Next: {name}, in lesson {lesson.number}, {lesson.title}."
        return html.format(code(name) + ", in " + lesson_link(lesson)), text
    out = [lesson for lesson in unit.lessons if unit.is_out(lesson.number)]
    if later := [lesson for lesson in out if lesson.number > here]:
        text = f"Next: lesson {later[0].number}, {later[0].title}."
        return html.format(lesson_link(later[0])), text
    text = "Next: play your game with dashboard(), then pack your work with hand_in()."
    if len(out) < len(unit.lessons):
        text = f"You are done with {lessons_in_words(unit.out)}. Pack your work with hand_in()."
    return Markup("<p>{}</p>").format(text), text
