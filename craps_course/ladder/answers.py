"""The file of released answers, which lies beside a unit's lessons."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from craps_course.edition import ANSWERS_FILE
from craps_course.stored import stored_json

FORMAT = 1


@dataclass(frozen=True)
class Definition:
    """One top-level statement of an answer, usually a function or a class."""

    source: str
    written: tuple[int, ...]
    """The numbers of the lines that a student has to write. The lesson gives the others."""


@dataclass(frozen=True)
class Answer:
    definitions: tuple[Definition, ...]
    given: tuple[str, ...] = ()
    """The imports, constants and helpers that it takes from the lessons."""
    account: str = ""
    """Why it works."""

    @property
    def source(self) -> str:
        return "\n\n\n".join(definition.source for definition in self.definitions)


def to_bytes(answers: Mapping[str, Answer]) -> bytes:
    stored = {"format": FORMAT, "answers": {name: asdict(answers[name]) for name in answers}}
    return f"{json.dumps(stored)}\n".encode()


def read_answers(folder: Path) -> dict[str, Answer]:
    """Those released in a unit's folder, by exercise id."""
    path = folder / ANSWERS_FILE
    if not path.is_file():
        return {}
    with stored_json(path, FORMAT) as stored:
        return {name: _answer(entry) for name, entry in stored["answers"].items()}


def _answer(entry: Mapping[str, Any]) -> Answer:
    definitions = tuple(
        Definition(_code(definition["source"]), tuple(map(int, definition["written"])))
        for definition in entry["definitions"]
    )
    return Answer(definitions, tuple(map(_code, entry["given"])), str(entry["account"]))


def _code(source: str) -> str:
    compile(source, "", "exec", dont_inherit=True)
    return source
