"""Looks for the source of an answer or a hidden test in files that students will get.

Text is compared as tokens, so spacing, comments and the kind of quote hide nothing. A lesson
may show a line or two of an answer. Most of one, or a long stretch of one, is a leak.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from craps_course.checking.answers import HIDDEN_REGION
from craps_course.edition import ANSWERS_FILE
from craps_course.ladder.outlines import OUTLINES_FILE
from craps_course.ladder.texts import parse_texts
from craps_course.workbook import read_document
from craps_course.workbook.decoding import decode
from craps_course.workbook.statements import statements

SOLUTION_REGION = re.compile(r"BEGIN SOLUTION[^\n]*\n(.*?)[^\n]*END SOLUTION", re.DOTALL)
SHORTEST = 4
"""Tokens. Anything shorter, such as `return total`, turns up everywhere."""
WINDOW = 12
"""A match must run this long, or be a whole region, to count."""
TOO_MANY = 80
"""This many matching tokens are a leak, however long the answer is."""

_TOKEN = re.compile(r"""#[^\n]*|"([^"\n]*)"|(?<!\w)'([^'\n]*)'|(\w+|[^\w\s])""")
_DOCSTRING = re.compile(r'(?<=:)\n\s*""".*?"""', re.DOTALL)
Tokens = tuple[str, ...]


@dataclass(frozen=True)
class Secret:
    title: str
    regions: tuple[Tokens, ...]
    is_answer: bool = False


def secrets_of(solutions: Path, unit: str) -> list[Secret]:
    """Each answer cell, and each function of the hidden tests and of the private modules."""
    secrets = []
    for path in sorted((solutions / unit).glob("[!.]*.ipynb")):
        for cell in read_document(path).cells:
            if regions := SOLUTION_REGION.findall(cell.source):
                title = f"the answer in {cell.origin}"
                secrets.append(Secret(title, tuple(map(tokens, regions)), is_answer=True))
            for region in HIDDEN_REGION.findall(cell.source):
                secrets += _definitions(region, f"the hidden tests of {cell.origin}")
    for path in sorted(solutions.glob(f"{unit}_*.py")):
        secrets += _definitions(decode(path.read_bytes()), path.name)
    return secrets


def find_leaks(secrets: Sequence[Secret], files: Mapping[str, bytes]) -> list[str]:
    """A sentence for each secret that a cell or a file gives away."""
    leaks = []
    for place, text in _texts(files):
        found = tokens(text)
        joined, windows = _joined(found), set(_windows(found))
        leaks += [
            f"{place} gives away {secret.title}. Show a different example there."
            for secret in secrets
            if _is_in(secret, joined, windows)
        ]
    return leaks


def tokens(text: str) -> Tokens:
    # A check's docstring is its rule, which students are meant to read.
    matches = _TOKEN.finditer(_DOCSTRING.sub("", text))
    return tuple(match[match.lastindex] for match in matches if match.lastindex)


def _definitions(source: str, home: str) -> list[Secret]:
    return [
        Secret(f"{statement.names[0]}, from {home}", (tokens(statement.source),))
        for statement in statements(source)
        if statement.kind == "definition"
    ]


def _texts(files: Mapping[str, bytes]) -> Iterator[tuple[str, str]]:
    for name, data in files.items():
        if name.endswith(".ipynb"):
            for number, cell in enumerate(json.loads(decode(data))["cells"], start=1):
                yield f"{name}, cell {number}", "".join(cell["source"])
        elif PurePosixPath(name).name == OUTLINES_FILE:
            yield from _outlines(name, data)
        # That file is written only when an instructor asks for answers to be released.
        elif PurePosixPath(name).name != ANSWERS_FILE:
            yield name, decode(data)


def _outlines(name: str, data: bytes) -> Iterator[tuple[str, str]]:
    """Code in an outline counts, although it stands in quotes and is shown as comments."""
    whole: dict[str, str] = defaultdict(str)
    for key, text in parse_texts(data, name).items():
        whole[key.partition(".")[0]] += f"{text.replace('#', '')}\n"
    return ((f"The outline of {exercise} in {name}", text) for exercise, text in whole.items())


def _is_in(secret: Secret, joined: str, windows: set[Tokens]) -> bool:
    matched = sum(_matched(region, joined, windows) for region in secret.regions)
    return matched >= TOO_MANY or 3 * matched > 2 * sum(map(len, secret.regions))


def _matched(region: Tokens, joined: str, windows: set[Tokens]) -> int:
    """How many of the region's tokens the text repeats."""
    if len(region) < WINDOW:
        return len(region) if len(region) >= SHORTEST and _joined(region) in joined else 0
    starts = [start for start, window in enumerate(_windows(region)) if window in windows]
    return len({start + offset for start in starts for offset in range(WINDOW)})


def _windows(found: Tokens) -> Iterator[Tokens]:
    return (found[start : start + WINDOW] for start in range(len(found) - WINDOW + 1))


def _joined(found: Tokens) -> str:
    return "\0".join(("", *found, ""))
