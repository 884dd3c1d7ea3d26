"""A course's settings file, and where its answers are."""

import difflib
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from craps_course.errors import CourseError
from craps_course.limits import Limits
from craps_course.workbook.decoding import decode

SETTINGS_FILE = "craps-course.toml"
FORMAT = 1
CHECKOUT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Settings:
    path: Path | None = None
    solutions: Path | None = None
    limits: Limits = field(default_factory=Limits)
    units: Mapping[str, Any] = field(default_factory=dict)
    """The `[units.NAME]` tables, as written."""
    title: str = ""
    keep: str = "latest"
    """Which of a student's attempts counts."""


def load_settings(path: Path | None = None) -> Settings:
    """The settings in `path`, or in this folder's settings file, or the defaults."""
    if path is None and not Path(SETTINGS_FILE).is_file():
        return Settings()
    path = path or Path(SETTINGS_FILE)
    try:
        # Text pasted from a web page brings no-break spaces, which TOML refuses.
        text = decode(path.read_bytes()).replace("\N{NO-BREAK SPACE}", " ")
        table = tomllib.loads(text.replace("\r\n", "\n").replace("\r", "\n"))
    except OSError as error:
        raise CourseError(f"{path} could not be read: {error.strerror}.") from None
    except tomllib.TOMLDecodeError as error:
        raise CourseError(f"{path} is not valid TOML: {error}.") from None
    refuse_unknown(table, ("format", "title", "keep", "solutions", "limits", "units"), str(path))
    if table.get("format", FORMAT) not in (FORMAT, str(FORMAT)):
        raise CourseError(f"{path} has format {table['format']!r}. This release reads {FORMAT}.")
    for key, kind, words in (
        ("title", str, "text in quotes"),
        ("solutions", str, "a folder's name in quotes"),
        ("limits", dict, "a [limits] table"),
        ("units", dict, "a [units.NAME] table"),
    ):
        if not isinstance(table.get(key, kind()), kind):
            raise CourseError(f"In {path}, {key} must be {words}.")
    if (keep := table.get("keep", "latest")) not in ("latest", "best"):
        raise CourseError(f'In {path}, keep must be "latest" or "best", not {keep!r}.')
    solutions = (
        path.parent / Path(table["solutions"]).expanduser() if "solutions" in table else None
    )
    limits, title = _limits(table.get("limits", {}), path), " ".join(table.get("title", "").split())
    return Settings(path, solutions, limits, table.get("units", {}), title, keep)


def refuse_unknown(table: Mapping[str, Any], known: Iterable[str], where: str) -> None:
    """A misspelt setting must not be silently ignored."""
    known = list(known)
    for key in sorted(table.keys() - set(known)):
        close = difflib.get_close_matches(key, known, n=1)
        guess = f"Did you mean {close[0]}?" if close else f"It takes: {', '.join(known)}."
        raise CourseError(f"{where} has no setting called {key}. {guess}")


def _limits(table: dict[str, Any], path: Path) -> Limits:
    kinds = {each.name: each.type for each in fields(Limits)}
    refuse_unknown(table, kinds, f"[limits] in {path}")
    for key, value in table.items():
        if type(value) not in (int, kinds[key]) or not 0 < value < 1e12:
            whole = "whole " if kinds[key] is int else ""
            raise CourseError(f"In {path}, {key} must be a {whole}number above 0, not {value!r}.")
    return Limits(**table)


def solutions_at_hand(given: Path | None = None) -> Path | None:
    """The answers, for a command that can do without them unless it was told where they are."""
    settings = load_settings()
    try:
        return find_solutions(given, settings)
    except CourseError:
        if given or settings.solutions:
            raise
        return None


def find_solutions(given: Path | None = None, settings: Settings | None = None) -> Path:
    """The answers: as given, then from the settings, then `./solutions`, then the checkout's."""
    named = given or (settings or load_settings()).solutions
    if named is not None and not any(named.glob("*/*.ipynb")):
        raise CourseError(f"{named} is not a solutions folder: it should hold UNIT/*.ipynb.")
    for folder in (named, Path("solutions"), CHECKOUT / "solutions"):
        if folder is not None and any(folder.glob("*/*.ipynb")):
            return folder.resolve()
    raise CourseError(
        "This needs the answers, which are left out of the installed package. Clone the course's "
        "repository, then run this inside it or pass --solutions with its solutions folder. "
        "To begin a course of your own, run: craps-course new NAME"
    )
