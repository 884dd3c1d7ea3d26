"""What students are told of a course's settings: a small file beside a unit's lessons."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path

from craps_course.stored import stored_json

EDITION_FILE = "edition.json"
ANSWERS_FILE = "answers.json"
"""The answers that have been released, beside the lessons. No grader reads it."""
INDEX_FILE = "edition-index.json"
"""Lists an edition's files, as a web server may not."""
FORMAT = 1


@dataclass(frozen=True)
class Edition:
    """Students can edit it, so no grader reads it."""

    title: str = ""
    points: Mapping[str, float] = field(default_factory=dict)
    """For the exercises whose points the course has changed."""
    lessons: tuple[int, ...] = ()
    """Those that are out. Empty for all of them."""
    answers: tuple[int, ...] = ()
    """The lessons whose answers are out."""
    by_hand: Mapping[str, float] = field(default_factory=dict)
    """Like `points`, for written questions and the quiz."""

    def to_bytes(self) -> bytes:
        return f"{json.dumps({'format': FORMAT, **asdict(self)}, indent=1)}\n".encode()


def read_edition(folder: Path) -> Edition:
    """That of a unit's folder. Our stock lessons have none."""
    path = folder / EDITION_FILE
    if not path.is_file():
        return Edition()
    with stored_json(path, FORMAT) as stored:
        lessons, answers = (tuple(map(int, stored[key])) for key in ("lessons", "answers"))
        points, by_hand = dict(stored["points"]), dict(stored.get("by_hand", {}))
        return Edition(str(stored["title"]), points, lessons, answers, by_hand)
