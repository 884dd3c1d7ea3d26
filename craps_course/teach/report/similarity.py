"""Finds long definitions that two students wrote alike, and that few others did.

Code is compared as tokens, with its own names, strings and comments blanked, so renaming and
rewording hide nothing. An index of rare phrases picks the pairs, and RapidFuzz scores them.
"""

import builtins
import keyword
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from rapidfuzz.distance import Indel

from craps_course.checking import Answers, Unit
from craps_course.teach.grade.record import Excerpt, Record
from craps_course.teach.report.findings import Student

PHRASE = 10
"""A phrase is this many tokens in a row, which is a line or two."""
LONG = 80
LONGEST = 5000
"""Both count tokens. A definition outside them is not compared."""
RARE_TOKENS = 50
"""A pair must share this many tokens that lie in no given or common phrase."""
ALIKE = 0.9

_TOKEN = re.compile(
    r"""\#.*|(?P<text>[rbfRBF]{0,2}(?:(?P<q>\"\"\"|''')(?s:.*?)(?P=q)"""
    r"""|"(?:\\.|[^"\\\n]){0,500}"|'(?:\\.|[^'\\\n]){0,500}'))|(?P<name>[^\W\d]\w*)|\d+|[-+*/=!<>]=|\S"""
)
_DEFINITION = re.compile(r"^(?:def|class)\s+(\w+)", re.MULTILINE)


@dataclass(frozen=True, eq=False)
class Definition:
    student: Student
    name: str
    excerpt: Excerpt
    tokens: str
    """One character for each."""


class Side(NamedTuple):
    definition: Definition
    lines: Set[int]
    """Those that hold the rare tokens which the pair shares."""


class Likeness(NamedTuple):
    sides: tuple[Side, Side]
    ratio: float
    rare_tokens: int


class Similarity:
    def __init__(self, unit: Unit, answers: Answers) -> None:
        self._kept = {*keyword.kwlist, *vars(builtins), *unit.names}
        self._letters: dict[str, str] = {}
        cells = (cell.source for document in answers.documents for cell in document.cells)
        # The answers count as given too, since they are where the lessons lead everyone.
        self._given = set().union(*(_phrases(self._tokens(source)) for source in cells))
        pieces = answers.reference.pieces
        self._short = {
            name
            for piece in pieces
            for name in piece.names
            if name in unit.names and len(self._tokens(piece.source)) < LONG
        }
        self._definitions: list[Definition] = []
        self._class_size = 0

    @property
    def most_sharing(self) -> int:
        """A phrase that more students than this wrote is common, and counts for nothing."""
        size = self._class_size
        return min(max(2, min(size // 5, 5), size // 20), 25)

    def add(self, record: Record) -> None:
        self._class_size += 1
        for excerpt in dict.fromkeys(piece for mark in record.marks for piece in mark.code):
            found = _DEFINITION.search(excerpt.source)
            if found and found[1] not in self._short:
                tokens = self._tokens(excerpt.source)
                if LONG <= len(tokens) <= LONGEST:
                    student = Student.of(record)
                    self._definitions.append(Definition(student, found[1], excerpt, tokens))

    def pairs(self, most_sharing: int) -> list[list[Likeness]]:
        """For each pair of students, their definitions that are alike. The strongest come first."""
        holders = self._holders()
        common = self._given | {
            phrase
            for phrase, writers in holders.items()
            if len({writer.student.id for writer in writers}) > most_sharing
        }
        found = defaultdict(list)
        for one, other in _candidates(holders[phrase] for phrase in holders.keys() - common):
            if likeness := self._compare(one, other, common):
                found[one.student, other.student].append(likeness)
        order = sorted(found, key=lambda k: (-sum(match.rare_tokens for match in found[k]), k))
        return [sorted(found[k], key=lambda e: e.sides[0].definition.name) for k in order]

    def _holders(self) -> dict[str, list[Definition]]:
        """The definitions that hold each phrase, if several do."""
        holders = defaultdict(list)
        for definition in self._definitions:
            for phrase in _phrases(definition.tokens) - self._given:
                holders[phrase].append(definition)
        return {phrase: found for phrase, found in holders.items() if len(found) > 1}

    def _compare(self, one: Definition, other: Definition, common: Set[str]) -> Likeness | None:
        ratio = Indel.normalized_similarity(one.tokens, other.tokens)
        if ratio < ALIKE:
            return None
        both = _phrases(one.tokens) & _phrases(other.tokens)
        # One changed token in common code makes many rare phrases, but is still only one token.
        rare = [_covered(e.tokens, both) - _covered(e.tokens, common) for e in (one, other)]
        count = min(map(len, rare))
        if count < RARE_TOKENS:
            return None
        return Likeness((self._side(one, rare[0]), self._side(other, rare[1])), ratio, count)

    def _side(self, definition: Definition, positions: Set[int]) -> Side:
        _, first, source = definition.excerpt
        starts = [start for _, start in self._scan(source)]
        return Side(definition, {first + source.count("\n", 0, starts[at]) for at in positions})

    def _tokens(self, source: str) -> str:
        letters = self._letters
        words = (word for word, _ in self._scan(source))
        return "".join(letters.get(w) or letters.setdefault(w, chr(len(letters))) for w in words)

    def _scan(self, source: str) -> Iterator[tuple[str, int]]:
        """Each token, with where it starts. A pattern copes with code that Python cannot read."""
        last = ""
        for match in _TOKEN.finditer(source):
            word = match[0]
            if word[0] == "#" or (match["q"] and last == ":"):
                continue
            if match["text"]:
                word = "a string"
            elif match["name"] and last != "." and word not in self._kept:
                word = "a name"
            yield word, match.start()
            last = word


def _phrases(tokens: str) -> set[str]:
    return {tokens[at : at + PHRASE] for at in range(len(tokens) - PHRASE + 1)}


def _covered(tokens: str, phrases: Set[str]) -> set[int]:
    """The positions that lie within any of these phrases."""
    starts = (at for at in range(len(tokens)) if tokens[at : at + PHRASE] in phrases)
    return {at for start in starts for at in range(start, start + PHRASE)}


def _candidates(writers: Iterable[list[Definition]]) -> list[tuple[Definition, Definition]]:
    """The pairs that share enough rare phrases to be worth comparing."""
    shared: Counter[tuple[Definition, Definition]] = Counter()
    # Phrases with the same writers are counted together, so a big ring costs little.
    for definitions, count in Counter(map(tuple, writers)).items():
        for pair in combinations(definitions, 2):
            shared[pair] += count
    return [(a, b) for (a, b), n in shared.items() if n >= RARE_TOKENS and a.student != b.student]
