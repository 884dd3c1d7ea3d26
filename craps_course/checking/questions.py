"""Learns what kind of answer a question wants, by trying answers and seeing what follows.

Wording plays no part, so this works in any language and with any game.
"""

import ast
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from craps_course.checking.constructs import nodes
from craps_course.harness import Asked, Drew, Program, Request, Run, Runner

NONSENSE = "guest"
FILLER = "3"
"""Typed at later questions: a small wager, and a harmless thing to type at a pause."""
LOOK_AHEAD = 4
MAX_WORDS = 30
DICE = "dice"
YES_AND_NO = (("yes", "no"), ("y", "n"))
_BARE_INPUT = re.compile(r"\s*(_ = )?input\([^()]*\)\s*(#.*)?")


class Path(NamedTuple):
    """What followed an answer, leaving out all that was printed."""

    steps: tuple[str, ...]
    """The site of each later question, and `DICE` for each draw."""
    ending: str

    @property
    def ends_at_once(self) -> bool:
        return not self.steps and self.ending in ("returned", "exited")

    @property
    def questions_before_dice(self) -> int:
        return (*self.steps, DICE).index(DICE)

    @property
    def rolls_at_once(self) -> bool:
        return self.steps[:1] == (DICE,)


class Prober:
    """Tries answers to the question at which `request`, a plain script, stops."""

    def __init__(
        self,
        runner: Runner,
        program: Program,
        request: Request,
        question: Asked,
        dice: tuple[float, ...],
        pauses: Iterable[str] = (),
    ) -> None:
        """`dice` are rolled after the answer, and the sites in `pauses` are left out of paths."""
        self.runner, self.program, self.question = runner, program, question
        skip = len(request.typed) + len(request.dice)
        self._request = replace(request, dice=request.dice + dice, skip=skip, watch=(), seed=None)
        self._pauses = frozenset(pauses)
        self._runs: dict[str, Run] = {}

    def run(self, answer: str) -> Run:
        if answer not in self._runs:
            typed = (*self._request.typed, answer, *[FILLER] * LOOK_AHEAD)
            self._runs[answer] = self.runner.run(replace(self._request, typed=typed))
        return self._runs[answer]

    def path(self, answer: str) -> Path:
        run = self.run(answer)
        events = [*run.events, run.question]
        steps = [
            event.site if isinstance(event, Asked) else DICE
            for event in events
            if isinstance(event, Asked | Drew)
        ]
        later = tuple(step for step in steps[1:] if step not in self._pauses)
        return Path(later, run.crash.kind if run.crash else run.outcome)

    def asks_again(self, answer: str) -> bool:
        return self.path(answer).steps[:1] == (self.question.site,)

    @property
    def is_discarded(self) -> bool:
        """Whether the line plainly throws the answer away."""
        return bool(_BARE_INPUT.fullmatch(self.program.line(self.question.place) or ""))

    def wants_number(self, number: str) -> bool:
        if self.path(number) != self.path(NONSENSE):
            # A question that wants a name may refuse digits.
            return not self.asks_again(number) or self.path(NONSENSE).ending == "ValueError"
        run = self.run(number)
        forgot_int = run.crash and "'str'" in run.crash.message and len(run.asked) <= 2
        return bool(forgot_int) and self.path("yes") == self.path("no")

    def keeps_number(self) -> bool:
        """Whether digits end up as a number, even though nonsense is quietly put up with."""
        typed = (*self._request.typed, "37")
        run = self.runner.run(replace(self._request, typed=typed))
        return run.crash is None and 37 in run.numbers.values()

    def yes_and_no(self) -> tuple[str, str] | None:
        """The English words that it tells apart, if any."""
        for yes, no in YES_AND_NO:
            if self.path(yes) != self.path(no) and not (
                self.asks_again(yes) or self.asks_again(no)
            ):
                return yes, no
        return None

    def choices(self, answers: Iterable[str] = ()) -> list[str]:
        """One answer for each thing that can happen next, found among the program's own words."""
        by_path: dict[Path, str] = {}
        nonsense = self.path(NONSENSE)
        steps = nonsense.steps
        refuses_nonsense = nonsense.ending == "ValueError" or (
            len(steps) > LOOK_AHEAD and len(set(steps)) == 1 and len(self._rivals(steps[0])) > 0
        )
        for answer in answers or ("no", "n", "", *self._words, NONSENSE):
            refused = self.asks_again(answer) or (
                refuses_nonsense and self.path(answer) == nonsense
            )
            if not refused:
                by_path.setdefault(self.path(answer), answer)
        return list(by_path.values())

    def _rivals(self, site: str) -> list[str]:
        """Answers that get past a site where nonsense is stuck, without ending the program.

        If there are none, the site is a later question and not this one asked again.
        """
        return [
            answer
            for answer in self._words
            if self.path(answer).steps[:1] not in ((), (site,))
            and site not in self.path(answer).steps
        ]

    @cached_property
    def _words(self) -> list[str]:
        own = self.program.needed_by(self._request.function)
        words = (
            node.value
            for node in nodes(own)
            if isinstance(node, ast.Constant) and isinstance(node.value, str)
        )
        short = [word for word in dict.fromkeys(words) if word.isalnum() and len(word) <= 12]
        return sorted(short, key=len)[:MAX_WORDS]
