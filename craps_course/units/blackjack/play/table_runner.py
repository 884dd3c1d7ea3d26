"""Runs a table's driver under the usual guards, and keeps the down card out of what it reports."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from craps_course.harness import Event, LocalRunner, Printed, Program, Request, Run
from craps_course.harness.recorder import Recorder
from craps_course.play.tables import Table
from craps_course.units.blackjack.play.drivers import DRIVERS
from craps_course.units.blackjack.play.observer import Observer
from craps_course.units.blackjack.play.round_observer import RoundObserver
from craps_course.units.blackjack.play.scene import FACE_DOWN, Scene
from craps_course.units.blackjack.play.tables import has_seats

OPENING = Request(scenario="def names(work):\n    return work")


class TableRunner(LocalRunner):
    """Give it `OPENING`, with the answers so far. `scene` is how the last run left the table."""

    def __init__(self, program: Program, table: Table, seed: int) -> None:
        super().__init__(program)
        self.table, self.seed = table, seed
        self.scene = Scene()
        self._observer: Observer | None = None

    def _prepare(self, request: Request, recorder: Recorder) -> Callable[..., Any]:
        work = super()._prepare(request, recorder)()
        self._observer = (RoundObserver if has_seats(self.table) else Observer)(work, recorder)
        return partial(DRIVERS[self.table.name], self._observer, Random(self.seed))

    def run(self, request: Request) -> Run:
        # With a seed, a program that wrongly uses the random module plays on and does not hang.
        run = super().run(replace(request, seed=self.seed))
        if self._observer is None:
            return run
        self.scene = self._observer.scene()
        down = self._observer.down_card
        hands = (self.scene.croupier, *(seat.hand for seat in self.scene.seats))
        # With several decks the same card may also lie face up, and hiding that would tell.
        if not down or any(down in hand.cards for hand in hands):
            return run
        hidden = _without(down, run, self._observer.dealt_at)
        self.scene = replace(self.scene, printed_down_card=hidden != run)
        return hidden


def _without(card: str, run: Run, dealt_at: int) -> Run:
    """The run with this card hidden, in all that the program has said since the deal."""

    def hide(event: Event) -> Event:
        if isinstance(event, Printed):
            return event._replace(text=event.text.replace(card, FACE_DOWN))
        return event

    question, crash = run.question, run.crash
    return replace(
        run,
        events=(*run.events[:dealt_at], *map(hide, run.events[dealt_at:])),
        question=question and question._replace(prompt=question.prompt.replace(card, FACE_DOWN)),
        crash=crash and crash._replace(message=crash.message.replace(card, FACE_DOWN)),
    )
