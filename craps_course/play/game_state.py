"""What a student's program has done so far, for an instructor's `draw` to picture."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from craps_course.harness import Asked, Called, Drew, Event, Printed


@dataclass(frozen=True)
class GameState:
    """A sitting so far, or a stretch of one. Every list is in order, oldest first."""

    _events: tuple[Event, ...] = ()
    question: str | None = None
    """The prompt that is waiting for an answer, or None if the program is not asking."""

    @property
    def calls(self) -> list[Called]:
        """The calls of the unit's functions that have returned: `name`, `args` and `value`."""
        return [event for event in self._events if isinstance(event, Called)]

    @property
    def dice(self) -> list[Any]:
        """What each draw from `random` gave."""
        return [event.value for event in self._events if isinstance(event, Drew)]

    @property
    def typed(self) -> list[str]:
        return [event.answer or "" for event in self._events if isinstance(event, Asked)]

    @property
    def printed(self) -> str:
        return "".join(event.text for event in self._events if isinstance(event, Printed))

    def returned(self, function: str, default: Any = None) -> Any:
        """What this function last returned, or `default` if it has not returned yet."""
        values = (call.value for call in reversed(self.calls) if call.name == function)
        return next(values, default)

    def before(self, function: str) -> GameState:
        """The sitting up to this function's last return. Empty if there has been none."""
        return GameState(self._events[: self._end_of(function)])

    def after(self, function: str) -> GameState:
        """The sitting since this function's last return. All of it if there has been none."""
        return GameState(self._events[self._end_of(function) :], self.question)

    def _end_of(self, function: str) -> int:
        ends = (
            count
            for count, event in enumerate(self._events, start=1)
            if isinstance(event, Called) and event.name == function
        )
        return max(ends, default=0)
