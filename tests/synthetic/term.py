"""A term of three weeks in Moodle, whose totals are known from how it was put together.

Nothing here uses the grader: scores come from the table of answers, and the sums are fractions.
"""

import csv
import random
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

import openpyxl

from tests.synthetic.answers import ANSWERS, POINTS
from tests.synthetic.layouts import zipped
from tests.synthetic.notebooks import Notebooks
from tests.synthetic.students import in_own_words

QUESTION, QUESTION_POINTS = "why_the_house_wins", 5
TEAM, TEAMS_SENDER = (10, 11, 12), 11
STRAGGLER, REGRADED, EXTENDED, UNMARKED, MISSES_A_WEEK, NEVER_CAME = 7, 20, 25, 30, 31, 32


class Week(NamedTuple):
    lessons: str
    due: int
    """A day in October."""
    weight: int
    exercises: tuple[str, ...]
    by_hand: int = 0

    @property
    def points(self):
        return sum(POINTS[name] for name in self.exercises) + self.by_hand


WEEKS = (
    Week("2", 2, 10, ("roll_die", "calculate_sum_dice")),
    Week("3", 9, 20, ("first_roll_result",)),
    Week("4,7", 16, 40, ("subsequent_roll_result",), QUESTION_POINTS),
)
SETTINGS = f"""
[units.craps]
time_zone = "America/New_York"
late_percent_per_day = 10
weight = 40
points = {{ {QUESTION} = {QUESTION_POINTS} }}

[units.craps.lessons]
"2" = {{ due = 2031-10-02, weight = 10 }}
"3" = {{ due = 2031-10-09, weight = 20, extensions = {{ s{EXTENDED:04} = 2031-10-11 }} }}
"4,7" = {{ due = 2031-10-16 }}
"""


@dataclass(frozen=True)
class HandIn:
    script: bytes
    score: int
    days_after: int
    by_hand: int = 0


def student_id(number):
    return f"s{number:04}"


def participant(number, week):
    """Moodle numbers the class afresh for each assignment."""
    return week.due * 100_000 + number


class Term:
    def __init__(self, folder, size):
        self.folder, self.numbers = folder, range(1, size + 1)
        self.handed_in = {}
        """By week and student, the work that counts."""
        self._lessons = Notebooks()

    def runs(self):
        """Writes the files for each run of `grade` in turn, and gives its arguments."""
        first, second, third = WEEKS
        (self.folder / "term.toml").write_text(SETTINGS)
        roster = [(student_id(n), f"Student {n}", "Aces" * (n in TEAM)) for n in self.numbers]
        self._write("roster.csv", [("student_id", "name", "team"), *roster])
        sending = [n for n in self.numbers if n == TEAMS_SENDER or n not in (*TEAM, NEVER_CAME)]
        yield self._download(first, {n: _work(n, first) for n in sending if n != STRAGGLER})
        yield self._download(second, {n: _work(n, second) for n in sending if n != MISSES_A_WEEK})
        last = self._download(third, {n: _work(n, third) for n in sending})
        yield [*last, "--markers", "Ann,Bo"]
        yield [*last, *self._marks(third)]
        late = replace(_work(STRAGGLER, first), days_after=3)
        mended = replace(_work(REGRADED, first, skill=1), days_after=1)
        yield self._download(first, {STRAGGLER: late, REGRADED: mended})

    def score(self, number, week):
        """None for missing work."""
        work = self.handed_in.get((week, TEAMS_SENDER if number in TEAM else number))
        if work is None:
            return None
        excused = 2 if (number, week) == (EXTENDED, WEEKS[1]) else 0
        return (work.score + work.by_hand) * (1 - Fraction(max(0, work.days_after - excused), 10))

    def percent(self, number):
        earned = sum(Fraction(self.score(number, w) or 0, w.points) * w.weight for w in WEEKS)
        return 100 * earned / sum(week.weight for week in WEEKS)

    def _download(self, week, works):
        self.handed_in |= {(week, number): work for number, work in works.items()}
        files = {}
        for number, work in works.items():
            home = f"Student {number}_{participant(number, week)}_assignsubmission_file"
            files[f"{home}/craps.py"] = work.script
            if week.by_hand:
                name, cells, at = self._lessons.find(QUESTION)
                cells[at]["source"] = [f"The house wins a little more often, says {number}."]
                files[f"{home}/{name}"] = self._lessons.saved(name)
        (self.folder / "download.zip").write_bytes(zipped(files))
        self._write("worksheet.csv", self._worksheet(week))
        files = ("--sheet", "worksheet.csv", "--roster", "roster.csv", "--settings", "term.toml")
        return ["download.zip", "--unit", "craps", "--lessons", week.lessons, *files]

    def _worksheet(self, week):
        yield (
            *("Identifier", "Full name", "Email address", "Status", "Grade", "Maximum grade"),
            *("Last modified (submission)", "Feedback comments"),
        )
        for number in self.numbers:
            who = f"Participant {participant(number, week)}", f"Student {number}"
            status, when = "No submission", "-"
            if work := self.handed_in.get((week, number)):
                clock = f"{1 + number % 11}:{number % 60:02} PM"
                status, when = "Submitted", f"{week.due + work.days_after} October 2031, {clock}"
            yield *who, f"{student_id(number)}@example.org", status, "", "100.00", when, ""

    def _marks(self, week):
        """Ann's are in a CSV file, and Bo's in a workbook."""
        rows = {name: [("student_id", "exercise", "score", "marker")] for name in ("Ann", "Bo")}
        for number in self.numbers:
            if number != UNMARKED and (work := self.handed_in.get((week, number))):
                marker, score = "Ann" if number % 2 else "Bo", number % (QUESTION_POINTS + 1)
                self.handed_in[week, number] = replace(work, by_hand=score)
                rows[marker].append((student_id(number), QUESTION, score, marker))
        self._write("ann.csv", rows["Ann"])
        book = openpyxl.Workbook()
        for row in rows["Bo"]:
            book.active.append(row)
        book.save(self.folder / "bo.xlsx")
        return "--marks", "ann.csv", "--marks", "bo.xlsx"

    def _write(self, name, rows):
        with (self.folder / name).open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)


def _work(number, week, skill=None):
    chance = random.Random(f"{number} {week.lessons}")
    skill = (0 if number == REGRADED else 0.7) if skill is None else skill
    sources, score = ["import random\nfrom random import randint, randrange"], 0
    for name in week.exercises:
        right = chance.random() < skill
        answer = chance.choice([a for a in ANSWERS[name] if (a.score == POINTS[name]) == right])
        sources.append(in_own_words(answer.source, number, chance))
        score += answer.score
    days_after = 3 if number == EXTENDED else chance.choice([0] * 8 + [1, 2])
    return HandIn("\n\n".join(sources).encode(), score, days_after)
