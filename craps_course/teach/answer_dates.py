"""When each lesson's answers were published. It is kept on the instructor's side, for graders."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from craps_course.errors import CourseError
from craps_course.settings import Settings
from craps_course.updating.record import replace_file

DATES_FILE = "answers-published.json"
FORMAT = 1


def dates_file(settings: Settings, solutions: Path) -> Path:
    return (settings.path or solutions).parent / DATES_FILE


def read_dates(path: Path) -> dict[str, dict[int, datetime]]:
    """By unit, then by lesson."""
    if not path.is_file():
        return {}
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] != FORMAT:
            raise CourseError(f"{path} is from a later release. Upgrade craps-course.")
        return {
            unit: {int(n): datetime.fromisoformat(when).astimezone() for n, when in dates.items()}
            for unit, dates in stored["units"].items()
        }
    except (ValueError, LookupError, TypeError, AttributeError):
        raise CourseError(f"{path} is damaged. Restore it, or delete it.") from None


def note_published(path: Path, unit: str, lessons: Iterable[int]) -> None:
    """A lesson keeps the date on which its answers first went out."""
    units = read_dates(path)
    units[unit] = dict.fromkeys(lessons, datetime.now(UTC)) | units.get(unit, {})
    stored = {"format": FORMAT, "units": units}
    text = json.dumps(stored, indent=1, sort_keys=True, default=datetime.isoformat)
    replace_file(path, f"{text}\n".encode())
