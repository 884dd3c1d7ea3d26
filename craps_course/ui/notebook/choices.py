"""Finds the one choice of a prediction that says what the cell did."""

import re
from collections.abc import Sequence

_ERROR = re.compile(
    r"(?P<before>.*?)(?:\band )?(?:\bthen )?(?:\ban? )?\b(?P<name>\w*error)\b", re.I
)
_DENIAL = re.compile(r"\b(no|not|without)( an?)? \w*error", re.I)


def choices_in(line: str) -> list[str]:
    return [choice.strip() for choice in line.split("|") if choice.strip()]


def right_choice(choices: Sequence[str], printed: str, error: str = "") -> str | None:
    """The choice that fits best, or None if no one choice does. `error` is the exception's name."""
    fits = {
        choice: _fit_to_error(choice, printed, error) if error else _fit_to_output(choice, printed)
        for choice in choices
    }
    best = max(fits.values(), default=0)
    found = [choice for choice, fit in fits.items() if fit == best]
    return found[0] if best and len(found) == 1 else None


def _fit_to_output(choice: str, printed: str) -> int:
    """Higher is closer, and 0 is wrong."""
    if choice.split() == printed.split():
        return 3
    if _words(choice) == _words(printed):
        return 2
    if not printed.strip():
        return choice.lower().startswith("nothing")
    pattern = ".*".join(map(re.escape, choice.split("...")))
    return bool(re.fullmatch(pattern, " ".join(printed.split())))


def _fit_to_error(choice: str, printed: str, error: str) -> int:
    """Telling what was printed first counts for most, and then naming the error."""
    if choice == error:  # Not every exception's name ends in Error.
        return 3 if printed.strip() else 5
    found = _ERROR.match(choice)
    if not found or _DENIAL.search(choice) or found["name"].lower() not in ("error", error.lower()):
        return 0
    named = found["name"].lower() != "error"
    if _words(found["before"]) == _words(printed):
        return 4 + named
    if not _words(found["before"]):
        return 2 + named
    # "It stops with an error" describes it, but "5, then an error" claims an output.
    return not re.search(r",|\bthen\b", choice)


def _words(text: str) -> list[str]:
    """A choice is one line, so a space, a comma or "then" may stand for the end of a line."""
    return re.sub(r",|\bthen\b", " ", text).split()
