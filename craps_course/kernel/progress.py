"""`progress`: what is done, and what comes next."""

from typing import Literal

from markupsafe import Markup

from craps_course.checking import Exercise, Status, Unit
from craps_course.checking.result import STATUS_WORDS
from craps_course.kernel.checks import visible_marker
from craps_course.ladder.borrowing import borrowed_note, is_borrowed
from craps_course.lesson_lists import lessons_in_words
from craps_course.ui.messages import Message, code, grid, lesson_link, show, shows_errors
from craps_course.ui.notebook.session import current

Standing = Status | Literal["borrowed"]
_WORDS: dict[str, str] = dict(STATUS_WORDS.items(), borrowed="Borrowed")
_PASSED = Markup("<strong>✓ {}</strong>")
_BAR = Markup('<progress aria-label="Passed" value="{}" max="{}"></progress>')


@shows_errors
def progress() -> None:
    """Show how every exercise of the unit stands."""
    session = current()
    unit, work = session.unit, session.work_with_borrowed()
    with (
        visible_marker(session, work) as plain,
        visible_marker(session, session.work_with_borrowed(extras=True)) as improved,
    ):
        statuses: dict[Exercise, Standing] = {
            exercise: "borrowed"
            if is_borrowed(unit, work, exercise)
            else (improved if exercise.extra else plain).result(exercise.id).status
            for exercise in unit.exercises_out
        }
    show(_message(unit, statuses, session.lesson).say(borrowed_note(unit, work.borrowed)))


def _message(unit: Unit, statuses: dict[Exercise, Standing], here: int) -> Message:
    to_do = [
        exercise
        for exercise, status in statuses.items()
        if status == "borrowed" or (exercise.points and status != "passed")
    ]
    done, total = sum(exercise not in to_do for exercise in unit.graded), len(unit.graded)
    headline = f"{unit.title}: {done} of {total} graded exercises pass."
    rows, lines, last_lesson = [], [], None
    for exercise, standing in statuses.items():
        # An improvement that a later lesson asks for has not been attempted yet.
        early = exercise.extra and exercise.lesson > here and standing != "passed"
        status = _WORDS["not_started" if early else standing]
        kind = f" ({exercise.worth})"
        repeated = exercise.lesson == last_lesson
        link = Markup() if repeated else lesson_link(unit.lesson(exercise.lesson))
        words = _PASSED.format(status) if standing == "passed" else status
        rows.append((link, code(exercise.id) + kind, words))
        lines.append(f"  {status:14}{exercise.id}{kind}, lesson {exercise.lesson}")
        last_lesson = exercise.lesson
    message = Message(headline, "info" if to_do else "good")
    message.add(_BAR.format(done, total)).add(grid(rows), "\n".join(lines))
    return message.add(*_next_step(unit, to_do, here))


def _next_step(unit: Unit, to_do: list[Exercise], here: int) -> tuple[Markup, str]:
    """As HTML and as plain text."""
    html = Markup("<p><strong>Next:</strong> {}{}</p>")
    if to_do:
        name, lesson = to_do[0].id, unit.lesson(to_do[0].lesson)
        text = f"Next: {name}, in lesson {lesson.number}, {lesson.title}{lesson.full_stop}"
        return html.format(code(name) + ", in " + lesson_link(lesson), lesson.full_stop), text
    out = [lesson for lesson in unit.lessons if unit.is_out(lesson.number)]
    if later := [lesson for lesson in out if lesson.number > here]:
        text = f"Next: lesson {later[0].number}, {later[0].title}{later[0].full_stop}"
        return html.format(lesson_link(later[0]), later[0].full_stop), text
    text = "Next: play your game with dashboard(), then pack your work with hand_in()."
    if len(out) < len(unit.lessons):
        text = f"You are done with {lessons_in_words(unit.out)}. Pack your work with hand_in()."
    return Markup("<p>{}</p>").format(text), text
