"""When each lesson's answers were published. It is kept on the instructor's side, for graders."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from craps_course.settings import Settings
from craps_course.stored import stored_json
from craps_course.updating.record import replace_file

DATES_FILE = "answers-published.json"
FORMAT = 1


def dates_file(settings: Settings, solutions: Path) -> Path:
    return (settings.path or solutions).parent / DATES_FILE


def read_dates(path: Path) -> dict[str, dict[int, datetime]]:
    """By unit, then by lesson."""
    if not path.is_file():
        return {}
    with stored_json(path, FORMAT, "Restore it, or delete it.") as stored:
        return {
            unit: {int(n): datetime.fromisoformat(when).astimezone() for n, when in dates.items()}
            for unit, dates in stored["units"].items()
        }


def note_published(path: Path, unit: str, lessons: Iterable[int]) -> None:
    """A lesson keeps the date on which its answers first went out."""
    units = read_dates(path)
    units[unit] = dict.fromkeys(lessons, datetime.now(UTC)) | units.get(unit, {})
    stored = {"format": FORMAT, "units": units}
    text = json.dumps(stored, indent=1, sort_keys=True, default=datetime.isoformat)
    replace_file(path, f"{text}\n".encode())
