"""What a student's folder remembers: where its lessons came from, and what they were."""

import hashlib
import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path

from craps_course.stored import stored_json

RECORD_FILE = ".craps-course.json"
FORMAT = 1
STOCK = "stock"
"""The source of a folder that was started from our own lessons."""


@dataclass
class Record:
    source: str | None = None
    digests: dict[str, str] = field(default_factory=dict)
    """Of each file as it was last given."""
    notebooks: dict[str, str] = field(default_factory=dict)
    """The text of each lesson as it was last given."""
    earlier: dict[str, str] = field(default_factory=dict)
    """And the time before, in case a tab that was left open is saved over an update."""

    def save(self, folder: Path) -> None:
        data = json.dumps({"format": FORMAT, **asdict(self)}, sort_keys=True).encode()
        path = folder / RECORD_FILE
        if not path.is_file() or path.read_bytes() != data:
            replace_file(path, data)


def read_record(folder: Path) -> Record:
    path = folder / RECORD_FILE
    if not path.is_file():
        return Record()
    with stored_json(path, FORMAT) as stored:
        maps = (stored[key].items() for key in ("digests", "notebooks", "earlier"))
        texts = ({name: str(text) for name, text in items} for items in maps)
        return Record(stored["source"] and str(stored["source"]), *texts)


def digest(data: bytes) -> str:
    # Git on Windows checks text out with other line ends.
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()


def replace_file(path: Path, data: bytes, modified_ns: int | None = None) -> None:
    """If this is cut short, the file is as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if modified_ns is not None:
        os.utime(draft, ns=(modified_ns, modified_ns))
    draft.replace(path)
