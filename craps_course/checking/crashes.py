"""Names the cause of a crash, from the error and from the student's code."""

import ast
import builtins
import difflib
import re
from collections.abc import Iterator, Sequence
from typing import Any

from craps_course.checking.classes import explain_class
from craps_course.checking.crash_table import COMMON_SLIPS, Slip
from craps_course.checking.outline import nodes_at, nodes_in
from craps_course.checking.problem import Explanation
from craps_course.checking.wording import LACKS_F, lacking_f
from craps_course.harness import Crash, Program, Run

_FROM_RANDOM = ("randint", "randrange", "choice", "random")
_NOT_A_LIST = r"'(int|float|Fraction)' object is not iterable|sum\(\) takes at most"
_UNKNOWN = ("crash", "Python could not carry out this line. What does each name on it hold?")


def explain_crash(crash: Crash, run: Run, program: Program, slips: Sequence[Slip]) -> Explanation:
    """Mistake ids are public, so the tables settle the id. The code may then give better advice."""
    line = program.line(run.place) or ""
    own = _look_up(slips, crash, line)
    braces = "{" in crash.message and not line.lstrip().startswith("raise")
    if braces and lacking_f(program, crash.message):
        return LACKS_F
    if own and own[1]:
        return own
    common = _explain_error(crash, line, program)
    cause = (
        explain_class(crash, run.place, program)
        or _explain_key(crash, run, program)
        or _explain_sum(crash, run, program)
    )
    return (own or common or cause or _UNKNOWN)[0], (cause or common or _UNKNOWN)[1]


def _look_up(slips: Sequence[Slip], crash: Crash, line: str) -> Explanation | None:
    for slip in slips:
        if re.search(slip.error, crash.text) and re.search(slip.line, line):
            return slip.mistake, slip.advice
    return None


def _explain_error(crash: Crash, line: str, program: Program) -> Explanation | None:
    if crash.kind == "NameError" and crash.name:
        return _explain_name(crash.name, program)
    shadows_itself = crash.kind == "UnboundLocalError" and re.match(r"\s*(\w+) *=.*\b\1\(", line)
    if shadows_itself or (crash.kind == "TypeError" and "not callable" in crash.message):
        return _explain_not_callable(line, program)
    return _look_up(COMMON_SLIPS, crash, line)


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


def _explain_key(crash: Crash, run: Run, program: Program) -> Explanation | None:
    if crash.kind != "KeyError":
        return None
    if not (quoted := re.fullmatch(r"'(.*)'", crash.message)):
        return "no_such_key", (
            f"The dictionary on this line has no key {crash.message}. Is that entry missing from "
            "it, or is this the wrong value to look up?"
        )
    # The keys that it was given are the likeliest to be spelt rightly.
    for keys in (_keys_in(run.args), _keys_written(program)):
        spellings = {key.lower(): key for key in keys if key != quoted[1]}
        if close := difflib.get_close_matches(quoted[1].lower(), spellings, n=1, cutoff=0.75):
            return "no_such_key", (
                f"The dictionary on this line has no key {crash.message}, but "
                f"{spellings[close[0]]!r} is a key elsewhere. Are they meant to be the same? "
                "A key must match letter for letter."
            )
    return None


def _keys_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (key for key in value if isinstance(key, str))
        value = list(value.values())
    for item in value if isinstance(value, list | tuple) else ():
        yield from _keys_in(item)


def _keys_written(program: Program) -> Iterator[str]:
    for node in (node for piece in program.pieces for node in nodes_in(piece.source)):
        keys = node.keys if isinstance(node, ast.Dict) else [getattr(node, "slice", None)]
        yield from (k.value for k in keys if isinstance(k, ast.Constant) and type(k.value) is str)


def _explain_sum(crash: Crash, run: Run, program: Program) -> Explanation | None:
    if not re.match(_NOT_A_LIST, crash.message):
        return None
    for node in nodes_at(program, run.place):
        match node:
            case ast.Call(ast.Name("sum"), [first, *rest]) if rest or isinstance(first, ast.BinOp):
                if not isinstance(first, ast.List | ast.Tuple | ast.ListComp | ast.GeneratorExp):
                    return "number_for_list", (
                        "sum adds up the items of one list, and here it is handed plain numbers. "
                        "Which operator adds one number to another?"
                    )
    return None
