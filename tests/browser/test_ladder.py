"""The ladder's upper rungs in JupyterLab, by mouse and by keyboard."""

import pytest
from playwright.sync_api import expect

from craps_course.catalog import load_unit
from craps_course.edition import ANSWERS_FILE
from craps_course.teach.released_answers import released_answers

pytestmark = pytest.mark.slow
DECK = [
    ("cards = []", 1),
    ("for suit in SUITS:", 1),
    ("for rank in RANKS:", 2),
    ("cards.append(suit + rank)", 3),
    ("return cards", 1),
]


def climb(lesson, name, rungs):
    """The last of these rungs."""
    return lesson.add("hint", "\n".join([f"hint('{name}')"] * rungs), below="set-up")


def choice(puzzle, text):
    return puzzle.locator(".cc-bank").get_by_role("button", name=text, exact=True)


def drag(page, line, rows, position, depth):
    start, box = line.bounding_box(), rows.bounding_box()
    step = rows.evaluate("rows => parseFloat(getComputedStyle(rows).backgroundSize)")
    page.mouse.move(start["x"] + 5, start["y"] + 10)
    page.mouse.down()
    page.mouse.move(box["x"] + 5 + depth * step, box["y"] + 26 * position + 13, steps=4)
    page.mouse.up()


def solve_by_mouse(page, puzzle):
    rows = puzzle.locator("ol")
    for position, (text, depth) in enumerate(DECK[1:4]):
        drag(page, choice(puzzle, text), rows, position, depth)
    choice(puzzle, DECK[4][0]).click()
    drag(page, choice(puzzle, DECK[0][0]), rows, 0, 1)
    expect(rows.locator(".cc-line")).to_have_text([text for text, _ in DECK])
    # The return came in as far as the line above it, and so ends the loops too soon.
    puzzle.get_by_role("button", name="Try it").click()
    expect(puzzle.get_by_role("status")).to_contain_text("Not yet")
    for _ in range(2):
        rows.get_by_role("button", name="Indent less").last.click()
    puzzle.get_by_role("button", name="Try it").click()
    expect(puzzle.get_by_role("status")).to_contain_text("the puzzle is solved")


def solve_by_keyboard(page, puzzle):
    """From the solved puzzle, which is first taken apart."""
    rows, press = puzzle.locator("ol .cc-line"), page.keyboard.press
    rows.first.focus()
    for _ in DECK:
        press("Delete")
    expect(rows).to_have_count(0)
    texts = puzzle.locator(".cc-bank .cc-line").all_text_contents()
    for text, _ in [DECK[1], DECK[0], *DECK[2:]]:
        for key in ["ArrowUp"] * len(texts) + ["ArrowDown"] * texts.index(text):
            press(key)
        press("Enter")
    for key in ["ArrowDown"] * len(texts) + ["Tab", "Tab", "ArrowUp"]:
        press(key)
    for _, depth in DECK[1:]:
        for key in ["Tab"] + ["ArrowRight"] * (depth - 1):
            press(key)
    expect(rows).to_have_text([text for text, _ in DECK])
    expect(puzzle.get_by_role("status")).to_have_class("cc-stale")
    press("Tab")
    press("Enter")
    expect(puzzle.get_by_role("status")).not_to_have_class("cc-stale")
    expect(puzzle.get_by_role("status")).to_contain_text("the puzzle is solved")


def test_the_puzzle_is_solved_and_the_answer_is_asked_for(
    open_lesson, lab, page, barriers, solutions
):
    answers = released_answers(solutions, load_unit("blackjack"), [1])
    (lab.folder / "blackjack" / ANSWERS_FILE).write_bytes(answers)
    lesson = open_lesson("blackjack/01_cards.ipynb")
    lesson.run("set-up")
    puzzle = climb(lesson, "deck", 5).locator(".cc-puzzle")
    puzzle.locator("ol").evaluate("rows => rows.scrollIntoView({block: 'center'})")
    solve_by_mouse(page, puzzle)
    solve_by_keyboard(page, puzzle)
    assert barriers(".cc-puzzle") == []

    top = lesson.run("hint", "hint('deck')")
    top.get_by_role("button", name="Back to the puzzle").click()
    expect(top.locator("ol .cc-line")).to_have_count(len(DECK))
    top.get_by_role("button", name="Yes, show me the answer").click()
    expect(top).to_contain_text("The inner loop runs through all 13 ranks")
    lesson.save()
    assert "cards.append(suit + rank)" not in lesson.path.read_text(encoding="utf-8")
