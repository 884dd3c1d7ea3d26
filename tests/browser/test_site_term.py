"""Two weeks of an instructor's own unit, published to a site and done there."""

import gzip
import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from craps_course.cli import main
from tests.browser.sites import (
    download,
    hosted,
    leave_dialog,
    open_lesson,
    press,
    save,
    shoot,
    visit,
)

pytestmark = pytest.mark.slow
PIG = Path(__file__).parents[2] / "examples/pig"
FIRST, SECOND = "pig/01_one_roll.ipynb", "pig/02_the_computer.ipynb"
TITLE = "CS 101 <b> & games"
MINE = "def add_roll(turn_total, roll):\n    return (roll != 1) * (roll + turn_total)  # mine"
OUR_LINES = (b"return turn_total + roll", b"turn_total = add_roll(turn_total, roll)")
TURN = [
    ("turn_total = 0", 1),
    ("while turn_total < 20:", 1),
    ("roll = randint(1, 6)", 2),
    ('print("The computer rolls", roll)', 2),
    ("turn_total = add_roll(turn_total, roll)", 2),
    ("if roll == 1:", 2),
    ("return score", 3),
    ("return score + turn_total", 1),
]


def publish(site, points, *options):
    settings = f"format = 1\ntitle = {TITLE!r}\n[units.pig.points]\nadd_roll = {points}\n"
    Path("craps-course.toml").write_text(settings)
    assert main(["publish", str(site.folder), "--unit", "pig", *options]) == 0
    assert main(["site", str(site.out), "--lessons", str(site.folder)]) == 0


def holders(site, lines):
    """The site's files that hold any of the lines."""
    files = {path.name: path.read_bytes() for path in site.out.rglob("*") if path.is_file()}
    files["packages.bin"] = gzip.decompress(files["packages.bin"])
    return [name for name, data in files.items() if any(line in data for line in lines)]


def test_a_week_is_done_then_corrected_and_the_next_one_added(browser, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(PIG, tmp_path / "course"))
    outside = []
    with hosted(tmp_path, tmp_path / "edition") as site:
        publish(site, 7, "--lessons", "1")
        assert holders(site, OUR_LINES) == []
        page = visit(browser, site, outside)
        do_week_one(page, site)

        solution = Path("solutions", FIRST)
        corrected = solution.read_bytes().replace(b"game of nerve", b"game of luck")
        solution.write_bytes(corrected.replace(b"coins_left(10, 4))", b"coins_left(10, 5))", 1))
        publish(site, 9, "--lessons", "2-3", "--answers", "2-3")
        assert holders(site, OUR_LINES[:1]) == holders(site, [b"knows_every_face"]) == []
        assert holders(site, OUR_LINES) == ["answers.json"]
        take_the_update(page, site)
        lesson = get_past_week_two(page, site)
        hand_in(lesson, site)
        play_on_borrowed_code(page, site)
        page.context.close()
    assert outside == []


def do_week_one(page, site):
    page.goto(site.address)
    expect(page.get_by_role("heading", level=1)).to_have_text(TITLE)
    expect(page.locator(".unit li")).to_have_text(["One roll"])
    shoot(page, site, "week-1")
    lesson = open_lesson(page, site, FIRST)
    stuck = lesson.add("scratch", "borrow('add_roll')", below="set-up")
    expect(stuck).to_contain_text("has not been released")
    lesson.run("example-function", "print('my own example')")
    lesson.run("answer-add_roll", MINE)
    expect(lesson.run("check-add_roll")).to_contain_text("Passed")
    standing = lesson.run("scratch", "progress()")
    expect(standing).to_contain_text("add_roll (7 points)")
    expect(standing).to_contain_text("You are done with lesson 1")
    # As when the whole of a folder from another computer is dragged in.
    with page.expect_file_chooser() as chooser:
        page.locator(".jp-FileBrowser [title^=Upload]").first.click()
    chooser.value.set_files(site.folder / "pig/edition.json")
    page.locator(".jp-Dialog").get_by_role("button", name="Overwrite").click()
    save(page)


def take_the_update(page, site):
    page.goto(site.address)
    expect(page.locator(".unit li")).to_have_count(3)
    expect(page.locator(".progress")).to_have_text("1 of 4 exercises pass")
    expect(page.locator("#course-update")).to_contain_text("There is an update to a lesson")
    shoot(page, site, "week-2")
    page.get_by_role("link", name="Carry on: Pig, One roll").click()
    notebook = page.locator(".jp-Notebook")
    expect(notebook).to_contain_text("game of nerve")
    update = press(page, "See the update")
    note = "2 cells corrected; 1 cell of yours kept, with the new one below"
    expect(update.get_by_role("listitem")).to_have_text([FIRST + note])
    shoot(page, site, "update")
    expect(press(page, "Update")).to_contain_text("up to date")
    leave_dialog(page)
    expect(notebook).to_contain_text("game of luck")
    shoot(page, site, "updated")
    model = page.evaluate("jupyterapp.shell.currentWidget.context.model.toJSON()")
    sources = [cell["source"] for cell in model["cells"]]
    assert {MINE, "progress()"} <= set(sources)
    assert "coins_left(10, 5)" in sources[sources.index("print('my own example')") + 1]


def get_past_week_two(page, site):
    lesson = open_lesson(page, site, SECOND)
    climb = "for rung in range(4): hint('computer_turn')"
    puzzle = lesson.add("scratch", climb, below="set-up").locator(".cc-puzzle")
    indent = 1
    for text, depth in TURN:
        puzzle.locator(".cc-bank").get_by_role("button", name=text, exact=True).click()
        for _ in range(abs(depth - indent)):
            arrow = "Indent more" if depth > indent else "Indent less"
            puzzle.locator("ol").get_by_role("button", name=arrow).last.click()
        indent = depth
    puzzle.get_by_role("button", name="Try it").click()
    expect(puzzle.get_by_role("status")).to_contain_text("the puzzle is solved")
    shoot(page, site, "puzzle")
    expect(lesson.run("scratch", "borrow('main')")).to_contain_text("You have borrowed our main")
    standing = lesson.run("scratch", "progress()")
    expect(standing).to_contain_text(re.compile(r"add_roll \(9 points\)\s*✓"))
    expect(standing).to_contain_text(re.compile(r"computer_turn \(6 points\)\s*Borrowed"))
    expect(page.locator("#course-update")).to_have_count(0)
    shoot(page, site, "progress")
    return lesson


def hand_in(lesson, site):
    (week := site.scratch / "week").mkdir()
    download(lesson, site, "to hand in").rename(week / "s001.zip")
    save(lesson.page)
    assert main(["grade", str(week), "--unit", "pig", "--out", "graded"]) == 0
    assert json.loads(Path("graded/results.json").read_bytes())["students"]["s001"]["score"] == 9


def play_on_borrowed_code(page, site):
    page.goto(site.address)
    page.get_by_role("link", name="Play my game").click()
    table = page.frame_locator("iframe")
    expect(table.get_by_role("img", name="Turn total")).to_be_visible()
    table.get_by_role("button", name="Send").click()
    expect(table.locator("body")).to_contain_text("You roll")
    expect(table.locator("body")).to_contain_text("Borrowed from us")
    shoot(page, site, "pig")
