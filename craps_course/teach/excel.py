"""Reads an Excel workbook's cells as the text that a CSV file would hold."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from craps_course.errors import CourseError
from craps_course.limits import MB

MAX_CELLS = 5_000_000
MAX_UNPACKED_MB = 200
Rows = list[list[str]]


def read_worksheets(path: Path, data: bytes) -> list[Rows]:
    """Each visible worksheet, starting with the one that was open. A formula gives its value."""
    try:
        _refuse_large(path, data)
        with warnings.catch_warnings(action="ignore"):  # About styles and other parts we skip.
            return list(_worksheets(path, data))
    except CourseError:
        raise
    except Exception:
        # openpyxl lets through whatever its zip and XML readers raise.
        raise CourseError(
            f"{path} is damaged, or is not an Excel workbook. Save it as .xlsx or CSV."
        ) from None


def _refuse_large(path: Path, data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MB * MB:
            raise CourseError(f"{path} unpacks to over {MAX_UNPACKED_MB} MB. Save it as CSV.")


def _worksheets(path: Path, data: bytes) -> Iterator[Rows]:
    import openpyxl  # Slow, and most classes never need it.

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    room = MAX_CELLS
    for sheet in sorted(book.worksheets, key=lambda sheet: sheet is not book.active):
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # Other programs state them wrongly, which would hide rows.
        rows = []
        for cells in sheet.iter_rows():
            if (room := room - len(cells) - 1) < 0:
                raise CourseError(f"{path} has over {MAX_CELLS:,} cells. Save it as CSV.")
            rows.append([_text(cell) for cell in cells])
        if any(map(any, rows)):
            yield _squared(rows)


def _text(cell: Any) -> str:
    value = cell.value
    if type(value) not in (int, float):
        return "" if value is None else str(value)
    style = cell.number_format or ""
    if style.endswith("%"):
        return f"{value * 100:.15g}%"  # As 0.5, it would pass for a score.
    if re.fullmatch("00+", style) and value == int(value) and value < 1e15:
        return str(int(value)).zfill(len(style))
    # Excel keeps 15 digits, so a longer id shows here as the rounded number that it now is.
    return f"{value:.2f}" if style == "0.00" and value == round(value, 2) else f"{value:.15g}"


def _squared(rows: Rows) -> Rows:
    """Every row as wide as the widest, without the formatted but empty cells around them."""
    while not any(rows[-1]):
        rows.pop()
    for cells in rows:
        while cells and not cells[-1]:
            cells.pop()
    width = max(map(len, rows))
    return [cells and cells + [""] * (width - len(cells)) for cells in rows]
