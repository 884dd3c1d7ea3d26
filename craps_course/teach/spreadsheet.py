"""Reads a workbook, or a CSV file however it was saved, and writes it back as CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from craps_course.errors import CourseError
from craps_course.limits import MB
from craps_course.teach.excel import read_worksheets
from craps_course.teach.people import Person
from craps_course.workbook.decoding import decode, encoding_of

MAX_SPREADSHEET_MB = 50
HEADER_ROWS = 30
"""How far down a header may lie, below titles and blank rows."""
_NOT_TEXT = {
    b"\xd0\xcf\x11\xe0": "an old Excel workbook, or one with a password",
    b"%PDF": "a PDF",
}
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]")
_WRAPPED = re.compile(r"""="(.*)"|['#](.*)|(\d+)[.,]0+""")

# Headings as `heading` gives them. The main id is the first of these that a table has.
ID_HEADINGS = (
    *("studentid", "id", "studentnumber", "studentno", "idnumber", "orgdefinedid", "userid"),
    *("sisuserid", "sisid", "sid", "username", "login", "loginid", "sisloginid", "netid"),
    *("email", "emailaddress"),
)
_FULL_NAME = ("name", "fullname", "studentname", "student")
_FIRST_NAME = ("firstname", "first", "givenname", "forename")
_LAST_NAME = ("lastname", "last", "surname", "familyname")
KNOWN_HEADINGS = frozenset((*ID_HEADINGS, *_FULL_NAME, *_FIRST_NAME, *_LAST_NAME))


def as_text(cell: str) -> str:
    """The cell, marked as text if a spreadsheet would otherwise run it as a formula."""
    runs = cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    return f"'{cell}" if runs else cell


def heading(cell: str) -> str:
    """A header's letters and digits in lower case, so `Student ID` is `student_id`."""
    return re.sub(r"[\W_]", "", cell.casefold())


def visible(cell: str) -> str:
    """Without control codes, and with each accent joined to its letter."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", cell))


def tidy(cell: str) -> str:
    return " ".join(visible(cell).split())


@dataclass(frozen=True)
class Spreadsheet:
    path: Path
    rows: list[list[str]]
    delimiter: str = ","
    encoding: str = "utf-8-sig"
    preamble: str = ""
    """Excel's `sep=` line, where the file has one."""
    line_end: str = "\r\n"
    all_quoted: bool = False
    is_workbook: bool = False

    def cell(self, row: int, column: int | None) -> str:
        cells = self.rows[row]
        return tidy(cells[column]) if column is not None and column < len(cells) else ""

    def column(self, header: int, *headings: str) -> int | None:
        """The column under the first of these headings that the table has."""
        found = [heading(cell) for cell in self.rows[header]]
        return next((found.index(title) for title in headings if title in found), None)

    def id_at(self, row: int, column: int | None) -> str:
        """An id without what spreadsheets and learning systems wrap around it."""
        text = self.cell(row, column)
        if _ROUNDED.fullmatch(text):
            raise CourseError(
                f"In {self.path}, row {row + 1}, a spreadsheet has rounded an id to {text}. "
                "Download the file again, or save that column as text."
            )
        wrapped = _WRAPPED.fullmatch(text)
        return "".join(wrapped.groups("")) if wrapped else text

    def people(self, header: int) -> Iterator[tuple[int, Person]]:
        """Each row below the header, with the ids and the name in it."""
        ids = [at for title in ID_HEADINGS if (at := self.column(header, title)) is not None]
        full, first, last = (self.column(header, *h) for h in (_FULL_NAME, _FIRST_NAME, _LAST_NAME))
        # Beside a surname, a column called Name holds the first name.
        names = (
            [full]
            if last is None and full is not None
            else [full if first is None else first, last]
        )
        for row in range(header + 1, len(self.rows)):
            self._refuse_open_quote(row, [*ids, *names])
            if self.rows[row] != self.rows[header] and any(map(heading, self.rows[row])):
                found = dict.fromkeys(filter(None, (self.id_at(row, at) for at in ids)))
                name = " ".join(self.cell(row, at) for at in names).strip()
                yield row, Person(tuple(found), name)

    def _refuse_open_quote(self, row: int, columns: list[int | None]) -> None:
        """A quotation mark that never closes swallows the students below it."""
        for at, cell in enumerate(self.rows[row]):
            if at in columns and self.delimiter in cell.partition("\n")[2]:
                raise CourseError(f"In {self.path}, row {row + 1}, a quotation mark never closes.")

    def encode(self, rows: Sequence[Sequence[str]]) -> bytes:
        text = io.StringIO()
        csv.writer(
            text,
            delimiter=self.delimiter,
            lineterminator=self.line_end,
            quoting=csv.QUOTE_ALL if self.all_quoted else csv.QUOTE_MINIMAL,
        ).writerows(rows)
        return (self.preamble + text.getvalue()).encode(self.encoding, errors="replace")


def read_spreadsheet(path: Path) -> list[Spreadsheet]:
    """Each worksheet, or the text split by each likely separator.

    The caller knows which header makes sense.
    """
    data = _read(path)
    if data.startswith(b"PK\x03\x04"):
        if not (worksheets := read_worksheets(path, data)):
            raise CourseError(f"{path} is empty.")
        return [Spreadsheet(path, rows, is_workbook=True) for rows in worksheets]
    text, encoding, mark = decode(data), encoding_of(data), ""
    if stated := re.match(r"sep=(.)\r?\n", text):
        mark, text = stated[0], text[stated.end() :]
    line_end = found[0] if (found := re.search(r"\r\n|\n|\r", text)) else "\r\n"
    tables, fault = [], ""
    for delimiter in stated[1] if stated else ",;\t|":
        reader = csv.reader(
            io.StringIO(text, newline=""),
            delimiter=delimiter,
            skipinitialspace=_padded(text, delimiter),
        )
        try:
            rows = list(reader)
        except csv.Error as error:
            fault = f"line {reader.line_num}: {error}"
            continue
        quoted = text.startswith('"') and f'"{delimiter}"' in text.partition(line_end)[0]
        tables.append(Spreadsheet(path, rows, delimiter, encoding, mark, line_end, quoted))
    if not tables:
        raise CourseError(f"{path} could not be read as a table, at {fault}.")
    return tables


def _padded(text: str, delimiter: str) -> bool:
    """Whether spaces stand before opening quotes, as in a file typed by hand."""
    return bool(re.search(rf'{re.escape(delimiter)} +"[^"{re.escape(delimiter)}\r\n]', text))


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_SPREADSHEET_MB * MB + 1)
    except OSError as error:
        raise CourseError(f"{path} could not be read: {error.strerror}.") from None
    if len(data) > MAX_SPREADSHEET_MB * MB:
        raise CourseError(f"{path} is over {MAX_SPREADSHEET_MB} MB, the most that a table may be.")
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise CourseError(
                f"{path} is {kind}. Save it as .xlsx or CSV, and give that file instead."
            )
    if not data.strip():
        raise CourseError(f"{path} is empty.")
    return data
