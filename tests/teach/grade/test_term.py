"""Three weeks, two markers, a team, an extension, a straggler and a regrade, for 300 students."""

import csv
import zipfile

import pytest

from craps_course.cli import main
from tests.synthetic.term import (
    NEVER_CAME,
    REGRADED,
    UNMARKED,
    WEEKS,
    Term,
    participant,
    student_id,
)


@pytest.mark.slow
def test_a_whole_term_adds_up(room):
    term, first = Term(room.folder, 300), WEEKS[0]
    for arguments in term.runs():
        assert main(["grade", *arguments, "--out", "out", "--solutions", str(room.solutions)]) == 0
    assert f"Scores that moved (1):\n  {participant(REGRADED, first)} " in (
        room.out / "report.txt"
    ).read_text("utf-8")
    pages = (room.out / "earlier/craps-4,7/marking").glob("*.html")
    assert sorted(page.stem for page in pages) == ["Ann", "Bo"]

    totals = room.rows("totals.csv")
    assert list(totals) == [student_id(number) for number in term.numbers]
    assert len({row["percent"] for row in totals.values()}) > 100
    for number, row in zip(term.numbers, totals.values(), strict=True):
        assert float(row["percent"]) == pytest.approx(float(term.percent(number)), abs=0.0051)
        for week in WEEKS:
            score = term.score(number, week)
            shown = "missing" if score is None else f"{float(score):g}"
            if number == UNMARKED and week.by_hand:
                shown = f"needs review ({shown} so far)"
            assert row[f"craps-{week.lessons}"] == shown, row

    # The last run had two students' work, and what goes back is still the whole class's.
    present = [number for number in term.numbers if number != NEVER_CAME]
    with (room.out / "worksheet-filled.csv").open(encoding="utf-8", newline="") as file:
        filled = [float(row["Grade"]) for row in csv.DictReader(file) if row["Grade"]]
    marks = [float(100 * term.score(number, first) / first.points) for number in present]
    assert filled == pytest.approx(marks, abs=0.0051)
    with zipfile.ZipFile(room.out / "feedback-upload.zip") as upload:
        assert len(upload.namelist()) == len(present)
        for number in present:
            home = f"Student {number}_{participant(number, first)}_assignsubmission_file"
            assert f"Student {number}".encode() in upload.read(f"{home}/feedback.html")
