"""`quiz` in JupyterLab by keyboard alone, and how its page reads a reply."""

import pytest
from playwright.sync_api import expect

from craps_course.questions.question import Question, Script
from craps_course.ui.notebook.quiz import quiz_message
from tests.ui.notebook.test_quiz import FIRST_ROLL

pytestmark = pytest.mark.slow
REPLIES = [
    ("returns", "'win'", ["win", ' "Win" ', "'win'"], ["loss", "wins", "?"]),
    ("returns", "[1, 12]", ["[1,12]", "1 12", "(1, 12)"], ["[11, 2]", "[12, 1]", "112"]),
    ("returns", "-5.0", ["-5", "- 5", "\N{MINUS SIGN}5.00"], ["5", "-50"]),
    ("returns", "Fraction(7, 6)", ["7/6", "Fraction(7,6)"], ["6/7", "7"]),
    ("variable", "['♠K', '♥7']", ["K, 7", "♠K ♥7"], ["7, K", "K"]),
    ("lines", "3, 4, 5, 7", ["7 5 4 3", "3-5 and 7"], ["3-7", "3, 4, 5", "3457"]),
    ("count", "2", ["2", "twice", "2 times"], ["3", "12", "three"]),
]


def sit_by_keyboard(page, quiz):
    """Answers the first question wrongly and the rest rightly, and gives their number."""
    sections = quiz.locator("section[data-answer]")
    expect(sections.first).to_be_visible()
    sections.first.get_by_role("textbox").focus()
    page.keyboard.press("Enter")
    expect(sections.first).to_contain_text("Type an answer first")
    page.keyboard.type("dd <b>99\n")
    expect(sections.first).to_contain_text("Not quite")
    expect(sections.first.get_by_role("button", name="Back")).to_be_visible()
    for section in sections.all()[1:]:
        page.keyboard.press("Enter")
        expect(section.get_by_role("textbox")).to_be_focused()
        page.keyboard.type(section.get_attribute("data-answer").strip("'") + "\n")
        expect(section).to_contain_text("That is right")
    page.keyboard.press("Enter")
    expect(quiz).to_contain_text(f"You got {sections.count() - 1} of {sections.count()}.")
    return sections.count()


def test_a_quiz_is_sat_by_keyboard(page, open_lesson, barriers):
    lesson = open_lesson("craps/03_first_roll.ipynb")
    lesson.run("set-up")
    lesson.run("answer-first_roll_result", FIRST_ROLL)
    quiz = lesson.add("asked", "quiz()", below="answer-first_roll_result")
    assert barriers(".cc-quiz") == []
    assert sit_by_keyboard(page, quiz) == 3


def test_replies_are_read_generously_but_a_wrong_one_is_wrong(page):
    tries = [
        (kind, answer, reply, reply in right)
        for kind, answer, right, wrong in REPLIES
        for reply in right + wrong
    ]
    script = Script("def f():\n    return 1", "f()", (), 0)
    questions = [Question(kind, "f", script, (), answer, (), 0) for kind, answer, *_ in tries]
    page.set_content(quiz_message(questions)._repr_html_())
    page.get_by_role("textbox").focus()
    for _, _, reply, _ in tries:
        page.keyboard.insert_text(reply)
        page.keyboard.press("Enter")
        page.keyboard.press("Enter")
    marks = page.locator("section[data-answer]").evaluate_all("s => s.map(q => q.dataset.right)")
    assert [(*tried[:3], mark == "true") for tried, mark in zip(tries, marks, strict=True)] == tries
