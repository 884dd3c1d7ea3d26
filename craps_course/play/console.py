"""Plays any `main` as a console would: chance never waits, so each move is one answer."""

import random
from dataclasses import replace

from craps_course.harness import LocalRunner, Program, Request, Run
from craps_course.play.game_state import GameState
from craps_course.play.replay import Replay

DRAWS = 100_000
"""A program that wants more draws than this between two questions is taken to be endless."""


def console_sitting(program: Program, script: Request, seed: int) -> Replay[GameState]:
    """A sitting that throws the script's dice first, then those of its seed or of this one."""
    runner = _SeededRunner(program, script.dice, seed if script.seed is None else script.seed)
    return Replay(runner, replace(script, dice=()), GameState(), _follow, seed)


def _follow(state: GameState, run: Run, _request: Request) -> GameState:
    return GameState(state._events + run.events, run.question.prompt if run.question else None)


class _SeededRunner:
    """Gives every run of one sitting the same draws, as many as it needs."""

    def __init__(self, program: Program, dice: tuple[float, ...], seed: int) -> None:
        self._runner, self._random, self._dice = LocalRunner(program), random.Random(seed), [*dice]
        self._used = {-1: 0}
        """By the number of answers given: the draws used up to the next question."""

    def run(self, request: Request) -> Run:
        used = self._used[len(request.typed) - 1]
        self._dice += (self._random.random() for _ in range(used + DRAWS - len(self._dice)))
        dice = tuple(self._dice[: used + DRAWS])
        run = self._runner.run(replace(request, dice=dice, skip=request.skip + used))
        self._used[len(request.typed)] = used + len(run.draws)
        if run.outcome == "wants_dice":
            return replace(run, outcome="endless", place=run.loop or run.place)
        return run
