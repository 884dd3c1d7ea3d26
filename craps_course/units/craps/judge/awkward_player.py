"""Answers one question of an ordinary sitting awkwardly, for the ungraded closing step."""

from dataclasses import replace
from typing import NoReturn

from craps_course.checking import Fact, NotYet, Problem, Rank, Subject, Trial
from craps_course.checking.explain import explain_ending
from craps_course.checking.trial import ending_facts
from craps_course.harness import Asked, Drew, Run
from craps_course.units.craps.judge.player import as_script, find_the_dice, play
from craps_course.units.craps.judge.question import Role
from craps_course.units.craps.judge.reader import QuestionReader
from craps_course.units.craps.judge.sittings import Game, Sitting
from craps_course.units.craps.judge.verdict import judge

SITTING = Sitting(100, (Game((13,), (3,), 45), Game((21,), (7,))))
ONE_DOLLAR = Sitting(1, (Game((1,), (7,)),))
_QUESTIONS: dict[Role, str] = {
    "balance": "for the starting balance",
    "wager": "for a wager",
    "continue": "whether to continue",
    "top_up": "whether to add money",
    "amount": "how much to add",
}
_YES_OR_NO = ("continue", "top_up")
_ENDINGS = {
    "returned": "It ended.",
    "exited": "It ended.",
    "wants_dice": "It went on without asking.",
}


class AwkwardPlayer:
    def __init__(self, main: Subject) -> None:
        """Raises if the game goes wrong even for a polite player."""
        try:
            judge(main)
        except NotYet as failure:
            problem = failure.problems[0]
            advice = (
                'This goes wrong for a polite player too. If check("main") passes in lesson 6, '
                "look at what your new versions of the functions have changed."
            )
            advice = f"{problem.advice} {advice}" if problem.rank == Rank.CRASH else advice
            raise NotYet(replace(problem, advice=advice, part=None, rank=Rank.CRASH)) from None
        self.main = main
        self.reader = QuestionReader(main.runner, main.program)
        self.reader.replace_indirect_die()
        find_the_dice(self.reader)
        played = play(self.reader, SITTING)
        self.ordinary = main.trial(as_script(played.request, played.run), "main()")

    def expect_one_dollar_taken(self, advice: str) -> None:
        """The smallest balance and wager must get past the new tests."""
        findings = play(self.reader, ONE_DOLLAR).findings
        for fault in findings.faults:
            story = "\n".join(findings.story[: fault.story_lines])
            facts = (Fact("The sitting", story), Fact("What happened", fault.happened))
            raise NotYet(Problem("", facts, advice))

    def expect_asked_again(self, role: Role, awkward: str, advice: str) -> None:
        """Type something useless twice. The question must come back, and all go on as before."""
        usual = self._usual(role)
        good = _untidy(usual) if role in _YES_OR_NO else usual
        once = "It asks again only once. Which statement keeps coming back to its question?"
        for times, why in ((1, advice), (2, once)):
            # A refusal may be followed by "Press Enter".
            tries = ((*[awkward] * times, good), (*[awkward, ""] * times, good))
            if any(self._goes_as_usual(role, answers) for answers in tries):
                continue
            if not self._asks_again(role, (awkward,) * times):
                self._fail(role, (awkward,) * times, "to be asked again", why)
            why = "Is the new answer tidied like the first, and kept in the same variable?"
            self._fail(role, tries[0], "the game to go on with the last answer", why)

    def expect_untidy_answer_taken(self, role: Role, advice: str) -> None:
        """Type the same answer with a capital and a space. It must mean the same."""
        usual = self._usual(role)
        if not self._goes_as_usual(role, (_untidy(usual),)):
            self._fail(role, (_untidy(usual),), f"it to count as {usual!r}", advice)

    def _first(self, role: Role) -> int:
        """How many questions the ordinary sitting asks before this one."""
        return [self.reader.known[asked.site].role for asked in self.ordinary.run.asked].index(role)

    def _usual(self, role: Role) -> str:
        return self.ordinary.request.typed[self._first(role)]

    def _typing(self, role: Role, answers: tuple[str, ...], *, carry_on: bool = False) -> Trial:
        request, at = self.ordinary.request, self._first(role)
        typed = (*request.typed[:at], *answers, *(request.typed[at + 1 :] if carry_on else ()))
        return self.main.trial(replace(request, typed=typed), "main()")

    def _goes_as_usual(self, role: Role, answers: tuple[str, ...]) -> bool:
        """Whether the same dice follow the same answers, once the extra ones are left out."""
        run, usual = self._typing(role, answers, carry_on=True).run, self.ordinary.run
        at = self._first(role)
        expected = _dice_before_answers(usual)
        expected[at:at] = [expected[at]] * (len(answers) - 1)
        same_end = (run.outcome, len(run.draws)) == (usual.outcome, len(usual.draws))
        return same_end and _dice_before_answers(run) == expected

    def _asks_again(self, role: Role, answers: tuple[str, ...]) -> bool:
        """Whether it stops at a question, and has not moved on to another of the sitting's."""
        run, usual, at = self._typing(role, answers).run, self.ordinary.run, self._first(role)
        others = {asked.site for asked in usual.asked if self.reader.known[asked.site].role != role}
        rolled = len(run.draws) > _dice_before_answers(usual)[at]
        return not rolled and run.question is not None and run.question.site not in others

    def _fail(self, role: Role, answers: tuple[str, ...], expected: str, advice: str) -> NoReturn:
        trial = self._typing(role, answers)
        run = trial.run
        ending = Fact("What happened", _ENDINGS.get(run.outcome, "It got stuck."))
        facts = (
            Fact("It asked", _QUESTIONS[role]),
            Fact("We typed", ", then ".join(map(repr, answers))),
            *(ending_facts(run) or [ending]),
            Fact("We expected", expected),
        )
        # The line that asks for an amount is seldom the one that should have refused it.
        place = self.ordinary.run.asked[self._first(role)].place if role in _YES_OR_NO else None
        if run.outcome not in (*_ENDINGS, "wants_input"):
            place = run.place
            if not trial.crashed("ValueError"):
                advice = explain_ending(run, self.main.program)[1]
        raise NotYet(Problem("", facts, advice, place=place, example=trial.request))


def _untidy(answer: str) -> str:
    return f"{answer.title()} "


def _dice_before_answers(run: Run) -> list[int]:
    """For each answer, how many dice had been rolled by then."""
    counts, rolled = [], 0
    for event in run.events:
        rolled += isinstance(event, Drew)
        if isinstance(event, Asked):
            counts.append(rolled)
    return counts
