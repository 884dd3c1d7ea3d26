"""Code as the lines that a puzzle moves about, and those lines cut into parts of a fair size."""

import io
import math
import re
import tokenize
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from craps_course.ladder.answers import Answer, Definition

INDENT = "    "
LONGEST_PART = 12
_HEAD = re.compile(r"(def|class) (\w+)")
_LAYOUT = (tokenize.NL, tokenize.COMMENT, tokenize.ENDMARKER)


@dataclass(frozen=True)
class Line:
    """A statement or the head of a block. One that runs over several lines moves as one."""

    text: str
    depth: int
    written: bool = True
    """Whether a student has to write it."""
    margin: str = ""
    """The indent that it was saved with, which its later lines still have."""

    @property
    def shown(self) -> str:
        return self.text.replace(f"\n{self.margin}", "\n")

    @property
    def defines(self) -> str:
        found = _HEAD.match(self.text)
        return found[2] if found else ""


@dataclass(frozen=True)
class Part:
    """The lines from `start` up to `stop`, which make one puzzle."""

    title: str
    start: int
    stop: int
    above: tuple[Line, ...]
    """What is shown over it: its class's head, and its function so far."""
    least_depth: int
    continues: bool
    """Whether `above` gives away the part before."""


def lines_of(answer: Answer) -> list[Line]:
    return [line for definition in answer.definitions for line in _lines(definition)]


def source_of(lines: Iterable[Line]) -> str:
    return "\n".join(INDENT * line.depth + line.text for line in lines)


def parts_of(lines: Sequence[Line]) -> list[Part]:
    """One for each method or function, and more for a long one."""
    edges = [at for at in range(1, len(lines)) if lines[at].written != lines[at - 1].written]
    stretches = zip([0, *edges], [*edges, len(lines)], strict=True)
    return [
        _part(lines, *piece)
        for start, stop in stretches
        if lines[start].written
        for piece in _cut(lines, start, stop)
    ]


def _lines(definition: Definition) -> Iterator[Line]:
    """Comments are left out: one would tell a line from its decoy."""
    rows = definition.source.split("\n")
    depth, held = 0, []
    for token in tokenize.generate_tokens(io.StringIO(f"{definition.source}\n").readline):
        if token.type in (tokenize.INDENT, tokenize.DEDENT):
            depth += 1 if token.type == tokenize.INDENT else -1
        elif token.type != tokenize.NEWLINE:
            held += [] if token.type in _LAYOUT else [token]
        elif held:
            (first, left), (last, right) = held[0].start, held[-1].end
            text = "\n".join([*rows[first - 1 : last - 1], rows[last - 1][:right]])
            yield Line(text[left:], depth, first in definition.written, text[:left])
            held = []


def _cut(lines: Sequence[Line], start: int, stop: int) -> list[tuple[int, int]]:
    if stop - start <= LONGEST_PART:
        return [(start, stop)]
    even = start + (stop - start) / math.ceil((stop - start) / LONGEST_PART)

    def cost(at: int) -> float:
        """Best is at a definition, then at a line that is little indented and evens the parts."""
        splits_a_head = lines[at - 1].text.endswith(":") or lines[at - 1].text.startswith("@")
        begins = bool(lines[at].defines) or lines[at].text.startswith("@")
        return 99 * splits_a_head - 20 * begins + 2 * lines[at].depth + abs(at - even)

    at = min(range(start + 2, stop - 1), key=cost)
    return [*_cut(lines, start, at), *_cut(lines, at, stop)]


def _part(lines: Sequence[Line], start: int, stop: int) -> Part:
    heads = [at for at in _around(lines, start) if lines[at].defines]
    functions = [at for at in heads if lines[at].text.startswith("def")]
    since = functions[0] if functions else start
    above = (*(lines[at] for at in heads if at < since), *lines[since:start])
    continues = any(line.written for line in lines[since + 1 : start])
    outermost = min(line.depth for line in lines[start:stop])
    least = min(outermost, lines[heads[-1]].depth + 1 if heads else 0)
    if functions:
        title = lines[since].defines + ", continued" * continues
    else:
        names = [line.defines for line in lines[start:stop] if line.depth == outermost]
        title = names[0] + ", …" * (len(names) > 1)
    return Part(title, start, stop, above, least, continues)


def _around(lines: Sequence[Line], position: int) -> list[int]:
    """The heads of the blocks that a line is in, outermost first."""
    heads, depth = [], lines[position].depth
    for at in range(position - 1, -1, -1):
        if lines[at].depth < depth:
            heads.append(at)
            depth = lines[at].depth
    return heads[::-1]
