"""What an output folder remembers between runs. Only one run at a time may hold it."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from craps_course.errors import CourseError
from craps_course.teach.grade.metadata import Metadata
from craps_course.teach.grade.record import Record
from craps_course.teach.grade.writing import refuse_if_full
from craps_course.teach.people import Person

STORE = Path(".craps-course", "marks.db")
FORMAT = 2
TABLES = """
CREATE TABLE IF NOT EXISTS marks (
    label TEXT, student TEXT, tests TEXT, work TEXT, record TEXT, cover TEXT, published TEXT,
    PRIMARY KEY (label, student)
);
CREATE TABLE IF NOT EXISTS latest (label TEXT);
CREATE TABLE IF NOT EXISTS attempts (
    label TEXT, student TEXT, attempt TEXT, tests TEXT, work TEXT, record TEXT, cover TEXT,
    PRIMARY KEY (label, student, attempt)
);
CREATE TABLE IF NOT EXISTS absent (people TEXT);
CREATE TABLE IF NOT EXISTS history (
    unit TEXT, student TEXT, versions TEXT, PRIMARY KEY (unit, student)
);
"""
History = dict[str, dict[str, tuple[float, str]]]
"""By exercise, each version of an answer: its share of the points, and its ISO time in UTC."""


@contextmanager
def open_store(out: Path, label: str, on_wait: Callable[[], None]) -> Iterator["Store"]:
    """Waits for any other run on this folder to end."""
    path = out / STORE
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path, timeout=0.5, isolation_level=None)) as connection:
            _lock(connection, on_wait)
            if connection.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise CourseError(f"{path} is from a later release. Upgrade craps-course.")
            # A killed process cannot harm a database that skips waiting for the disk.
            connection.executescript(
                f"PRAGMA synchronous = OFF; PRAGMA user_version = {FORMAT}; {TABLES}"
            )
            yield Store(connection, label)
    except sqlite3.DatabaseError as error:
        refuse_if_full(error, path)
        raise CourseError(
            f"{path} cannot be used: {error}. If it is damaged, delete it and run this again. "
            "It holds only automatic marks, which will be worked out afresh."
        ) from None


def _lock(connection: sqlite3.Connection, on_wait: Callable[[], None]) -> None:
    """SQLite's lock works on every system, and ends with the process that holds it."""
    waiting = False
    while True:
        try:
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            if not waiting:
                on_wait()
            waiting = True
        else:
            # Set only now: two waiters in this mode would each keep a share that the other needs.
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("COMMIT")
            return


class Store:
    """The automatic marks for one unit or range of lessons. Each save stands at once."""

    def __init__(self, connection: sqlite3.Connection, label: str) -> None:
        self._connection, self._execute, self.label = connection, connection.execute, label

    def others(self) -> list["Store"]:
        """The other units and weeks that were graded into this folder."""
        rows = self._execute("SELECT DISTINCT label FROM marks WHERE label != ?", (self.label,))
        return [Store(self._connection, label) for (label,) in rows]

    def students(self) -> list[str]:
        rows = self._execute("SELECT student FROM marks WHERE label = ?", (self.label,))
        return sorted(student for (student,) in rows)

    def known_work(self, student_id: str, tests: str) -> str:
        """The fingerprint of the work last graded, if that was under these tests."""
        row = self._select("tests, work", student_id)
        return str(row[1]) if row and row[0] == tests else ""

    def save(self, record: Record, tests: str, work: str, metadata: Metadata) -> None:
        self._execute(
            "INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?, NULL) ON CONFLICT (label, student) "
            "DO UPDATE SET tests = ?3, work = ?4, record = ?5, cover = ?6",
            (self.label, record.student_id, tests, work, record.to_json(), metadata.to_json()),
        )

    def save_metadata(self, student_id: str, metadata: Metadata) -> None:
        self._update("cover", student_id, metadata.to_json())

    def metadata(self, student_id: str) -> Metadata | None:
        row = self._select("cover", student_id)
        return Metadata.from_json(student_id, row[0]) if row else None

    def load(self, student_id: str) -> tuple[Record, Metadata]:
        record, metadata = self._select("record, cover", student_id)
        return Record.from_json(record), Metadata.from_json(student_id, metadata)

    def work(self, student_id: str) -> str:
        """The fingerprint of the work last graded, under any tests."""
        return str(self._select("work", student_id)[0])

    def keep_attempt(self, student_id: str) -> None:
        """Copy the student's present record to their attempts, before another replaces it."""
        row = self._select("tests, work, record, cover", student_id)
        if row and row[1]:
            self._put_attempt(student_id, *row)

    def save_attempt(self, record: Record, tests: str, work: str, metadata: Metadata) -> None:
        self._put_attempt(record.student_id, tests, work, record.to_json(), metadata.to_json())

    def known_attempt(self, metadata: Metadata, tests: str) -> str:
        """As `known_work`, for the attempt of that time."""
        row = self._execute(
            "SELECT work FROM attempts WHERE (label, student, attempt, tests) = (?, ?, ?, ?)",
            (self.label, metadata.sender.student_id, _attempt(metadata, ""), tests),
        ).fetchone()
        return str(row[0]) if row else ""

    def other_attempts(self, latest: Metadata) -> Iterator[tuple[Record, Metadata, bool]]:
        """Each with whether it was graded under the same tests as the latest."""
        student_id = latest.sender.student_id
        tests, work = self._select("tests, work", student_id)
        rows = self._execute(
            "SELECT record, cover, tests = ? FROM attempts "
            "WHERE label = ? AND student = ? AND attempt NOT IN (?, ?) ORDER BY attempt",
            (tests, self.label, student_id, _attempt(latest, work), work),
        )
        for record, cover, current in rows.fetchall():
            yield Record.from_json(record), Metadata.from_json(student_id, cover), bool(current)

    def _put_attempt(self, student_id: str, tests: str, work: str, record: str, cover: str) -> None:
        key = (self.label, student_id)
        # The same work, from a run that did not know its time.
        self._execute(
            "DELETE FROM attempts WHERE (label, student, attempt) = (?, ?, ?)", (*key, work)
        )
        attempt = _attempt(Metadata.from_json(student_id, cover), work)
        self._execute(
            "REPLACE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?)",
            (*key, attempt, tests, work, record, cover),
        )

    @property
    def absent(self) -> list[Person]:
        """Those who had handed in nothing, in the last run with a roster."""
        (people,) = self._execute("SELECT coalesce(max(people), '[]') FROM absent").fetchone()
        return [Person(tuple(ids), name) for ids, name in json.loads(people)]

    def save_absent(self, people: Sequence[Person]) -> None:
        listed = json.dumps([(person.ids, person.name) for person in people])
        self._execute("REPLACE INTO absent (rowid, people) VALUES (1, ?)", (listed,))

    def history(self, unit: str, student_id: str) -> History:
        """From every week of the unit that was graded into this folder."""
        query = "SELECT versions FROM history WHERE (unit, student) = (?, ?)"
        row = self._execute(query, (unit, student_id)).fetchone()
        return json.loads(row[0]) if row else {}

    def save_history(self, unit: str, student_id: str, history: History) -> None:
        row = (unit, student_id, json.dumps(history))
        self._execute("REPLACE INTO history VALUES (?, ?, ?)", row)

    def published(self, student_id: str) -> dict[str, float] | None:
        """The scores that the last finished run gave."""
        scores: dict[str, float] | None = json.loads(
            self._select("coalesce(published, 'null')", student_id)[0]
        )
        return scores

    def publish(self, scores: Iterable[tuple[str, dict[str, float]]]) -> None:
        self._execute("BEGIN")
        for student_id, given in scores:
            self._update("published", student_id, json.dumps(given))
        self._execute("COMMIT")

    @property
    def latest(self) -> str | None:
        """The label of the run whose outputs are at the top of the folder."""
        row = self._execute("SELECT label FROM latest").fetchone()
        return str(row[0]) if row else None

    def become_latest(self) -> None:
        self._execute("REPLACE INTO latest (rowid, label) VALUES (1, ?)", (self.label,))

    def _select(self, columns: str, student_id: str) -> Any:
        query = f"SELECT {columns} FROM marks WHERE label = ? AND student = ?"
        return self._execute(query, (self.label, student_id)).fetchone()

    def _update(self, column: str, student_id: str, value: str) -> None:
        query = f"UPDATE marks SET {column} = ? WHERE label = ? AND student = ?"
        self._execute(query, (value, self.label, student_id))


def _attempt(metadata: Metadata, work: str) -> str:
    """An attempt is known by its time, or failing that by its work."""
    return metadata.submitted_at.isoformat() if metadata.submitted_at else work
