"""Plain words for the ways that any function can go wrong. Each returns an id and advice."""

import difflib
import re
from collections.abc import Sequence
from typing import Any

from craps_course.checking.crash_table import Slip
from craps_course.checking.crashes import explain_crash
from craps_course.checking.problem import Explanation
from craps_course.checking.wording import LACKS_F, shows_placeholder
from craps_course.harness import Opaque, Program, Run

_ENDINGS: dict[str, Explanation] = {
    "exited": (
        "exits_program",
        "This line ends the whole program, so the caller never gets an answer. "
        "Which statement leaves only the function?",
    ),
    "wants_input": (
        "asks_too_much",
        "It stopped to ask a question that we had no answer for. "
        "Does it already have what it needs, in a parameter or an earlier answer?",
    ),
    "wants_dice": (
        "rolls_too_much",
        "It rolled more dice than this job needs. "
        "Does it already have the number, in a parameter or a variable?",
    ),
    "endless": (
        "endless_loop",
        "This never ends, so we stopped it. What has to change for the loop's condition "
        "to become False, and does a line inside the loop change it?",
    ),
    "flooded": (
        "output_flood",
        "It printed more than the limit output_mb allows, so we stopped it. "
        "Is a print inside a loop that never ends?",
    ),
    "out_of_time": (
        "too_slow",
        "It ran for longer than the limit call_seconds or submission_seconds allows, "
        "so we stopped it. Is it working with an enormous number or range?",
    ),
    "out_of_memory": (
        "too_much_memory",
        "It needed more memory than the limit memory_mb allows. "
        "Is a list or a string growing without end?",
    ),
    "lost": ("ended_python", "Python itself was shut down while this was running."),
}


def explain_ending(run: Run, program: Program, slips: Sequence[Slip] = ()) -> Explanation:
    """Why a run did not return. A unit's own `slips` are tried before the common ones."""
    return explain_crash(run.crash, run, program, slips) if run.crash else _ENDINGS[run.outcome]


def explain_value(run: Run, expected: Any) -> Explanation:
    """Why a returned value is not the expected one, where the difference itself says so."""
    value = run.value
    if value is None and str(expected).lower() in run.printed.lower():
        return "prints_instead_of_returning", (
            "The answer reached the screen, but the caller never got it. "
            "Which statement hands a value back?"
        )
    if value is None:
        return "returns_nothing", (
            "A function that reaches its end without a return gives back None. "
            "Follow this call through your code: which return should it meet?"
        )
    if isinstance(value, Opaque) and re.search("function|method", value.kind):
        return "function_not_called", (
            "That is the function itself, not its result. Is a pair of parentheses missing?"
        )
    if isinstance(value, str) and isinstance(expected, str):
        if shows_placeholder(value) and not shows_placeholder(expected):
            return LACKS_F
        if value.strip(" .!").lower() == expected.lower():
            return "text_differs", (
                "Look at the two texts side by side. "
                "To Python, one capital letter or one space makes a different word."
            )
        return None, ""
    return explain_keys(value, expected) or _explain_type(value, expected)


def explain_keys(value: Any, expected: Any) -> Explanation | None:
    """Advice for the first key that a dictionary lacks or misspells, however deep it lies."""
    if isinstance(value, dict) and isinstance(expected, dict):
        unexpected = [key for key in value if key not in expected]
        if missing := [key for key in expected if key not in value]:
            return _explain_missing_key(missing[0], unexpected)
        for key in expected if unexpected else ():
            if value[key] != expected[key] and (twin := _spelling_of(key, unexpected)):
                return "misspelt_key", (
                    f"The dictionary has gained the key {twin[0]!r}. Was that meant to be {key!r}? "
                    "Storing a value under a misspelt key quietly makes a new one."
                )
        pairs = [(value[key], expected[key]) for key in expected]
    elif isinstance(value, list | tuple) and isinstance(expected, list | tuple):
        pairs = list(zip(value, expected, strict=False))
    else:
        return None
    return next(filter(None, (explain_keys(*pair) for pair in pairs)), None)


def _spelling_of(key: Any, others: list[Any]) -> list[Any]:
    """The other key that is nearly this one, in a list, which is empty if there is none."""
    spellings = {str(other).lower(): other for other in others}
    close = difflib.get_close_matches(str(key).lower(), spellings, n=1, cutoff=0.75)
    return [spellings[spelling] for spelling in close]


def _explain_missing_key(key: Any, unexpected: list[Any]) -> Explanation:
    if twin := _spelling_of(key, unexpected):
        return "misspelt_key", (
            f"The dictionary has the key {twin[0]!r} where {key!r} belongs. "
            "A key must match letter for letter."
        )
    return "missing_key", f"The dictionary has no key {key!r}. Which line should put it there?"


def _explain_type(value: Any, expected: Any) -> Explanation:
    if type(value) is type(expected):
        return None, ""
    if isinstance(value, str) and isinstance(expected, bool):
        return "text_for_boolean", (
            "The quotes show that this is text. True and False are values of their own, "
            "written without quotes."
        )
    if isinstance(value, str) and isinstance(expected, int) and re.search(r"\d", value):
        return "text_for_number", (
            "The quotes show that this is text, and Python cannot do arithmetic with text. "
            "Which function turns it into a whole number?"
        )
    if isinstance(value, float) and isinstance(expected, int):
        return "float_for_int", (
            "The decimal point shows that this is a float. We need a whole number, an int."
        )
    return "wrong_type", (
        "That is a different kind of value from the one the caller is waiting for. "
        "What does the exercise say to return?"
    )
