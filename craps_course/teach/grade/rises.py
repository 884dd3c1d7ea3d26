"""Finds the scores that rose after their lesson's answers were published."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime

from craps_course.teach.grade.record import Mark, Record, tidy
from craps_course.teach.grade.store import History, Store


@dataclass(frozen=True)
class Rises:
    store: Store
    unit: str
    published: Mapping[int, datetime]
    """When each lesson's answers went out."""
    now: datetime = field(default_factory=lambda: datetime.now(UTC))

    def of(self, record: Record) -> list[str]:
        """Remembers this work too. Work with no time dates from when it was first graded."""
        history = self.store.history(self.unit, record.student_id)
        since = record.submitted_at or self.now.isoformat()
        marks = [(m, _version(m)) for m in record.marks if m.kind == "code" and m.max_score]
        for mark, version in marks:
            versions = history.setdefault(mark.exercise, {})
            _, known_since = versions.get(version, (0, since))
            versions[version] = (mark.auto_score / mark.max_score, min(since, known_since))
        self.store.save_history(self.unit, record.student_id, history)
        return [*self._risen(marks, history, timed=record.submitted_at is not None)]

    def _risen(self, marks: list[tuple[Mark, str]], history: History, timed: bool) -> Iterator[str]:
        for mark, version in marks:
            if mark.lesson not in self.published or not mark.auto_score:
                continue
            went_out = self.published[mark.lesson].astimezone(UTC).isoformat()
            others = dict(history[mark.exercise])
            share, since = others.pop(version)
            if since <= went_out:
                continue
            if others:
                in_time = [share for share, since in others.values() if since <= went_out]
                before = max(in_time) if in_time else min(share for share, _ in others.values())
                if share > before:
                    yield f"{mark.exercise} {tidy(before * mark.max_score)} -> {mark.auto_score}"
            elif timed:
                yield f"{mark.exercise} {mark.auto_score}, with no earlier work graded"


def _version(mark: Mark) -> str:
    """Unlike `Mark.version`, it outlives a change of points."""
    code = ascii([excerpt.source for excerpt in mark.code])
    return hashlib.sha256(code.encode()).hexdigest()[:12]
