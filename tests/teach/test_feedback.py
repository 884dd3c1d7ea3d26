import html
import re
from dataclasses import replace

import pytest

from craps_course.checking.answers import HIDDEN_REGION
from craps_course.harness import LocalRunner, Place
from craps_course.teach.feedback import feedback_page
from craps_course.teach.grade.record import Excerpt, Mark, PartMark, Record
from tests.synthetic import make_student
from tests.teach.grading import grade_files

MARK = Mark("roll_die", "Rolls one die", 2, "failed", 0, 7, "", rule="A die has six faces.")


def text(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", page.partition("<body>")[2])).split())


@pytest.fixture(scope="module")
def record(craps, answers):
    student = make_student(1, damage="stub_left_under_answer", skill=0)
    files = [(name, data, 0) for name, data in student.files.items()]
    return grade_files("s001", files, craps, answers, LocalRunner)


def test_each_message_and_failed_part_is_shown_with_the_students_code(record):
    sections = re.findall(r'<section[^>]* id=".*?</section>', feedback_page(record), re.DOTALL)
    for mark, section in zip(record.marks, sections, strict=True):
        shown = text(f"<body>{section}").lower()
        lines = [line for excerpt in mark.code for line in excerpt.source.split("\n")]
        rules = [part.rule for part in mark.parts]
        for words in (mark.advice, *rules, *lines):
            assert " ".join(words.lower().split()) in shown


def test_the_line_at_fault_is_marked_under_its_own_number(record):
    only = replace(record, marks=record.marks[2:3])
    marked = re.findall(r'value="(\d+)" class="marked"><mark>(.*)</mark>', feedback_page(only))
    assert [(line, text(f"<body>{code}")) for line, code in marked] == [
        ("3", "raise NotImplementedError()")
    ]


def test_no_line_of_a_hidden_test_is_shown(record, answers):
    cells = (cell.source for document in answers.documents for cell in document.cells)
    regions = "\n".join(region for cell in cells for region in HIDDEN_REGION.findall(cell))
    lines = [line.strip() for line in regions.split("\n") if len(line.strip()) > 25]
    shown = text(feedback_page(record))
    assert len(lines) > 10
    assert [line for line in lines if line in shown] == []


def test_a_students_words_stay_text_and_the_page_asks_for_nothing():
    tag = '"><img src=x>\ud800'
    mark = replace(
        MARK,
        rule=tag,
        facts=((tag, tag),),
        advice=tag,
        notes=(tag,),
        comment=tag,
        parts=(PartMark("a", tag, 0, 1, f"a {tag}"),) * 2,
        code=(Excerpt(tag, 1, f"{tag}\n'{tag}' # {tag}"),),
    )
    page = feedback_page(Record(tag, (mark,), (tag,), name=tag))
    assert '"><img src=x>' in text(page.encode().decode())
    assert not re.search(r"<(img|script|link)|url\(|https?:", page)


def test_penalties_manual_scores_and_reviews_are_explained():
    manual = replace(MARK.overruled(5.5), comment="Nearly.", extra_credit=1)
    review = replace(MARK, exercise="main", status="needs_review", max_score=30)
    record = Record(
        "s1", (manual, review), submitted_at="2031-03-04T21:26:00-05:00", late_penalty=2
    )
    shown = text(feedback_page(record, "Craps"))
    for words in (
        "4.5 out of 37 so far",
        "Late penalty\N{MINUS SIGN}2",
        "set this score to 5.5. The checks gave 0. Extra credit: 1. Nearly.",
        "needs to look at main",
        "2031-03-04 at 21:26 UTC-05:00",
    ):
        assert words in shown


def test_a_huge_answer_is_cut_short_but_keeps_its_marked_line():
    source = "\n".join(["x" * 100_000, *(f"line_{n} = 0" for n in range(2, 5001))])
    mark = replace(MARK, code=(Excerpt("a.py", 1, source),), place=Place("a.py", 4000))
    page = feedback_page(Record("s1", (mark,)))
    assert len(page) < 40_000
    assert "line_4000" in page
    assert "4599 more lines" in page
