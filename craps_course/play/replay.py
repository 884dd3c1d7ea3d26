"""Plays a program one move at a time, by running it again from its first line.

That needs no thread, and undoing a move is forgetting it.
"""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, pairwise
from typing import Generic, NamedTuple, TypeVar

from craps_course.harness import Asked, Drew, Event, Printed, Request, Run, Runner

State = TypeVar("State")

TRANSCRIPT_PIECES = 120
PIECE_LENGTH = 4000


class Move(NamedTuple):
    """What the player gave the program: an answer, or some draws of chance."""

    typed: tuple[str, ...] = ()
    dice: tuple[float, ...] = ()


class Said(NamedTuple):
    text: str
    typed: bool = False


@dataclass(frozen=True)
class Moment(Generic[State]):
    """How things stood after a move."""

    move: Move
    run: Run
    """Its events are only those that followed the move."""
    state: State
    transcript: tuple[Said, ...]
    """The end of what a terminal would show."""


class Replay(Generic[State]):
    """One sitting. `follow` gives the game's state after a run, leaving the old one as it was."""

    def __init__(
        self,
        runner: Runner,
        request: Request,
        start: State,
        follow: Callable[[State, Run, Request], State],
        seed: int,
    ) -> None:
        """Any `typed` and `dice` in the request are a script, for `play_script` to follow."""
        self._runner, self._script, self._follow = runner, request, follow
        self._random = random.Random(seed)
        self._chance = list(request.dice)
        self._typed: list[str] = []
        self._dice: list[float] = []
        opening = self._request(Move())
        run = runner.run(opening)
        self.moments = [Moment(Move(), run, follow(start, run, opening), _transcript((), run))]

    @property
    def now(self) -> Moment[State]:
        return self.moments[-1]

    @property
    def question(self) -> Asked | None:
        return self.now.run.question

    @property
    def asks_again(self) -> bool:
        """Whether the last answer was followed by the very same question."""
        asked = [moment.run.question for moment in self.moments[-2:-1]]
        return self.question is not None and self.question in asked

    @property
    def wants_dice(self) -> bool:
        return self.now.run.outcome == "wants_dice"

    @property
    def scripted_answer(self) -> str | None:
        """What the script types next, if the player has kept to it."""
        script, count = self._script.typed, len(self._typed)
        on_script = count < len(script) and tuple(self._typed) == script[:count]
        return script[count] if on_script else None

    def answer(self, text: str) -> None:
        if self.question is not None:
            self._play(Move(typed=(text,)))

    def throw(self, count: int, loaded: Sequence[int] = ()) -> None:
        """Offer this many draws, the loaded ones first. Those not used are kept for later."""
        if not self.wants_dice:
            return
        used = len(self._dice)
        while len(self._chance) < used + count:
            self._chance.append(self._random.random())
        self._play(Move(dice=(*loaded, *self._chance[used + len(loaded) : used + count])))

    def undo(self) -> bool:
        """Take back the last move, if there is one. The same dice will come again."""
        if len(self.moments) == 1:
            return False
        move = self.moments.pop().move
        del self._typed[len(self._typed) - len(move.typed) :]
        del self._dice[len(self._dice) - len(move.dice) :]
        return True

    def play_script(self, draws: int) -> None:
        """Follow the script as far as it goes, with this many draws in each throw."""
        while True:
            if self.question is not None and self.scripted_answer is not None:
                self.answer(self.scripted_answer)
            elif self.wants_dice and len(self._dice) < len(self._script.dice):
                self.throw(draws)
            else:
                return

    def repeat(self, moments: Sequence[Moment[State]]) -> int:
        """Make another sitting's moves for as long as they fit this one. Returns how many did."""
        for count, (before, after) in enumerate(pairwise(moments)):
            if _waiting_for(before.run) != _waiting_for(self.now.run):
                return count
            self._play(after.move)
        return len(moments) - 1

    def _request(self, move: Move) -> Request:
        return replace(
            self._script,
            typed=(*self._typed, *move.typed),
            dice=(*self._dice, *move.dice),
            skip=len(self._typed) + len(self._dice),
            replies={},
            seed=None,
        )

    def _play(self, move: Move) -> None:
        request = self._request(move)
        run = self._runner.run(request)
        run = replace(run, events=_from_move(run.events))
        # A program that fails before it takes the move must still use it up, or a caller
        # waiting for the script to run out would wait for ever.
        move = move._replace(dice=move.dice[: max(len(run.draws), 1)])
        request = self._request(move)
        state = self._follow(self.now.state, run, request)
        self.moments.append(Moment(move, run, state, _transcript(self.now.transcript, run)))
        self._typed += move.typed
        self._dice += move.dice


def _from_move(events: Iterable[Event]) -> tuple[Event, ...]:
    # The first move has nothing to skip, so the program's opening is recorded a second time.
    return tuple(dropwhile(lambda event: not isinstance(event, Asked | Drew), events))


def _waiting_for(run: Run) -> tuple[str, tuple[str, ...]]:
    return run.outcome, run.question.callers if run.question else ()


def _transcript(before: tuple[Said, ...], run: Run) -> tuple[Said, ...]:
    said = list(before)
    for event in run.events:
        if isinstance(event, Printed):
            said.append(Said(event.text[-PIECE_LENGTH:]))
        elif isinstance(event, Asked):
            said.append(Said(f"{(event.answer or '')[:PIECE_LENGTH]}\n", typed=True))
    if run.question is not None:
        said.append(Said(run.question.prompt[-PIECE_LENGTH:]))
    return tuple(said[-TRANSCRIPT_PIECES:])
