import re

import pytest
from playwright.sync_api import expect

from tests.browser.layout import overlaps, projector_faults
from tests.browser.tables import button, own_page, press

pytestmark = pytest.mark.slow


def spot(page, title):
    return page.get_by_role("button", name=re.compile(f"^{title}, house edge"))


def roll(page, faces, said):
    page.get_by_label("Load dice").select_option(
        f"{sum(map(int, faces))}: {faces[0]} and {faces[1]}"
    )
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.locator(".ct-status")).to_contain_text(said)


def enter(page, label, text, said):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".ct-status")).to_contain_text(said)


def test_a_room_can_read_the_felt_with_four_players_on_each_spot(browser, tmp_path, solutions):
    with own_page(browser, tmp_path, "demo", "casino", "--solutions", solutions) as page:
        for name in ("Annabelle", "Bo", "Cy"):
            enter(page, "Add a player", name, name)
        press(page, "$25", "Each click bets $25.")

        def all_bet(*titles):
            for player in page.locator(".cs-player").all():
                for control in (player, *(spot(page, title) for title in titles)):
                    control.dispatch_event("click")

        all_bet("Pass line")
        expect(page.locator(".cs-chip")).to_have_count(4)
        roll(page, "54", "The point is 9.")
        all_bet("Pass line odds", "Come 9", "Place 6", "Field", "Hard 8", "Any seven")
        expect(page.locator(".cs-chip")).to_have_count(28)
        assert projector_faults(page) == []
        assert overlaps(page, ".cs-chip, .cs-puck", ".cs-spot :is(b, small, span)") == []
        roll(page, "44", "Annabelle wins $")
        assert projector_faults(page) == []


def test_bets_are_paid_and_slips_cost_nothing(browser, tmp_path, solutions):
    with own_page(browser, tmp_path, "play", "casino", "--from", solutions / "casino") as page:
        take_a_pass_bet_with_odds_and_a_come_bet_to_their_payouts(page)
        refuse_bad_entries(page)
        take_down_a_bet_and_undo_a_rule(page)
        play_automatically(page)


def take_a_pass_bet_with_odds_and_a_come_bet_to_their_payouts(page):
    status, payouts = page.locator(".ct-status"), page.locator(".cs-payouts")

    expect(spot(page, "Pass line")).to_contain_text("1.41%")
    spot(page, "Pass line").dblclick()
    spot(page, "Pass line").click()
    expect(status).to_contain_text("It stands at $10.")
    roll(page, "42", "6 came Easy. The point is 6.")
    expect(page.locator(".cs-puck")).to_have_text("ON")

    page.get_by_role("button", name="$25", exact=True).click()
    for _ in range(2):
        spot(page, "Pass line odds").click()
    expect(status).to_contain_text("$10 with $50 odds")
    spot(page, "Pass line odds").click()
    expect(page.locator(".ct-error")).to_contain_text("GameOddsMaximumError")
    expect(status).to_contain_text("Refused.")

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


def refuse_bad_entries(page):
    enter(page, "Each click bets $", "ten", "and not 'ten'.")
    enter(page, "Add a player", "player 1", "player 1 is already playing.")
    spot(page, "Field").click()
    expect(page.locator(".ct-status")).to_contain_text("Refused. A bet is a whole number")
    expect(page.locator(".cs-chip")).to_have_count(0)
    page.locator(".cs-rules summary").click()
    enter(page, "Minimum", "900000", "The minimum, $900,000, cannot be above the maximum")


def take_down_a_bet_and_undo_a_rule(page):
    chips, rack = page.locator(".cs-chip"), page.locator(".cs-player b")
    press(page, "$25", "Each click bets $25.")
    for title in ("Field", "Pass line"):
        spot(page, title).click()
    press(page, "Take down $25 from Field", "takes $25 down from Field.")
    expect(chips).to_have_attribute("data-on", "pass_line")
    enter(page, "Minimum", "10", "A new sitting.")
    expect(rack).to_have_text("$1,000")
    press(page, "Undo", "Back at the last sitting.")
    expect(rack).to_have_text("$1,070")
    expect(page.get_by_label("Minimum", exact=True)).to_have_value("5")


def play_automatically(page):
    page.get_by_label("Speed").select_option("fast")
    button(page, "Auto-play").click()
    expect(page.locator(".cs-history i")).to_have_count(10)
    button(page, "Pause").click()
    expect(button(page, "Auto-play")).to_be_focused()
