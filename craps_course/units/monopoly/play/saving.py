"""The saved game: a small JSON file that holds moves, and never code or objects."""

import hashlib
import json
from typing import Any, NamedTuple, get_args

from craps_course.errors import CourseError
from craps_course.units.monopoly.play.position import Position
from craps_course.units.monopoly.play.record import (
    MAX_ANSWER,
    MAX_MOVES,
    Kind,
    Move,
    Record,
    Seat,
    require_seats,
)

FORMAT = 1
GAME = "Campus Monopoly"
MAX_BYTES = 1_000_000
_FIELDS = ("game", "format", "seats", "seed", "position", "moves")


class Saved(NamedTuple):
    record: Record
    position: str
    """The `fingerprint` of where the moves led, to tell whether today's code agrees."""


def fingerprint(position: Position) -> str:
    players = [
        (player.status, player.tile, player.sanity, player.jail_count)
        for player in position.players
    ]
    return _digest([players, [(plot.owner, plot.level) for plot in position.plots.values()]])


def write_game(record: Record, position: Position) -> bytes:
    content = {
        "game": GAME,
        "format": FORMAT,
        "seats": [seat._asdict() for seat in record.seats],
        # As text, because a tool written in JavaScript would round a long number.
        "seed": str(record.seed),
        "position": fingerprint(position),
        "moves": [":".join(move) if move.answer else move.kind for move in record.moves],
    }
    return json.dumps(content | {"checksum": _digest(content)}, indent=1).encode() + b"\n"


def read_game(data: bytes, name: str) -> Saved:
    """Raises `CourseError` for anything but a whole saved game of a format that we know."""
    content = _content(data, name)
    number = content.get("format")
    if type(number) is int and number > FORMAT:
        raise CourseError(
            f"{name} was saved in format {number}, and this version of the course reads format "
            f"{FORMAT}. Update craps-course to resume it."
        )
    if content.get("checksum") != _digest({field: content.get(field) for field in _FIELDS}):
        raise _damaged(name, "it has been changed since it was saved")
    try:
        return Saved(_record(content), str(content["position"]))
    except CourseError as error:
        raise _damaged(name, str(error).rstrip(".")) from None
    except (TypeError, ValueError, LookupError, AttributeError):
        raise _damaged(name, "its seats, seed or moves make no sense") from None


def _content(data: bytes, name: str) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise CourseError(f"{name} is over 1 MB, which is too large to be a saved game.")
    if not data.strip():
        raise _damaged(name, "it is empty")
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        if f'"{GAME}"'.encode() in data[:100].replace(b"\0", b""):
            raise _damaged(name, "part of it is missing or unreadable") from None
        content = None
    if not isinstance(content, dict) or content.get("game") != GAME:
        raise CourseError(f"{name} is not a saved game of {GAME}. Choose a file made by Save.")
    return content


def _record(content: dict[str, Any]) -> Record:
    seats = tuple(Seat(seat["name"], seat["computer"] is True) for seat in content["seats"])
    require_seats(seats)
    moves = tuple(Move(*move.split(":", 1)) for move in content["moves"])
    known = all(move.kind in get_args(Kind) and len(move.answer) <= MAX_ANSWER for move in moves)
    if content["format"] != FORMAT or len(moves) > MAX_MOVES or not known:
        raise ValueError
    return Record(seats, int(content["seed"]), moves)


def _damaged(name: str, cause: str) -> CourseError:
    return CourseError(f"{name} is damaged: {cause}.")


def _digest(content: object) -> str:
    """Of the content and not the bytes, so that new line endings or spacing do no harm."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]
