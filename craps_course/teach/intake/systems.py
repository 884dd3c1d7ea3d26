"""Knows a learning system's download by its file names, and reads each file's owner from them."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime

from craps_course.errors import CourseError
from craps_course.teach.intake import feedback_names
from craps_course.teach.intake.claims import Claim, Sorted
from craps_course.teach.intake.entries import Entry
from craps_course.teach.intake.files import is_zip, may_hold_work
from craps_course.teach.intake.submission import System
from craps_course.teach.intake.times import read_times
from craps_course.workbook.decoding import decode

Matches = list[tuple[Entry, re.Match[str]]]

# Each takes the first owner in a name, since the student chooses what follows it.
_CANVAS = re.compile(
    r"(?:(?P<early>LATE_)?anon_(?P<anon>[A-Za-z0-9]+)"
    r"|(?P<name>[^A-Z/ ]*?)(?P<late>_LATE|_late)?_(?P<id>[1-9]\d*))"
    r"_(?:(?P<order>[1-9]\d*)_(?P<file>.+)|(?P<typed>(?:text|link)\.html))",
    re.DOTALL,
)
_MOODLE = re.compile(
    r"(?P<name>[^/]*?)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_?/|_)(?P<file>.*)", re.DOTALL
)
_BLACKBOARD = re.compile(
    r"(?P<stem>[^/_]*_[^/]+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))", re.DOTALL
)
_BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-(?P<folder>\d+) - (?P<name>[^/]+?) ?- "
    r"(?P<time>(?:(?!- )[^/])*?\d{4}[^/]*?)(?:/| - )(?P<file>.*)",
    re.DOTALL,
)
_RECEIPT = re.compile(r"[^:\n]+: *(?P<name>.*) \((?P<username>[^()\n]+)\)")
_NO_ZONE = "{} gives times without a zone. They are read in the zone of the due date."
_NO_TIMES = "{}'s download gives no submission times. Its worksheet does, as --sheet."
_HOUR, _YEAR_2000 = 3600, 946_684_800


def from_system(entries: list[Entry]) -> Sorted | None:
    """The files sorted by owner, if at least half of the work is named as one system names it."""
    telling = [
        entry for entry in entries if "/" in entry.name or may_hold_work(entry.name)
    ] or entries
    tops = {entry.name.partition("/")[0]: entry.name for entry in telling}
    fits = {
        system: sum(bool(system[1].fullmatch(name)) for name in tops.values())
        for system in _SYSTEMS
    }
    for (system, pattern, read, note), count in sorted(fits.items(), key=lambda fit: -fit[1]):
        if 2 * count < max(len(tops), 1):
            break
        tried = [(entry, pattern.fullmatch(entry.name)) for entry in entries]
        found = Sorted(system, list(read([(entry, match) for entry, match in tried if match])))
        for entry, match in tried:
            if not match and (system, entry.name) != ("Brightspace", "index.html"):
                found.leave(entry, f"is not named as {system} names a student's file")
        if found.claims:
            found.notes.append(note.format(system))
            return found
    return None


def _canvas(matches: Matches) -> Iterator[Claim]:
    uploads = [
        (match["id"] or match["anon"], match["order"])
        for entry, match in matches
        if match["order"] and "/" not in entry.name
    ]
    if len(set(uploads)) < len(uploads):
        return  # Canvas numbers each file once. These are names like hw_2031_1_someone.py.
    counts: dict[str, int] = {}
    for entry, match in sorted(matches, key=lambda pair: int(pair[1]["order"] or 0)):
        owner = match["id"] or f"anon_{match['anon']}"
        counts[owner] = counts.get(owner, 0) + 1
        # The zip dates everything at the download, but a later upload has a higher number.
        modified = _YEAR_2000 + counts[owner] * _HOUR
        own = entry._replace(name=match["file"] or match["typed"], modified=modified)
        late = bool(match["late"] or match["early"])
        name, path = match["name"] or "", ""
        if match["id"] and match["order"]:
            path = feedback_names.for_canvas(name, owner, match["order"], is_zip(own.name))
        yield Claim(owner, own, name, late=late, dated=True, feedback_name=path)


def _moodle(matches: Matches) -> Iterator[Claim]:
    for entry, match in matches:
        own, name = entry._replace(name=match["file"]), match["name"]
        path = feedback_names.for_moodle(name, match["id"])
        yield Claim(match["id"], own, name, feedback_name=path)


def _blackboard(matches: Matches) -> Iterator[Claim]:
    receipts = {
        match["stem"]: receipt
        for entry, match in matches
        if not match["file"] and (receipt := _receipt(entry, match["stem"]))
    }
    # Both a title and a username may hold underscores. A receipt says where one ends.
    titles = [stem.removesuffix(username) for stem, (username, _) in receipts.items()]
    shared = _shared_start([match["stem"] for _, match in matches])
    title = titles[0] if titles else shared[: shared.rfind("_") + 1]
    for entry, match in matches:
        stem = match["stem"]
        guess = stem.removeprefix(title) if title and stem.startswith(title) else ""
        username, name = receipts.get(stem, (guess or stem.rpartition("_")[2], ""))
        time = _blackboard_time(match["time"])
        own = entry._replace(name=match["file"]) if match["file"] else None
        yield Claim(username, own, name, time, match["time"])


def _shared_start(texts: list[str]) -> str:
    first, last = min(texts, default=""), max(texts, default="")
    differ = (at for at, (a, b) in enumerate(zip(first, last, strict=False)) if a != b)
    return first[: next(differ, len(first))]


def _receipt(entry: Entry, stem: str) -> tuple[str, str] | None:
    if entry.fault or entry.cost > 1_000_000:
        return None
    try:
        found = _RECEIPT.match(decode(entry.read())[:500])
    except CourseError:
        return None
    fits = found is not None and stem.endswith(f"_{found['username']}")
    return (found["username"], found["name"]) if found and fits else None


def _blackboard_time(text: str) -> datetime | None:
    try:
        return datetime.strptime(text, "%Y-%m-%d-%H-%M-%S")
    except ValueError:
        return None


def _brightspace(matches: Matches) -> Iterator[Claim]:
    times = read_times(match["time"] for _, match in matches)
    for entry, match in matches:
        own, name, written = entry._replace(name=match["file"]), match["name"], match["time"]
        path = feedback_names.for_brightspace(name, match["id"], match["folder"])
        yield Claim(match["id"], own, name, times.get(written), written, feedback_name=path)


_SYSTEMS: tuple[tuple[System, re.Pattern[str], Callable[[Matches], Iterator[Claim]], str], ...] = (
    ("Moodle", _MOODLE, _moodle, _NO_TIMES),
    ("Blackboard", _BLACKBOARD, _blackboard, _NO_ZONE),
    ("Brightspace", _BRIGHTSPACE, _brightspace, _NO_ZONE),
    ("Canvas", _CANVAS, _canvas, "{}'s download marks late work, but gives no submission times."),
)
