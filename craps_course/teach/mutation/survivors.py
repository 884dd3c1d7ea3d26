"""The file in which an author says why a mutant may keep full marks."""

import json
import tomllib
from pathlib import Path
from typing import Any

from craps_course.errors import CourseError
from craps_course.questions.changes import Change
from craps_course.settings import refuse_unknown
from craps_course.workbook.decoding import decode

FORMAT = 1
REASONS = ("equivalent", "left_free")
_TEXTS = ("function", "line", "becomes")


def read_survivors(path: Path) -> dict[Change, str]:
    """Each listed change, with its reason. A unit with no survivors needs no file."""
    if not path.exists():
        return {}
    try:
        table = tomllib.loads(decode(path.read_bytes()))
    except tomllib.TOMLDecodeError as error:
        raise CourseError(f"{path} is not valid TOML: {error}.") from None
    refuse_unknown(table, ("format", "survivor"), str(path))
    if table.get("format", FORMAT) != FORMAT:
        raise CourseError(f"{path} has format {table['format']!r}. This release reads {FORMAT}.")
    entries = table.get("survivor", [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise CourseError(f"In {path}, each entry must start with [[survivor]].")
    return dict(
        _entry(entry, f"Survivor {n} in {path}") for n, entry in enumerate(entries, start=1)
    )


def entry_for(change: Change) -> str:
    """The lines to paste into the file, less the reason."""
    texts = [f"{key} = {json.dumps(getattr(change, key), ensure_ascii=False)}" for key in _TEXTS]
    occurrence = [f"occurrence = {change.occurrence}"] if change.occurrence > 1 else []
    return "\n".join(["[[survivor]]", *texts, *occurrence])


def _entry(entry: dict[str, Any], where: str) -> tuple[Change, str]:
    refuse_unknown(entry, (*_TEXTS, "occurrence", *REASONS), where)
    given = [key for key in REASONS if key in entry]
    if len(given) != 1:
        raise CourseError(f'{where} needs one reason: equivalent = "why" or left_free = "why".')
    for key in (*_TEXTS, *given):
        if not isinstance(entry.get(key), str) or not entry[key].strip():
            raise CourseError(f"{where} needs {key}, as text in quotes.")
    occurrence = entry.get("occurrence", 1)
    if type(occurrence) is not int:
        raise CourseError(f"{where} needs occurrence to be a whole number.")
    change = Change(entry["function"], entry["line"], entry["becomes"], occurrence)
    return change, f"{given[0].replace('_', ' ').capitalize()}: {entry[given[0]]}"
