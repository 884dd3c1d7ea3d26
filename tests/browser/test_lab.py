"""A student's way through the course, in a real JupyterLab."""

import nbformat
import pytest
from playwright.sync_api import expect

from craps_course.workbook import read_documents

pytestmark = pytest.mark.slow

FIRST_ROLL = """def first_roll_result(total):
    print("<b>$1 and $2</b>")
    if total == 7 or total == 11:
        return "win"
    if total in (2, 3, 12):
        return "loss"
    return "point"
"""
ENDLESS = """def first_roll_result(total):
    rolls = 0
    while total > 0:
        rolls = rolls + 1
"""


def save_answers(lab, solutions, pattern):
    """Fill in lessons as if the student had done them on an earlier day."""
    documents, _ = read_documents(solutions / "craps")
    answers = {cell.id: cell.source for each in documents for cell in each.cells}
    for path in (lab.folder / "craps").glob(pattern):
        notebook = nbformat.read(path, 4)
        for cell in notebook.cells:
            if cell.id.startswith("answer-"):
                cell.source = answers[cell.id]
        nbformat.write(notebook, path)
    return answers


def press(table, label):
    table.get_by_role("button", name=label, exact=True).click()


def play_a_seven(table, wager):
    """From the wager to the end of a game that opens with a loaded 7."""
    expect(table.get_by_role("button", name="Place bet")).to_be_visible()
    table.get_by_label("Your answer").fill(wager)
    table.get_by_label("Your answer").press("Tab")
    press(table, "Place bet")
    expect(table.get_by_role("button", name="Roll", exact=True)).to_be_visible()
    table.get_by_label("Load dice").select_option("7")
    press(table, "Roll")


def test_the_server_is_private_and_keeps_out_of_the_users_settings(lab, page):
    assert lab.address.startswith("http://127.0.0.1:")
    assert page.request.get(f"{lab.address}/api/contents").status == 403
    assert not (lab.folder.parent / ".jupyter").exists()


def test_a_wrong_answer_is_explained_stepped_through_and_corrected(open_lesson, page):
    lesson = open_lesson("craps/03_first_roll.ipynb")
    expect(lesson.run("set-up")).to_contain_text("Missing")
    expect(page.get_by_role("menuitem", name="Nbgrader")).to_have_count(0)
    expect(page.locator(".jp-Dialog, .Toastify__toast")).to_have_count(0)
    expect(lesson.cell("set-up").locator(".cm-lineNumbers")).to_be_visible()

    guess = lesson.add("guess", "%%predict 5 | 23\nprint('2' + '3')", below="set-up")
    expect(guess.locator("pre")).to_be_hidden()
    press(guess, "5")
    expect(guess.get_by_role("status")).to_contain_text("Not quite")
    expect(guess.locator("pre")).to_be_visible()
    guess.get_by_role("button", name="23").press("Enter")
    expect(guess.get_by_role("status")).to_contain_text("That is right")
    guess = lesson.run("guess", "%%predict\nprint(1)\nprint(2)")
    guess.get_by_label("Your guess").press_sequentially("1 then 2\n")
    expect(guess.get_by_role("status")).to_contain_text("That is right")

    lesson.run("answer-first_roll_result", ENDLESS)
    shown = lesson.run("check-first_roll_result")
    expect(shown).to_contain_text("while total > 0:\n(line 3 of cell [4])")

    lesson.run("answer-first_roll_result", FIRST_ROLL.replace("total == 11", "11"))
    shown = lesson.run("check-first_roll_result")
    expect(shown).to_contain_text("Not yet: any other opening total sets the point.")
    expect(shown).to_contain_text("<b>$1 and $2</b>")
    shown.get_by_text("Watch it run").click()
    expect(shown.locator("[data-is=variables]")).to_have_text("total = 4")
    expect(shown.locator("[data-is=output]")).to_have_text("(nothing yet)")
    press(shown, "Next")
    expect(shown.locator("[data-is=output]")).to_have_text("<b>$1 and $2</b>")
    page.keyboard.press("End")
    expect(shown.get_by_role("status")).to_have_text("first_roll_result returns 'win'.")
    page.keyboard.press("ArrowLeft")
    expect(shown.locator(".cc-now")).to_contain_text('4          return "win"')

    lesson.type("answer-first_roll_result", FIRST_ROLL)
    lesson.save()
    expect(lesson.run("check-first_roll_result")).to_contain_text("still has the old one")
    lesson.run("answer-first_roll_result")
    expect(lesson.run("check-first_roll_result")).to_contain_text("Passed: first_roll_result")


def test_the_save_key_works_from_inside_a_text_box(open_lesson, page):
    lesson = open_lesson("craps/01_welcome.ipynb")
    lesson.run("set-up")
    lesson.add("box", "import ipywidgets; ipywidgets.Text(description='Wager')", below="set-up")
    lesson.add("guess", "%%predict\nprint(1)", below="box")
    # Autosave would send the same request, so the test looks at what becomes of the key too.
    page.evaluate("addEventListener('keydown', (event) => (window.lastKey = event), true)")
    for box in (page.get_by_label("Wager"), page.get_by_label("Your guess").first):
        box.click()
        lesson.save()
        assert page.evaluate("lastKey.defaultPrevented")
        expect(box).to_be_focused()


def test_the_dashboard_plays_the_students_code(open_lesson, lab, solutions):
    answers = save_answers(lab, solutions, "0[1-5]_*.ipynb")
    lesson = open_lesson("craps/06_main.ipynb")
    expect(lesson.run("set-up")).not_to_contain_text("Missing")
    lesson.run("answer-get_valid_wager", answers["answer-get_valid_wager"])

    lesson.run("answer-main", answers["answer-main"].replace("balance - wager", "balance"))
    shown = lesson.run("check-main")
    expect(shown).to_contain_text("Not yet")
    press(shown, "Replay this sitting at the table")
    expect(shown).to_contain_text("This is the sitting from your check")
    expect(shown).to_contain_text("Referee's note")
    lesson.run("answer-main", answers["answer-main"])
    expect(lesson.run("check-main")).to_contain_text("Passed: main")

    table = lesson.run("example-table")
    press(table, "Sit down")
    play_a_seven(table, "30")
    expect(table.locator(".ct-status")).to_contain_text("You win. You have $130.")
    press(table, "Stop")
    expect(table.locator(".ct-status")).to_contain_text("Your program has finished")
    expect(table.get_by_role("button", name="New sitting")).to_have_count(1)

    lesson.add("changed", FIRST_ROLL.replace('"win"', '"loss"'), below="check-main")
    table = lesson.run("example-table")
    press(table, "Sit down")
    play_a_seven(table, "30")
    expect(table.locator(".ct-status")).to_contain_text("You lose. You have $70.")
