"""Each throw as the student's own functions called it, right or wrong."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, TypeGuard

from craps_course.harness import Called, Drew, Event
from craps_course.units.craps.rules import OPENING_ENDINGS, PAYS

Verdict = Literal["win", "loss", "point_set", "neither", "unclear"]

HISTORY = 24
_RETURNED_DIE = "roll_die()"
TOTALS = range(2, 13)
VERDICTS: dict[tuple[str, str], Verdict] = {
    ("first_roll_result", "win"): "win",
    ("first_roll_result", "loss"): "loss",
    ("first_roll_result", "point"): "point_set",
    ("subsequent_roll_result", "point"): "win",
    ("subsequent_roll_result", "loss"): "loss",
    ("subsequent_roll_result", "neither"): "neither",
}
DECIDERS = {name for name, _ in VERDICTS}


class Throw(NamedTuple):
    dice: tuple[Any, ...]
    total: Any
    point: int | None = None
    """The point that it was thrown for. None for a first roll."""
    verdict: Verdict | None = None
    """None if nothing judged it."""


@dataclass(frozen=True)
class Tally:
    """The point, and the counts of a sitting's throws and games."""

    throws: tuple[Throw, ...] = ()
    """The latest few."""
    point: int | None = None
    rolls: int = 0
    wins: int = 0
    losses: int = 0
    totals: tuple[int, ...] = (0,) * len(TOTALS)
    """How often each total from 2 to 12 has come."""
    this_game: int = 0
    longest_game: int = 0
    """Both count rolls."""
    loose: tuple[Event, ...] = ()
    """A first die, still waiting for its partner."""

    @property
    def games(self) -> int:
        return self.wins + self.losses

    def after(self, events: Iterable[Event], by_rules: bool) -> tuple["Tally", list[Throw]]:
        """The new tally and throws. With `by_rules`, the rules judge any that no function did."""
        tally = replace(self, loose=())
        throws: list[Throw] = []
        for pair in _pairs((*self.loose, *events)):
            if sum(isinstance(event, Drew) for event in pair) == 1:
                return replace(tally, loose=tuple(pair)), throws
            throws.append(_read(pair, tally.point, by_rules))
            tally = tally._with(throws[-1])
        return tally, throws

    def _with(self, throw: Throw) -> "Tally":
        point = None if throw.verdict in ("win", "loss") else throw.point
        if throw.verdict == "point_set" and type(throw.total) is int:
            point = throw.total
        counts = zip(TOTALS, self.totals, strict=True)
        this_game = 1 if throw.point is None else self.this_game + 1
        return Tally(
            (*self.throws, throw)[-HISTORY:],
            point,
            self.rolls + 1,
            self.wins + (throw.verdict == "win"),
            self.losses + (throw.verdict == "loss"),
            tuple(count + (total == throw.total) for total, count in counts),
            this_game,
            max(self.longest_game, this_game),
        )


def ruling(total: int, point: int | None) -> Verdict:
    if point is not None:
        return "win" if total == point else "loss" if total == 7 else "neither"
    if total not in OPENING_ENDINGS:
        return "point_set"
    return "win" if PAYS[OPENING_ENDINGS[total]] > 0 else "loss"


def is_die_call(event: Event) -> TypeGuard[Called]:
    return isinstance(event, Called) and event.name == "roll_die"


def as_returned(events: Iterable[Event]) -> Iterator[Event]:
    """The events with one draw for each die that `roll_die` returned, however it got there."""
    for event in events:
        if is_die_call(event):
            face = event.value if type(event.value) is int else 0
            yield Drew(_RETURNED_DIE, 6, event.value, face, event.place)
        if not isinstance(event, Drew):
            yield event


def _pairs(events: Iterable[Event]) -> list[list[Event]]:
    """The events split at the first die of each throw."""
    pairs: list[list[Event]] = []
    drawn = 0
    for event in events:
        if isinstance(event, Drew):
            if drawn % 2 == 0:
                pairs.append([])
            drawn += 1
        if pairs:
            pairs[-1].append(event)
    return pairs


def _read(events: list[Event], point: int | None, by_rules: bool) -> Throw:
    calls = [event for event in events if isinstance(event, Called)]
    draws = [event for event in events if isinstance(event, Drew)]
    dice = tuple(draw.value if draw.call == _RETURNED_DIE else draw.face for draw in draws)
    total = sum(dice) if all(type(die) is int for die in dice) else "?"
    total = next((call.value for call in calls if call.name == "calculate_sum_dice"), total)
    decider = _decider(calls, point)
    if decider is None:
        verdict = ruling(total, point) if by_rules and type(total) is int else None
        return Throw(dice, total, point, verdict)
    verdict = VERDICTS.get((decider.name, str(decider.value)), "unclear")
    return Throw(dice, total, point_of(decider), verdict)


def _decider(calls: list[Called], point: int | None) -> Called | None:
    """A program may ask both functions about one throw, and use only the answer that applies."""
    asked = [call for call in calls if call.name in DECIDERS]
    fitting = [call for call in asked if (point_of(call) is None) == (point is None)]
    return next(iter(fitting or asked), None)


def point_of(call: Called) -> int | None:
    later = call.name == "subsequent_roll_result" and len(call.args) > 1
    return call.args[1] if later and type(call.args[1]) is int else None
