"""The dashboards in JupyterLab."""

import re
import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from craps_course.catalog import unit_names

pytestmark = pytest.mark.slow

OPEN_TABLE = """from craps_course.catalog import load_unit
from craps_course.kernel.page import Page
dashboard = load_unit({unit!r}).view().dashboard
dashboard(None, Page({unit!r}, {path!r}).work, seed=1).add_class({unit!r})"""
LESSON = "blackjack/12_play.ipynb"
MOVES = 4
CHALK = "rgb(247, 243, 230)"
NAME = "<i>Cat</i> $x$"
# With seed 404, the down card of a three-deck stack, and of a duel's one deck.
CASINO_DOWN, DUEL_DOWN = "♦2", "♦8"
PLACEHOLDER_FITS = """box => {
    const style = getComputedStyle(box), pen = document.createElement("canvas").getContext("2d");
    pen.font = `${style.fontSize} ${style.fontFamily}`;
    const room = box.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    return pen.measureText(box.placeholder).width <= room;
}"""


def test_the_tables_in_one_notebook(page, lab, open_lesson, solutions, barriers):
    shutil.copytree(solutions / "blackjack", lab.folder / "blackjack", dirs_exist_ok=True)
    notebook = nbformat.read(lab.folder / LESSON, 4)
    notebook.cells += [
        nbformat.v4.new_code_cell(OPEN_TABLE.format(unit=unit, path=str(solutions / unit)), id=unit)
        for unit in unit_names()
    ]
    nbformat.write(notebook, lab.folder / LESSON)
    page.emulate_media(reduced_motion="reduce")
    received = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: received.append(f)))
    lesson = open_lesson(LESSON)
    lesson.run("set-up")
    play_a_round_with_bots_and_a_duel(page, lesson, received)
    find_no_barrier_in_either_theme(page, lesson, barriers)
    lose_the_kernel(page, lab, lesson.cell("craps"))


def play_a_round_with_bots_and_a_duel(page, lesson, received):
    def was_sent(card):
        """Whether the kernel has told the browser of this card, in any message at all."""
        frames = [each if isinstance(each, bytes) else each.encode() for each in received]
        spellings = card.encode(), card.encode("unicode_escape")
        return any(spelling in frame for frame in frames for spelling in spellings)

    table = lesson.run("example-casino", "dashboard(seed=404)")
    status, cards = table.locator(".ct-status"), table.locator("[data-card]")
    croupier = table.locator(".bj-croupier [data-card]")

    def button(name):
        return table.get_by_role("button", name=name, exact=True)

    def expect_whole_placeholder():
        assert table.get_by_label("Your answer").evaluate(PLACEHOLDER_FITS)

    expect_whole_placeholder()
    table.get_by_label("Name", exact=True).first.fill(NAME)
    button("Sit down").click()
    expect(table.locator(".bj-current .bj-name b")).to_have_text(NAME)
    expect(button("Double Down")).to_be_disabled()
    expect_whole_placeholder()
    table.get_by_label("Your answer").click()
    page.keyboard.type("15\n")
    expect(cards).to_have_count(8)
    expect(croupier.nth(1)).to_have_attribute("data-card", "back")
    expect_whole_placeholder()
    assert was_sent("♦5")
    assert not was_sent(CASINO_DOWN)

    button("Double Down").press("Enter")
    expect(status).to_contain_text(f"{NAME} wins 30.")
    expect(croupier.nth(1)).to_have_attribute("data-card", CASINO_DOWN)
    expect(button("Next round")).to_be_focused()
    button("Leave").click()
    expect(table.locator(".bj-statistics tbody tr").first).to_have_text(f"{NAME}11000130no")

    button("Duel table").click()
    expect(table.get_by_role("group", name="Player Hand")).to_be_visible()
    expect(cards).to_have_count(0)
    received.clear()
    button("New Game").click()
    expect(cards).to_have_count(4)
    assert not was_sent(DUEL_DOWN)
    button("Stay").click()
    expect(croupier.nth(1)).to_have_attribute("data-card", DUEL_DOWN)
    expect(table.locator(".bj-verdict")).to_be_visible()

    table.get_by_label("Speed").select_option("instant")
    button("Auto-play").click()
    expect(table.locator(".bj-tally")).to_have_text(re.compile(r"\d\d won"))
    button("Pause").click()
    expect(status).to_contain_text("Paused.")


def lose_the_kernel(page, lab, table):
    warning = table.get_by_text("The table is not answering.")
    expect(warning).to_be_hidden()
    headers = {"Authorization": f"token {lab.token}"}
    [kernel] = page.request.get(f"{lab.address}/api/kernels", headers=headers).json()
    assert page.request.delete(f"{lab.address}/api/kernels/{kernel['id']}", headers=headers).ok
    table.get_by_role("button", name="Undo").click()
    expect(warning).to_be_visible()
    expect(table).to_contain_text("run the set-up cell at the top, then this cell")


def choose_theme(page, theme):
    page.get_by_role("menuitem", name="Settings").click()
    for label in ("Theme", theme):
        page.locator(".lm-Menu").get_by_text(label, exact=True).click()
    expect(page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)


def play_on(table):
    """Presses the gold button a few times, so that there is more on the table."""
    for _ in range(MOVES):
        before = table.inner_html()
        table.locator(".ct-first").click()
        table.page.wait_for_function(
            "([table, before]) => table.innerHTML != before", arg=[table.element_handle(), before]
        )


def find_no_barrier_in_either_theme(page, notebook, barriers):
    found = {}

    def inspect(unit, when):
        table = notebook.cell(unit).locator(".ct-table")
        expect(table).to_be_visible()
        found[unit, when] = barriers(f".{unit}")
        return table

    for unit in unit_names():
        notebook.run(unit)
        play_on(inspect(unit, "opening"))
        inspect(unit, "light")
    # axe cannot judge text on a gradient.
    expect(notebook.cell("craps").locator(".ct-history small")).to_have_css("color", CHALK)
    choose_theme(page, "JupyterLab Dark")
    for unit in unit_names():
        inspect(unit, "dark")
    assert {where: faults for where, faults in found.items() if faults} == {}
