"""What crosses the pipe. Programs and requests are marshalled, since a child trusts the grader.

A run comes from a child, so it is a line of JSON, and none of it is trusted.
"""

import json
import marshal
from collections.abc import Callable
from functools import lru_cache
from typing import IO, Any, get_args

from craps_course.harness.confined.tagged import Malformed, pack, unpack
from craps_course.harness.events import Asked, Called, Drew, Event, Printed, Stepped
from craps_course.harness.guards import compile_guarded, compile_scenario
from craps_course.harness.program import Piece, Place, Program
from craps_course.harness.request import Crash, Outcome, Reply, Request, Run
from craps_course.limits import MB, Limits

_OUTCOMES = frozenset(get_args(Outcome))
_HEADER = 8
_UNSHARED = 2
"""This version of marshal neither shares objects nor interns text, so every value arrives new."""
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_decode = json.JSONDecoder().decode
# A named tuple's own constructor is Python code, and would double the cost of each event.
_new: Callable[..., Any] = tuple.__new__


def longest_reply(limits: Limits) -> int:
    """In bytes. JSON may spend twelve on one printed character."""
    return int(16 * max(limits.output_mb, 1) * MB)


def line(data: Any) -> bytes:
    return (_encode(data) + "\n").encode("ascii")


def next_message(stream: IO[bytes]) -> bytes:
    """A program or a request. It is empty once the pipe has closed."""
    header = stream.read(_HEADER)
    return header + stream.read(int.from_bytes(header))


def _message(data: Any) -> bytes:
    body = marshal.dumps(data, _UNSHARED)
    return len(body).to_bytes(_HEADER) + body


def write_program(program: Program) -> bytes:
    """With its code, since a submission may need many children, and each would compile it."""
    return _message(_program_data(program))


def _program_data(program: Program) -> Any:
    pieces = [(tuple(vars(piece).values()), _piece_code(piece)) for piece in program.pieces]
    return pieces, [(name, _program_data(other)) for name, other in program.stand_ins]


@lru_cache(maxsize=512)
def _piece_code(piece: Piece) -> bytes:
    try:
        return marshal.dumps(compile_guarded.__wrapped__(piece))
    except Exception:
        return b""  # The child meets the same error, and reports it.


@lru_cache(maxsize=256)
def _scenario_code(source: str) -> bytes:
    try:
        return marshal.dumps(compile_scenario(source))
    except Exception:
        return b""


def read_program(message: bytes) -> tuple[Program, dict[int, bytes]]:
    """The program, and the marshalled code of each piece by that piece's id."""
    code: dict[int, bytes] = {}
    return _program(marshal.loads(message[_HEADER:]), code), code


def _program(data: Any, code: dict[int, bytes]) -> Program:
    pieces = tuple(Piece(*fields) for fields, _ in data[0])
    code.update(zip(map(id, pieces), (compiled for _, compiled in data[0]), strict=True))
    return Program(pieces, tuple((name, _program(other, code)) for name, other in data[1]))


_USUAL = vars(Request())


def write_request(request_id: int, request: Request, sent: dict[str, str] | None = None) -> bytes:
    """The reply must quote the request_id, so that one written ahead of time is never accepted.

    `sent` gathers a short name for each scenario that this child has had, which then stands for it.
    """
    given = {name: value for name, value in vars(request).items() if value != _USUAL[name]}
    if request.replies:
        given["replies"] = {site: tuple(reply) for site, reply in request.replies.items()}
    code = _scenario_code(request.scenario) if request.scenario else b""
    if code and sent is not None:
        code = b"" if request.scenario in sent else code
        given["scenario"] = sent.get(request.scenario, f"scenario {len(sent)}")
    try:
        message = _message((request_id, given, False, code))
    except ValueError:  # It holds something that marshal does not know, such as a Fraction.
        message = _message((request_id, pack(given), True, code))
    if code and sent is not None:
        sent[request.scenario] = given["scenario"]
    return message


def read_request(message: bytes) -> tuple[int, Request, bytes]:
    """With its id, and the marshalled code of its scenario if that is new."""
    request_id, given, is_packed, code = marshal.loads(message[_HEADER:])
    fields = unpack(given) if is_packed else given
    if "replies" in fields:
        fields["replies"] = {site: Reply(*reply) for site, reply in fields["replies"].items()}
    return request_id, Request(**fields), code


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
