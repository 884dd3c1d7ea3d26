"""axe-core finds nothing serious or critical in our pages. The tables have their own tests."""

import pytest
from playwright.sync_api import expect

from craps_course.cli import main
from tests.synthetic import make_student, write_class
from tests.synthetic.copies import with_copy

pytestmark = pytest.mark.slow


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
