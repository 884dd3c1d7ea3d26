"""Adds what the roster and the sheet know of each submission: ids, names and teams."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, replace

from craps_course.teach.intake import feedback_names
from craps_course.teach.intake.claims import safe_ids
from craps_course.teach.intake.submission import Intake, Submission
from craps_course.teach.intake.worksheet import with_worksheet
from craps_course.teach.people import Person, Student, match_people, same_name
from craps_course.teach.sheets import Sheet, match_rows
from craps_course.teach.spreadsheet import heading

_CANVAS_GROUPS = (
    "Most names in the download are not those in the sheet. If they are groups, Canvas names one "
    "member of each: pass a --roster with a team column to give the others their marks."
)


def join(intake: Intake, roster: Sequence[Person] | None, sheet: Sheet | None) -> Intake:
    """The sheet comes first, as its ids may be the roster's, and again for what the roster adds."""
    if sheet is not None:
        if sheet.system == intake.system == "Moodle":
            intake = with_worksheet(intake, sheet)
        if not any(person.team for person in roster or ()) and _seems_grouped(intake, sheet):
            intake = replace(intake, notes=(*intake.notes, _CANVAS_GROUPS))
        intake = _with_sheet(intake, sheet)
    if roster is None:
        return intake
    intake = _with_teams(_with_roster(intake, roster), roster)
    return intake if sheet is None else _with_sheet(intake, sheet)


def _owners(intake: Intake) -> list[Student]:
    return list(dict.fromkeys(owner for sent in intake.submissions for owner in sent.owners))


def _with_changes(intake: Intake, changed: Mapping[Student, Student]) -> Intake:
    def updated(submission: Submission) -> Submission:
        sender = changed.get(submission.sender, submission.sender)
        members = tuple(changed.get(member, member) for member in submission.members)
        known = {field.name: getattr(sender, field.name) for field in fields(Student)}
        return replace(submission, members=members, **known)

    return replace(intake, submissions=tuple(map(updated, intake.submissions)))


def _seems_grouped(intake: Intake, sheet: Sheet) -> bool:
    if not sheet.system == intake.system == "Canvas":
        return False
    pairs = match_rows(sheet, intake.submissions).pairs
    names = (
        (intake.submissions[at].name, sheet.rows[row].person.name) for at, row in pairs.items()
    )
    return 2 * sum(not same_name(*pair) for pair in names) > len(pairs)


def _with_sheet(intake: Intake, sheet: Sheet) -> Intake:
    owners = _owners(intake)
    uses = Counter(given for row in sheet.rows for given in row.person.ids)
    sent_as = {m: sent.feedback_name for sent in intake.submissions for m in sent.members}
    changed = {}
    for at, index in match_rows(sheet, owners).pairs.items():
        owner, row = owners[at], sheet.rows[index]
        known = replace(owner, sheet_ids=tuple(i for i in row.person.ids if uses[i] == 1))
        if not owner.system and sheet.system == intake.system != "Brightspace":
            path = _members_feedback(sheet.system, row.person.name, row.key, sent_as[owner])
            known = replace(known, system=sheet.system, system_id=row.key, feedback_name=path)
        changed[owner] = known
    return _with_changes(intake, changed)


def _members_feedback(system: str, name: str, key: str, senders: str) -> str:
    if system == "Canvas" and senders:
        return feedback_names.for_canvas_member(name, key, senders)
    return feedback_names.for_moodle(name, key) if system == "Moodle" else ""


def _with_roster(intake: Intake, roster: Sequence[Person]) -> Intake:
    owners, notes, changed = _owners(intake), list(intake.notes), {}
    matched = match_people([owner.person for owner in owners], roster)
    teams = {heading(person.team) for person in roster if person.team}
    for at, owner in enumerate(owners):
        if at in matched.pairs:
            person = roster[matched.pairs[at]]
            # In a roster without ids, a team's members are known by their names.
            ids = person.ids or ((person.name,) if person.team else ())
            changed[owner] = replace(owner, name=person.name or owner.name, roster_ids=ids)
        elif at in matched.doubts:
            could_be = " or ".join(str(roster[row]) for row in matched.doubts[at])
            notes.append(
                f"{owner.shown} could be {could_be} on the roster, but not for certain: not joined."
            )
        elif _title(owner) not in teams:
            notes.append(f"{owner.shown} is not on the roster, and is graded all the same.")
    seen = {*matched.pairs.values(), *(row for rows in matched.doubts.values() for row in rows)}
    absent = tuple(person for row, person in enumerate(roster) if row not in seen)
    intake = replace(intake, absent=absent, notes=tuple(notes), has_roster=True)
    return _with_changes(intake, changed)


def _with_teams(intake: Intake, roster: Sequence[Person]) -> Intake:
    """A team's work comes from a member, or under the team's own name."""
    teams: dict[str, list[Person]] = defaultdict(list)
    for person in roster:
        if person.team:
            teams[person.team.casefold()].append(person)
    by_member = {person.student_id: team for team in teams.values() for person in team}
    titles = Counter(map(heading, teams))
    by_title = {
        heading(title): team for title, team in teams.items() if titles[heading(title)] == 1
    }
    senders = {owner.roster_id: owner for owner in _owners(intake)}
    absent, covered = set(intake.absent), set[Person]()

    def members(team: list[Person]) -> Iterator[Student]:
        for person in team:
            if person.student_id in senders:
                yield senders[person.student_id]
            elif person in absent:  # And so not one whose own submission is in doubt.
                covered.add(person)
                yield enrolled(person)

    def shared(sent: Submission) -> Submission:
        team = by_member.get(sent.roster_id) if sent.roster_id else by_title.get(_title(sent))
        if team is None or sent.members or not (everyone := tuple(members(team))):
            return sent
        return replace(sent, team=team[0].team, members=everyone)

    submissions = tuple(map(shared, intake.submissions))
    left = tuple(person for person in intake.absent if person not in covered)
    return replace(intake, submissions=submissions, absent=left)


def enrolled(person: Person) -> Student:
    """Someone who is known only from the roster."""
    student_id = safe_ids([person.student_id])[person.student_id]
    return Student(student_id, person.name, roster_ids=person.ids or (person.name,))


def _title(sender: Student) -> str:
    return heading(sender.name or sender.system_id)
