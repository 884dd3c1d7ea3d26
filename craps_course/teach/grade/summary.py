"""What the instructor is told at the end of a run."""

import statistics
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from craps_course.teach.grade.record import Mark, Record, tidy

TOTAL, PENALTY = "total", "late penalty"
COMMON = 5
NAMED = 10


def scores_of(record: Record) -> dict[str, float]:
    marks = {mark.exercise: mark.score for mark in record.marks}
    return {TOTAL: record.score, **marks, PENALTY: record.late_penalty}


@dataclass
class Summary:
    title: str
    course: str = ""
    """The title in the settings."""
    graded: int = 0
    unchanged: int = 0
    missing: set[str] = field(default_factory=set)
    """The protections that were off."""
    unassigned: Sequence[str] = ()
    absent: Sequence[str] = ()
    notes: list[str] = field(default_factory=list)
    review: list[str] = field(default_factory=list)
    unscored: dict[str, list[str]] = field(default_factory=dict)
    """For each question, the students whose answer or quiz has no score yet."""
    unreadable: list[str] = field(default_factory=list)
    moved: list[str] = field(default_factory=list)
    risen: list[str] = field(default_factory=list)
    late: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    written: list[str] = field(default_factory=list)
    totals: list[float] = field(default_factory=list)
    max_total: float = 0
    mistakes: Counter[str] = field(default_factory=Counter)

    def add(
        self, record: Record, before: Mapping[str, float] | None, risen: Sequence[str] = ()
    ) -> None:
        who = record.student_id
        if record.name not in ("", who):
            who += f" ({record.name})"
        self.totals.append(record.score)
        self.max_total = record.max_score
        failed = (mark for mark in record.marks if mark.status == "failed" and mark.mistake)
        self.mistakes.update(f"{mark.exercise}: {mark.mistake}" for mark in failed)
        self.add_unscored(record.student_id, record.marks)
        if record.in_doubt:
            self.review.append(f"{who}: {_why_review(record)}")
        else:
            self.unreadable += [f"{who}: {cause}" for cause in record.unreadable]
        if risen:
            self.risen.append(f"{who}: {'; '.join(risen)}")
        if record.late_penalty:
            self.late.append(f"{who}: {record.late_penalty} off")
        if before is not None and before != (now := scores_of(record)):
            changes = [
                f"{name} {before.get(name, 0)} -> {score}"
                for name, score in now.items()
                if before.get(name) != score or name == TOTAL
            ]
            self.moved.append(f"{who}: {', '.join(changes)}")

    def add_unscored(self, student_id: str, marks: Sequence[Mark]) -> None:
        for mark in marks:
            if mark.is_unscored:
                self.unscored.setdefault(mark.exercise, []).append(student_id)

    def text(self, longest: int | None = None) -> str:
        """With `longest`, a list is cut short after that many lines."""
        common = [pair for pair in self.mistakes.most_common(COMMON) if pair[1] > 1]
        sections = {
            "Scores that moved": self.moved,
            "Rose after the answers were published": self.risen,
            "Needs review, and scores 0 until you decide": self.review,
            "Other files that could not be read": self.unreadable,
            "Files that belong to no student": self.unassigned,
            "Handed in nothing": self.absent,
            "Late": self.late,
            "Not among these submissions, so their earlier marks stand": self.kept,
        }
        blocks: list[list[str]] = [
            self._summary(),
            *(
                _section(f"{name} ({len(lines)})", lines, longest)
                for name, lines in sections.items()
            ),
            _section("To mark by hand, with --markers, --marks or Formgrader", self.to_mark),
            _section("Commonest mistakes", [f"{count:3} {name}" for name, count in common]),
            _section("Notes", self.notes, longest),
            _section("Written", self.written),
        ]
        return "\n\n".join("\n".join(map(_harmless, block)) for block in blocks if block) + "\n"

    @property
    def to_mark(self) -> list[str]:
        """A line for each question, since most of a class may be waiting on one."""
        return [
            f"{name}: {len(ids)} with no score yet"
            + (f" ({', '.join(ids)})" if len(ids) <= NAMED else "")
            for name, ids in self.unscored.items()
        ]

    def _summary(self) -> list[str]:
        count = self.graded + self.unchanged
        mean, median = statistics.fmean(self.totals), statistics.median(self.totals)
        return [
            *filter(None, [self.course]),
            f"{self.title}: {count} submission{'s' * (count != 1)}, {self.graded} graded now "
            f"and {self.unchanged} unchanged.",
            f"Out of {self.max_total}: mean {mean:.1f}, median {tidy(median)}, "
            f"lowest {min(self.totals)}, highest {max(self.totals)}.",
            f"Protections off on this system: {'; '.join(sorted(self.missing))}."
            if self.missing
            else "Students' code ran with every protection on.",
        ]


def _why_review(record: Record) -> str:
    everything = len(record.in_doubt) == len(record.marks) > 1
    names = "every exercise" if everything else ", ".join(m.exercise for m in record.in_doubt)
    return f"{names}. {' '.join(record.unreadable) or record.in_doubt[0].headline}"


def _section(title: str, lines: Sequence[str], longest: int | None = None) -> list[str]:
    shown = [f"  {line}" for line in lines[:longest]]
    rest = len(lines) - len(shown)
    more = [f"  ... and {rest} more, in report.txt"] if rest else []
    return [f"{title}:", *shown, *more] if lines else []


def _harmless(line: str) -> str:
    """A file's name must not be able to steer the terminal."""
    return "".join(
        "?" if unicodedata.category(character) in ("Cc", "Cs") else character for character in line
    )
