"""Plain words for the ways that any function can go wrong. Each returns an id and advice."""

import builtins
import difflib
import re
from typing import Any

from craps_course.harness import Crash, Opaque, Program, Run

Explanation = tuple[str | None, str]
_FROM_RANDOM = ("randint", "randrange", "choice", "random")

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

# The error's name, a pattern in its message, the mistake's id, and the advice.
_ERRORS: tuple[tuple[str, str, str, str], ...] = (
    (
        "NotImplementedError",
        "",
        "stub_left_in",
        "Python reached the placeholder raise NotImplementedError(). If it is under your "
        "answer, delete that line. If it is in another function, write that one first.",
    ),
    (
        "UnboundLocalError",
        "",
        "used_before_assigned",
        "This line reads a variable before the function has given it a value. "
        "Is it assigned on every path that leads here?",
    ),
    (
        "TypeError",
        r"'(builtin_function_or_method|function|method)'",
        "function_not_called",
        "A function's name on its own does not run it. Is a pair of parentheses missing?",
    ),
    (
        "TypeError|AttributeError",
        r"NoneType",
        "none_used",
        "One of the values on this line is None, which is what a function gives back when it "
        "reaches no return. Does the function that made it print where it should return?",
    ),
    (
        "TypeError",
        r"'int' and 'str'|'str' and 'int'|concatenate str \(not \"int\"\)",
        "text_and_number",
        "This line mixes text with a number. input always gives text, even when the player "
        "types digits: int turns that into a number. To print both, put a comma between them.",
    ),
    (
        "TypeError",
        r"positional argument",
        "wrong_arguments",
        "This call does not match the function's def line. "
        "How many values are between the parentheses in each?",
    ),
    (
        "ValueError",
        r"invalid literal for int|could not convert string",
        "not_a_number",
        "This line tries to make a number from text that is not one. "
        "What is between int's parentheses when this happens?",
    ),
    (
        "TypeError",
        r"'int' object is not iterable",
        "number_for_list",
        "This line needs something with items in it, and has a number. "
        "To repeat a loop that many times, which function goes round the number?",
    ),
    (
        "KeyError",
        "",
        "no_such_key",
        "The dictionary on this line has no such key. Is it spelt as it was when it was stored, "
        "and are you looking in the right dictionary?",
    ),
    (
        "RecursionError",
        "",
        "endless_recursion",
        "A function keeps calling itself and never gets to a return.",
    ),
    (
        "ModuleNotFoundError|ImportError",
        "",
        "bad_import",
        "Python could not import this. Check its spelling, capital letters included.",
    ),
)


def explain_ending(run: Run, program: Program) -> Explanation:
    """Why a run did not return."""
    return _explain_crash(run.crash, run, program) if run.crash else _ENDINGS[run.outcome]


def _explain_crash(crash: Crash, run: Run, program: Program) -> Explanation:
    line = program.line(run.place) or ""
    if crash.kind == "NameError" and crash.name:
        return _explain_name(crash.name, program)
    shadows_itself = crash.kind == "UnboundLocalError" and re.match(r"\s*(\w+) *=.*\b\1\(", line)
    if shadows_itself or (crash.kind == "TypeError" and "not callable" in crash.message):
        return _explain_not_callable(line, program)
    for kind, pattern, mistake, advice in _ERRORS:
        if re.fullmatch(kind, crash.kind) and re.search(pattern, crash.message):
            return mistake, advice
    return "crash", "Python could not carry out this line. What does each name on it hold?"


def _explain_name(name: str, program: Program) -> Explanation:
    if name in _FROM_RANDOM:
        line = "import random" if name == "random" else f"from random import {name}"
        return "missing_import", f"{name} has to be imported. Put {line} above your function."
    if name in ("true", "false", "none"):
        return "misspelt_name", f"Python spells it {name.title()}, with a capital letter."
    code = "\n".join(re.sub(r'(?s)""".*?"""|".*?"|#[^\n]*', "", p.source) for p in program.pieces)
    known = {*re.findall(r"[^\W\d]\w*", code), *dir(builtins), *_FROM_RANDOM} - {name}
    if close := difflib.get_close_matches(name, sorted(known), n=1, cutoff=0.8):
        return "misspelt_name", (
            f"Python knows nothing called {name}. Did you mean {close[0]}? "
            f"If not, {name} must be given a value before this line."
        )
    return "unknown_name", (
        f"Python knows nothing called {name} here. If it is a word, it needs quotes. "
        "If it is a variable, it must be a parameter or be assigned inside this function. "
        "If it is a function of yours, run and save the cell that defines it."
    )


def _explain_not_callable(line: str, program: Program) -> Explanation:
    code = "\n".join(piece.source for piece in program.pieces)
    for name in re.findall(r"(\w+)\s*\(", line):
        if re.search(rf"^\s*{name}\s*=(?!=)", code, re.MULTILINE):
            return "name_overwritten", (
                f"{name} was a function, but a line that starts {name} = has replaced it with a "
                "value. Give that variable another name, and run the cell again."
            )
    return "not_a_function", "This line puts parentheses after something that is not a function."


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
        if value.strip(" .!").lower() == expected.lower():
            return "text_differs", (
                "Look at the two texts side by side. "
                "To Python, one capital letter or one space makes a different word."
            )
        return None, ""
    return _explain_type(value, expected)


def _explain_type(value: Any, expected: Any) -> Explanation:
    if type(value) is type(expected):
        return None, ""
    if isinstance(value, str) and isinstance(expected, bool):
        return "text_for_boolean", (
            "The quotes show that this is text. True and False are values of their own, "
            "written without quotes."
        )
    if isinstance(value, str) and isinstance(expected, int):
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
