"""Runs the code that an instructor wrote, and says where it is at fault without a traceback."""

import linecache
import sys
import traceback
from pathlib import Path
from types import ModuleType
from typing import Any

from craps_course.errors import CourseError
from craps_course.workbook.decoding import decode

_titles: dict[str, str] = {}
"""What to call each piece of an instructor's code, by the file name that it was run under."""


def run_file(path: Path) -> dict[str, Any]:
    """The names that the file defines."""
    # A dataclass looks up the module that it is in.
    module = sys.modules["_course_unit"] = ModuleType("_course_unit")
    module.__file__ = str(path.resolve())
    # Students may see this, and need not learn where their instructor keeps things.
    title = "/".join(path.parts[-3:])
    run_source(decode(path.read_bytes()), module.__file__, title, vars(module))
    return vars(module)


def run_source(source: str, file: str, title: str, names: dict[str, Any]) -> None:
    _titles[file] = title
    # A scenario travels as source, which `inspect` looks up here.
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    try:
        exec(compile(source, file, "exec", dont_inherit=True), names)
    except (Exception, SystemExit) as error:
        raise CourseError(describe_fault(error) or f"{title}: {error}") from None


def describe_fault(error: BaseException) -> str | None:
    """The file, line and cause, if the error came out of an instructor's code."""
    places = [(at.filename, at.lineno) for at in traceback.extract_tb(error.__traceback__)]
    cause = str(error)
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
        cause = error.msg
    if not isinstance(error, CourseError):
        cause = f"{type(error).__name__}: {cause}".removesuffix(": ")
    theirs = [f"{_titles[file]}, line {line}: {cause}" for file, line in places if file in _titles]
    return theirs[-1] if theirs else None
