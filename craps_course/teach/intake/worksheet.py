"""Adds what only Moodle's worksheet says of a submission: its group, its time and its status."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from craps_course.teach.intake import feedback_names
from craps_course.teach.intake.submission import Intake, Submission
from craps_course.teach.intake.times import read_times
from craps_course.teach.people import Student
from craps_course.teach.sheets import Row, Sheet, match_rows
from craps_course.teach.sheets.match import as_in_download, group_column

_UNSENT = re.compile(r"draft|reopened", re.IGNORECASE)
_LATE = re.compile(r"\blate\b", re.IGNORECASE)
_EXTENSION = re.compile(r"Extension granted until:? *(.+?)(?: - |$)", re.IGNORECASE)


def with_worksheet(intake: Intake, sheet: Sheet) -> Intake:
    table, sent = sheet.table, intake.submissions
    groups = group_column(sheet, sent)
    found = _rows_of(sheet, sent, groups)
    # In another language, the columns are known by where they stand beside the grade.
    english = table.column(sheet.header, "identifier") is not None
    status = table.column(sheet.header, "status") if english else (groups or sheet.column) - 1
    when = table.column(sheet.header, "lastmodifiedsubmission") if english else sheet.column + 3
    statuses = {row: table.cell(row.at, status) for _, rows in found for row in rows}
    written = {row: table.cell(row.at, when) for row in statuses}
    granted = {row: _EXTENSION.findall(text) for row, text in statuses.items()}
    times = read_times([*written.values(), *(text for texts in granted.values() for text in texts)])

    def described(submission: Submission, rows: Sequence[Row]) -> Submission:
        said, text = statuses[rows[0]], written[rows[0]]
        notes = list(submission.notes)
        if late := english and bool(_LATE.search(said)):
            notes.append("Moodle marked this submission late.")
        if text not in times and text not in ("", "-"):
            notes.append(f"The time {text!r} could not be read, so lateness was not judged.")
        extensions = (times[text] for row in rows for text in granted[row] if text in times)
        unsent = english and _UNSENT.match(said)
        return replace(
            submission,
            submitted_at=times.get(text),
            notes=tuple(notes),
            late=late,
            extended_to=max(extensions, default=None),
            doubt="has only a draft in Moodle, not a submission" if unsent else "",
        )

    submissions = tuple(described(one, rows) if rows else one for one, rows in found)
    states = {one.shown: statuses[rows[0]].partition(" - ")[0] for one, rows in found if rows}
    notes = () if english else tuple(_unusual(states))
    return replace(intake, submissions=submissions, notes=(*intake.notes, *notes))


def _rows_of(
    sheet: Sheet, submissions: Sequence[Submission], groups: int | None
) -> list[tuple[Submission, list[Row]]]:
    """Each submission with its rows. A group is found by name, as its number is nobody's id."""
    members: dict[str, list[Row]] = defaultdict(list)
    for row in sheet.rows:
        if title := sheet.table.cell(row.at, groups):
            members[as_in_download(title)].append(row)
    pairs = match_rows(sheet, submissions).pairs
    found = []
    for at, submission in enumerate(submissions):
        rows = members.get(as_in_download(submission.name), [])
        # Two groups whose names differ only in what a file's name cannot hold stay unmatched.
        if len(titles := {sheet.table.cell(row.at, groups) for row in rows}) == 1:
            group = replace(submission, system_id="", members=tuple(map(_member, rows)))
            found.append((replace(group, team=titles.pop()), rows))
        else:
            found.append((submission, [sheet.rows[pairs[at]]] if at in pairs else []))
    return found


def _member(row: Row) -> Student:
    name, key = row.person.name, row.key
    path = feedback_names.for_moodle(name, key)
    return Student(f"participant-{key}", name, "Moodle", key, feedback_name=path)


def _unusual(states: dict[str, str]) -> Iterator[str]:
    """We know the word for a draft only in English, so any status but the commonest is told."""
    for state, _ in Counter(states.values()).most_common()[1:]:
        who = ", ".join(name for name, theirs in states.items() if theirs == state)
        yield f'Moodle gives these the status "{state}". Check that they are no drafts: {who}.'
