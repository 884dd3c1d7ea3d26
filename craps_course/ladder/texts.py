"""Reads a TOML file that holds a piece of text for each exercise: outlines, or accounts."""

import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from craps_course.errors import CourseError
from craps_course.workbook.decoding import decode

FORMAT = 1


def read_texts(path: Path) -> dict[str, str]:
    """The file is optional."""
    return parse_texts(path.read_bytes(), str(path)) if path.is_file() else {}


def parse_texts(data: bytes, file: str) -> dict[str, str]:
    """Each text under its whole key, such as `deck` or `Duel.hit`."""
    try:
        table = tomllib.loads(decode(data))
    except tomllib.TOMLDecodeError as error:
        raise CourseError(f"{file} is not valid TOML: {error}.") from None
    # An exercise may be called `format` too.
    if isinstance(table.get("format"), int) and (found := table.pop("format")) != FORMAT:
        raise CourseError(f"{file} has format {found}. This release reads {FORMAT}.")
    return dict(_flattened(table, "", file))


def _flattened(table: Mapping[str, Any], prefix: str, file: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.", file)
        elif isinstance(value, str):
            yield f"{prefix}{key}", value.rstrip()
        else:
            raise CourseError(f"In {file}, {prefix}{key} must be text in quotes.")
