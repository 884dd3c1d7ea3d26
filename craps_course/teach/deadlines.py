"""Due dates, extensions and late penalties, from a unit's table in the settings file."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from craps_course.errors import CourseError
from craps_course.lesson_lists import parse_lessons
from craps_course.settings import Settings, refuse_unknown
from craps_course.teach.unit_settings import LATE_LIMITS, WEEK_KEYS, as_table, unit_table

DAY = timedelta(days=1)


@dataclass(frozen=True)
class Deadline:
    due: datetime | None = None
    """In UTC, like the extensions."""
    time_zone: tzinfo | None = None
    extensions: Mapping[str, datetime] = field(default_factory=dict)
    grace_minutes: float = 0
    late_percent_per_day: float = 0
    late_percent_max: float = 100
    extension: datetime | None = None
    """The date that one student has in place of `due`."""

    def placed(self, moment: datetime | None) -> datetime | None:
        """A submission's time in UTC, or None if we cannot know it.

        Some learning systems give the time on their own clock, and name no zone.
        """
        if moment is None or moment.tzinfo is not None:
            return moment and moment.astimezone(UTC)
        if self.time_zone is None and self.due is not None:
            raise CourseError(
                "The submissions' times name no time zone. Add the learning system's to the "
                'unit\'s settings, such as time_zone = "America/New_York".'
            )
        return moment.replace(tzinfo=self.time_zone).astimezone(UTC) if self.time_zone else None

    def for_student(self, ids: Iterable[str], granted: datetime | None = None) -> "Deadline":
        """With the latest extension for any of these ids, or that the learning system granted."""
        dates = [self.extensions[known_id] for known_id in ids if known_id in self.extensions]
        if self.due and (placed := self.placed(granted)):
            dates.append(max(placed, self.due))
        return replace(self, extension=max(dates, default=None))

    def days_late(self, submitted: datetime | None) -> int:
        """Each 24 hours begun counts as a day."""
        due = self.extension or self.due
        if due is None or submitted is None:
            return 0
        return max(0, math.ceil((submitted - due - timedelta(minutes=self.grace_minutes)) / DAY))

    def percent_off(self, submitted: datetime | None) -> float:
        days = self.days_late(submitted)
        return min(days * self.late_percent_per_day, self.late_percent_max)

    def penalty(self, score: float, submitted: datetime | None) -> float:
        """What lateness costs one lesson's score."""
        return round(max(0, score) * self.percent_off(submitted) / 100, 2)

    def notes(self, submitted: datetime | None) -> tuple[str, ...]:
        due, days = self.extension or self.due, self.days_late(submitted)
        if due is None or submitted is None or not days:
            return ()
        percent = self.percent_off(submitted)
        cost = f"which costs {percent:g}% of the score" if percent else "with no penalty"
        return (
            f"Handed in {self.shown(submitted)} and due {self.shown(due)}: "
            f"{days} day{'s' * (days > 1)} late, {cost}.",
        )

    def shown(self, moment: datetime) -> str:
        return f"{moment.astimezone(self.time_zone or UTC):%Y-%m-%d %H:%M %Z}"


def load_deadline(
    settings: Settings, unit: str, lessons: tuple[int, ...] = (), solutions: Path | None = None
) -> Deadline:
    """The unit's deadline, or that of these lessons if they have a table of their own."""
    where = f"[units.{unit}] in {settings.path}"
    table = unit_table(settings, unit, solutions)
    for span, week in as_table(table.pop("lessons", {}), f"lessons of {where}").items():
        week_where = f'[units.{unit}.lessons."{span}"] in {settings.path}'
        refuse_unknown(as_table(week, week_where), WEEK_KEYS, week_where)
        if parse_lessons(span) == lessons:
            # An extension for the whole unit's date says nothing about this week's.
            table, where = {**table, **({"extensions": {}} if "due" in week else {})}, week_where
            table.update(week)
    return _deadline(table, where)


def _deadline(table: Mapping[str, Any], where: str) -> Deadline:
    zone = _zone(table["time_zone"], where) if "time_zone" in table else None
    due = _moment(table["due"], zone, f"due of {where}") if "due" in table else None
    extensions = {
        student_id: _moment(value, zone, f"the extension for {student_id} of {where}")
        for student_id, value in as_table(
            table.get("extensions", {}), f"extensions of {where}"
        ).items()
    }
    if extensions and due is None:
        raise CourseError(f"{where} has extensions but no due date.")
    numbers = {key: table[key] for key in LATE_LIMITS if key in table}
    for key, value in numbers.items():
        if type(value) not in (int, float) or not 0 <= value <= LATE_LIMITS[key]:
            raise CourseError(
                f"{key} of {where} must be a number from 0 to {LATE_LIMITS[key]}, not {value!r}."
            )
    return Deadline(due, zone, extensions, **numbers)


def _zone(name: Any, where: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, TypeError, OSError):
        raise CourseError(
            f'time_zone of {where} is {name!r}. Give a name such as "Europe/London" or "UTC".'
        ) from None


def _moment(value: Any, zone: tzinfo | None, what: str) -> datetime:
    moment = _from_text(value) if isinstance(value, str) else value
    if type(moment) is date:
        moment = datetime.combine(moment, time.max)
    if not isinstance(moment, datetime) or not 1970 < moment.year < 9999:
        dots = " An id with a dot in it needs quotes." if isinstance(value, dict) else ""
        raise CourseError(f"Write {what} like 2026-10-01T23:59:00, not as {value}.{dots}")
    if moment.tzinfo is None:
        if zone is None:
            raise CourseError(
                f'There is no time zone for {what}. Add one, such as time_zone = "Europe/London".'
            )
        moment = moment.replace(tzinfo=zone)
        if moment.utcoffset() != moment.replace(fold=1).utcoffset():
            raise CourseError(f"The clocks change at {what}. Add its offset, such as -05:00.")
    return moment.astimezone(UTC)


def _from_text(text: str) -> date | None:
    for kind in (date, datetime):
        try:
            return kind.fromisoformat(text.strip())
        except ValueError:
            continue
    return None
