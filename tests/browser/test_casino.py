import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import served

pytestmark = pytest.mark.slow


@pytest.fixture
def address(tmp_path, solutions):
    with served(tmp_path, "play", "casino", "--from", solutions / "casino") as address:
        yield address


def spot(page, title):
    return page.get_by_role("button", name=re.compile(f"^{title}, house edge"))


def roll(page, faces, said):
    page.get_by_label("Load dice").select_option(
        f"{sum(map(int, faces))}: {faces[0]} and {faces[1]}"
    )
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.locator(".ct-status")).to_contain_text(said)


def test_the_puck_leaves_the_longest_number_readable(page, address):
    page.emulate_media(reduced_motion="reduce")
    page.goto(address)
    spot(page, "Pass line").click()
    roll(page, "54", "The point is 9.")
    word, puck = spot(page, "Come 9").locator("b"), page.locator(".cs-puck")
    puck.evaluate("puck => Promise.all(puck.getAnimations().map(each => each.finished))")
    box = word.bounding_box()
    assert box["x"] + box["width"] <= puck.bounding_box()["x"]


def test_a_pass_bet_with_odds_and_a_come_bet_are_taken_through_to_their_payouts(page, address):
    hosts = set()
    page.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
    page.set_viewport_size({"width": 1366, "height": 660})
    page.goto(address)
    status, payouts = page.locator(".ct-status"), page.locator(".cs-payouts")

    expect(spot(page, "Pass line")).to_contain_text("1.41%")
    spot(page, "Pass line").dblclick()
    expect(status).to_contain_text("It stands at $10.")
    roll(page, "42", "6 came Easy. The point is 6.")
    expect(page.locator(".cs-puck")).to_have_text("ON")

    page.get_by_role("button", name="$25", exact=True).click()
    spot(page, "Pass line odds").dblclick()
    expect(status).to_contain_text("$10 with $50 odds")
    spot(page, "Pass line odds").click()
    expect(page.locator(".ct-error")).to_contain_text("GameOddsMaximumError")

    # The come bet is made by keyboard alone, and the focus survives it.
    for _ in range(3):
        page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(status).to_contain_text("puts $25 on Come.")
    expect(spot(page, "Come")).to_be_focused()
    chip = page.locator('.cs-chip[data-on="come"]').element_handle()
    roll(page, "54", "Come travels to 9.")
    assert chip.get_attribute("data-on") == "come-9"

    roll(page, "63", "Come 9 wins $25.")
    roll(page, "33", "The point is made. Pass line wins $70.")
    expect(payouts).to_contain_text("$10 at 1 to 1, and $50 odds at 6 to 5")
    expect(page.locator(".cs-player b")).to_have_text("$1,095")
    expect(page.locator(".cs-chip")).to_have_count(0)
    expect(page.locator(".cs-table")).to_be_in_viewport(ratio=1)

    page.get_by_label("Speed").select_option("fast")
    page.get_by_role("button", name="Auto-play").click()
    expect(page.locator(".cs-history i")).to_have_count(10)
    page.get_by_role("button", name="Pause").click()
    expect(page.get_by_role("button", name="Auto-play")).to_be_focused()
    assert hosts - {None, ""} == {"127.0.0.1"}
