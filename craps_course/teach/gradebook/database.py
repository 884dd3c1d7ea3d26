"""Rows of nbgrader's database, through `sqlite3`.

Importing nbgrader takes seconds, and its API commits each grade alone. Its tables are its
stable format: it versions them, and we refuse a version that we do not know.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any
from uuid import uuid4

from craps_course.errors import CourseError
from craps_course.teach.grade.writing import refuse_if_full

SCHEMA = Path(__file__).with_name("schema.sql")
VERSION = "e43177bfe90b"
WAIT_SECONDS = 15


class Database:
    """Table and column names come only from our own code. Values are always parameters."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.execute = connection.execute

    def find(self, table: str, **key: Any) -> sqlite3.Row | None:
        where = " AND ".join(f"{column} = :{column}" for column in key)
        row: sqlite3.Row | None = self.execute(
            f"SELECT * FROM {table} WHERE {where}", key
        ).fetchone()
        return row

    def put(self, table: str, key: dict[str, Any], **values: Any) -> str:
        """Set these values on the row with this key, which is added if need be. Gives its id."""
        row = self.find(table, **key)
        if row is None:
            new = {"id": uuid4().hex, **key, **values}
            slots = ", ".join(f":{column}" for column in new)
            self.execute(f"INSERT INTO {table} ({', '.join(new)}) VALUES ({slots})", new)
            return str(new["id"])
        if any(row[column] != value for column, value in values.items()):
            changes = ", ".join(f"{column} = :{column}" for column in values)
            self.execute(f"UPDATE {table} SET {changes} WHERE id = :id", values | {"id": row["id"]})
        return str(row["id"])


@contextmanager
def transaction(path: Path) -> Iterator[Database]:
    """All of the changes or none, even the making of a new gradebook."""
    try:
        with closing(
            sqlite3.connect(path, timeout=WAIT_SECONDS, isolation_level=None)
        ) as connection:
            connection.row_factory = sqlite3.Row
            connection.execute("BEGIN IMMEDIATE")
            _prepare(connection, path)
            yield Database(connection)
            connection.execute("COMMIT")
    except sqlite3.DatabaseError as error:
        refuse_if_full(error, path)
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            raise CourseError(
                f"{path} is locked by another program, such as Formgrader or a database viewer: "
                "close that and run this again, and nothing will be lost."
            ) from None
        raise CourseError(f"{path} could not be updated, and is as it was: {error}.") from None


def _prepare(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None:
        # `executescript` would commit.
        for statement in SCHEMA.read_text(encoding="utf-8").split(";"):
            connection.execute(statement)
    versions = [row[0] for row in connection.execute("SELECT version_num FROM alembic_version")]
    if versions != [VERSION]:
        raise CourseError(
            f"{path} is from another version of nbgrader. If that is older, run "
            "`nbgrader db upgrade` in its folder. If it is newer, upgrade craps-course."
        )


def stored_time(moment: datetime | None) -> str | None:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S.%f}" if moment else None


def stored_interval(interval: timedelta | None) -> str | None:
    """SQLAlchemy keeps an interval as that long after the start of 1970."""
    return stored_time(datetime(1970, 1, 1, tzinfo=UTC) + interval) if interval else None
