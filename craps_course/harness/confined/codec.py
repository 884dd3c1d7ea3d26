"""Programs, requests and runs as lines of JSON. A run comes from a child, so none is trusted."""

import json
from collections.abc import Callable
from typing import Any, get_args

from craps_course.harness.confined.tagged import Malformed, pack, unpack
from craps_course.harness.events import Asked, Called, Drew, Event, Printed, Stepped
from craps_course.harness.program import Piece, Place, Program
from craps_course.harness.request import Crash, Outcome, Reply, Request, Run
from craps_course.limits import MB, Limits

_OUTCOMES = frozenset(get_args(Outcome))
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_decode = json.JSONDecoder().decode
# A named tuple's own constructor is Python code, and would double the cost of each event.
_new: Callable[..., Any] = tuple.__new__


def longest_reply(limits: Limits) -> int:
    """In bytes. JSON may spend twelve on one printed character."""
    return int(16 * max(limits.output_mb, 1) * MB)


def line(data: Any) -> bytes:
    return (_encode(data) + "\n").encode("ascii")


def write_program(program: Program) -> bytes:
    return line(_program_data(program))


def _program_data(program: Program) -> Any:
    pieces = [pack(tuple(vars(piece).values())) for piece in program.pieces]
    return pieces, [(name, _program_data(other)) for name, other in program.stand_ins]


def read_program(text: bytes) -> Program:
    return _program(json.loads(text))


def _program(data: Any) -> Program:
    pieces = tuple(Piece(*unpack(piece)) for piece in data[0])
    return Program(pieces, tuple((name, _program(other)) for name, other in data[1]))


_USUAL = vars(Request())
_ALL_TEXT = ("replies", "plans")
"""These are long and need no tags."""


def write_request(request_id: int, request: Request) -> bytes:
    """The reply must quote the request_id, so that one written ahead of time is never accepted."""
    given = {
        name: value if name in _ALL_TEXT else pack(value)
        for name, value in vars(request).items()
        if value != _USUAL[name]
    }
    return line((request_id, given))


def read_request(text: bytes) -> tuple[int, Request]:
    request_id, given = _decode(text.decode("ascii"))
    fields = {name: value if name in _ALL_TEXT else unpack(value) for name, value in given.items()}
    if "plans" in fields:
        fields["plans"] = {name: tuple(plan) for name, plan in fields["plans"].items()}
    if "replies" in fields:
        fields["replies"] = {site: Reply(*reply) for site, reply in fields["replies"].items()}
    return request_id, Request(**fields)


def write_run(request_id: int, run: Run) -> bytes:
    events = [_event_data(event) for event in run.events]
    ending = run.crash, run.place, run.loop, run.question, run.numbers
    return line((request_id, run.outcome, pack(run.value), events, pack(run.args), *ending))


def _event_data(event: Event) -> Any:
    if type(event) is Drew:
        return "Drew", (event.call, event.options, pack(event.value), *event[3:])
    if type(event) is Called:
        return "Called", (event.name, pack(event.args), pack(event.value), event.place)
    return type(event).__name__, event


def read_run(text: bytes, request_id: int, request: Request) -> Run | None:
    """The run, or None unless every field has the type and range that checks rely on."""
    try:
        quoted, *fields = _decode(text.decode("ascii"))
        run = _run(*fields)
    except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError):
        return None
    consistent = (
        quoted == request_id
        and (run.outcome == "crashed") == (run.crash is not None)
        and (run.outcome != "wants_input" or run.question is not None)
        and len(run.args) in (0, len(request.args))
    )
    return run if consistent else None


def _run(*fields: Any) -> Run:
    outcome, value, events, args, crash, place, loop, question, numbers = fields
    if outcome not in _OUTCOMES or type(events) is not list or type(numbers) is not dict:
        raise Malformed
    if numbers and not all(type(n) in (int, float) and abs(n) < 1e100 for n in numbers.values()):
        raise Malformed
    return Run(
        outcome,
        unpack(value),
        tuple([_EVENTS[kind](*event) for kind, event in events]),
        _arguments(args),
        None if crash is None else _crash(*crash),
        _place(place),
        _place(loop),
        None if question is None else _question(*question),
        numbers,
    )


def _arguments(data: Any) -> tuple[Any, ...]:
    args = unpack(data)
    if type(args) is not tuple:
        raise Malformed
    return args


def _place(data: Any) -> Any:
    if data is None:
        return None
    origin, number = data
    if type(origin) is not str or type(number) is not int or not 0 <= number < 1e9:
        raise Malformed
    return _new(Place, data)


def _crash(kind: Any, message: Any, name: Any) -> Crash:
    if not (type(kind) is type(message) is str and (name is None or type(name) is str)):
        raise Malformed
    return Crash(kind, message, name)


def _printed(text: Any, place: Any) -> Any:
    if type(text) is not str:
        raise Malformed
    return _new(Printed, (text, _place(place)))


def _question(prompt: Any, answer: Any, site: Any, callers: Any, place: Any) -> Any:
    if not (type(prompt) is type(site) is str and (answer is None or type(answer) is str)):
        raise Malformed
    if type(callers) is not list or not {str}.issuperset(map(type, callers)):
        raise Malformed
    return _new(Asked, (prompt, answer, site, tuple(callers), _place(place)))


def _asked(*fields: Any) -> Any:
    if fields[1] is None:
        raise Malformed
    return _question(*fields)


def _drew(call: Any, options: Any, value: Any, face: Any, place: Any, seeded: Any) -> Any:
    if not type(call) is type(seeded) is str or not type(options) is type(face) is int:
        raise Malformed
    if not (1 <= face <= 6 and 1 <= options < 2**63):
        raise Malformed
    return _new(Drew, (call, options, unpack(value), face, _place(place), seeded))


def _called(name: Any, args: Any, value: Any, place: Any) -> Any:
    if type(name) is not str:
        raise Malformed
    return _new(Called, (name, _arguments(args), unpack(value), _place(place)))


def _stepped(function: Any, depth: Any, variables: Any, returning: Any, place: Any) -> Stepped:
    if type(depth) is not int or type(variables) is not dict:
        raise Malformed
    texts = (function, "" if returning is None else returning, *variables.values())
    if not {str}.issuperset(map(type, texts)):
        raise Malformed
    return Stepped(function, depth, variables, returning, _place(place))


_EVENTS: dict[str, Callable[..., Event]] = {
    "Printed": _printed,
    "Asked": _asked,
    "Drew": _drew,
    "Called": _called,
    "Stepped": _stepped,
}
