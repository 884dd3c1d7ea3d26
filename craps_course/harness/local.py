"""Runs requests in this process. It needs no thread, process or signal, so Pyodide can use it."""

import builtins
import copy
import marshal
from collections.abc import Callable
from contextlib import nullcontext
from contextvars import ContextVar
from dis import opmap
from functools import lru_cache, partial
from types import CodeType, FunctionType, SimpleNamespace, TracebackType
from typing import Any, Self

from craps_course.harness.environment import captured_streams, make_builtins
from craps_course.harness.events import Printed
from craps_course.harness.guards import compile_guarded, compile_scenario
from craps_course.harness.kept import Kept, keep, may_keep, may_share
from craps_course.harness.loader import Loader, Names, rebind
from craps_course.harness.program import Piece, Place, Program
from craps_course.harness.recorder import FACES, GameStarted, Recorder, Stop
from craps_course.harness.request import Crash, Outcome, Request, Run
from craps_course.harness.scripted_random import ScriptedRandom
from craps_course.harness.set_up import REPORT, Cause
from craps_course.harness.tracer import traced
from craps_course.harness.values import snapshot
from craps_course.limits import DEFAULT_LIMITS, Limits

is_loading = ContextVar("is_loading", default=False)
"""Whether a top-level statement of a student's program is being run again, to load it."""


class LocalRunner:
    """Gives each request a namespace as it was loaded, so that a global cannot drift."""

    def __init__(self, program: Program, limits: Limits = DEFAULT_LIMITS) -> None:
        self.program, self.limits = program, limits
        self._own = frozenset(piece.origin for piece in program.pieces)
        self._origins = self._own.union(
            piece.origin for _, other in program.stand_ins for piece in other.pieces
        )
        self._bound = frozenset(dict(program.stand_ins)).union(*(p.names for p in program.pieces))
        self._reachable: dict[str | frozenset[str], Program] = {}
        self._code: dict[int, CodeType] = {}
        """By the id of the piece, which is much quicker to find than its hash."""
        self._crashes: dict[Piece, tuple[Crash, Place | None]] = {}
        self._unfinished: dict[Piece, Cause] = {}
        self._skipped: set[Piece] = set()
        self._kept: Kept | None = None
        self._tried_keeping = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        """There is nothing to close."""

    def run(self, request: Request) -> Run:
        recorder = self._recorder_for(request)
        args = self._arguments(request)
        outcome: Outcome = "returned"
        value = crash = place = None
        with captured_streams(recorder):
            try:
                function = self._prepare(request, recorder)
                with traced(recorder) if request.trace else nullcontext():
                    result = function(*args)
                if not request.traceless or (self._kept and self._kept.bears_no_trace()):
                    value = snapshot(result)
                args = () if request.reaches and not recorder.stopped else args
            except KeyboardInterrupt:
                raise
            except SystemExit as error:
                outcome, place = "exited", self._place(error)
                if type(error.code) is str:  # Python prints it on the way out.
                    recorder.record(Printed(error.code[:1000] + "\n", place))
            except MemoryError as error:
                outcome, place = "out_of_memory", self._place(error)
            except BaseException as error:
                outcome = "crashed"
                crash, place = self._explain(error)
                recorder.note_crash(error)
            try:
                args = tuple(map(snapshot, args))
            except (Exception, Stop):
                args = ()
        if recorder.stopped:
            outcome, value, crash, place = recorder.stopped, None, None, recorder.place
        loop = Place(*recorder.loop) if recorder.loop else None
        events = tuple(recorder.events)
        return Run(
            outcome, value, events, args, crash, place, loop, recorder.question, recorder.numbers
        )

    def _recorder_for(self, request: Request) -> Recorder:
        if self._kept and may_share(request):
            if self._kept.is_as_loaded():
                self._kept.recorder.begin(request)
                return self._kept.recorder
            self._kept = None
        return Recorder(request, self.limits, self._own, self._origins)

    def _arguments(self, request: Request) -> tuple[Any, ...]:
        return copy.deepcopy(request.args) if request.args else ()

    def _compile(self, piece: Piece) -> CodeType:
        return compile_guarded(piece)

    def _scenario(self, source: str) -> Callable[..., Any]:
        return load_scenario(source)

    def _prepare(self, request: Request, recorder: Recorder) -> Callable[..., Any]:
        if may_share(request) and not self._tried_keeping:
            self._tried_keeping = True
            self._kept = self._load_to_keep(request, recorder)
        if self._kept and self._kept.recorder is recorder:
            names = self._kept.names
        elif request.traceless:
            return lambda *args: None
        else:
            names = self._fresh(self._needed(request), request, recorder, ScriptedRandom(recorder))
        if request.function == REPORT:
            return self._report
        recorder.loading = False
        recorder.reset()
        if request.scenario:
            scenario = self._scenario(request.scenario)
            return lambda *args: scenario(SimpleNamespace(**names), *args)
        if request.function not in names:
            raise NameError(f"name {request.function!r} is not defined", name=request.function)
        function: Callable[..., Any] = names[request.function]
        return function

    def _load_to_keep(self, request: Request, recorder: Recorder) -> Kept | None:
        """All of the program, since later requests will reach other parts."""
        if not may_keep(self.program):
            return None
        chance = ScriptedRandom(recorder)
        names = self._fresh(self.program, request, recorder, chance)
        recorder.begin(request)
        return None if self._unfinished else keep(self.program, names, recorder, chance)

    def _fresh(
        self, program: Program, request: Request, recorder: Recorder, chance: ScriptedRandom
    ) -> Names:
        names = self._load(program, recorder, chance)
        if isinstance(names.get("randint"), FunctionType):
            # A course's stand-in module, pasted into the file.
            rebind(names, "randint", chance.randint)
        if request.plain_die:
            rebind(names, request.die, lambda: chance.choice(FACES))
        for name in request.watch:
            if isinstance(names.get(name), FunctionType):
                rebind(names, name, recorder.watched(name, names[name]))
        return names

    def _needed(self, request: Request) -> Program:
        """Loading is most of what a short call costs, so it loads only what it can reach."""
        if request.reaches:
            names = self._bound.intersection(request.reaches)
            if names not in self._reachable:
                self._reachable[names] = self.program.reached_from(*names)
            return self._reachable[names]
        if request.scenario or self.program.stand_ins or request.function == REPORT:
            return self.program
        if request.function not in self._reachable:
            # A piece that was not made by the resolver does not say what it binds.
            known = all(piece.names for piece in self.program.pieces)
            needed = self.program.needed_by(request.function) if known else self.program
            self._reachable[request.function] = needed
        return self._reachable[request.function]

    def _load(self, program: Program, recorder: Recorder, chance: ScriptedRandom) -> Names:
        """Starts again after a piece has had to be stopped, so that it leaves nothing half done."""
        while True:
            skipped = len(self._skipped)
            built_in = make_builtins(recorder, chance)
            outer = is_loading.set(True)
            try:
                names = Loader(program, built_in, partial(self._run_piece, recorder)).load()
            finally:
                is_loading.reset(outer)
            if len(self._skipped) == skipped:
                return names

    def _run_piece(self, recorder: Recorder, piece: Piece, names: Names) -> None:
        """A piece that cannot be loaded costs only those who need it."""
        if self._skipped and piece in self._skipped:
            return
        try:
            if id(piece) not in self._code:
                self._code[id(piece)] = self._compile(piece)
            exec(self._code[id(piece)], names)
        except GameStarted:
            self._unfinished[piece] = "starts_game"
        except Stop:
            pass
        except (Exception, SystemExit) as error:
            self._note_crash(piece, error)
        if recorder.stopped:
            self._unfinished[piece] = "asks" if recorder.stopped == "wants_input" else "too_long"
            self._skipped.add(piece)
            recorder.restart_clock()
        if recorder.stopped or recorder.is_used():
            recorder.reset()

    def _note_crash(self, piece: Piece, error: BaseException) -> None:
        """As in a notebook, what it did before the error stands, so each load runs it again."""
        self._crashes[piece] = self._explain(error)
        too_long = isinstance(error, TimeoutError | MemoryError | SystemError)
        cause: Cause = "no_file" if isinstance(error, OSError) else "crashed"
        self._unfinished[piece] = "too_long" if too_long else cause
        if too_long or (isinstance(error, ImportError) and not piece.imports):
            self._skipped.add(piece)

    def _report(self) -> list[tuple[int, Cause]]:
        pieces = enumerate(self.program.pieces)
        return [(at, self._unfinished[piece]) for at, piece in pieces if piece in self._unfinished]

    def _explain(self, error: BaseException) -> tuple[Crash, Place | None]:
        name = error.name if isinstance(error, NameError) else None
        for piece, cause in self._crashes.items():
            if name in piece.names:
                return cause
        try:
            message = str(error)[:300]
        except (Exception, Stop):
            message = ""
        return Crash(type(error).__name__, message, name), self._place(error)

    def _place(self, error: BaseException) -> Place | None:
        place, step = None, error.__traceback__
        while step is not None:
            if (origin := step.tb_frame.f_code.co_filename) in self._own:
                place = Place(origin, _line_of(step, error))
            step = step.tb_next
        return place


def _line_of(step: TracebackType, error: BaseException) -> int:
    """In code that has run often, Python 3.11 fuses a store with the next load, and blames it."""
    code = step.tb_frame.f_code
    if isinstance(error, UnboundLocalError) and code.co_code[step.tb_lasti] == opmap["STORE_FAST"]:
        return list(code.co_positions())[step.tb_lasti // 2 + 1][0] or step.tb_lineno
    return step.tb_lineno


@lru_cache(maxsize=256)
def load_scenario(source: str, compiled: bytes = b"") -> Callable[..., Any]:
    """The last function that the source defines. Its own imports are the real ones."""
    names: dict[str, Any] = {"__builtins__": builtins}
    exec(marshal.loads(compiled) if compiled else compile_scenario(source), names)
    function: Callable[..., Any] = list(names.values())[-1]
    return function
