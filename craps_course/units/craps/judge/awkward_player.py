"""Answers one question of an ordinary sitting awkwardly, for the ungraded closing step."""

from dataclasses import replace

from craps_course.checking import Rank, Subject, Trial
from craps_course.harness import Asked, Drew
from craps_course.units.craps.judge.player import as_script, play
from craps_course.units.craps.judge.question import Role
from craps_course.units.craps.judge.reader import QuestionReader
from craps_course.units.craps.judge.sittings import Game, Sitting

SITTING = Sitting(100, (Game((13,), (3,), 45), Game((21,), (7,))))


class AwkwardPlayer:
    def __init__(self, main: Subject) -> None:
        self.main = main
        self.reader = QuestionReader(main.runner, main.program)
        self.reader.replace_indirect_die()
        played = play(self.reader, SITTING)
        self.ordinary = main.trial(as_script(played.request, played.run), "main()")
        if played.findings.faults or played.unreadable:
            advice = 'An ordinary sitting goes wrong. Does check("main") pass? If it does, look '
            self.ordinary.fail(
                advice=advice + "at what your mended functions changed.", rank=Rank.CRASH
            )

    def expect_asked_again(self, role: Role, awkward: str) -> None:
        """Type something useless first. The question must come again, and all go on as before."""
        if (at := self._first(role)) is not None:
            self._expect_same(at, (awkward, self.ordinary.request.typed[at]), "to be asked again")

    def expect_untidy_answer_taken(self, role: Role) -> None:
        """Type the same answer with a capital and a space. It must mean the same."""
        if (at := self._first(role)) is not None:
            answer = self.ordinary.request.typed[at]
            self._expect_same(at, (f"{answer.title()} ",), f"it to count as {answer!r}")

    def _first(self, role: Role) -> int | None:
        roles = [self.reader.known[asked.site].role for asked in self.ordinary.run.asked]
        return roles.index(role) if role in roles else None

    def _expect_same(self, at: int, answers: tuple[str, ...], expected: str) -> None:
        request = self.ordinary.request
        typed = (*request.typed[:at], *answers, *request.typed[at + 1 :])
        trial = self.main.trial(replace(request, typed=typed), "main()")
        extra = len(answers) - 1
        if _shape(trial, at, extra) == _shape(self.ordinary, at, 0):
            return
        start = replace(request, typed=typed[: at + 1])
        shown = self.main.trial(start, f"main(), typing {answers[0]!r} last")
        if shown.run.crash:
            shown.expect_finish()
        shown.fail(expected)


def _shape(trial: Trial, at: int, extra: int) -> tuple[object, ...]:
    """When the dice were rolled and how it ended, leaving out the repeated question."""
    moves = [
        isinstance(event, Asked) for event in trial.run.events if isinstance(event, Asked | Drew)
    ]
    asked_at = [index for index, asked in enumerate(moves) if asked]
    if extra and at < len(asked_at):
        del moves[asked_at[at]]
    return *moves, trial.run.outcome
