"""A game in the terminal, with the same guards and the same seeded dice as the dashboard."""

import sys
from dataclasses import replace

from craps_course.checking import Unit
from craps_course.harness import LocalRunner, Request, Run
from craps_course.play.blockers import Blocker, run_blocker, unwritten
from craps_course.play.replay import Replay
from craps_course.workbook import Work

DRAWS = 2000
"""A program that uses this many draws without asking anything is taken to be endless."""


def play(unit: Unit, work: Work, request: Request, seed: int, closing: str = "") -> int:
    """Returns 0 if the player or the program ended the sitting, and 1 if the program broke.

    Typing the `closing` word, if there is one, leaves the table at any question.
    """
    try:
        blocker = unwritten(unit, work, [request.function]) or run_blocker(
            unit, work, _sit(work, request, seed, closing)
        )
    except (EOFError, KeyboardInterrupt):
        print("\nYou left the table.")
        return 0
    return report(blocker)


def _sit(work: Work, request: Request, seed: int, closing: str) -> Run:
    replay = Replay(LocalRunner(work.program), request, None, lambda *_: None, seed)
    while True:
        run = replay.now.run
        if replay.wants_dice and replay.now.move.dice:
            return replace(run, outcome="endless", place=run.loop or run.place)
        print(run.printed, end="", flush=True)
        if run.question is not None:
            answer = input(run.question.prompt)
            if closing and answer.strip().lower() == closing:
                raise EOFError
            replay.answer(answer)
        elif replay.wants_dice:
            replay.throw(DRAWS)
        else:
            return run


def report(blocker: Blocker | None) -> int:
    """Print the blocker, if there is one, and give the exit status."""
    if blocker is None:
        return 0
    print(f"\n{blocker.text()}", file=sys.stderr)
    return 1
