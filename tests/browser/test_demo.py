"""Craps under `play` and `demo`, and what every page of its own does on a reload."""

import re
import shutil
import time
from urllib.parse import urlsplit

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import barriers_on, served
from tests.browser.layout import projector_faults
from tests.browser.tables import LAPTOP, button, own_page, press, wait_for_table

pytestmark = pytest.mark.slow

DEFINITION, CRASH = "def continue_to():", 'print("Again? " + 1)'


def test_play_works_by_keyboard_resumes_on_a_reload_and_says_when_it_is_over(
    page, tmp_path, solutions
):
    work = shutil.copytree(solutions / "craps", tmp_path / "craps")
    hosts, sockets = set(), []
    page.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.set_viewport_size(LAPTOP)
    page.emulate_media(reduced_motion="reduce")
    warning = page.get_by_text("The table is not answering.")
    with served(tmp_path, "play", "craps", "--dark", "--from", work) as address:
        tokenless = page.request.get(address.partition("?")[0], max_redirects=0)
        assert "login" in tokenless.headers["location"]
        page.goto(address)
        win_by_keyboard(page)
        reload_with_a_crash_saved(page, work)

        # A page that is left keeps its kernel until a page with no sitting is opened.
        kernel = sockets[0].replace("ws:", "http:").partition("/channels")[0]
        assert page.request.post(kernel.replace("api/kernels", "voila/api/shutdown")).status == 403
        page.goto("about:blank")
        wait_until_unused(page, kernel)
        page.goto(address)
        wait_for_table(page)
        expect(button(page, "Sit down")).to_be_visible()
        assert page.request.get(kernel).status == 404
        expect(warning).to_be_hidden()
    expect(warning).to_be_visible()
    expect(page.locator(".ct-safeguards")).to_contain_text("run craps-course play again")
    assert hosts - {None, ""} == {"127.0.0.1"}


def win_by_keyboard(page):
    status, first = page.locator(".ct-status"), page.locator(".ct-first")
    page.get_by_label("Your answer").click()
    for typed, reply in (("250", "You have $250."), ("ten", "did not take"), ("40", "$40 is on")):
        # With no delay between the keys, Enter must still not overtake the text.
        page.keyboard.type(typed + "\n")
        expect(status).to_contain_text(reply)

    for total, reply in (("9", "That is your point."), ("9", "You win. You have $290.")):
        page.get_by_label("Load dice").select_option(total)
        first.press("Enter")
        expect(status).to_contain_text(reply)
        expect(page.get_by_label("Load dice")).to_have_value("fair")
        expect(first).to_be_focused()
    expect(page.locator(".ct-calls")).to_contain_text("subsequent_roll_result(9, 9) → 'point'")
    expect(page.locator(".ct-die").first).to_have_css("animation-name", "none")
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 17, 17)")
    expect(page.locator(".ct-table")).to_be_in_viewport(ratio=1)

    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(status).to_contain_text("Your program has finished.")


def reload_with_a_crash_saved(page, work):
    """The sitting goes on, by the code as it is now."""
    press(page, "Undo", "Undone.")
    for path in work.glob("*.ipynb"):
        lesson = nbformat.read(path, 4)
        for cell in lesson.cells:
            cell.source = cell.source.replace(DEFINITION, f"{DEFINITION}\n    {CRASH}")
        nbformat.write(lesson, path)
    page.reload()
    expect(page.locator(".ct-status")).to_contain_text("Your program crashed.")
    expect(page.locator(".ct-notice")).to_contain_text(re.compile(f"{re.escape(CRASH)}.*This line"))
    expect(page.locator(".ct-plaque b").first).to_have_text("$290")


def wait_until_unused(page, kernel):
    deadline = time.monotonic() + 30
    while page.request.get(kernel).json()["connections"]:
        assert time.monotonic() < deadline
        page.wait_for_timeout(200)


@pytest.fixture
def stage(browser, tmp_path, solutions):
    with own_page(browser, tmp_path, "demo", "--seed", "1", "--solutions", solutions) as page:
        page.set_viewport_size({"width": 1280, "height": 720})
        yield page


def test_a_teacher_stages_a_case_runs_many_games_and_reveals_a_bug(stage):
    page = stage
    table, status = page.locator(".ct-table"), page.locator(".ct-status")

    def stage_a_twelve():
        button(page, "Sit down").dblclick()
        button(page, "Win").click()
        expect(table).to_contain_text("The room says Win. That stands for the next roll.")
        press(page, "Place bet", "$10 is on the line.")
        press(page, "Undo", "Undone.")
        expect(table).not_to_contain_text("The room says")
        press(page, "Place bet", "$10 is on the line.")
        button(page, "Lose").click()
        expect(table).to_contain_text("The room says Lose. Now roll.")
        page.get_by_label("Load dice").select_option("12")
        press(page, "Roll")

    stage_a_twelve()
    expect(status).to_contain_text("Craps. You lose.")
    expect(table).to_contain_text("Yes! By the rules, Lose had 4 chances in 36.")
    button(page, "Play 100,000 games").click()
    expect(table).to_contain_text(re.compile(r"49\.\d\d% won after 100,000 games"))
    assert projector_faults(page) == []

    button(page, "New sitting").dblclick()
    expect(status).to_contain_text("A new sitting.")
    press(page, "Undo", "Back at the last sitting.")
    page.reload()
    wait_for_table(page)
    expect(page.locator(".ct-plaque b").first).to_have_text("$90")

    page.get_by_label("Seed").fill("soon")
    page.keyboard.press("Enter")
    expect(status).to_contain_text("A seed is a whole number")
    page.get_by_label("Bug").select_option("D")
    stage_a_twelve()
    expect(status).to_contain_text("6 and 6 make 12. That is your point.")
    expect(table).not_to_contain_text("becomes the point")
    button(page, "Reveal").click()
    expect(table).to_contain_text("A first roll of 12 becomes the point.")
    assert projector_faults(page) == []

    page.set_viewport_size({"width": 1280, "height": 720})
    assert not re.search(r"\w_\w|\w\(|Reload", table.inner_text())
    assert status.evaluate("line => parseFloat(getComputedStyle(line).fontSize)") >= 24
    expect(table).to_be_in_viewport(ratio=1)
    assert barriers_on(page, ".ct-table") == []
