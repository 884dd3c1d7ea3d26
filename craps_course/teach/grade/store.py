"""What an output folder remembers between runs. Only one run at a time may hold it."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from craps_course.errors import CourseError
from craps_course.teach.grade.record import Record
from craps_course.teach.grade.writing import refuse_if_full

STORE = Path(".craps-course", "marks.db")
FORMAT = 1
TABLES = """
CREATE TABLE IF NOT EXISTS marks (
    label TEXT, student TEXT, tests TEXT, work TEXT, record TEXT, cover TEXT, published TEXT,
    PRIMARY KEY (label, student)
);
CREATE TABLE IF NOT EXISTS latest (label TEXT);
"""


class Metadata(NamedTuple):
    """What we know of a submission apart from its files. It never causes a regrade."""

    name: str
    roster_ids: Sequence[str]
    submitted_at: str | None
    notes: Sequence[str]


@contextmanager
def open_store(out: Path, label: str, on_wait: Callable[[], None]) -> Iterator["Store"]:
    """Waits for any other run on this folder to end."""
    path = out / STORE
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path, timeout=0.5, isolation_level=None)) as connection:
            _lock(connection, on_wait)
            if connection.execute("PRAGMA user_version").fetchone()[0] not in (0, FORMAT):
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
        self._execute, self.label = connection.execute, label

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
            (self.label, record.student_id, tests, work, record.to_json(), json.dumps(metadata)),
        )

    def save_metadata(self, student_id: str, metadata: Metadata) -> None:
        self._update("cover", student_id, metadata)

    def load(self, student_id: str) -> tuple[Record, Metadata]:
        record, metadata = self._select("record, cover", student_id)
        return Record.from_json(record), Metadata(*json.loads(metadata))

    def published(self, student_id: str) -> dict[str, float] | None:
        """The scores that the last finished run gave."""
        scores: dict[str, float] | None = json.loads(
            self._select("coalesce(published, 'null')", student_id)[0]
        )
        return scores

    def publish(self, scores: Iterable[tuple[str, dict[str, float]]]) -> None:
        self._execute("BEGIN")
        for student_id, given in scores:
            self._update("published", student_id, given)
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

    def _update(self, column: str, student_id: str, value: object) -> None:
        query = f"UPDATE marks SET {column} = ? WHERE label = ? AND student = ?"
        self._execute(query, (json.dumps(value), self.label, student_id))
