import pytest
from playwright.sync_api import expect

from tests.browser.layout import projector_faults
from tests.browser.tables import button, own_page, press

pytestmark = pytest.mark.slow


def test_a_room_can_read_a_full_table_and_is_told_of_a_refused_bet(browser, tmp_path, solutions):
    arguments = "demo", "blackjack", "--seed", "1", "--solutions", solutions
    with own_page(browser, tmp_path, *arguments) as page:
        for seat in (4, 5):
            page.get_by_label(f"Seat {seat}").select_option("bot")
        button(page, "Sit down").dblclick()
        expect(button(page, "Place bet")).to_be_visible()
        page.get_by_label("Your answer").click()
        page.keyboard.type("5000\n")
        expect(page.locator(".ct-status")).to_contain_text("did not take that answer")
        # Had the second click placed a bet, there would be cards.
        expect(page.locator("[data-card]")).to_have_count(0)
        for move in ("Place bet", "Stand", "Leave", "Duel table", "New Game", "Stay"):
            press(page, move)
            assert projector_faults(page) == [], move
