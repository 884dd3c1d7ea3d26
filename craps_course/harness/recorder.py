"""Scripts one run's input and dice, counts its steps and records its events."""

import io
import random
import re
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from types import FrameType
from typing import Any, NoReturn

from craps_course.harness.events import Asked, Called, Drew, Event, Printed
from craps_course.harness.program import Place
from craps_course.harness.request import Outcome, Request
from craps_course.harness.values import snapshot
from craps_course.limits import MB, Limits

FACES = range(1, 7)
EVENT_STEPS = 20
"""Recording an event takes about as long as this many turns of an empty loop."""
LAST_STEPS = 500
"""Steps watched after the limit, to tell the endless loop from finite ones inside it."""
PREPAID_STEPS = 255
"""Steps counted at one go. The clock and the limit are looked at between each lot and the next."""
LONG_LINE = 2000
"""An unfinished line stops growing here, so that a flood is not copied over and over."""
_NUMBER = re.compile(r"-?\d[\d,.]*")


class Stop(BaseException):
    """Unwinds the student's code. The recorder remembers why."""


class GameStarted(BaseException):
    """Ends a top-level statement where it calls `main`, and keeps what it did before that."""


class Recorder:
    def __init__(
        self, request: Request, limits: Limits, own: frozenset[str], origins: frozenset[str]
    ) -> None:
        """`own` names the student's cells; `origins` adds those of any stand-ins."""
        self.limits, self.own, self.origins = limits, own, origins
        self.loading = True
        self.imported: set[str] = set()
        """The packages that the program has imported."""
        self.last_loop: deque[tuple[str, int]] = deque(maxlen=1)
        self.prepaid = io.BytesIO(b"\n" * PREPAID_STEPS)
        """A line for each step. Unlike an iterator, it is false at its end and can be rewound."""
        self.begin(request)

    def begin(self, request: Request) -> None:
        self.request = request
        self._allowance = _prepay(self.limits.steps * request.allowances)
        self.restart_clock()
        self.reset()

    @property
    def loop(self) -> tuple[str, int] | None:
        """The head of the loop that turned last, before any stop."""
        return self._stopped_after if self.stopped else next(iter(self.last_loop), None)

    def restart_clock(self) -> None:
        self.deadline = time.process_time() + self.limits.call_seconds

    def is_used(self) -> bool:
        """Whether anything has run, printed or been drawn since the last reset."""
        return (self.steps_left, self.prepaid.tell()) != self._allowance or self._random is not None

    def reset(self) -> None:
        """Forget all that has happened, as after loading a piece."""
        self.events: list[Event] = []
        self.stopped: Outcome | None = None
        self.place: Place | None = None
        self._stopped_after: tuple[str, int] | None = None
        self.last_loop.clear()
        self.question: Asked | None = None
        self.numbers: dict[str, float] = {}
        self._renew_steps()
        self._last_loops: set[tuple[int, int, str]] = set()
        self._room = self.limits.output_mb * MB
        self._last_text = self._line = ""
        self._open_event: Printed | None = None
        self._typed = iter(self.request.typed)
        self._dice = iter(self.request.dice)
        self._plans = {name: iter(plan) for name, plan in self.request.plans.items()}
        self._random: random.Random | None = None
        self._cosmetic_draws = 0
        self._to_skip = self.request.skip
        self.recording = not self.request.skip

    def _renew_steps(self) -> None:
        self.steps_left, start = self._allowance
        self.prepaid.seek(start)

    def frames(self) -> Iterator[FrameType]:
        """The program's running frames, innermost first."""
        frame: FrameType | None = sys._getframe(1)
        while frame is not None:
            if frame.f_code.co_filename in self.origins:
                yield frame
            frame = frame.f_back

    def here(self) -> Place | None:
        """The student's innermost running line."""
        frame: FrameType | None = sys._getframe(1)
        while frame is not None:
            code = frame.f_code
            if code.co_filename in self.own and code.co_name not in self.request.look_past:
                return Place(code.co_filename, frame.f_lineno)
            frame = frame.f_back
        return None

    def stop(self, outcome: Outcome, place: Place | None = None) -> NoReturn:
        if self.stopped is None:
            self._stopped_after = self.loop
            self.stopped, self.place = outcome, place or self.here()
            self.numbers = _numbers(list(self.frames()))
        self.steps_left = -LAST_STEPS
        self.prepaid.seek(PREPAID_STEPS)
        raise Stop

    def note_crash(self, error: BaseException) -> None:
        """Keep the numbers that the program held as it crashed."""
        if self.stopped is None:
            frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)][::-1]
            self.numbers = _numbers([f for f in frames if f.f_code.co_filename in self.origins])

    def step(self, loop: tuple[str, int] | None) -> bool:
        """The guard. It returns True so that it can stand as a comprehension's condition."""
        if self.prepaid.readline():
            return True
        self.steps_left -= 1
        if self.steps_left < 0:
            self._overrun(loop)
        elif time.process_time() > self.deadline:
            self.stop("out_of_time")
        else:
            self.steps_left, start = _prepay(self.steps_left)
            self.prepaid.seek(start)
        return True

    def enter_main(self) -> bool:
        """The guard at the start of `main`."""
        if self.loading:
            raise GameStarted
        return self.step(None)

    def _overrun(self, loop: tuple[str, int] | None) -> None:
        if self.stopped:
            raise Stop
        if loop is not None:
            self._last_loops.add((sum(1 for _ in self.frames()), loop[1], loop[0]))
        if self.steps_left < -LAST_STEPS:
            _, line, origin = min(self._last_loops, default=(0, 0, ""))
            self.stop("endless", Place(origin, line) if origin in self.own else None)

    def record(self, event: Event) -> None:
        if self.steps_left > EVENT_STEPS:
            self.steps_left -= EVENT_STEPS
        if self.steps_left >= 0:
            self.events.append(event)

    def write(self, text: str) -> int:
        if self.stopped:
            raise Stop
        line = self._line + text
        self._line = line if _is_unfinished(line) else ""
        if not line.isspace():
            self._last_text = line
        if self.recording:
            self._room -= len(text)
            if self._room < 0:
                self.stop("flooded")
            self._record_text(text)
        return len(text)

    def _record_text(self, text: str) -> None:
        """A line typed out letter by letter is one event, so that its numbers can be read."""
        start = self._open_event
        if start and self.events and self.events[-1] is start and self.steps_left >= 0:
            text = start.text + text
            self.events.pop()
        event = Printed(text, self.here())
        self._open_event = event if _is_unfinished(text) else None
        self.record(event)

    def mark(self) -> int:
        """The index from which all later events, and all later output, will be found."""
        self._open_event = None
        return len(self.events)

    def ask(self, prompt: object = "") -> str:
        if self.stopped:
            raise Stop
        self._line = ""
        answer = None if self.loading else next(self._typed, None)
        if not self.recording and self._skipped(answer):
            return _as_if_typed(str(answer))
        question = self._question(str(prompt))
        if answer is None and not self.loading:
            answer = self._planned(question.site)
        if answer is None:
            self.question = question
            self.stop("wants_input")
        self._renew_steps()
        self.record(question._replace(answer=answer))
        return _as_if_typed(answer)

    def _skipped(self, scripted: object) -> bool:
        """Whether this answer or die is one that the caller has seen already."""
        self._to_skip -= 1
        self._renew_steps()
        self.recording = self._to_skip < 0 or scripted is None
        return not self.recording

    def _question(self, prompt: str) -> Asked:
        # A function that calls itself to ask again is still asking the same question.
        calls: dict[str, int] = {}
        for frame in self.frames():
            if frame.f_code.co_name in calls:
                break
            calls[frame.f_code.co_name] = frame.f_lasti
        wording = prompt if any(map(str.isalpha, prompt)) else self._last_text
        site = f"{list(calls.items())} {_NUMBER.sub('#', wording[-80:])}"
        return Asked(prompt, None, site, tuple(reversed(calls)), self.here())

    def _planned(self, site: str) -> str | None:
        reply = self.request.replies.get(site)
        if reply is None or reply.plan not in self._plans:
            return None
        item = next(self._plans[reply.plan], None)
        return None if item is None else reply.words.get(item, item)

    def draw(self, name: str, args: tuple[Any, ...], options: Sequence[Any], seeded: str) -> Any:
        """One of the options, as the script decides."""
        if self.stopped:
            raise Stop
        count = len(options)
        if self.loading:
            # Varied after the first, so that a set-up that draws until it has enough can end.
            first, self._random = self._random is None, self._random or random.Random(0)
            return options[count // 2 if first else self._random.randrange(count)]
        if self.request.die and self._is_cosmetic(options):
            self._cosmetic_draws += 1
            return options[self._cosmetic_draws % count]
        scripted = next(self._dice, None)
        skipped = not self.recording and self._skipped(scripted)
        if scripted is None:
            scripted = self._unscripted()
        else:
            self._renew_steps()
        face = scripted if isinstance(scripted, int) else int(scripted * 6) + 1
        if count == 6 and (options == FACES or all(side in options for side in FACES)):
            value = options[options.index(face)]
        elif isinstance(scripted, int):
            value = options[int((face - 0.5) / 6 * count)]
        else:
            value = options[int(scripted * count)]
        if not skipped:
            call = f"{name}({', '.join(map(repr, args))[:80]})"
            self.record(Drew(call, count, snapshot(value), face, self.here(), seeded))
        return value

    def _is_cosmetic(self, options: Sequence[Any]) -> bool:
        could_be_dice = type(options[0]) is int and len(options) >= len(FACES)
        if could_be_dice and not self.request.only_die:
            return False
        return all(frame.f_code.co_name != self.request.die for frame in self.frames())

    def _unscripted(self) -> float:
        if self.request.seed is None:
            self.stop("wants_dice")
        self._random = self._random or random.Random(self.request.seed)
        return self._random.random()

    def watched(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        """The function, recording each call that returns."""

        def call(*args: Any, **keywords: Any) -> Any:
            value = function(*args, **keywords)
            if self.recording and not self.stopped:
                given = tuple(map(snapshot, (*args, *keywords.values())))
                self.record(Called(name, given, snapshot(value), self.here()))
            return value

        return call


def _prepay(steps: int) -> tuple[int, int]:
    """The steps left after a lot is taken from these, and where in `prepaid` that lot starts."""
    lot = min(steps, PREPAID_STEPS)
    return steps - lot, PREPAID_STEPS - lot


def _as_if_typed(answer: str) -> str:
    """A new string, so that `answer is "yes"` is false here, as it is at a keyboard."""
    return "".join(answer)


def _is_unfinished(line: str) -> bool:
    return line[-1:] != "\n" and len(line) < LONG_LINE


def _numbers(frames: list[FrameType]) -> dict[str, float]:
    scopes = [("", frames[-1].f_globals)] if frames else []
    scopes += [(frame.f_code.co_name, frame.f_locals) for frame in reversed(frames)]
    return {
        f"{scope}.{name}": value
        for scope, variables in scopes
        for name, value in variables.items()
        if type(value) in (int, float) and abs(value) < 1e100
    }
