"""Feedback in the forms that a learning system takes back: a zip of pages, and a short text."""

import io
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import BinaryIO

from craps_course.teach.grade.metadata import Metadata
from craps_course.teach.grade.outputs import FEEDBACK, GROUP_UPLOAD, UPLOAD
from craps_course.teach.grade.record import Record
from craps_course.teach.grade.sharing import Shares
from craps_course.teach.grade.writing import move, on_disk
from craps_course.teach.intake.feedback_names import PAGE

MOST_NAMED = 5
_BY_GROUP = (
    f"Recent versions of Moodle read the numbers in a group assignment's zip as groups. Give them "
    f"{GROUP_UPLOAD}, and {UPLOAD} only to a version that asks for participants. Check the names "
    "that Moodle shows before you confirm."
)


def short_feedback(record: Record) -> str:
    """Only numbers and exercise ids, so it is safe where a system shows it as HTML."""
    lost = [mark.exercise for mark in record.marks if mark.score < mark.max_score]
    more = f" and {len(lost) - MOST_NAMED} more" if len(lost) > MOST_NAMED else ""
    sentences = [f"You scored {round(record.score, 2):g} of {record.max_score:g}."]
    if lost:
        sentences.append(f"Your feedback page explains {', '.join(lost[:MOST_NAMED])}{more}.")
    if record.late_penalty:
        sentences.append(f"Lateness cost {record.late_penalty:g}.")
    return " ".join(sentences)


def write_uploads(
    out: Path, shares: Shares, submissions: Mapping[str, Metadata]
) -> tuple[list[str], list[str]]:
    """Zips the pages in the output folder. Gives what was written, and notes."""
    pages: dict[str, str] = {}
    by_group: dict[str, str] = {}
    left_out = []
    for sent_as, owners in shares.owners.items():
        sender, members = submissions[sent_as].sender, submissions[sent_as].members
        pages |= {owner.feedback_name: owner.student_id for owner in owners if owner.feedback_name}
        if members and sender.feedback_name and sender not in members:
            chosen = by_group if sender.system == "Moodle" else pages
            chosen[sender.feedback_name] = owners[0].student_id
        else:
            left_out += [owner.shown for owner in owners if not owner.feedback_name]
    written = []
    for name, content in ((UPLOAD, pages), (GROUP_UPLOAD, by_group)):
        if content:
            _replace(out / name, _files(out, content))
            count = f"{len(content)} page{'s' * (len(content) != 1)}"
            written.append(f"{out / name}, to upload after the sheet, with {count}")
        else:
            (out / name).unlink(missing_ok=True)
    notes = [_BY_GROUP] if pages and by_group else []
    if written and left_out:
        notes.append(f"The download gives no way to return a page to: {', '.join(left_out)}.")
    return written, notes


def _files(out: Path, pages: Mapping[str, str]) -> Iterator[tuple[str, bytes]]:
    for name, student_id in pages.items():
        content = (out / FEEDBACK / f"{on_disk(student_id)}.html").read_bytes()
        if name.endswith(".zip"):
            _zip(inner := io.BytesIO(), [(PAGE, content)])
            content = inner.getvalue()
        yield name, content


def _replace(path: Path, files: Iterable[tuple[str, bytes]]) -> None:
    draft = path.with_name(f".{path.name}.part")
    with draft.open("wb") as stream:
        _zip(stream, files)
    move(draft, path)


def _zip(stream: BinaryIO, files: Iterable[tuple[str, bytes]]) -> None:
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in files:
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
