"""Settles whose mark each submission is, where there are teams or a student has two."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from craps_course.teach.grade.metadata import Metadata
from craps_course.teach.people import Student
from craps_course.teach.register import Register


@dataclass
class Shares:
    owners: dict[str, list[Student]] = field(default_factory=dict)
    """For each submission that counts, by its id and in that order, those who get its mark."""
    undecided: list[Student] = field(default_factory=list)
    """Those with a claim to several, none of them their own."""
    notes: list[str] = field(default_factory=list)


def share_out(submissions: Mapping[str, Metadata]) -> Shares:
    """A later run's submission replaces an earlier one's. Within a run, nothing is guessed."""
    register, shares = Register(), Shares()
    claims: dict[int, list[tuple[str, Student]]] = defaultdict(list)
    for sent_as, metadata in submissions.items():
        for student in metadata.owners:
            claims[register.place(student)].append((sent_as, student))
    owners: dict[str, list[Student]] = defaultdict(list)
    taken = {sent_as.casefold() for sent_as in submissions}
    rivals: dict[tuple[str, ...], list[Student]] = defaultdict(list)
    for theirs in claims.values():
        newest = max(submissions[sent_as].graded_at for sent_as, _ in theirs)
        latest = [claim for claim in theirs if submissions[claim[0]].graded_at == newest]
        if len(latest) > 1:
            left_out = rivals[tuple(sent_as for sent_as, _ in latest)]
            own = [claim for claim in latest if claim[1] == submissions[claim[0]].sender]
            left_out += [] if own else [latest[0][1]]
            latest = own
        mine = {sent_as for sent_as, student in theirs if student.student_id == sent_as}
        for sent_as, student in latest:
            owners[sent_as].append(
                student if student.student_id in mine else _apart(student, taken)
            )
    shares.owners = dict(sorted(owners.items()))
    for ids, left_out in rivals.items():
        shares.undecided += left_out
        shares.notes.append(_rivalry([submissions[sent_as] for sent_as in ids], left_out))
    shares.notes += [
        f"The work graded as {sent_as} no longer counts: a later run had another submission "
        f"for {metadata.team or 'that student'}."
        for sent_as, metadata in submissions.items()
        if sent_as not in owners and not any(sent_as in ids for ids in rivals)
    ]
    return shares


def _apart(member: Student, taken: set[str]) -> Student:
    """A member is listed by their roster id, which the download may use for somebody else."""
    student_id = member.student_id
    while student_id.casefold() in taken:
        student_id += "-member"
    taken.add(student_id.casefold())
    return replace(member, student_id=student_id)


def _rivalry(submissions: list[Metadata], left_out: list[Student]) -> str:
    team = submissions[0].team
    senders = " and ".join(metadata.sender.shown for metadata in submissions)
    others = ", ".join(student.shown for student in left_out)
    who = f"One team ({team})" if team else "One student"
    waiting = f", and there is none yet for {others}" if others else ""
    return (
        f"{who} has {len(submissions)} submissions, from {senders}. Each sender keeps their own "
        f"mark{waiting}. Grade again with only the one that should count."
    )
