"""Matches the people in one list with those in another, by id and then by name. Never guesses."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Person:
    ids: tuple[str, ...]
    """Every id known for them, the main one first."""
    name: str = ""
    team: str = ""

    @property
    def student_id(self) -> str:
        return self.ids[0] if self.ids else self.name

    def __str__(self) -> str:
        return f"{self.student_id} ({self.name})" if self.ids and self.name else self.student_id


@dataclass(frozen=True, slots=True)
class Student:
    """Someone who gets a mark, as the download, the roster and the sheet each know them."""

    student_id: str
    """Safe as a file name, and distinct from the others even where letter case is ignored."""
    name: str = ""
    system: str = ""
    system_id: str = ""
    """The id as the system or the folder spells it."""
    roster_ids: tuple[str, ...] = ()
    sheet_ids: tuple[str, ...] = ()
    feedback_name: str = ""
    """The path in a zip by which the system would give them a feedback page."""

    @property
    def roster_id(self) -> str:
        return self.roster_ids[0] if self.roster_ids else ""

    @property
    def person(self) -> Person:
        """What to look for in a roster or a sheet."""
        # These systems' numbers appear in no roster, so a match with one would be an accident.
        private = self.system in ("Moodle", "Brightspace")
        own = () if private else (self.system_id or self.student_id,)
        return Person((*own, *self.roster_ids, *self.sheet_ids), self.name)

    @property
    def shown(self) -> str:
        same = self.name == self.student_id
        return str(Person((self.student_id,), "" if same else self.name))


@dataclass
class Matched:
    """Keys are places in the list sought, and values are places in the list searched."""

    pairs: dict[int, int] = field(default_factory=dict)
    doubts: dict[int, list[int]] = field(default_factory=dict)


def match_people(sought: Sequence[Person], listed: Sequence[Person]) -> Matched:
    """A pair is made only where each is the other's one best match."""
    indexes = [_Index(listed, keys) for keys in (_exact_ids, _loose_ids, _name_keys)]
    by_name, matched = indexes[-1], Matched()
    for index in indexes:
        taken = set(matched.pairs.values())
        hits = {
            at: rows
            for at, person in enumerate(sought)
            if at not in matched.pairs and at not in matched.doubts and (rows := index.find(person))
        }
        wanted = Counter(row for rows in hits.values() for row in rows)
        for at, rows in hits.items():
            named = by_name.find(sought[at]) if sought[at].name else set()
            if named and not named & rows:
                rows = rows | named  # The id is one person's and the name is another's.
            row = min(rows)
            if len(rows) == 1 and wanted[row] == 1 and row not in taken:
                matched.pairs[at] = row
            else:
                matched.doubts[at] = sorted(rows)
    return matched


def same_name(one: str, other: str) -> bool:
    return not set(_name_keys(Person((), one))).isdisjoint(_name_keys(Person((), other)))


class _Index:
    def __init__(self, people: Sequence[Person], keys: Callable[[Person], Iterable[str]]) -> None:
        self.keys = keys
        self.rows: dict[str, set[int]] = defaultdict(set)
        for row, person in enumerate(people):
            for key in filter(None, keys(person)):
                self.rows[key].add(row)

    def find(self, person: Person) -> set[int]:
        return {row for key in self.keys(person) for row in self.rows.get(key, ())}


def _exact_ids(person: Person) -> list[str]:
    return [unicodedata.normalize("NFC", given) for given in person.ids]


def _loose_ids(person: Person) -> list[str]:
    """Without what spreadsheets change, letter case and leading zeros, or an address's host."""
    folded = [exact.casefold() for exact in _exact_ids(person)]
    local = [full.partition("@")[0] for full in folded]
    return [form.lstrip("0") or form for form in (*folded, *local)]


def _name_keys(person: Person) -> list[str]:
    """The same for `Last, First`, `First Last` and Canvas's `lastfirst`.

    Someone with no name may have one for an id, as a folder called `First_Last` does.
    """
    plain = unicodedata.normalize("NFKD", person.name or person.student_id).casefold()
    letters = "".join(letter for letter in plain if not unicodedata.combining(letter))
    words = re.findall(r"[^\W_]+", re.sub("['\u2019]", "", letters))
    if not any(map(str.isalpha, letters)):
        return []
    return ["".join(words[turn:] + words[:turn]) for turn in range(len(words))]
