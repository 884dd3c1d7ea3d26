"""`hint`: one rung further up the ladder each time that it is run."""

from typing import Any, Literal

from markupsafe import Markup

from craps_course.catalog import outline_for
from craps_course.checking import Exercise, Marker
from craps_course.checking.stages import Reached, stage_reached
from craps_course.errors import CourseError
from craps_course.ladder.answers import Answer, read_answers
from craps_course.ladder.outlines import Section
from craps_course.ui.messages import Message, folded, notice, paragraph, show, shows_errors
from craps_course.ui.notebook import rungs
from craps_course.ui.notebook.grading_mode import grading_mode
from craps_course.ui.notebook.reopening import with_reopening_note
from craps_course.ui.notebook.session import Session, current
from craps_course.workbook import Work

Rung = Literal["hint", "outline", "puzzle", "answer", "help"]
_COMES_NEXT: dict[Rung, str] = {
    "hint": "the next hint",
    "outline": "an outline of the steps",
    "puzzle": "a puzzle made of the answer's lines",
    "answer": "our answer",
    "help": "a message to send to your teacher",
}


@shows_errors
def hint(name: object = None, *unwanted: object) -> None:
    """Show the next hint for an exercise, as in `hint("roll_die")`."""
    session = current()
    exercise = session.exercise(None if unwanted else name, "hint")
    height = _past_finished_stages(session, exercise, session.hints_given[exercise.id] + 1)
    session.hints_given[exercise.id] = height
    _Ladder(session, exercise).show(height)


def _past_finished_stages(session: Session, exercise: Exercise, height: int) -> int:
    """`height`, or the first hint for the stage that the student is on if that is higher."""
    if grading_mode() or all(stage.first_hint <= height for stage in exercise.stages):
        return height
    _, reached = _try(session, exercise)
    return max([height, *(stage.first_hint for stage in exercise.stages[: reached.stage or 0])])


def _try(session: Session, exercise: Exercise) -> tuple[Work, Reached]:
    work = session.work_with_borrowed(exercise.extra, judging=exercise)
    with Marker(session.unit, work) as marker:
        return work, stage_reached(marker, exercise.id)


class _Ladder:
    def __init__(self, session: Session, exercise: Exercise) -> None:
        self.session, self.exercise = session, exercise
        self.faults: list[str] = []
        self.answers: dict[str, Answer] = {}
        self.outline: list[Section] = []
        # The written hints are still worth having if one of these files is damaged.
        try:
            if not grading_mode():
                self.outline = outline_for(session.unit, exercise, session.folder)
                self.answers = read_answers(session.folder)
        except CourseError as error:
            self.faults.append(str(error))
        self.rungs: list[Rung] = ["hint"] * len(exercise.hints)
        self.rungs += ["outline"] if self.outline else []
        self.rungs += ["puzzle", "answer"] if exercise.id in self.answers else ["help"]

    def show(self, asked: int) -> None:
        height = min(asked, len(self.rungs))
        rung = self.rungs[height - 1]
        if rung == "hint":
            message = Message(f"Hint {height} of {len(self.exercise.hints)} for {self.exercise.id}")
            # Running a cell again wipes its output, so the earlier hints are repeated.
            message.say(*self._numbered_hints()[:height])
        else:
            message = self._upper_rung(rung)
        for fault in self.faults:
            message.warning(fault)
        if above := self.rungs[height:]:
            message.small_print(f"Try this first. Run this cell again for {_COMES_NEXT[above[0]]}.")
        message.show()
        if rung in ("puzzle", "answer"):
            show(with_reopening_note(self._widget(rung), "to climb the hints again"))

    def _upper_rung(self, rung: Rung) -> Message:
        name = self.exercise.id
        hints = folded("The hints", Markup().join(map(paragraph, self._numbered_hints())))
        if rung == "outline":
            lead = "Paste the steps into your cell, and write the code for each one under it."
            message = Message(f"An outline of {name}").say(lead)
            return message.add(*rungs.outline(self.outline)).add(hints)
        if rung == "puzzle":
            message = notice(f"A puzzle for {name}", "Any order that passes the checks will do.")
        elif rung == "answer":
            message = notice(
                f"Do you want to see our answer to {name}?",
                "You cannot unsee it, and you will remember more if you get there yourself.",
            )
            if not self.exercise.extra:
                message.say(f'To go on with the lessons and come back later, run borrow("{name}").')
        else:
            message = self._asking_for_help()
        steps, _ = rungs.outline(self.outline)
        return message.add(hints).add(steps and folded("The outline", steps))

    def _numbered_hints(self) -> list[str]:
        return [f"{number}. {text}" for number, text in enumerate(self.exercise.hints, start=1)]

    def _asking_for_help(self) -> Message:
        unit, exercise = self.session.unit, self.exercise
        work, reached = _try(self.session, exercise)
        if reached.result.status == "passed":
            return Message(f"Your {exercise.id} passes its checks, so you are not stuck.", "good")
        message = Message(f"Time to ask a person about {exercise.id}")
        return message.add(*rungs.request_for_help(unit, work, reached.result))

    def _widget(self, rung: Rung) -> Any:
        # It is slow to import, and the lower rungs do not need it.
        from craps_course.ui.notebook.puzzle import answer_offer, puzzle_widget

        def puzzle() -> Any:
            return puzzle_widget(self.session, self.exercise, self.answers)

        if rung == "puzzle":
            return puzzle()
        return answer_offer(
            rungs.answer_message(self.exercise, self.answers[self.exercise.id]), puzzle
        )
