"""Takes in marks files, and remembers who gave which mark, so that a clash can be told.

Its tables lie beside nbgrader's in the gradebook. A file therefore applies whole or not at all,
and a quiz score is as safe as any manual one, though nbgrader never sees it.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from craps_course.errors import CourseError
from craps_course.teach.grade.record import Mark, tidy
from craps_course.teach.marking.marks_file import Entry, Given, MarksFiles
from craps_course.teach.marking.questions import QUIZ

if TYPE_CHECKING:  # The gradebook imports this module.
    from craps_course.teach.gradebook.database import Database

# Each name ends in its table's format.
GIVEN, SEEN = "craps_course_given_1", "craps_course_seen_1"
_KEY = "unit, student, exercise"
_WHERE = "unit = ? AND student = ? AND exercise = ?"


class Decision(NamedTuple):
    """What people have decided about one student's exercise."""

    score: float | None
    comment: str
    outdated: bool = False
    """Whether the work or its points have changed since the score was given."""


class Ledger:
    def __init__(self, database: "Database", unit: str) -> None:
        self._database, self._unit = database, unit
        self._given_now = self._taken = 0
        self._faults: list[str] = []
        self._notes: list[str] = []
        self._entries: dict[tuple[str, str], list[Entry]] = defaultdict(list)

    def take(self, files: MarksFiles) -> None:
        """Each row applies when its student's mark is entered."""
        self._faults += files.faults
        self._notes += files.notes
        for entry in files.entries:
            self._entries[entry.student_id, entry.exercise].append(entry)
        self._given_now = len(self._entries)

    def has_changed(self, student_id: str, mark: Mark) -> bool:
        """Whether a question's answer or points differ from those of the last run."""
        key = (self._unit, student_id, mark.exercise)
        seen = self._execute(f"SELECT version FROM {SEEN} WHERE {_WHERE}", key).fetchone()
        self._execute(f"REPLACE INTO {SEEN} VALUES (?, ?, ?, ?)", (*key, mark.version))
        return seen is not None and seen[0] != mark.version

    def quiz(self, student_id: str, mark: Mark) -> Mark:
        self.decide(student_id, mark, self._from_files(student_id, mark))
        score, comment, _ = self._from_files(student_id, mark)
        changed = self.has_changed(student_id, mark)
        if score is None:
            return mark
        if changed or score > mark.max_score:
            self._notes.append(
                f"{student_id}: the quiz score of {tidy(score)} still counts, though the quiz is "
                f"now worth {mark.max_score}."
            )
        return replace(mark.overruled(score), comment=comment)

    def decide(self, student_id: str, mark: Mark, now: Decision) -> Decision:
        """The decision once the files' rows are applied. Markers may change only their own."""
        entries = self._entries.pop((student_id, mark.exercise), [])
        if not entries or not self._agree(entries):
            return now
        earlier, rows = self._given(student_id, mark), _by_marker(entries)
        new = [e for e in rows.values() if now.score is None or e.given != earlier.get(e.marker)]
        holders = [marker for marker, given in earlier.items() if given.score == now.score]
        marked_again = now.outdated and any(entry.given.version == mark.version for entry in new)
        if now.score is not None and tidy(now.score) != entries[0].given.score:
            had = f"{tidy(now.score)} from {' and '.join(holders) or 'Formgrader'}"
            if not new:
                self._notes.append(
                    f"{_gives(entries[0])}, but it has since had {had}, which stays."
                )
            elif marked_again or (holders and rows.keys() >= set(holders)):
                self._notes.append(f"{_gives(new[0])}, in place of {had}.")
            else:
                self._faults.append(f"{_gives(new[0])}, but it has {had}. {_remedy(mark, holders)}")
                return now
        if not new:
            return now
        replaced = earlier if marked_again else [entry.marker for entry in new]
        comment = _without(now.comment, [earlier[m].comment for m in replaced if m in earlier])
        for entry in new:
            values = (self._unit, student_id, mark.exercise, entry.marker, *entry.given)
            self._execute(f"REPLACE INTO {GIVEN} VALUES (?, ?, ?, ?, ?, ?, ?)", values)
            comment = _joined(comment, entry.given.comment)
        self._taken += 1
        outdated = all(entry.given.version not in ("", mark.version) for entry in new)
        return Decision(new[0].given.score, comment, outdated)

    def close(self) -> list[str]:
        """Notes for the instructor. Raises if any row is bad, which undoes the transaction."""
        self._faults += [
            f"{entry.place}: {entry.student_id} is not a student whose work is graded here."
            for entries in self._entries.values()
            for entry in entries
        ]
        if self._faults:
            lines = "".join(f"\n  {fault}" for fault in self._faults)
            raise CourseError(f"No marks were taken in. Mend these and run this again:{lines}")
        count = self._given_now
        taken = f"--marks gave {count} mark{'s' * (count != 1)}: {self._taken} new or changed."
        return [*([taken] if count else []), *self._notes]

    @cached_property
    def _execute(self) -> Callable[..., Any]:
        """A gradebook that never needs our tables stays just as nbgrader makes it."""
        execute = self._database.execute
        for table in (
            f"{GIVEN} ({_KEY}, marker, score, comment, version, PRIMARY KEY ({_KEY}, marker))",
            f"{SEEN} ({_KEY}, version, PRIMARY KEY ({_KEY}))",
        ):
            execute(f"CREATE TABLE IF NOT EXISTS {table}")
        return execute

    def _given(self, student_id: str, mark: Mark) -> dict[str, Given]:
        query = f"SELECT marker, score, comment, version FROM {GIVEN} WHERE {_WHERE} ORDER BY 1"
        rows = self._execute(query, (self._unit, student_id, mark.exercise))
        return {marker: Given(*given) for marker, *given in rows}

    def _from_files(self, student_id: str, mark: Mark) -> Decision:
        """With no Formgrader to change it, every marker's stored score is the same."""
        decision = Decision(None, "")
        for given in self._given(student_id, mark).values():
            decision = Decision(given.score, _joined(decision.comment, given.comment))
        return decision

    def _agree(self, entries: list[Entry]) -> bool:
        first, *rest = entries
        clashing = [entry for entry in rest if entry.given.score != first.given.score]
        self._faults += [
            f"{_gives(entry)}, but {first.marker} gives {first.given.score} in {first.place}."
            for entry in clashing
        ]
        return not clashing


def quiz_scores(database: "Database", unit: str) -> dict[str, float]:
    if database.find("sqlite_master", name=GIVEN) is None:
        return {}
    query = f"SELECT student, score FROM {GIVEN} WHERE unit = ? AND exercise = ?"
    return {student: score for student, score in database.execute(query, (unit, QUIZ))}


def _by_marker(entries: list[Entry]) -> dict[str, Entry]:
    """One marker may have several rows for a mark, such as one for each member of a team."""
    rows: dict[str, Entry] = {}
    for entry in entries:
        comment = _joined(rows.get(entry.marker, entry).given.comment, entry.given.comment)
        rows[entry.marker] = replace(entry, given=entry.given._replace(comment=comment))
    return rows


def _gives(entry: Entry) -> str:
    score = entry.given.score
    return f"{entry.place}: {entry.marker} gives {entry.student_id} {score} for {entry.exercise}"


def _remedy(mark: Mark, holders: list[str]) -> str:
    ways = [f"give the row the marker {' and '.join(holders)}"] if holders else []
    ways += ["change it in Formgrader"] if mark.kind != "quiz" else []
    return f"To keep that, delete the row. To replace it, {' or '.join(ways)}."


def _without(comment: str, earlier: list[str]) -> str:
    """Only whole paragraphs go, so what someone has reworded in Formgrader stays."""
    padded = f"\n\n{comment}\n\n"
    for text in filter(None, earlier):
        padded = padded.replace(f"\n\n{text}\n\n", "\n\n", 1)
    return padded.strip()


def _joined(comment: str, more: str) -> str:
    return comment if f"\n\n{more}\n\n" in f"\n\n{comment}\n\n" else f"{comment}\n\n{more}".strip()
