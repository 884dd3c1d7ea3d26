"""`totals.csv`: every week and unit that was graded into the folder, and their weighted sum."""

import csv
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from craps_course.catalog import unit_names
from craps_course.errors import CourseError
from craps_course.lesson_lists import name_lessons
from craps_course.settings import Settings
from craps_course.teach.grade.record import tidy
from craps_course.teach.grade.standings import Standing, Week, standings, week_of
from craps_course.teach.grade.store import Store
from craps_course.teach.grade.writing import keep_if_edited, sealed
from craps_course.teach.gradebook.database import Database
from craps_course.teach.gradebook.manual import ManualMarks
from craps_course.teach.intake import enrolled
from craps_course.teach.people import Student
from craps_course.teach.register import Register
from craps_course.teach.spreadsheet import as_text
from craps_course.teach.weights import load_weights

TOTALS = "totals.csv"


@dataclass(frozen=True)
class Share:
    """Lessons that have one weight between them."""

    title: str
    weight: float | None
    sources: dict[int, list[Week]]
    """For each lesson, where its score comes from: the first in which the student started it."""

    @property
    def points(self) -> float:
        return tidy(sum(weeks[0].points[lesson] for lesson, weeks in self.sources.items()))

    def fraction(self, person: int) -> float:
        earned = 0.0
        for lesson, weeks in self.sources.items():
            theirs = (week.standings[person].lessons for week in weeks if person in week.standings)
            earned += next((scores[lesson] for scores in theirs if lesson in scores), 0)
        return max(0, earned) / self.points


@dataclass(frozen=True)
class Totals:
    store: Store
    settings: Settings
    solutions: Path

    def write(self, out: Path, gradebook: Database) -> tuple[str, list[str]]:
        """Gives what was written, and what the instructor should know of it."""
        register = Register()
        try:
            weeks = list(self._weeks(register, gradebook))
            shares = [*self._shares(weeks)]
        except CourseError as error:
            kept = keep_if_edited(out / TOTALS)
            (out / TOTALS).unlink(missing_ok=True)  # It would pass for today's.
            return "", [f"{TOTALS} was not written. {error}", *kept]
        register.place_class([enrolled(person) for person in self.store.absent])
        unweighted = [share.title for share in shares if share.weight is None]
        if by_points := len(unweighted) == len(shares):
            shares = [replace(share, weight=share.points) for share in shares]
        notes = [*_write(out / TOTALS, register, weeks, shares), *self._notes(weeks, register)]
        if unweighted and not by_points:
            notes.append(f"With no weight, these count for nothing: {', '.join(unweighted)}.")
        parts = (f"{s.title} out of {s.points} at weight {s.weight:g}" for s in shares if s.weight)
        how = (
            "each point counting alike"
            if by_points
            else f"weighing {', '.join(parts) or 'nothing'}"
        )
        return f"{out / TOTALS}, {how}", notes

    def _weeks(self, register: Register, gradebook: Database) -> Iterator[Week]:
        """In teaching order, each whole unit after its weeks."""
        order = {name: at for at, name in enumerate(unit_names(self.solutions))}
        found = [(week_of(store), store) for store in (self.store, *self.store.others())]
        found.sort(key=lambda f: (order.get(f[0].unit, 0), not f[0].lessons, f[0].lessons))
        for week, store in found:
            manual = ManualMarks(gradebook, week.unit)
            listed = list(standings(week, store, manual, self.settings, self.solutions))
            numbers = register.place_class([student for student, _ in listed])
            week.standings = dict(zip(numbers, (standing for _, standing in listed), strict=True))
            if listed and week.points:
                yield week

    def _shares(self, weeks: Sequence[Week]) -> Iterator[Share]:
        for unit in dict.fromkeys(week.unit for week in weeks):
            weights = load_weights(self.settings, unit, self.solutions)
            own = sorted((w for w in weeks if w.unit == unit), key=lambda w: -len(w.points))
            sources: dict[tuple[int, ...], dict[int, list[Week]]] = defaultdict(dict)
            for lesson in sorted({lesson for week in own for lesson in week.points}):
                span = weights.week_of(lesson)
                holding = [week for week in own if lesson in week.points]
                # A weight is for that week's hand-in. Otherwise the fullest hand-in comes first.
                sources[span][lesson] = [
                    w for w in holding if span and w.lessons == span
                ] or holding
            for span, found in sources.items():
                rest = f"the rest of {unit}" if len(sources) > 1 else unit
                title = f"{unit}-{name_lessons(span)}" if span else rest
                yield Share(title, weights.weeks[span] if span else weights.unit, found)

    def _notes(self, weeks: Sequence[Week], register: Register) -> Iterator[str]:
        for week in weeks:
            if week.label == self.store.label:
                continue
            if week.moved:
                yield (
                    f"In {week.label}, {week.moved} of the scores changed since it was graded. "
                    f"{TOTALS} has the new ones. Grade it again to bring them into its sheet."
                )
            if count := sum(bool(standing.open_because) for standing in week.standings.values()):
                yield f"Scores still open in {week.label}: {count}. {TOTALS} has them as they are."
        for student in register.doubts:
            yield f"{student.shown} has a row apart in {TOTALS}: a namesake's could be theirs."


def _write(
    path: Path, register: Register, weeks: Sequence[Week], shares: Sequence[Share]
) -> list[str]:
    notes: list[str] = []
    whole = sum(share.weight or 0 for share in shares)
    named = sorted((*_known_as(known), person) for person, known in enumerate(register.people))
    with sealed(path, notes) as file:
        rows = csv.writer(file)
        rows.writerow(("student_id", "name", *(week.label for week in weeks), "percent"))
        for student_id, name, person in named:
            earned = sum(share.fraction(person) * (share.weight or 0) for share in shares)
            cells = (_cell(week.standings.get(person)) for week in weeks)
            percent = tidy(round(100 * earned / whole, 2)) if whole else ""
            rows.writerow((as_text(student_id), as_text(name), *cells, percent))
    return notes


def _known_as(known: Sequence[Student]) -> tuple[str, str]:
    """The id that the grades have, unless it changes from week to week."""
    ids = list(dict.fromkeys(student.student_id for student in known if student.system_id))
    lasting = [*(s.roster_id for s in known), *(given for s in known for given in s.sheet_ids)]
    student_id = ids[0] if len(ids) == 1 else next(filter(None, lasting), known[0].student_id)
    return student_id, next((student.name for student in reversed(known) if student.name), "")


def _cell(standing: Standing | None) -> str | float:
    if standing is None:
        return "missing"
    because = standing.open_because
    return f"{because} ({standing.score} so far)" if because else standing.score
