"""`progress`: what is done, and what comes next."""

from html import escape

from craps_course.checking import Exercise, Result, Unit
from craps_course.checking.result import STATUS_WORDS
from craps_course.kernel.checks import visible_marker
from craps_course.ui.messages import Message, code, grid, lesson_link, paragraph, show, shows_errors
from craps_course.ui.notebook.session import current


@shows_errors
def progress() -> None:
    """Show how every exercise of the unit stands."""
    session = current()
    with (
        visible_marker(session, session.work()) as plain,
        visible_marker(session, session.work(extras=True)) as improved,
    ):
        results = {
            each: (improved if each.extra else plain).result(each.id)
            for each in session.unit.exercises
        }
    show(_message(session.unit, results, session.lesson))


def _message(unit: Unit, results: dict[Exercise, Result], here: int) -> Message:
    to_do = [each for each in unit.graded if results[each].status != "passed"]
    total = len(unit.graded)
    headline = f"{unit.title}: {total - len(to_do)} of {total} graded exercises pass."
    rows, lines, last_lesson = [], [], None
    for exercise, result in results.items():
        # An improvement that a later lesson asks for has not been attempted yet.
        early = exercise.extra and exercise.lesson > here and result.status != "passed"
        status = STATUS_WORDS["not_started" if early else result.status]
        kind = "" if exercise.points else " (practice)"
        link = lesson_link(unit.lesson(exercise.lesson)) if exercise.lesson != last_lesson else ""
        words = f"<strong>✓ {status}</strong>" if result.status == "passed" else status
        rows.append((link, code(exercise.id) + kind, words))
        lines.append(f"  {status:14}{exercise.id}{kind}, lesson {exercise.lesson}")
        last_lesson = exercise.lesson
    if to_do:
        lesson = unit.lesson(to_do[0].lesson)
        text = f"Next: {to_do[0].id}, in lesson {lesson.number}, {lesson.title}."
        ahead = f"<strong>Next:</strong> {code(to_do[0].id)}, in {lesson_link(lesson)}."
    elif later := [lesson for lesson in unit.lessons if lesson.number > here]:
        text = f"Next: lesson {later[0].number}, {later[0].title}."
        ahead = f"<strong>Next:</strong> {lesson_link(later[0])}."
    else:
        text = "Next: play your game with dashboard(), then pack your work with hand_in()."
        ahead = escape(text)
    bar = f'<progress aria-label="Passed" value="{total - len(to_do)}" max="{total}"></progress>'
    body = f"{paragraph(headline, 'cc-head')}{bar}{grid(rows)}<p>{ahead}</p>"
    return Message("\n".join([headline, *lines, text]), body, "info" if to_do else "good")
