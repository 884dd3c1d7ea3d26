"""Turns files whose owners are known into one submission for each student."""

import hashlib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from craps_course.teach.intake.entries import Entry
from craps_course.teach.intake.files import Upload, is_zip, may_hold_work
from craps_course.teach.intake.submission import Submission, System

MAX_ID_BYTES = 120
# Brackets are legal in a file's name, but nbgrader reads them as a pattern.
_UNSAFE = re.compile(r'[<>:"/\\|?*\[\]\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|^[. ]|[. ]$')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_UNORDERED = "has several attempts whose times could not be read, and any could be the last"


class Claim(NamedTuple):
    """A file, and what its place in the download says of it."""

    owner: str
    entry: Entry | None
    """Named as the student named it. None for a receipt, which is not work."""
    name: str = ""
    time: datetime | None = None
    written_time: str = ""
    """As the download spells it."""
    late: bool = False
    dated: bool = False
    note: str = ""
    feedback_name: str = ""


@dataclass
class Sorted:
    """A download's files, by whether they have an owner."""

    system: System
    claims: list[Claim] = field(default_factory=list)
    unassigned: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def leave(self, entry: Entry, reason: str) -> None:
        self.unassigned.append(f"{entry.name}: it {entry.fault or reason}.")

    def submissions(self) -> list[Submission]:
        by_owner: dict[str, list[Claim]] = defaultdict(list)
        for claim in self.claims:
            by_owner[claim.owner].append(claim)
        ids = safe_ids(by_owner)
        found = (_submission(ids[owner], self.system, claims) for owner, claims in by_owner.items())
        return sorted(found, key=lambda submission: submission.student_id)


def safe_ids(owners: Iterable[str]) -> dict[str, str]:
    """A file name for each id, which no other shares on any common file system."""
    ids: dict[str, str] = {}
    taken: set[str] = set()
    # An id that is safe already keeps its spelling, whoever else joins the class.
    for owner in sorted(owners, key=lambda owner: (_safe(owner) != owner, owner)):
        safe = _safe(owner)
        while safe.casefold() in taken:
            safe += "-" + hashlib.sha256(owner.encode()).hexdigest()[:6]
        taken.add(safe.casefold())
        ids[owner] = safe
    return ids


def _safe(owner: str) -> str:
    short = unicodedata.normalize("NFC", owner).encode()[:MAX_ID_BYTES].decode(errors="ignore")
    safe = _UNSAFE.sub("_", short)
    return f"_{safe}" if not safe or _DEVICE.match(safe) else safe


def _submission(student_id: str, system: System, claims: list[Claim]) -> Submission:
    owner = claims[0].owner
    # A later upload of nothing but a comment or a PDF must not make the work late.
    work = [claim for claim in claims if claim.entry and may_hold_work(claim.entry.name)]
    times = sorted(_times(work) or _times(claims))
    attempts = {time: number for number, time in enumerate(times)}
    late = any(claim.late for claim in claims)
    notes = list(dict.fromkeys(claim.note for claim in claims if claim.note))
    unread = sorted({claim.written_time for claim in work if not claim.time} - {""})
    notes += [
        f"The time {text!r} could not be read, so lateness was not judged." for text in unread
    ]
    unordered = bool(unread) and len(unread) + len(_times(work)) > 1
    if late:
        notes.append(f"{system} marked this submission late.")
    if student_id != unicodedata.normalize("NFC", owner):
        notes.append(f"The id {owner!r} became {student_id}, to be a safe and distinct file name.")
    uploads = tuple(
        Upload(claim.entry, _attempt(claim, attempts), claim.dated)
        for claim in claims
        if claim.entry
    )
    # A name can change between attempts, and between downloads that were unzipped together.
    newest = sorted(
        claims,
        key=lambda claim: (_attempt(claim, attempts), claim.entry.modified if claim.entry else 0),
        reverse=True,
    )
    # Canvas gives feedback the name of the upload, and only a zip can then hold a page as a page.
    paths = sorted((claim.feedback_name for claim in newest), key=lambda p: (not p, not is_zip(p)))
    return Submission(
        student_id,
        next((claim.name for claim in newest if claim.name), ""),
        system,
        owner,
        feedback_name=paths[0],
        submitted_at=times[-1] if times else None,
        notes=tuple(notes),
        late=late,
        uploads=uploads,
        earlier_times=tuple(times[:-1]),
        doubt=_UNORDERED if unordered else "",
    )


def _attempt(claim: Claim, attempts: dict[datetime, int]) -> int:
    return attempts.get(claim.time, 0) if claim.time else 0


def _times(claims: list[Claim]) -> set[datetime]:
    return {claim.time for claim in claims if claim.time}
