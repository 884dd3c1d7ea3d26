"""axe-core finds nothing serious or critical in our own markup."""

import nbformat
import pytest
from playwright.sync_api import expect

from craps_course.catalog import unit_names
from craps_course.cli import main
from tests.synthetic import make_student, write_class
from tests.synthetic.copies import with_copy

pytestmark = pytest.mark.slow

OPEN_TABLE = """from craps_course.catalog import load_unit
from craps_course.kernel.page import Page
dashboard = load_unit({unit!r}).view().dashboard
dashboard(None, Page({unit!r}, {path!r}).work, seed=1).add_class({unit!r})"""
MOVES = 4
CHALK = "rgb(247, 243, 230)"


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


def test_every_dashboard_in_both_themes(page, lab, open_lesson, solutions, barriers):
    cells = [
        nbformat.v4.new_code_cell(OPEN_TABLE.format(unit=unit, path=str(solutions / unit)), id=unit)
        for unit in unit_names()
    ]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), lab.folder / "all.ipynb")
    page.emulate_media(reduced_motion="reduce")
    notebook = open_lesson("all.ipynb")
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


def test_a_feedback_page_and_the_report_with_its_switch(page, tmp_path, solutions, barriers):
    right = with_copy([make_student(number, skill=1) for number in (1, 2)], 1, 2)
    students = [*right, make_student(3, skill=0), make_student(4, damage="empty_file")]
    work, out = write_class(students, tmp_path / "class").path, tmp_path / "out"
    options = ["--unit", "craps", "--jobs", "1", "--similarity", "--solutions", str(solutions)]
    assert main(["grade", str(work), "--out", str(out), *options]) == 0

    def open_everything_and_inspect():
        page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert barriers() == []

    page.goto((out / "report.html").as_uri())
    open_everything_and_inspect()
    signs = ("s001", "s003", "s004", "synthetic student")
    assert all(sign in page.locator("body").inner_text() for sign in signs)
    page.get_by_label("Hide names").check()
    assert not any(sign in page.locator("body").inner_text() for sign in signs)
    expect(page.locator("a[href^=feedback]:visible")).to_have_count(0)
    page.get_by_label("Hide names").uncheck()
    page.get_by_role("link", name="s003").first.click()
    expect(page.locator("h1")).to_have_text("s003")
    open_everything_and_inspect()


def test_axe_notices_a_barrier(page, barriers):
    page.set_content('<div class="ours"><button></button></div>')
    assert [each.partition(":")[0] for each in barriers(".ours")] == ["button-name"]
