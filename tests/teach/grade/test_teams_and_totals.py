"""Teams, best attempts and the term's total. Lesson 2 is worth 12, as is lesson 3."""

import shutil
from datetime import UTC, datetime, timedelta

import pytest

from craps_course.teach.answer_dates import DATES_FILE, note_published
from tests.synthetic.layouts import write_files

DIE = b"from random import randint\ndef roll_die():\n    return randint(1, 6)\n"
DICE = DIE + b"def calculate_sum_dice(a, b):\n    return a + b\n"
FIRST_ROLL = b"""def first_roll_result(total):
    if total == 7 or total == 11:
        return "win"
    if total == 2 or total == 3 or total == 12:
        return "loss"
    return "point"
"""
ROSTER = "id,name,team\na,Ann,Aces\nb,Bo,aces.\nc,Cy,Aces\nd,Di,-\ne,Ed,-\n"
DUE = '[units.craps]\ndue = 2031-03-01\ntime_zone = "UTC"\nlate_percent_per_day = 25\n'

pytestmark = pytest.mark.slow


@pytest.fixture
def grade(room):
    def grade(files, *more, lessons="2", roster=None, **options):
        shutil.rmtree(room.submissions, ignore_errors=True)
        write_files(room.submissions, files)
        if roster:
            (room.folder / "roster.csv").write_text(roster)
        given = ["--roster", "roster.csv"] if roster else []
        return room.grade(*given, *more, lessons=lessons, **options)

    return grade


def scores(room):
    return {student_id: student["score"] for student_id, student in room.students.items()}


def totals(room):
    return {name: list(row.values())[2:] for name, row in room.rows("totals.csv").items()}


def attempt(student, day):
    return f"Craps_{student}_attempt_2031-03-0{day}-10-00-00_work.py"


def test_one_submission_and_its_manual_scores_count_for_the_whole_team(room, grade):
    files = {"b.py": DIE, "d.py": DICE}
    assert "Handed in nothing (1):\n  e (Ed)" in grade(files, roster=ROSTER)
    assert scores(room) == {"a": 7, "b": 7, "c": 7, "d": 12}
    assert "Cy" in room.page("c") and "from Aces, graded as b" in room.page("c")
    room.cell("grade", "b", "calculate_sum_dice", "manual_score = 2")
    grade(files)  # The team is remembered without the roster.
    assert [row["total"] for row in room.rows().values()] == ["9", "9", "9", "12"]
    assert (totals(room)["a"], totals(room)["e"]) == (["9", "75"], ["missing", "0"])
    grade(files, roster=ROSTER.replace("Cy,Aces", "Cy,"))
    assert scores(room) == {"a": 9, "b": 9, "d": 12}


def test_work_may_come_under_the_teams_name_and_any_members_extension_counts(room, grade):
    room.settings(DUE + "extensions = { c = 2031-03-02 }")
    printed = grade({attempt("Aces", 3): DICE, attempt("d", 3): DICE}, roster=ROSTER)
    assert scores(room) == {"a": 9, "b": 9, "c": 9, "d": 6}
    assert "not on the roster" not in printed and "has an extension" not in printed


def test_two_submissions_from_a_team_are_reported_until_one_is_chosen(room, grade):
    printed = grade({"a.py": DICE, "b.py": DIE}, roster=ROSTER)
    assert "One team (Aces) has 2 submissions, from a (Ann) and b (Bo)" in printed
    assert "none yet for c (Cy)" in printed and "Handed in nothing (2)" in printed
    assert scores(room) == {"a": 12, "b": 7}
    assert totals(room)["c"][0].startswith("in doubt")
    printed = grade({"a.py": DICE, "d.py": DIE}, roster=ROSTER)
    assert scores(room) == {"a": 12, "b": 12, "c": 12, "d": 7}
    assert "graded as b no longer counts" in printed


def test_the_best_attempt_is_the_best_after_penalties(room, grade):
    files = {attempt("a", 1): DICE, attempt("a", 2): DIE}
    files |= {attempt("b", 1): DIE, attempt("b", 2): DICE}
    files |= {attempt("c", 1): DIE, attempt("c", 3): DICE}
    room.settings(DUE)
    grade(files)
    assert scores(room) == {"a": 5.25, "b": 9, "c": 6}
    assert "Of 2 attempts the last counts" in room.page("a")
    room.settings(f'keep = "best"\n{DUE}')
    assert "3 submissions, 0 graded now" in grade(files)
    assert scores(room) == {"a": 12, "b": 9, "c": 7}
    assert "Of 2 attempts the best counts, from 2031-03-01 10:00" in room.page("c")
    assert room.cell("grade", "c", "calculate_sum_dice")[0] == 0
    room.settings(f'keep = "best"\n{DUE}extensions = {{ c = 2031-03-03 }}')
    grade(files)
    assert (scores(room)["c"], totals(room)["c"]) == (12, ["12", "100"])


def test_the_best_attempt_may_be_from_an_earlier_download(room, grade):
    room.settings('keep = "best"')
    grade({"a.py": DICE, "b.py": DIE})
    for _ in range(2):
        grade({"a.py": DIE, "b.py": DICE})
        assert scores(room) == {"a": 12, "b": 12}
        assert room.students["a"]["notes"] == ["Of 2 attempts the best counts."]


def test_learning_the_time_of_the_same_work_does_not_make_an_attempt_without_a_penalty(room, grade):
    room.settings(f'keep = "best"\n{DUE}')
    grade({"a/craps/work.py": DICE})
    for work, day, score in ((DICE, 2, 9), (DIE, 3, 9)):
        grade({"a/craps/work.py": work, "a/craps/timestamp.txt": b"2031-03-0%d 10:00 UTC" % day})
        assert scores(room) == {"a": score}


def test_without_weights_each_point_counts_once(room, grade):
    grade({"a.py": DIE, "b.py": DICE, "c.py": DICE})
    grade({"a.py": DICE + FIRST_ROLL, "b.py": FIRST_ROLL, "d.ipynb": b""}, lessons="2-3")
    assert list(room.rows("totals.csv")["a"]) == [
        *("student_id", "name", "craps-2", "craps-2-3", "percent")
    ]
    assert totals(room) == {
        "a": ["7", "24", "100"],
        "b": ["12", "12", "100"],
        "c": ["12", "missing", "50"],
        "d": ["missing", "needs review (0 so far)", "0"],
    }
    before = totals(room)
    grade({"a.py": DIE})
    assert totals(room) == before


def test_a_weighted_week_is_its_own_hand_in_and_the_unit_has_the_rest(room, grade):
    week = '[units.craps.lessons."2"]\nweight = 10\n'
    room.settings(f"[units.craps]\nweight = 30\n{week}")
    grade({"a.py": DIE, "b.py": DICE})
    files = {"a.py": DICE + FIRST_ROLL, "b.py": DICE}
    grade(files, lessons="2-3")
    assert [row[-1] for row in totals(room).values()] == [f"{(70 / 12 + 30) * 2.5:.2f}", "25"]
    room.cell("grade", "a", "calculate_sum_dice", "manual_score = 2")
    room.settings(week)
    printed = grade(files, lessons="2-3")
    assert totals(room) == {"a": ["9", "21", "75"], "b": ["12", "12", "100"]}
    assert "count for nothing: the rest of craps" in printed
    assert "In craps-2, 1 of the scores changed" in printed


def test_moodles_new_numbers_each_week_make_no_new_students(room, grade):
    def week(lesson, work, people):
        rows = [f"Participant {number},{name},{mail}," for number, name, mail in people]
        sheet = "\n".join(["Identifier,Full name,Email address,Grade", *rows])
        (room.folder / "sheet.csv").write_text(sheet)
        files = {f"{name}_{number}_assignsubmission_file/a.py": work for number, name, _ in people}
        grade(files, "--sheet", "sheet.csv", lessons=lesson)

    week("2", DIE, [(1, "Ann Lee", "ann@x.example"), (2, "Bo Ray", "bo@x.example")])
    week("3", FIRST_ROLL, [(3, "Ann Park", "ann@x.example"), (4, "Bo Ray", "bo2@x.example")])
    assert totals(room) == {
        "2": ["7", "missing", "29.17"],
        "4": ["missing", "12", "50"],
        "ann@x.example": ["7", "12", "79.17"],
    }


@pytest.mark.parametrize(
    ("settings", "roster", "cause"),
    [
        ('keep = "first"', None, 'keep must be "latest" or "best"'),
        ('[units.craps]\nweight = "30%"', None, "must be a number from 0 up"),
        ('[units.craps.lessons."3"]\nweight = -1', None, "must be a number from 0 up"),
        ("", "id,team\na,Aces\na,Kings\n", "rows 2 and 3 put a in different teams"),
    ],
)
def test_a_wrong_setting_or_roster_is_refused_first(room, grade, settings, roster, cause):
    room.settings(settings)
    assert cause in grade({"a.py": DIE}, roster=roster, status=2)
    assert not room.out.exists()


def test_a_score_that_rose_after_its_answers_went_out_is_listed_on_every_run(room, grade):
    room.settings("")
    grade({"a.py": DIE, "b.py": DIE, "c.py": DICE})
    grade({"a.py": DIE, "b.py": DICE, "c.py": DICE})
    note_published(room.folder / DATES_FILE, "craps", [2])
    reworded = DICE.replace(b"a + b", b"b + a") + FIRST_ROLL
    later = {"a.py": DICE + FIRST_ROLL, "b.py": DICE, "c.py": reworded, "d.py": DICE}
    listed = "Rose after the answers were published (1):\n  a: calculate_sum_dice 0 -> 5\n"
    assert listed in grade(later, lessons="2-3")
    assert listed in grade(later, lessons="2-3")
    assert "a: calculate_sum_dice 0 -&gt; 5" in (room.out / "report.html").read_text()
    assert scores(room)["a"] == 24


def test_a_submissions_own_time_says_whether_the_answers_were_out(room, grade):
    room.settings("")
    note_published(room.folder / DATES_FILE, "craps", [2])
    day, now = timedelta(days=1), datetime.now(UTC)
    times = {"early": now - day, "straggler": now + day}
    files = {f"{who}/craps/work.py": DIE for who in times}
    files |= {f"{who}/craps/timestamp.txt": str(when).encode() for who, when in times.items()}
    assert "published (1):\n  straggler: roll_die 7, with no earlier work graded" in grade(files)
